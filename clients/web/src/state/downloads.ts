import { text } from "../editor/editor";
import type { Table } from "../engine/types";
import { counted, sentences } from "../words";
import { fileName, reading, stem } from "./choices";
import { runJob } from "./jobs";
import { copy, tell } from "./notice";
import { isEdited, savedText, source } from "./source";

const tables = {
  fens: { ending: "-positions.fen", row: "position" },
  positions: { ending: "-positions.csv", row: "position" },
  games: { ending: "-games.csv", row: "row" },
};

function save(name: string, content: Blob): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function downloadText({ isRewritten = isEdited.value } = {}): Promise<void> {
  const { file, lineEnd } = source.value;
  const name = fileName.value;
  if (file && !isRewritten) {
    save(name, new Blob([file.bytes]));
    savedText.value = text.value;
    return tell(`Downloaded ${name}, byte for byte as it was opened.`);
  }
  const content = text.value.sliceString(0, undefined, lineEnd);
  const inOwnEncoding = file?.encoding
    ? await runJob("Saving", `Could not save ${name}`, async (engine) => ({
        bytes: await engine.encode(content, file.encoding),
      }))
    : { bytes: null };
  if (!inOwnEncoding) return;
  const isRecoded = file !== null && !file.isUtf8 && !inOwnEncoding.bytes;
  // The mark tells a program that expects the old encoding.
  save(name, inOwnEncoding.bytes ?? new Blob([isRecoded || file?.hasByteOrderMark ? "\uFEFF" : "", content]));
  savedText.value = text.value;
  const isDamaged = file?.trouble !== undefined;
  tell(
    sentences(
      `Downloaded ${name}.`,
      isRecoded && "It is now in UTF-8, and was in another encoding.",
      isDamaged && "The bytes that could not be read are lost in it, so keep the original.",
    ),
    { isProblem: isDamaged },
  );
}

export async function copyText(): Promise<void> {
  const copied = text.value;
  if (await copy(copied.toString(), "the text")) savedText.value = copied;
}

export async function downloadTable(kind: Table): Promise<void> {
  const table = await runJob("Replaying the games", "Could not write the file", async (engine) => {
    await engine.open(text.value.toString(), null);
    return engine.table(kind, reading.value);
  });
  if (!table) return;
  const { rows, games, gamesLeftOut, content } = table;
  if (rows === 0) {
    const cause =
      games === 0
        ? "there is no game in this text"
        : "only games without errors are written, so fix or repair them first";
    return tell(`Nothing to download: ${cause}.`, { isProblem: true });
  }
  save(stem.value + tables[kind].ending, content);
  tell(
    sentences(
      `Downloaded ${counted(rows, tables[kind].row)} from ${counted(games - gamesLeftOut, "game")}.`,
      gamesLeftOut > 0 && `Left out ${counted(gamesLeftOut, "game")} with errors.`,
    ),
    { isProblem: gamesLeftOut > 0 },
  );
}
