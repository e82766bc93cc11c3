import type { JSX } from "preact";

// Drawn for this page, each in a square of 100.
const base = "M24 88h52v-5c0-4-3-7-7-7H31c-4 0-7 3-7 7z";
const ball = (x: number, y: number, r = 4.5): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const roles: Record<string, { name: string; shapes: string[]; lines?: string } | undefined> = {
  p: {
    name: "pawn",
    shapes: [
      "M43 52c0 11-4 19-10 25h34c-6-6-10-14-10-25z",
      "M36 53c0-5 5-9 14-9s14 4 14 9z",
      ball(50, 34, 12),
      "M28 88h44v-4c0-4-3-7-7-7H35c-4 0-7 3-7 7z",
    ],
  },
  n: {
    name: "knight",
    shapes: [
      "M32 76c0-12 11-17 15-27-4 3-8 4-12 5l-5 6c-3 2-7 1-9-1s-4-5-2-8c4-6 7-11 9-17 1-4 4-7 7-9l1-12 9 8c21 0 31 20 25 55z",
      base,
    ],
    lines: "M37 35v.1M52 29c9 5 13 19 11 38",
  },
  b: {
    name: "bishop",
    shapes: [
      "M50 20C38 29 31 38 31 48c0 7 4 12 9 15l-5 13h30l-5-13c5-3 9-8 9-15 0-10-7-19-19-28z",
      ball(50, 16, 5),
      base,
    ],
    lines: "m57 36-8 12M43 63h14",
  },
  r: { name: "rook", shapes: ["M27 18h11v8h6v-8h12v8h6v-8h11v17l-8 6 3 35H32l3-35-8-6z", base], lines: "M39 41h22" },
  q: {
    name: "queen",
    shapes: [
      "M31 76 16 32l17 21 1-29 11 26 5-31 5 31 11-26 1 29 17-21-15 44z",
      ball(15, 30),
      ball(33, 21),
      ball(50, 16),
      ball(67, 21),
      ball(85, 30),
      base,
    ],
    lines: "M34 66c10-3 22-3 32 0",
  },
  k: {
    name: "king",
    shapes: [
      "M47 8h6v7h7v6h-7v12h-6V21h-7v-6h7z",
      "M50 31c-5 0-8 4-8 9-8-7-26-5-26 10 0 9 10 16 15 26h38c5-10 15-17 15-26 0-15-18-17-26-10 0-5-3-9-8-9z",
      base,
    ],
    lines: "M43 44c2 5 5 9 7 16 2-7 5-11 7-16M33 67c11-3 23-3 34 0",
  },
};

export function colorOf(letter: string): "white" | "black" {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/** By its letter in a FEN. */
export function Piece({ letter }: { letter: string }): JSX.Element {
  const { shapes = [], lines } = roles[letter.toLowerCase()] ?? {};
  return (
    <g class={`piece ${colorOf(letter)}`}>
      {shapes.map((shape) => (
        <path key={shape} d={shape} />
      ))}
      {lines && <path class="lines" d={lines} />}
    </g>
  );
}
