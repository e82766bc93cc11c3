import { EditorState, Text, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { additions, stateOf, text, view } from "../editor/editor";
import type { Bytes } from "../engine/wasm";
import example from "../example.pgn?raw";
import { counted } from "../words";
import { beforeThisText, choices, fileName } from "./choices";
import { runJob } from "./jobs";
import { tell } from "./notice";
import { type OpenedFile, type Sheet, currentSheet, isExample, isUnsaved, replaceSheet, source } from "./source";

export const mostMegabytes = 64;
const mostBytes = mostMegabytes * 1_000_000;
const mostOfferedMembers = 20;

function mayDiscard(): boolean {
  return !isUnsaved.value || confirm("Your text has not been downloaded or copied since you changed it. Replace it?");
}

function refuseAsTooLarge(what: string): void {
  tell(
    `${what} is larger than ${mostMegabytes} MB, which is the limit of this page. The pgnlint program reads files of any size.`,
    { isProblem: true, offersProgram: true },
  );
}

/** Without the choices that came with the present text. */
export function sheetOf(name: string, content: string, file: OpenedFile | null = null): Sheet {
  const state = stateOf(content);
  return {
    state,
    source: { content, text: state.doc, file },
    savedText: state.doc,
    isExample: false,
    fileName: name,
    namedEncoding: "",
    choices: { ...choices.value, ...beforeThisText.value },
    beforeThisText: {},
  };
}

/** Returns whether the user has let it replace the text. */
export function openText(name: string, content: string): boolean {
  if (content.length > mostBytes) {
    refuseAsTooLarge("That text");
    return false;
  }
  if (!mayDiscard()) return false;
  replaceSheet(sheetOf(name, content));
  return true;
}

export function openExample(): void {
  replaceSheet({ ...sheetOf("example.pgn", example), isExample: true });
}

/** What was typed or pasted has no copy anywhere. */
function openEntered(content: string): void {
  if (content.length > mostBytes) return refuseAsTooLarge("That text");
  const sheet = sheetOf("games.pgn", content);
  const { state } = sheet.state.update({ selection: { anchor: sheet.state.doc.length } });
  replaceSheet({ ...sheet, state, savedText: Text.empty });
}

async function decoded(name: string, bytes: Bytes, encoding: string, loss?: string): Promise<Sheet | null> {
  return runJob({ label: `Opening ${name}`, failure: `Could not open ${name}` }, async (engine) => {
    const { text: content, ...decoding } = await engine.decode(bytes, { name, encoding, choices: choices.value });
    if (content.trim() === "") throw new Error("it is empty");
    return { ...sheetOf(name, content, { ...decoding, bytes, loss }), namedEncoding: encoding };
  });
}

function offerMembers(file: File, members: string[]): void {
  tell(`${file.name} holds ${counted(members.length, "file")}, and this page takes one at a time.`, {
    isProblem: true,
    offersProgram: members.length > mostOfferedMembers,
    offers: members.slice(0, mostOfferedMembers).map((title) => ({ title, run: () => openFile(file, title) })),
  });
}

async function openFile(file: File, member = ""): Promise<void> {
  if (file.size > mostBytes) return refuseAsTooLarge(file.name);
  const found = await runJob(
    { label: `Reading ${file.name}`, failure: `Could not open ${file.name}` },
    async (engine) => engine.unpack(new Uint8Array(await file.arrayBuffer()), file.name, member, mostBytes),
  );
  if (!found) return;
  if (found.isTooLarge) return refuseAsTooLarge(`Unpacked, ${file.name}`);
  if (found.members.length > 0) return offerMembers(file, found.members);
  const sheet = await decoded(found.name, found.bytes, "", found.trouble);
  if (!sheet || !mayDiscard()) return;
  replaceSheet(sheet);
  if (sheet.source.file?.isUtf8 === false && sheet.source.file.encoding === "")
    tell("This file is read as Western European. If names look wrong, choose its encoding under Options.");
}

export async function openFiles(files: File[]): Promise<void> {
  if (files.length > 1)
    return tell("This page takes one file at a time. The pgnlint program checks whole folders.", {
      isProblem: true,
      offersProgram: true,
    });
  if (files[0]) await openFile(files[0]);
}

export async function reopenIn(encoding: string): Promise<void> {
  const { file } = source.value;
  const sheet = file && (await decoded(fileName.value, file.bytes, encoding, file.loss));
  if (!sheet || !mayDiscard()) return;
  const { choices: kept, beforeThisText: before } = currentSheet();
  replaceSheet({ ...sheet, choices: kept, beforeThisText: before });
}

/** For a paste outside the editor, which must not cost the user a text. */
export function openPasted(content: string): void {
  if (content.trim() === "") return;
  if (isExample.value) openEntered(content);
  else if (text.value.length === 0) view.dispatch(view.state.replaceSelection(content), { userEvent: "input.paste" });
  else tell("To add to the text, click into it and paste again. To replace it, press New first.");
}

/** Not a comment, one tag, a variation, a later move, or a word or two. */
function isWholeGame(pasted: string): boolean {
  const moves = pasted.replace(/\{[^}]*\}|^;.*/gm, " ").trim();
  if (/^1\.(?!\.)/.test(moves)) return true;
  if (/^\[[^\]]*\]$/.test(moves)) return false;
  return !/^([($]|\d+\.)/.test(moves) && moves.split(/\s+/, 3).length === 3;
}

/** A pasted game takes the example's place, and is not mixed into it. */
function replacesExample(event: ClipboardEvent): boolean {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!isExample.value || !isWholeGame(pasted)) return false;
  openEntered(pasted);
  return true;
}

function leavesNothing({ startState, changes }: Transaction): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => (kept += length));
  return kept === 0 && startState.doc.length > 1;
}

function guardEdit(transaction: Transaction): Transaction | [] {
  const isTyped = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  if (!isTyped || transaction.isUserEvent("input.type.compose")) return transaction;
  if (transaction.newDoc.length > Math.max(mostBytes, transaction.startState.doc.length)) {
    refuseAsTooLarge("That text");
  } else if (leavesNothing(transaction)) {
    queueMicrotask(() => openEntered(transaction.newDoc.toString())); // It is a new text, with options of its own.
  } else {
    return transaction;
  }
  return [];
}

additions.push(
  EditorView.domEventHandlers({
    paste: replacesExample,
    drop: (event) => event.dataTransfer?.types.includes("Files"), // The page opens those.
  }),
  EditorState.transactionFilter.of(guardEdit),
);
