// From the editor's text back to a file, in which what was not edited keeps its bytes.
import type { ChangeSet } from "@codemirror/state";
import { bytesOf, spell } from "../engine/spelling";
import type { Bytes } from "../engine/wasm";
import type { Source } from "./source";

/** Other programs take it for no line end. */
const loneReturn = /\r(?!\r*\n)/g;

function usualLineEnd(content: string): string {
  const counts = new Map(["\r\n", "\n", "\r"].map((end) => [end, 0]));
  for (const [end] of content.slice(0, 100_000).matchAll(/\r\n?|\n/g)) counts.set(end, (counts.get(end) ?? 0) + 1);
  const most = Math.max(...counts.values(), 1);
  return [...counts].find(([, count]) => count === most)?.[0] ?? "\n";
}

/** Gives a file's content piece by piece, up to offsets of the editor, in which a CRLF is one character. */
function piecesOf(content: string): (end: number) => string {
  let [given, pairs, nextPair] = [0, 0, content.indexOf("\r\n")];
  return (end) => {
    for (; nextPair >= 0 && nextPair < end + pairs; pairs += 1) nextPair = content.indexOf("\r\n", nextPair + 2);
    return content.slice(given, (given = end + pairs));
  };
}

/** `content` is that of the source, in any spelling of its letters. */
function edited({ text }: Source, content: string, edits: ChangeSet, respell: (text: string) => string): string {
  const [upTo, lineEnd] = [piecesOf(content), usualLineEnd(content)];
  const pieces: string[] = [];
  edits.iterChanges((from, to, _fromNew, _toNew, inserted) => {
    const [before, after] = [text.sliceString(from, to), inserted.toString()];
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head += 1;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
    pieces.push(upTo(from + head), respell(after.slice(head, after.length - tail)).replaceAll("\n", lineEnd));
    upTo(to - tail);
  }, true);
  const whole = pieces.join("") + upTo(text.length);
  return content.search(loneReturn) >= 0 ? whole : whole.replace(loneReturn, lineEnd); // An edit may split a CR CR LF.
}

/** The edited text, with the line ends that the file had. */
export function withOwnLineEnds(source: Source, edits: ChangeSet): string {
  return edited(source, source.content, edits, (text) => text);
}

/** For a file with a spelling of its own. */
export function withOwnBytes(source: Source, edits: ChangeSet): { bytes: Bytes; isMixed: boolean } | null {
  if (!source.own) return null;
  const { spelled, spelling } = source.own;
  let isMixed = false;
  const content = edited(source, spelled, edits, (text) => spell(text, spelling, () => (isMixed = true)));
  return { bytes: bytesOf((source.file?.hasByteOrderMark ? "\uFEFF" : "") + content), isMixed };
}
