import type { JSX } from "preact";

const paths = {
  open: "M3 19V6a1 1 0 0 1 1-1h5l2 2h7a1 1 0 0 1 1 1v2M3 19l3-9h16l-3 9z",
  new: "M6 3h8l5 5v13H6zM14 3v5h5M12.5 12v6M9.5 15h6",
  fix: "m3 13 4 4 9-10M13 16l1 1 8-9",
  format: "M4 6h16M4 10h11M4 14h16M4 18h8",
  repair: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "m9 5-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h4",
  options: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  theme: "M20 14A8 8 0 0 1 10 4a8 8 0 1 0 10 10z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7m0 3v.1",
  close: "m6 6 12 12M18 6 6 18",
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
  error: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9l6 6m0-6-6 6",
  warning: "M12 4 2.5 20h19zM12 10v4.5m0 2.5v.1",
  sound: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm-4 9.5 3 3 5-6",
};
export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
