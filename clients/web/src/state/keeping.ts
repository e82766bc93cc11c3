// Keeps the text over a reload. A browser holds this storage for one tab, and drops it with that.
import { ChangeSet, Text } from "@codemirror/state";
import { signal } from "@preact/signals";
import { editsField, text } from "../editor/editor";
import { type Report, reportField, setReport } from "../editor/report";
import type { Bytes } from "../engine/wasm";
import { reading } from "./choices";
import { tell } from "./notice";
import { draftOf } from "./opening";
import {
  type OpenedFile,
  type Draft,
  currentDraft,
  hasUnsavedText,
  isExample,
  lacksCopy,
  replaceDraft,
  savedText,
} from "./source";

const key = `pgnlint ${location.pathname}`;
const pauseMs = 500;
/** No browser stores more. */
const mostCharacters = 5_200_000;

interface Kept extends Omit<Draft, "state" | "source" | "savedText"> {
  content: string;
  /** Without bytes, they are those of the content. */
  file: (Omit<OpenedFile, "bytes"> & { bytes: string | null }) | null;
  edits: unknown;
  cursor: number;
  report: Report | null;
  isUnsaved: boolean;
}

export const isKept = signal(true);

function asLetters(bytes: Bytes): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function keptOf(draft: Draft): Kept {
  const { state, source, fileName, namedEncoding, choices, beforeThisText } = draft;
  const { content, file } = source;
  return {
    isExample: draft.isExample,
    fileName,
    namedEncoding,
    choices,
    beforeThisText,
    content,
    file: file && { ...file, bytes: file.isUtf8 ? null : asLetters(file.bytes) },
    edits: state.field(editsField).toJSON(),
    cursor: state.selection.main.head,
    report: state.field(reportField),
    isUnsaved: lacksCopy(draft),
  };
}

function draftFrom({ content, file, edits, cursor, report, isUnsaved, ...rest }: Kept): Draft {
  const bytesOf = ({ bytes, hasByteOrderMark }: NonNullable<Kept["file"]>): Bytes =>
    bytes === null
      ? new TextEncoder().encode((hasByteOrderMark ? "\uFEFF" : "") + content)
      : Uint8Array.from(bytes, (letter) => letter.charCodeAt(0));
  const opened = draftOf(rest.fileName, content, file && { ...file, bytes: bytesOf(file) });
  const { state } = opened.state.update({
    changes: ChangeSet.fromJSON(edits),
    selection: { anchor: cursor },
    effects: setReport.of(report),
  });
  return { ...opened, ...rest, state, savedText: isUnsaved ? Text.empty : state.doc };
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
  const draft = currentDraft();
  isKept.value = Math.max(draft.source.content.length, text.value.length) <= mostCharacters && store(keptOf(draft));
  if (!isKept.value) store(draft.fileName);
}

/** A record that a later page cannot read must not keep it from starting. */
function restored(): Draft | string | null {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "null") as Kept | string | null;
    return kept === null || typeof kept === "string" ? kept : draftFrom(kept);
  } catch {
    return null;
  }
}

/** `openFirst` opens what a new tab starts with. */
export function restoreAndKeep(openFirst: () => void): void {
  const kept = restored();
  if (kept === null || typeof kept === "string") openFirst();
  else replaceDraft(kept);
  if (typeof kept === "string") tell(`${kept} was too large for this tab to keep. Open it again.`, { isProblem: true });
  else if (kept && !isExample.value && text.value.length > 0)
    tell("Your text is back. This tab keeps it until you close the tab.");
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
  if (hasUnsavedText()) event.preventDefault();
}
