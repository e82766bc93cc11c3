import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed, effect, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { additions, editsField, text, view } from "../editor/editor";
import { Thread } from "../engine/thread";
import type { Reading, Review } from "../engine/types";
import type { Engine } from "../engine/worker";
import { causeOf, inPageWords } from "../words";
import { catalogue, reading } from "./choices";
import { source } from "./source";

/** In a longer text, the check waits for a pause in the typing. */
const mostCheckedAtOnce = 2_000_000;
const pauseMs = 300;

/** The last one, which may be of an earlier text. */
export const review = signal<(Review & { text: Text; reading: Reading }) | null>(null);
export const isCurrent = computed(() => review.value?.text === text.value && review.value.reading === reading.value);
export const format = computed(() => review.value?.format ?? "pgn");
/** Why there are no findings any more. */
export const breakdown = signal<string | null>(null);

const thread = new Thread();

/** Asks about the text as it is now. Null if that has changed before the answer comes, or the engine has failed. */
export async function askAboutText<Answer>(
  question: (engine: Remote<Engine>, reading: Reading) => Promise<Answer>,
): Promise<Answer | null> {
  const asked = { text: text.peek(), reading: reading.peek() };
  const answer = await ask((engine) => question(engine, asked.reading));
  return asked.text === text.peek() && asked.reading === reading.peek() ? answer : null;
}

async function ask<Answer>(question: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer | null> {
  try {
    return await thread.ask(question);
  } catch (error) {
    breakdown.value = causeOf(error);
    return null;
  }
}

let isChecking = false;

async function check(): Promise<void> {
  if (isChecking) return;
  isChecking = true;
  while (!isCurrent.value && breakdown.value === null) {
    const found = await askAboutText((engine, how) => engine.review(how));
    if (!found) continue;
    const diagnostics = found.findings.map(({ start, end, severity, message }) => ({
      from: start,
      to: end,
      severity,
      message: inPageWords(message),
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    review.value = { ...found, text: text.value, reading: reading.value };
  }
  isChecking = false;
}

additions.push(
  EditorView.updateListener.of(({ docChanged, changes }) => {
    if (docChanged) void ask((engine) => engine.change(changes.toJSON()));
  }),
);

source.subscribe((opened) => {
  review.value = null;
  void ask((engine) => engine.open(opened.text.toString(), opened.file?.bytes ?? null, opened.own?.spelling));
  const edits = view.state.field(editsField, false);
  if (edits && !edits.empty) void ask((engine) => engine.change(edits.toJSON()));
});

effect(() => {
  const waitMs = text.value.length > mostCheckedAtOnce ? pauseMs : 0;
  const timer = isCurrent.value ? undefined : setTimeout(() => void check(), waitMs);
  return () => clearTimeout(timer);
});

void ask((engine) => engine.catalogue()).then((known) => (catalogue.value = known));
