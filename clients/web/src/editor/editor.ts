import { defaultKeymap, history, historyKeymap, isolateHistory, redoDepth, undoDepth } from "@codemirror/commands";
import { lintGutter } from "@codemirror/lint";
import { presentableDiff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorSelection, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import type { Edit, Stretch } from "../engine/types";
import { highlighting } from "./highlighting";
import { changedText, shownMove } from "./marks";

const movedByPage = Annotation.define<boolean>();
/** Past this many characters, an edit is applied whole, and what it changed is not marked. */
const mostCompared = 200_000;

export const view = new EditorView();
export const text = signal<Text>(view.state.doc);
/** A new object for each move of the cursor that the user makes, and for each edit. */
export const cursor = signal({ offset: 0 });
export const canUndo = signal(false);
export const canRedo = signal(false);

/** What other parts of the page add to the editor. They do so before the first text is opened. */
export const additions: Extension[] = [];

function publish(state: EditorState, hasCursorMoved: boolean): void {
  batch(() => {
    text.value = state.doc;
    if (hasCursorMoved) cursor.value = { offset: state.selection.main.head };
    canUndo.value = undoDepth(state) > 0;
    canRedo.value = redoDepth(state) > 0;
  });
}

const basics = [
  lineNumbers(),
  lintGutter({ tooltipFilter: () => [] }),
  history(),
  drawSelection(),
  highlightSpecialChars(),
  highlighting,
  shownMove.field,
  changedText.field,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "The text of your games", tabindex: "0" }),
  placeholder("Paste or type a game here, such as 1. e4 e5 2. Nf3, or drop a PGN file."),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  EditorView.updateListener.of((update) => {
    const isByPage = update.transactions.some((transaction) => transaction.annotation(movedByPage));
    publish(update.state, update.docChanged || (update.selectionSet && !isByPage));
  }),
];

/** With a new history. */
export function replaceAll(content: string): void {
  view.setState(EditorState.create({ doc: content, extensions: [additions, basics] }));
  publish(view.state, true);
}

export function select({ start, end }: Stretch): void {
  const { length } = view.state.doc; // The stretch may be of the text before the last keystroke.
  const range = EditorSelection.range(Math.min(start, length), Math.min(end, length));
  view.dispatch({
    selection: range,
    effects: EditorView.scrollIntoView(range, { yMargin: 48 }),
    annotations: movedByPage.of(true),
  });
}

/** Only the words that differ, so that the cursor stays and the changes can be marked. */
function narrowed(edit: Edit): Edit[] {
  return presentableDiff(view.state.sliceDoc(edit.start, edit.end), edit.insert).map((change) => ({
    start: edit.start + change.fromA,
    end: edit.start + change.toA,
    insert: edit.insert.slice(change.fromB, change.toB),
  }));
}

/** As one step of the history. */
export function apply(edits: Edit[]): void {
  const isSmall = edits.reduce((sum, edit) => sum + edit.insert.length + edit.end - edit.start, 0) <= mostCompared;
  const specs = (isSmall ? edits.flatMap(narrowed) : edits).map(({ start, end, insert }) => ({
    from: start,
    to: end,
    insert,
  }));
  const changes = view.state.changes(specs);
  const changed: Stretch[] = [];
  if (isSmall) changes.iterChangedRanges((_fromA, _toA, start, end) => changed.push({ start, end }));
  view.dispatch({
    changes,
    selection: { anchor: changes.mapPos(view.state.selection.main.head, 1) },
    effects: changedText.set.of(changed),
    annotations: isolateHistory.of("full"),
  });
}
