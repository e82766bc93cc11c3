import { signal } from "@preact/signals";
import { text } from "../editor/editor";
import { reading } from "./choices";

/** What the page says of the last thing that it was asked to do. */
export interface Notice {
  message: string;
  isProblem?: boolean;
  offersUndo?: boolean;
  /** It points to the program, for what the page cannot do. */
  offersProgram?: boolean;
  offers?: { title: string; run: () => unknown }[];
}

/** There are several if jobs have run side by side. */
export const notices = signal<Notice[]>([]);

for (const subject of [text, reading]) subject.subscribe(() => (notices.value = []));

export function tell(message: string, more: Omit<Notice, "message"> = {}): void {
  notices.value = [{ ...more, message }];
}

/** It does not hide the outcome of a job that ran beside it. */
export function tellOutcome(message: string, more: Omit<Notice, "message"> = {}): void {
  notices.value = [...notices.value.filter((told) => told.message !== message), { ...more, message }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((told) => told !== notice);
}

export async function copy(content: string, what: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    tell(`Copied ${what}.`);
    return true;
  } catch {
    tell(`This browser did not let the page copy ${what}.`, { isProblem: true });
    return false;
  }
}
