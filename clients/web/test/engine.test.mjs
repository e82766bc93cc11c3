// The page gives what the program gives.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAgreement } from "./agreement.mjs";
import { launch, pgnlint, root } from "./browser.mjs";

const site = await launch();
const folder = mkdtempSync(join(tmpdir(), "pgnlint-"));
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const corpus = readdirSync(join(root, "corpus")).filter(
  (name) => /\.(pgn|fen|epd)$/.test(name) && !name.includes("empty"),
);
const example = readFileSync(join(root, "clients/web/src/example.pgn"), "utf8");
const slips = `[White "Ünal 🙂"]\n\n{🙂 — 🙂} 1. e4 e5 2. Ngf3 (2. Ke3) 2... Nc6 ½-½\n\n${example}\n1. Ngf3 {½} *\n`;

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("the findings of the corpus", async (run) => {
  const visit = await site.start(run);
  let findings = 0;
  for (const name of corpus) findings += await assertAgreement(visit, join(root, "corpus", name));
  assert.ok(findings > 50);
});

test("the findings of a file however it is saved", async (run) => {
  const visit = await site.start(run);
  const files = {
    "astral.pgn": slips,
    "one-line.pgn": slips.replaceAll("\n", " "),
    "windows.pgn": `\uFEFF${slips.replaceAll("\n", "\r\n")}`,
    "two-marks.pgn": `\uFEFF\uFEFF${slips}`,
    "wide.pgn": Buffer.from(`\uFEFF${slips}`, "utf16le"),
    "wide-and-cut.pgn": Buffer.from(`\uFEFF${slips}`, "utf16le").subarray(0, -9),
    "mixed.pgn": Buffer.concat([Buffer.from(slips, "latin1"), Buffer.from(slips)]),
    "notes.md": `# 🙂\n\n> \`\`\`pgn\n> 1. e4 e5\n> 2. Ngf3\n> \`\`\`\n`,
    "flood.pgn": `${"1. e4 e5 2. Ngf3 *\n\n".repeat(1200)}1. e5 *\n`,
  };
  for (const [name, content] of Object.entries(files))
    assert.ok((await assertAgreement(visit, saved(name, content))) > 0, name);
});

test("the findings with every group of rules on", async (run) => {
  const visit = await site.start(run);
  await visit.press("Options");
  for (const box of await visit.page.getByRole("checkbox").all()) await box.check();
  const titles = await visit.all(".switch");
  assert.deepEqual(
    titles.filter((title) => !/^[A-Z]/.test(title)),
    [],
    "each group has a title",
  );
  await visit.keys("Escape");
  const flags = [
    "--enable",
    "all,tournament,repertoire,draw-claim",
    "--side",
    "white",
    "--require-tags",
    "Event,Date,White,Black",
  ];
  await assertAgreement(visit, saved("twice.pgn", (example.replace("Bg4", "Bg5") + "\n").repeat(2)), flags);
  assert.match(await visit.read(".finding-list"), /game at twice.pgn:1|twice/);
});

test("a group for a task switches on the groups that it has, and each can be taken out", async (run) => {
  const visit = await site.start(run);
  await visit.press("Options");
  await visit.page.getByLabel("A tournament, as its arbiter checks it").check();
  await visit.page.getByLabel("Duplicate games").uncheck();
  assert.ok(await visit.page.getByLabel("A match between engines").isChecked());
  await visit.keys("Escape");
  const game = '[White "Arvel"] [Black "Arvel"] 1. e4 {White mates} 1-0\n\n';
  await assertAgreement(visit, saved("round.pgn", game.repeat(2)), [
    "--enable",
    "tournament",
    "--disable",
    "collection",
  ]);
});

test("the suggestions", async (run) => {
  const visit = await site.start(run);
  const lines = String(pgnlint(["check", "--format", "jsonl", "-"], { input: example }))
    .trim()
    .split("\n");
  const errors = lines.map((line) => JSON.parse(line)).filter(({ severity }) => severity === "error");
  assert.equal(errors.length, 2);
  for (const { message, notes, suggestions } of errors.toReversed()) {
    await visit.press(message.replaceAll("`", ""));
    await visit.page.getByRole("button", { name: "Change" }).first().waitFor();
    const shown = (await visit.all(".finding-detail li")).map((note) => note.toLowerCase());
    assert.deepEqual(
      shown,
      notes.map((note) => note.replaceAll("`", "").toLowerCase()),
    );
    assert.deepEqual(
      await visit.all(".remedies code:last-of-type"),
      suggestions.map(({ replacement }) => replacement),
    );
  }
});

for (const [button, command] of Object.entries({
  "Fix all": ["check", "--fix"],
  Format: ["fmt"],
  Repair: ["repair"],
})) {
  test(`the text after ${button}, which one undo takes back`, async (run) => {
    const visit = await site.start(run);
    // The longer one is edited a game at a time, and not word by word.
    for (const input of [slips, `${slips}\n${`{${"a ".repeat(30_000)}} 1. e4 e5 2. Ngf3 *\n\n`.repeat(5)}`]) {
      await visit.open("slips.pgn", input);
      await visit.press(button);
      const expected = String(pgnlint([...command, "-"], { input }));
      assert.notEqual(expected, input);
      assert.equal(String((await visit.download("slips.pgn")).bytes), expected);
      await visit.press("Undo");
      assert.equal(String((await visit.download("slips.pgn")).bytes), input);
    }
  });
}

test("the FENs and the tables", async (run) => {
  const visit = await site.start(run);
  await visit.open(saved("club.pgn", `[White "=1+1"]\n\n1. e4 {[%clk 0:03:00]} e5 *\n\n${slips}`));
  const commands = {
    "as FENs": ["fen"],
    "Positions, as a CSV": ["fen", "--format", "csv"],
    "Games, as a CSV": ["games"],
  };
  for (const [offer, command] of Object.entries(commands)) {
    assert.equal(
      String((await visit.download(offer)).bytes),
      String(pgnlint([...command, "club.pgn"], { cwd: folder })),
    );
    assert.match(await visit.read(".notice"), /from 2 games\. Left out 3 games with errors/);
  }
});

test("all of the page is under 1.2 MB when it is compressed", () => {
  const files = readdirSync(join(root, "clients/web/dist"), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length,
    0,
  );
  assert.ok(bytes > 100_000 && bytes < 1_200_000, `${bytes} bytes`);
});
