import type { JSX } from "preact";
import { capitalized, inPageWords } from "../words";

/** Shows it as a sentence, and what stands in backticks as code. All of it stays text. */
export function Message({ text, goesOn = false }: { text: string; goesOn?: boolean }): JSX.Element {
  const words = goesOn ? inPageWords(text) : capitalized(inPageWords(text));
  return <>{words.split(/`([^`]+)`/).map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}</>;
}
