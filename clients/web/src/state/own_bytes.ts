// From the editor's text back to a file, in which what was not edited keeps its bytes.
import type { ChangeSet } from "@codemirror/state";
import type { Bytes } from "../engine/wasm";
import type { Source } from "./source";

// In these strings, a lone surrogate stands for one byte that is no part of UTF-8.
const firstByteCode = 0xdc00;
const loneBytes = /([\udc80-\udcff]+)/u;
const beyondAscii = /\P{ASCII}+/gu;

/** How a file that is not all UTF-8 spells its letters. */
class Spelling {
  /** The file's text, with its bytes in place of what was read as Windows-1252. */
  readonly content: string;
  /** Whole words, for two runs of bytes may be read as one letter. */
  private readonly known = new Map<string, string>();

  constructor({ content }: Source, bytes: Bytes, start: number) {
    let [surplus, loneBytesLead] = [start, 0];
    const encoder = new TextEncoder();
    const letterAt = (letter: string, offset: number): string => {
      const utf8 = encoder.encode(letter);
      const isUtf8 = utf8.every((byte, i) => bytes[offset + surplus + i] === byte);
      const own = isUtf8 ? letter : String.fromCharCode(firstByteCode + (bytes[offset + surplus] ?? 0));
      if (isUtf8) surplus += utf8.length - letter.length;
      loneBytesLead += isUtf8 ? -1 : 1;
      return own;
    };
    this.content = content.replace(beyondAscii, (word, offset: number) => {
      const own = word.replace(/./gsu, (letter, within: number) => letterAt(letter, offset + within));
      if (!this.known.has(word)) this.known.set(word, own);
      return own;
    });
    if (loneBytesLead <= 0) return;
    const western = new TextDecoder("windows-1252");
    for (let byte = 0x80; byte <= 0xff; byte += 1) {
      const letter = western.decode(Uint8Array.of(byte));
      if (!this.known.has(letter)) this.known.set(letter, String.fromCharCode(firstByteCode + byte));
    }
  }

  of(text: string): string {
    const byLetters = (word: string): string => word.replace(/./gsu, (letter) => this.known.get(letter) ?? letter);
    return text.replace(beyondAscii, (word) => this.known.get(word) ?? byLetters(word));
  }
}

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
function edited({ text }: Source, content: string, edits: ChangeSet, spell: (text: string) => string): string {
  const [upTo, lineEnd] = [piecesOf(content), usualLineEnd(content)];
  const pieces: string[] = [];
  edits.iterChanges((from, to, _fromNew, _toNew, inserted) => {
    const [before, after] = [text.sliceString(from, to), inserted.toString()];
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head += 1;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
    pieces.push(upTo(from + head), spell(after.slice(head, after.length - tail)).replaceAll("\n", lineEnd));
    upTo(to - tail);
  });
  return pieces.join("") + upTo(text.length);
}

/** The edited text, with the line ends that the file had. */
export function withOwnLineEnds(source: Source, edits: ChangeSet): string {
  return edited(source, source.content, edits, (text) => text);
}

/** For a file that was read as UTF-8 where it could be, and else as Windows-1252. */
export function withOwnBytes(source: Source, bytes: Bytes, mark: string, edits: ChangeSet): Blob {
  const spelling = new Spelling(source, bytes, new Blob([mark]).size);
  const parts = (mark + edited(source, spelling.content, edits, (text) => spelling.of(text))).split(loneBytes);
  return new Blob(
    parts.map((part, i) => (i % 2 === 0 ? part : Uint8Array.from(part, (lone) => lone.charCodeAt(0) - firstByteCode))),
  );
}
