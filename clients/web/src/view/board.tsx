import type { JSX } from "preact";
import type { Square } from "../engine/types";
import { Piece, colorOf, roles } from "./pieces";

export interface Picture {
  /** Null for an empty board. */
  fen: string | null;
  lastMove?: Square[] | null;
  /** A move that is about to be played. */
  arrow?: [Square, Square] | null;
  marked?: Square[];
  checkedKing?: Square | null;
}

const files = Array.from("abcdefgh");
const squares = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) => files.map((file) => `${file}${rank}`));

/** By square, and those in Crazyhouse's pockets. */
function piecesOf(fen: string): { placed: [Square, string][]; inHand: string[] } {
  const [board = "", pockets = ""] = fen.split(" ", 1).join().split(/[[\]]/);
  const letters = board.replace(/[/~]/g, "").replace(/\d/g, (gap) => " ".repeat(Number(gap)));
  const placed = squares.map((square, i): [Square, string] => [square, letters.charAt(i).trim()]);
  return { placed: placed.filter(([, letter]) => letter), inHand: Array.from(pockets) };
}

function nameOf(letter: string): string {
  return `${colorOf(letter)} ${roles[letter.toLowerCase()]?.name ?? ""}`;
}

function Arrow({ from, to }: { from: [number, number]; to: [number, number] }): JSX.Element {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const outline = `M28-8H${length - 40}v-15l36 23-36 23V8H28z`;
  return <path class="arrow" d={outline} transform={`translate(${from[0] + 50} ${from[1] + 50}) rotate(${degrees})`} />;
}

function Pockets({ inHand }: { inHand: string[] }): JSX.Element {
  return (
    <div class="pockets" role="img" aria-label={`In hand: ${inHand.map(nameOf).join(", ") || "nothing"}`}>
      In hand:
      {inHand.map((letter, i) => (
        <svg key={i} viewBox="10 0 80 100">
          <Piece letter={letter} />
        </svg>
      ))}
    </div>
  );
}

export function Board({ picture, isFlipped }: { picture: Picture; isFlipped: boolean }): JSX.Element {
  const { fen, lastMove, arrow, marked = [], checkedKing } = picture;
  const { placed, inHand } = piecesOf(fen ?? "");
  const inView = isFlipped ? squares.toReversed() : squares;
  const corner = (square: Square): [number, number] => [
    (inView.indexOf(square) % 8) * 100,
    (inView.indexOf(square) >> 3) * 100,
  ];
  const at = (square: Square): string => `translate(${corner(square).join(" ")})`;
  const description = [
    ...placed.map(([square, letter]) => `${nameOf(letter)} ${square}`),
    ...marked.map((square) => `${square} is marked`),
  ];
  return (
    <>
      <svg class="board" viewBox="0 0 800 800" role="img" aria-label={`Board: ${description.join(", ") || "empty"}`}>
        {inView.map((square, i) => (
          <g key={square} class={(i + (i >> 3)) % 2 === 0 ? "light" : "dark"} transform={at(square)}>
            <rect class="square" width="100" height="100" />
            {lastMove?.includes(square) && <rect class="last-move" width="100" height="100" />}
            {square === checkedKing && <circle class="check" cx="50" cy="50" r="46" />}
            {marked.includes(square) && <rect class="marked" x="4" y="4" width="92" height="92" rx="8" />}
            {i % 8 === 0 && (
              <text x="4" y="21">
                {square[1]}
              </text>
            )}
            {i >= 56 && (
              <text x="96" y="95" text-anchor="end">
                {square[0]}
              </text>
            )}
          </g>
        ))}
        {placed.map(([square, letter]) => (
          <g key={square} transform={at(square)}>
            <Piece letter={letter} />
          </g>
        ))}
        {arrow && arrow[0] !== arrow[1] && <Arrow from={corner(arrow[0])} to={corner(arrow[1])} />}
      </svg>
      {fen?.includes("[") && <Pockets inHand={inHand} />}
    </>
  );
}
