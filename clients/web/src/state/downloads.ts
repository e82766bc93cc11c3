import { editsField, text, view } from "../editor/editor";
import type { Table } from "../engine/types";
import { counted, sentences } from "../words";
import { fileName, reading, stem } from "./choices";
import { runJob } from "./jobs";
import { copy, notices, tellOutcome } from "./notice";
import { withOwnBytes, withOwnLineEnds } from "./own_bytes";
import { isEdited, savedText, source } from "./source";

const tables = {
  fens: { ending: "-positions.fen", row: "position" },
  positions: { ending: "-positions.csv", row: "position" },
  games: { ending: "-games.csv", row: "row" },
};

const ofMixedEncodings =
  "Some new letters are in UTF-8, unlike the rest. If names look wrong, choose the encoding under Options before you type them.";

function save(name: string, content: Blob): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** The text as a file, with what the user must know of that. Null if it has failed, which the user was told. */
export async function currentFile(asUtf8 = false): Promise<{ bytes: Blob; remark?: string } | null> {
  const [opened, edits] = [source.value, view.state.field(editsField)];
  const { file } = opened;
  if (file && !asUtf8 && !isEdited.value) return { bytes: new Blob([file.bytes]) };
  const own = withOwnBytes(opened, edits);
  if (own) return { bytes: new Blob([own.bytes]), remark: own.isMixed ? ofMixedEncodings : undefined };
  const mark = file?.hasByteOrderMark ? "\uFEFF" : "";
  const content = withOwnLineEnds(opened, edits);
  if (!file || file.isUtf8) return { bytes: new Blob([mark, content]) };
  // The mark tells a program that expects the old encoding.
  const recoded = { bytes: new Blob(["\uFEFF", content]), remark: "It is now in UTF-8, and was in another encoding." };
  if (asUtf8 || !file.isReversible) return recoded;
  return runJob({ label: "Saving", failure: `Could not save ${fileName.value}` }, async (engine) => {
    const bytes = await engine.encode(mark + content, file.encoding);
    return bytes ? { bytes } : recoded;
  });
}

export async function downloadText({ asUtf8 = false } = {}): Promise<void> {
  const [{ file }, name, saved] = [source.value, fileName.value, text.value];
  const isDamaged = file?.loss !== undefined || ((asUtf8 || isEdited.value) && file?.trouble !== undefined);
  notices.value = [];
  const made = await currentFile(asUtf8);
  if (!made) return;
  save(name, made.bytes);
  if (text.value === saved) savedText.value = saved;
  tellOutcome(
    sentences(
      `Downloaded ${name}.`,
      made.remark ?? false,
      isDamaged && "The bytes that could not be read are lost in it, so keep the original.",
    ),
    { isProblem: isDamaged || made.remark === ofMixedEncodings },
  );
}

export async function copyText(): Promise<void> {
  const copied = text.value;
  if (await copy(copied.toString(), "the text")) savedText.value = copied;
}

export async function downloadTable(kind: Table): Promise<void> {
  const name = stem.value + tables[kind].ending;
  const [content, how] = [text.value.toString(), reading.value];
  const table = await runJob({ label: `Writing ${name}`, failure: `Could not write ${name}` }, async (engine) => {
    await engine.open(content, null);
    return engine.table(kind, how);
  });
  if (!table) return;
  const { rows, games, gamesLeftOut } = table;
  if (rows === 0) {
    const cause =
      games === 0
        ? "there is no game in this text"
        : "only games without errors are written, so fix or repair them first";
    return tellOutcome(`Nothing to download: ${cause}.`, { isProblem: true });
  }
  save(name, table.content);
  tellOutcome(
    sentences(
      `Downloaded ${counted(rows, tables[kind].row)} from ${counted(games - gamesLeftOut, "game")}.`,
      gamesLeftOut > 0 && `Left out ${counted(gamesLeftOut, "game")} with errors.`,
    ),
    { isProblem: gamesLeftOut > 0 },
  );
}
