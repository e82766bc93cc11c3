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

export const notice = signal<Notice | null>(null);

for (const subject of [text, reading]) subject.subscribe(() => (notice.value = null));

export function tell(message: string, more: Omit<Notice, "message"> = {}): void {
  notice.value = { ...more, message };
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
