import { EditorState, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import { additions, replaceAll, text } from "../editor/editor";
import type { Decoding } from "../engine/types";
import type { Bytes } from "../engine/wasm";
import example from "../example.pgn?raw";
import { choices, endChoicesOfText, fileName, namedEncoding } from "./choices";
import { runJob } from "./jobs";
import { tell } from "./notice";

export const mostMegabytes = 64;
const mostBytes = mostMegabytes * 1_000_000;

interface OpenedFile extends Decoding {
  bytes: Bytes;
}

/** Where the editor's text came from. */
interface Source {
  text: Text;
  file: OpenedFile | null;
  lineEnd: string;
}

export const source = signal<Source>({ text: text.value, file: null, lineEnd: "\n" });
/** Until the user types or pastes. */
export const isExample = signal(false);
/** The last text that the user has a copy of. */
export const savedText = signal(text.value);

export const isEdited = computed(() => !text.value.eq(source.value.text));
const isUnsaved = computed(() => !isExample.value && text.value.length > 0 && !text.value.eq(savedText.value));

function mayDiscard(): boolean {
  return !isUnsaved.value || confirm("Your text has not been downloaded or copied since you changed it. Replace it?");
}

function refuseAsTooLarge(what: string): void {
  tell(
    `${what} is larger than ${mostMegabytes} MB, which is the limit of this page. The pgnlint program reads files of any size.`,
    {
      isProblem: true,
      offersProgram: true,
    },
  );
}

function show(name: string, content: string, file: OpenedFile | null, encoding = ""): void {
  batch(() => {
    if (!file || file.bytes !== source.value.file?.bytes) endChoicesOfText();
    replaceAll(content);
    source.value = { text: text.value, file, lineEnd: /\r\n?|\n/.exec(content)?.[0] ?? "\n" };
    savedText.value = text.value;
    fileName.value = name;
    namedEncoding.value = encoding;
    isExample.value = content === example && file === null;
  });
}

/** Returns whether the user has let it replace the text. */
export function openText(name: string, content: string): boolean {
  if (content.length > mostBytes) {
    refuseAsTooLarge("That text");
    return false;
  }
  if (!mayDiscard()) return false;
  show(name, content, null);
  return true;
}

export function openExample(): void {
  openText("example.pgn", example);
}

async function openBytes(name: string, encoding: string, read: () => Promise<Bytes>): Promise<void> {
  const opened = await runJob(`Opening ${name}`, `Could not open ${name}`, async (engine) => {
    const bytes = await read();
    return { bytes, ...(await engine.decode(bytes, { name, encoding, choices: choices.value })) };
  });
  if (!opened) return;
  const { text: content, ...file } = opened;
  show(name, content, file, encoding);
  if (file.encoding !== "" && encoding === "")
    tell("This file is read as Western European. If names look wrong, choose its encoding under Options.");
}

export async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1)
    return tell("This page takes one file at a time. The pgnlint program checks whole folders.", {
      isProblem: true,
      offersProgram: true,
    });
  if (file.size > mostBytes) return refuseAsTooLarge(file.name);
  if (mayDiscard()) await openBytes(file.name, "", async () => new Uint8Array(await file.arrayBuffer()));
}

export async function reopenIn(encoding: string): Promise<void> {
  const { file } = source.value;
  if (file && mayDiscard()) await openBytes(fileName.value, encoding, () => Promise.resolve(file.bytes));
}

/** For a paste outside the editor, which must not cost the user a text. */
export function openPasted(content: string): void {
  if (content.trim() === "") return;
  if (isExample.value || text.value.length === 0) openText("games.pgn", content);
  else tell("To add to the text, click into it and paste again. To replace it, press New first.");
}

export function warnBeforeLeaving(event: BeforeUnloadEvent): void {
  if (isUnsaved.value) event.preventDefault();
}

/** A pasted game takes the example's place, and is not mixed into it. A pasted move or two is an edit. */
function replacesExample(event: ClipboardEvent): boolean {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!isExample.value || pasted.trim().split(/\s+/, 3).length < 3) return false;
  openPasted(pasted);
  return true;
}

additions.push(
  EditorView.domEventHandlers({
    paste: replacesExample,
    drop: (event) => event.dataTransfer?.types.includes("Files"), // The page opens those.
  }),
  EditorView.updateListener.of(({ transactions }) => {
    if (transactions.some((each) => each.isUserEvent("input") || each.isUserEvent("delete"))) isExample.value = false;
  }),
  EditorState.transactionFilter.of((transaction) => {
    if (
      transaction.newDoc.length <= Math.max(mostBytes, transaction.startState.doc.length) ||
      !transaction.isUserEvent("input")
    )
      return transaction;
    refuseAsTooLarge("That text");
    return [];
  }),
);
