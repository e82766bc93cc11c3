import { EditorState, Text, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { additions, lastTextField, stateOf, text, view } from "../editor/editor";
import { spellingIn } from "../engine/spelling";
import type { Bytes } from "../engine/wasm";
import example from "../example.pgn?raw";
import { counted } from "../words";
import { beforeThisText, choices, choose, fileName } from "./choices";
import { currentFile } from "./downloads";
import { runJob } from "./jobs";
import { tell } from "./notice";
import { type OpenedFile, type Draft, currentDraft, isExample, lacksCopy, replaceDraft, source } from "./source";

export const mostMegabytes = 64;
const mostBytes = mostMegabytes * 1_000_000;
const mostOfferedMembers = 200;

function mayDiscard(): boolean {
  return !lacksCopy() || confirm("Your text has not been downloaded or copied since you changed it. Replace it?");
}

function refuseAsTooLarge(what: string): void {
  tell(
    `${what} is larger than ${mostMegabytes} MB, which is the limit of this page. The pgnlint program reads files of any size.`,
    { isProblem: true, offersProgram: true },
  );
}

/** Without the choices that came with the present text. */
export function draftOf(name: string, content: string, file: OpenedFile | null = null): Draft {
  const state = stateOf(content);
  const isSpelled = file !== null && !file.isUtf8 && file.encoding === "";
  const own = isSpelled ? spellingIn(content, file.bytes.subarray(file.hasByteOrderMark ? 3 : 0)) : undefined;
  return {
    state,
    source: { content, text: state.doc, file, own },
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
  replaceDraft(draftOf(name, content));
  return true;
}

export function openExample(): void {
  replaceDraft({ ...draftOf("example.pgn", example), isExample: true });
}

/** What was typed or pasted has no copy anywhere. */
function openEntered(content: string): void {
  if (content.length > mostBytes) return refuseAsTooLarge("That text");
  const draft = draftOf("games.pgn", content);
  const { state } = draft.state.update({ selection: { anchor: draft.state.doc.length } });
  replaceDraft({ ...draft, state, savedText: Text.empty });
}

async function decoded(name: string, bytes: Bytes, encoding: string, loss?: string): Promise<Draft | null> {
  return runJob({ label: `Opening ${name}`, failure: `Could not open ${name}`, opensText: true }, async (engine) => {
    const { text: content, ...decoding } = await engine.decode(bytes, { name, encoding, choices: choices.value });
    if (content.trim() === "") throw new Error("it is empty");
    return { ...draftOf(name, content, { ...decoding, bytes, loss }), namedEncoding: encoding };
  });
}

function offerMembers(file: File, members: string[]): void {
  const which = members.length > mostOfferedMembers ? ` These are its first ${mostOfferedMembers}.` : "";
  tell(`${file.name} holds ${counted(members.length, "file")}, and this page takes one at a time.${which}`, {
    isProblem: true,
    offersProgram: members.length > mostOfferedMembers,
    offers: members.slice(0, mostOfferedMembers).map((title) => ({ title, run: () => openFile(file, title) })),
  });
}

async function openFile(file: File, member = ""): Promise<void> {
  if (file.size > mostBytes) return refuseAsTooLarge(file.name);
  const found = await runJob(
    { label: `Reading ${file.name}`, failure: `Could not open ${file.name}`, opensText: true },
    async (engine) => engine.unpack(new Uint8Array(await file.arrayBuffer()), file.name, member, mostBytes),
  );
  if (!found) return;
  if (found.isTooLarge) return refuseAsTooLarge(`Unpacked, ${file.name}`);
  if (found.members.length > 0) return offerMembers(file, found.members);
  const draft = await decoded(
    found.name.includes(".") ? found.name : `${found.name}.pgn`,
    found.bytes,
    "",
    found.trouble,
  );
  if (!draft || !mayDiscard()) return;
  replaceDraft(draft);
  if (draft.source.own)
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

/** With its edits. */
export async function reopenIn(encoding: string): Promise<void> {
  const bytes = await (await currentFile())?.bytes.arrayBuffer();
  const draft = bytes && (await decoded(fileName.value, new Uint8Array(bytes), encoding, source.value.file?.loss));
  if (!draft) return;
  const before = currentDraft(); // An option may have been chosen meanwhile.
  const savedText = lacksCopy(before) ? Text.empty : draft.savedText;
  replaceDraft({ ...draft, savedText, choices: before.choices, beforeThisText: before.beforeThisText });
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

/** Whether another text takes the place of all that there was. To paste back what was cut is no such thing. */
function startsAnew({ startState, changes, newDoc }: Transaction): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => (kept += length));
  const last = startState.field(lastTextField);
  return kept === 0 && last.length > 0 && newDoc.length > 0 && !newDoc.eq(last);
}

function guardEdit(transaction: Transaction): Transaction | [] {
  if (!transaction.isUserEvent("input")) return transaction;
  if (transaction.newDoc.length > Math.max(mostBytes, transaction.startState.doc.length)) {
    refuseAsTooLarge("That text");
    return [];
  }
  if (!startsAnew(transaction)) return transaction;
  // A phone's keyboard would lose the word that it is composing in a new editor, so then only the options end.
  const isComposed = transaction.isUserEvent("input.type.compose");
  queueMicrotask(() => (isComposed ? choose(beforeThisText.value) : openEntered(transaction.newDoc.toString())));
  return isComposed ? transaction : [];
}

additions.push(
  EditorView.domEventHandlers({
    paste: replacesExample,
    drop: (event) => event.dataTransfer?.types.includes("Files"), // The page opens those.
  }),
  EditorState.transactionFilter.of(guardEdit),
);
