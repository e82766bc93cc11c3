import type { JSX } from "preact";

/** Shows what stands in backticks as code. All of it stays text. */
export function Message({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}</>;
}
