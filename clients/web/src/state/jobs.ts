import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { text } from "../editor/editor";
import { Stopped, Thread } from "../engine/thread";
import type { Engine } from "../engine/worker";
import { causeOf } from "../words";
import { reading } from "./choices";
import { notice, tell } from "./notice";

export interface Job {
  label: string;
  /** How the sentence starts that tells of its failure. */
  failure: string;
  /** Then it ends if the text or its options change. */
  editsText?: boolean;
}

/** Work that may take long. Each has a worker of its own, so that it can be stopped and the findings stay quick. */
export const jobs = signal<(Job & { thread: Thread })[]>([]);
let haveOverlapped = false;

for (const subject of [text, reading]) {
  subject.subscribe(() => {
    for (const { editsText, thread } of jobs.peek())
      if (editsText) thread.stop(new Error("the text or its options were changed meanwhile"));
  });
}

/** An outcome must not hide that of a job that ran beside it. */
export function tellOutcome(message: string, isProblem: boolean): void {
  const told = haveOverlapped || jobs.value.length > 0 ? notice.value : null;
  haveOverlapped = jobs.value.length > 0;
  if (told) tell(`${told.message} ${message}`, { ...told, isProblem: isProblem || told.isProblem });
  else tell(message, { isProblem });
}

/** Null if it is running already, is cancelled, or fails, which the user is then told. */
export async function runJob<Answer>(
  job: Job,
  work: (engine: Remote<Engine>) => Promise<Answer>,
): Promise<Answer | null> {
  if (jobs.value.some(({ label }) => label === job.label)) return null;
  haveOverlapped = jobs.value.length > 0;
  if (!haveOverlapped) notice.value = null;
  const running = { ...job, thread: new Thread() };
  jobs.value = [...jobs.value, running];
  const end = (): void => {
    running.thread.stop();
    jobs.value = jobs.value.filter((each) => each !== running);
  };
  try {
    return await running.thread.ask(work).finally(end);
  } catch (error) {
    if (!(error instanceof Stopped)) tellOutcome(`${job.failure}: ${causeOf(error)}.`, true);
    return null;
  }
}
