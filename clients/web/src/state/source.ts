import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type EditorState, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import { additions, editorState, lastTextField, showState, text, view } from "../editor/editor";
import type { Spelling } from "../engine/spelling";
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
  /** For a file that is not all UTF-8, and has no named encoding. */
  own?: { spelled: string; spelling: Spelling };
}

/** A text with all that belongs to it. */
export interface Draft {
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

const earlier = signal<Draft[]>([]);
/** Each with the state from which it was reached. */
const later = signal<{ draft: Draft; from: EditorState }[]>([]);

export function currentDraft(): Draft {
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

/** An emptied text counts as what it was, for undo is all that is left of it. */
export function lacksCopy({ state, savedText: saved, isExample: example } = currentDraft()): boolean {
  const last = state.field(lastTextField, false);
  return !example && last !== undefined && last.length > 0 && !last.eq(saved);
}

/** Also where only redo leads back to it. */
export function hasUnsavedText(): boolean {
  return lacksCopy() || later.value.some(({ draft }) => lacksCopy(draft));
}

/** Redo ends at a new edit. What has no copy is then left to undo. */
function endRedo(): void {
  if (later.value.length === 0) return;
  earlier.value = [...earlier.value, ...later.value.map(({ draft }) => draft).filter((draft) => lacksCopy(draft))];
  later.value = [];
}

function showDraft(draft: Draft): void {
  showState(draft.state);
  source.value = draft.source;
  savedText.value = draft.savedText;
  isExample.value = draft.isExample;
  fileName.value = draft.fileName;
  namedEncoding.value = draft.namedEncoding;
  choices.value = draft.choices;
  beforeThisText.value = draft.beforeThisText;
}

/** The only way in which a text replaces another, so that undo can always bring that back. */
export function replaceDraft(draft: Draft): void {
  endRedo();
  const kept = fileName.value === "" ? [] : [...earlier.value, currentDraft()];
  let characters = 0;
  const lastDropped = kept.findLastIndex(({ state }) => (characters += state.doc.length) > mostKeptCharacters);
  batch(() => {
    earlier.value = kept.slice(lastDropped + 1);
    showDraft(draft);
  });
}

const nextDraft = computed(() => {
  const next = later.value.at(-1);
  return next && undoDepth(next.from) === undoDepth(editorState.value) ? next.draft : undefined;
});
export const canUndo = computed(() => undoDepth(editorState.value) > 0 || earlier.value.length > 0);
export const canRedo = computed(() => redoDepth(editorState.value) > 0 || nextDraft.value !== undefined);

export function undoStep(): boolean {
  const draft = earlier.value.at(-1);
  if (undoDepth(view.state) > 0 || !draft) return undo(view);
  batch(() => {
    later.value = [...later.value, { draft: currentDraft(), from: draft.state }];
    earlier.value = earlier.value.slice(0, -1);
    showDraft(draft);
  });
  return true;
}

export function redoStep(): boolean {
  const draft = nextDraft.value;
  if (!draft) return redo(view);
  batch(() => {
    earlier.value = [...earlier.value, currentDraft()];
    later.value = later.value.slice(0, -1);
    showDraft(draft);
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
      if (each.docChanged && !each.isUserEvent("undo") && !each.isUserEvent("redo")) endRedo();
    }
  }),
);
