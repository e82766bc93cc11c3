import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { text } from "../editor/editor";
import { Stopped, Thread } from "../engine/thread";
import type { Engine } from "../engine/worker";
import { causeOf } from "../words";
import { reading } from "./choices";
import { notices, tellOutcome } from "./notice";
import { source } from "./source";

export interface Job {
  label: string;
  /** How the sentence starts that tells of its failure. */
  failure: string;
  /** Then it ends if the text or its options change. */
  editsText?: boolean;
  /** Then it ends if another text is asked for. */
  opensText?: boolean;
}

/** Work that may take long. Each has a worker of its own, so that it can be stopped and the findings stay quick. */
export const jobs = signal<(Job & { thread: Thread })[]>([]);

for (const subject of [text, reading]) {
  subject.subscribe(() => {
    for (const { editsText, thread } of jobs.peek())
      if (editsText) thread.stop(new Error("the text or its options were changed meanwhile"));
  });
}

function endOpening(): void {
  for (const { opensText, thread } of jobs.peek()) if (opensText) thread.stop();
}
source.subscribe(endOpening);

/** Null if it is cancelled, or fails, which the user is then told. */
export async function runJob<Answer>(
  job: Job,
  work: (engine: Remote<Engine>) => Promise<Answer>,
): Promise<Answer | null> {
  if (job.opensText) endOpening();
  notices.value = [];
  const running = { ...job, thread: new Thread() };
  jobs.value = [...jobs.value, running];
  const end = (): void => {
    running.thread.stop();
    jobs.value = jobs.value.filter((each) => each !== running);
  };
  try {
    return await running.thread.ask(work).finally(end);
  } catch (error) {
    if (!(error instanceof Stopped)) tellOutcome(`${job.failure}: ${causeOf(error)}.`, { isProblem: true });
    return null;
  }
}
