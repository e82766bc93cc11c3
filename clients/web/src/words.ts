export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The parts that are wanted, as one text. */
export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
