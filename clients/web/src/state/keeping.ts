// Keeps the text over a reload. A browser holds this storage for one tab, and drops it with that.
import { ChangeSet, Text } from "@codemirror/state";
import { signal } from "@preact/signals";
import { editsField, text } from "../editor/editor";
import type { Bytes } from "../engine/wasm";
import { reading } from "./choices";
import { tell } from "./notice";
import { sheetOf } from "./opening";
import { type OpenedFile, type Sheet, currentSheet, isExample, isUnsaved, replaceSheet, savedText } from "./source";

const key = `pgnlint ${location.pathname}`;
const pauseMs = 500;
/** No browser stores more. */
const mostCharacters = 5_200_000;

interface Kept extends Omit<Sheet, "state" | "source" | "savedText"> {
  content: string;
  /** Without bytes, they are those of the content. */
  file: (Omit<OpenedFile, "bytes"> & { bytes: string | null }) | null;
  edits: unknown;
  cursor: number;
  isUnsaved: boolean;
}

export const isKept = signal(true);

function asLetters(bytes: Bytes): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function keptOf({ state, source: { content, file }, ...rest }: Sheet): Kept {
  const { isExample: example, fileName, namedEncoding, choices, beforeThisText } = rest;
  return {
    ...{ isExample: example, fileName, namedEncoding, choices, beforeThisText, content },
    file: file && { ...file, bytes: file.isUtf8 ? null : asLetters(file.bytes) },
    edits: state.field(editsField).toJSON(),
    cursor: state.selection.main.head,
    isUnsaved: isUnsaved.value,
  };
}

function sheetFrom({ content, file, edits, cursor, isUnsaved: lacksCopy, ...rest }: Kept): Sheet {
  const bytesOf = ({ bytes, hasByteOrderMark }: NonNullable<Kept["file"]>): Bytes =>
    bytes === null
      ? new TextEncoder().encode((hasByteOrderMark ? "\uFEFF" : "") + content)
      : Uint8Array.from(bytes, (letter) => letter.charCodeAt(0));
  const opened = sheetOf(rest.fileName, content, file && { ...file, bytes: bytesOf(file) });
  const { state } = opened.state.update({ changes: ChangeSet.fromJSON(edits), selection: { anchor: cursor } });
  return { ...opened, ...rest, state, savedText: lacksCopy ? Text.empty : state.doc };
}

function store(value: Kept | string): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Of a text that does not fit it keeps the name, and never an older state. */
function keep(): void {
  const sheet = currentSheet();
  isKept.value = Math.max(sheet.source.content.length, text.value.length) <= mostCharacters && store(keptOf(sheet));
  if (!isKept.value) store(sheet.fileName);
}

function stored(): Kept | string | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") as Kept | string | null;
  } catch {
    return null;
  }
}

/** `openFirst` opens what a new tab starts with. */
export function restoreAndKeep(openFirst: () => void): void {
  const kept = stored();
  if (kept === null || typeof kept === "string") openFirst();
  else replaceSheet(sheetFrom(kept));
  if (typeof kept === "string") tell(`${kept} was too large for this tab to keep. Open it again.`, { isProblem: true });
  else if (kept && !isExample.value) tell("Your text is back. This tab keeps it until you close the tab.");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(keep, pauseMs);
  };
  for (const subject of [text, reading, savedText]) subject.subscribe(keepSoon);
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
}

export function warnBeforeLeaving(event: BeforeUnloadEvent): void {
  if (isUnsaved.value) event.preventDefault();
}
