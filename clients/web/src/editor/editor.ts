import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter } from "@codemirror/lint";
import { presentableDiff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import {
  Annotation,
  ChangeSet,
  EditorSelection,
  EditorState,
  type Extension,
  type SelectionRange,
  StateField,
  type Text,
} from "@codemirror/state";
import { EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import type { Edit, Stretch } from "../engine/types";
import { highlighting } from "./highlighting";
import { changedText, shownMove } from "./marks";
import { type Report, reportField, setReport } from "./report";

const movedByPage = Annotation.define<boolean>();
/** Past this many characters, an edit is applied whole, and what it changed is not marked. */
const mostCompared = 200_000;
/** Around what the page scrolls to. It also tells that from a scroll of the editor's own. */
const revealMargin = 48;

export const view = new EditorView();
export const text = signal<Text>(view.state.doc);
/** A new object for each move of the cursor that the user makes, and for each edit. */
export const cursor = signal({ offset: 0 });
export const editorState = signal(view.state);

/** All edits since the text was opened, as one. */
export const editsField = StateField.define<ChangeSet>({
  create: (state) => ChangeSet.empty(state.doc.length),
  update: (edits, { docChanged, changes }) => (docChanged ? edits.compose(changes) : edits),
});

/** What other parts of the page add to the editor. They do so before the first text is opened. */
export const additions: Extension[] = [];

/** The text, or what it was before it was emptied. */
export const lastTextField = StateField.define<Text>({
  create: (state) => state.doc,
  update: (last, { newDoc }) => (newDoc.length > 0 ? newDoc : last),
});

function publish(state: EditorState, hasCursorMoved: boolean): void {
  batch(() => {
    text.value = state.doc;
    if (hasCursorMoved) cursor.value = { offset: state.selection.main.head };
    editorState.value = state;
  });
}

/** The editor would scroll the window too, which on a phone takes the button away from the finger. */
function scrollOnlyEditor(_view: EditorView, range: SelectionRange, { yMargin }: { yMargin: number }): boolean {
  if (yMargin !== revealMargin) return false;
  view.requestMeasure({
    read: () =>
      [view.coordsAtPos(Math.min(range.from, view.state.doc.length)), view.scrollDOM.getBoundingClientRect()] as const,
    write([place, frame]) {
      if (!place) return;
      const margin = Math.min(yMargin, frame.height / 4);
      view.scrollDOM.scrollTop += Math.min(
        place.top - margin - frame.top,
        Math.max(place.bottom + margin - frame.bottom, 0),
      );
    },
  });
  return true;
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
  editsField,
  lastTextField,
  reportField,
  EditorView.scrollHandler.of(scrollOnlyEditor),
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
export function stateOf(content: string): EditorState {
  return EditorState.create({ doc: content, extensions: [additions, basics] });
}

export function showState(state: EditorState): void {
  view.setState(state);
  publish(state, true);
  reveal(state.selection.main.head);
}

export function reveal(offset: number): void {
  const effects = EditorView.scrollIntoView(Math.min(offset, view.state.doc.length), { yMargin: revealMargin });
  view.dispatch({ effects });
}

export function select({ start, end }: Stretch): void {
  const { length } = view.state.doc; // The stretch may be of the text before the last keystroke.
  view.dispatch({
    selection: EditorSelection.range(Math.min(start, length), Math.min(end, length)),
    annotations: movedByPage.of(true),
  });
  reveal(start);
}

/** Only the words that differ, so that the cursor stays and the changes can be marked. */
function narrowed(edit: Edit): Edit[] {
  return presentableDiff(view.state.sliceDoc(edit.start, edit.end), edit.insert).map((change) => ({
    start: edit.start + change.fromA,
    end: edit.start + change.toA,
    insert: edit.insert.slice(change.fromB, change.toB),
  }));
}

/** As one step of the history. `reportOf` may give a new report. */
export function apply(edits: Edit[], reportOf?: (changes: ChangeSet) => Report | null): void {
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
    effects: [changedText.set.of(changed), ...(reportOf ? [setReport.of(reportOf(changes))] : [])],
    annotations: isolateHistory.of("full"),
  });
}
