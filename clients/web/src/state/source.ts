import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type EditorState, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import { additions, editorState, showState, text, view } from "../editor/editor";
import type { Choices, Decoding } from "../engine/types";
import type { Bytes } from "../engine/wasm";
import { beforeThisText, choices, fileName, namedEncoding } from "./choices";

/** The oldest of the replaced texts are let go once they have more characters together. */
const mostKeptCharacters = 150_000_000;

export interface OpenedFile extends Decoding {
  bytes: Bytes;
  /** Why the archive that held it gave no more. */
  loss?: string;
}

/** Where the editor's text came from. */
export interface Source {
  /** With its own line ends. */
  content: string;
  text: Text;
  file: OpenedFile | null;
}

/** A text with all that belongs to it. */
export interface Sheet {
  state: EditorState;
  source: Source;
  savedText: Text;
  isExample: boolean;
  fileName: string;
  namedEncoding: string;
  choices: Choices;
  beforeThisText: Partial<Choices>;
}

export const source = signal<Source>({ content: "", text: Text.empty, file: null });
/** Until the user types or pastes. */
export const isExample = signal(false);
/** The last text that the user has a copy of. */
export const savedText = signal(Text.empty);

export const isEdited = computed(() => !text.value.eq(source.value.text));
export const isUnsaved = computed(() => !isExample.value && text.value.length > 0 && !text.value.eq(savedText.value));

const earlier = signal<Sheet[]>([]);
/** Each with the state from which it was reached. */
const later = signal<{ sheet: Sheet; from: EditorState }[]>([]);

export function currentSheet(): Sheet {
  return {
    state: view.state,
    source: source.value,
    savedText: savedText.value,
    isExample: isExample.value,
    fileName: fileName.value,
    namedEncoding: namedEncoding.value,
    choices: choices.value,
    beforeThisText: beforeThisText.value,
  };
}

function showSheet(sheet: Sheet): void {
  showState(sheet.state);
  source.value = sheet.source;
  savedText.value = sheet.savedText;
  isExample.value = sheet.isExample;
  fileName.value = sheet.fileName;
  namedEncoding.value = sheet.namedEncoding;
  choices.value = sheet.choices;
  beforeThisText.value = sheet.beforeThisText;
}

/** The only way in which a text replaces another, so that undo can always bring that back. */
export function replaceSheet(sheet: Sheet): void {
  const kept = fileName.value === "" ? [] : [...earlier.value, currentSheet()];
  let characters = 0;
  const lastDropped = kept.findLastIndex(({ state }) => (characters += state.doc.length) > mostKeptCharacters);
  batch(() => {
    earlier.value = kept.slice(lastDropped + 1);
    later.value = [];
    showSheet(sheet);
  });
}

const nextSheet = computed(() => {
  const next = later.value.at(-1);
  return next && undoDepth(next.from) === undoDepth(editorState.value) ? next.sheet : undefined;
});
export const canUndo = computed(() => undoDepth(editorState.value) > 0 || earlier.value.length > 0);
export const canRedo = computed(() => redoDepth(editorState.value) > 0 || nextSheet.value !== undefined);

export function undoStep(): boolean {
  const sheet = earlier.value.at(-1);
  if (undoDepth(view.state) > 0 || !sheet) return undo(view);
  batch(() => {
    later.value = [...later.value, { sheet: currentSheet(), from: sheet.state }];
    earlier.value = earlier.value.slice(0, -1);
    showSheet(sheet);
  });
  return true;
}

export function redoStep(): boolean {
  const sheet = nextSheet.value;
  if (!sheet) return redo(view);
  batch(() => {
    earlier.value = [...earlier.value, currentSheet()];
    later.value = later.value.slice(0, -1);
    showSheet(sheet);
  });
  return true;
}

additions.push(
  keymap.of([
    { key: "Mod-z", run: undoStep, preventDefault: true },
    { key: "Mod-y", run: redoStep, preventDefault: true },
    { key: "Mod-Shift-z", run: redoStep, preventDefault: true },
  ]),
  EditorView.updateListener.of(({ transactions }) => {
    for (const each of transactions) {
      if (each.isUserEvent("input") || each.isUserEvent("delete")) isExample.value = false;
      if (each.docChanged && !each.isUserEvent("undo") && !each.isUserEvent("redo")) later.value = [];
    }
  }),
);
