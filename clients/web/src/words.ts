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

/** The engine's messages name the program's flags. These say what the page has instead. */
const pageWords: [RegExp, string][] = [
  [/: read the file with `--language \w+`/, ""],
  [/pass `--variant chess960`/, "read it as Chess960"],
  [/name the file's encoding, as in `--encoding \w+`/, "choose the file's encoding under Options"],
  [/`pgnlint repair`/, "Repair"],
  [/`fmt`/g, "Format"],
  [/`--(language|variant|require-tags)`/, "Options"],
  [/`--side white`/, "White's repertoire"],
  [/`--(variant standard|column|between|ignore-variations)/, "the pgnlint program's $&"],
];

export function inPageWords(message: string): string {
  return pageWords.reduce((words, [flag, own]) => words.replace(flag, own), message);
}
