import { type Remote, wrap } from "comlink";
import { engineCode } from "./code";
import type { Engine } from "./worker";
import EngineWorker from "./worker?worker&inline";

export class Stopped extends Error {}

/** An engine in a worker of its own. */
export class Thread {
  private readonly worker = new EngineWorker();
  private readonly engine = wrap<Engine>(this.worker);
  private readonly waiting = new Set<(cause: Error) => void>();
  private end: Error | null = null;

  constructor() {
    this.worker.addEventListener("error", () => this.stop(new Error("the page's engine could not be started")));
    engineCode.then((code) => this.engine.start(code)).catch((error: unknown) => this.stop(error as Error));
  }

  /** Fails, and does not hang, if the worker ends. */
  ask<Answer>(question: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer> {
    if (this.end) return Promise.reject(this.end);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      question(this.engine)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  stop(cause: Error = new Stopped()): void {
    this.end = cause;
    this.worker.terminate();
    for (const reject of this.waiting) reject(cause);
  }
}
