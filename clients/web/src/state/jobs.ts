import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { text } from "../editor/editor";
import { Stopped, Thread } from "../engine/thread";
import type { Engine } from "../engine/worker";
import { causeOf } from "../words";
import { notice, tell } from "./notice";

/** Work that may take long. Each has a worker of its own, so that it can be stopped and the findings stay quick. */
export const job = signal<{ label: string; thread: Thread } | null>(null);

export function cancelJob(): void {
  job.value?.thread.stop();
}

text.subscribe(() => {
  const running = job.peek();
  running?.thread.stop(new Error("the text was changed meanwhile"));
});

/** Null if it is stopped, or fails: the user has then been told, in a sentence that starts with `failure`. */
export async function runJob<Answer>(
  label: string,
  failure: string,
  work: (engine: Remote<Engine>) => Promise<Answer>,
): Promise<Answer | null> {
  cancelJob();
  const thread = new Thread();
  notice.value = null;
  job.value = { label, thread };
  try {
    return await thread.ask(work);
  } catch (error) {
    if (!(error instanceof Stopped)) tell(`${failure}: ${causeOf(error)}.`, { isProblem: true });
    return null;
  } finally {
    thread.stop();
    if (job.peek()?.thread === thread) job.value = null;
  }
}
