// What goes into the page, and what comes out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, pgnlint } from "./browser.mjs";

const site = await launch();
after(() => site.close());

const game = '[White "Müller"]\n\n1. e4 e5 2. Ngf3 *\n';
const fixed = game.replace("Ngf3", "Nf3");

function folderFor(run) {
  const folder = mkdtempSync(join(tmpdir(), "pgnlint-"));
  run.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a file keeps its bytes until it is edited, and then its line ends, its mark and its encoding", async (run) => {
  const visit = await site.start(run);
  const windows = (text) => text.replaceAll("\n", "\r\n");
  const cases = [
    { bytes: Buffer.from(game), edited: fixed },
    { bytes: Buffer.from(`\uFEFF${windows(game)}`), edited: `\uFEFF${windows(fixed)}` },
    { bytes: Buffer.from(game.replaceAll("\n", "\r")), edited: fixed.replaceAll("\n", "\r") },
    { bytes: Buffer.from(windows(game), "latin1"), edited: Buffer.from(windows(fixed), "latin1") },
    { bytes: Buffer.from(`\uFEFF${game}`, "utf16le"), edited: Buffer.from(`\uFEFF${fixed}`, "utf16le") },
    { bytes: Buffer.from(game.replaceAll("\n", "\r\r\n")), edited: fixed.replaceAll("\n", "\r\r\n") },
    { bytes: Buffer.from(game.replace("\n", "\r\n")), edited: fixed.replace("\n", "\r\n") },
  ];
  for (const { bytes, edited } of cases) {
    await visit.open("club.pgn", bytes);
    assert.deepEqual((await visit.text()).split(/\n+/), game.split(/\n+/));
    assert.deepEqual(await visit.download("club.pgn"), { name: "club.pgn", bytes });
    await visit.press("Fix all");
    assert.deepEqual((await visit.download("club.pgn")).bytes, Buffer.from(edited));
    await visit.press("Undo");
    assert.deepEqual((await visit.download("club.pgn")).bytes, bytes);
  }
});

test("a pasted game takes the example's place, and later ones go to the cursor", async (run) => {
  const visit = await site.start(run);
  await visit.page.locator(".cm-content").focus();
  await visit.paste(game);
  assert.equal(await visit.text(), game);
  await visit.keys("Control+End");
  await visit.paste("1. d4 d5 *");
  assert.equal(await visit.text(), `${game}1. d4 d5 *`);
  await visit.page.locator(".board-frame").click();
  await visit.paste("Nf3");
  assert.equal(await visit.text(), `${game}1. d4 d5 *`);
});

test("a dropped file is opened, and is not typed into the text", async (run) => {
  const visit = await site.start(run);
  const dataTransfer = await visit.page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "dropped.pgn"));
    return dragged;
  }, game);
  await visit.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await visit.settle();
  assert.equal(await visit.text(), game);
});

test("a changed text is replaced only with the user's leave", async (run) => {
  const visit = await site.start(run);
  await visit.press("New");
  await visit.page.keyboard.type("1. e4");
  visit.page.once("dialog", (question) => question.dismiss());
  await visit.open("club.pgn", game);
  assert.equal(await visit.text(), "1. e4");
  visit.page.once("dialog", (question) => question.accept());
  await visit.open("club.pgn", game);
  assert.equal(await visit.text(), game);
});

test("a file that is too large is refused, and the text stays", async (run) => {
  const visit = await site.start(run);
  const folder = folderFor(run);
  await visit.open("club.pgn", game);
  writeFileSync(join(folder, "huge.pgn"), game);
  truncateSync(join(folder, "huge.pgn"), 64_000_001);
  const packers = { gz: ["gzip", "-c"], zst: ["zstd", "-c"], zip: ["zip", "-q", "-"] };
  for (const [ending, [program, ...words]] of Object.entries(packers)) {
    await visit.open(`huge.${ending}`, execFileSync(program, [...words, "huge.pgn"], { cwd: folder }));
    assert.match(await visit.read(".notice"), new RegExp(`Unpacked, huge.${ending} is larger than 64 MB`));
  }
  await visit.open(join(folder, "huge.pgn"));
  assert.match(await visit.read(".notice"), /huge.pgn is larger than 64 MB.*The pgnlint program/);
  assert.equal(await visit.text(), game);
});

test("bytes of an encoding that was not named stay, as they do in the program", async (run) => {
  const visit = await site.start(run);
  const path = join(folderFor(run), "moscow.pgn");
  // Пётр, Вёрстка and Семён in Windows-1251. Some pairs of these bytes are UTF-8 too.
  const names = "\xCF\xB8\xF2\xF0, \xC2\xB8\xF0\xF1\xF2\xEA\xE0, \xD1\xE5\xEC\xB8\xED";
  const input = Buffer.from(`[White "${names}"]\n[Event "\x81"]\n\n1. e4 {${names}} e5 2. Ngf3 *\n`, "latin1");
  for (const [button, command] of [
    ["Fix all", ["check", "--fix"]],
    ["Format", ["fmt"]],
  ]) {
    await visit.open("moscow.pgn", input);
    await visit.press(button);
    const { bytes } = await visit.download("moscow.pgn");
    writeFileSync(path, input);
    pgnlint([...command, path]);
    assert.equal(bytes.toString("latin1"), readFileSync(path, "latin1"));
  }
  await visit.open("paris.pgn", Buffer.from(fixed, "latin1"));
  await visit.type("{é 💀} ");
  const typed = [Buffer.from("{é ", "latin1"), Buffer.from("💀} "), Buffer.from(fixed, "latin1")];
  assert.deepEqual((await visit.download("paris.pgn")).bytes, Buffer.concat(typed));
});

test("Fix all gives the program's bytes for Shift-JIS, and for a long file of mixed kinds", async (run) => {
  const visit = await site.start(run);
  const path = join(folderFor(run), "club.pgn");
  // The second bytes of these letters are those of a backslash and of braces.
  const japanese = '[White "\x94\x5C\x8E\x71"]\n\n1. e4 {\x93\xFA\x96\x7B\x83\x7D} e5 2. Ngf3 *\n';
  const mixed = '[White "Ren\xE9"]\r\r\n\r\r\n1. Ngf3 {Ren\xC3\xA9}\r\nd5\n2. Nbc3 *\r\r\n\r\r\n'.repeat(3000);
  for (const text of [japanese, mixed]) {
    writeFileSync(path, text, "latin1");
    await visit.open(path);
    await visit.press("Fix all");
    pgnlint(["check", "--fix", path]);
    assert.ok((await visit.download("club.pgn")).bytes.equals(readFileSync(path)), text.slice(0, 12));
  }
});

test("a file keeps its bytes through cut and paste, and its edits when its encoding is named", async (run) => {
  const visit = await site.start(run);
  const input = "{\xCF\xB8\xF2\xF0}\r\n1. e4 *\r\n";
  await visit.open("moscow.pgn", Buffer.from(input, "latin1"));
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Control+a", "Control+x", "Control+v");
  await visit.type("{Good.}");
  assert.equal((await visit.download("moscow.pgn")).bytes.toString("latin1"), `${input}{Good.}`);
  await visit.type("Ж");
  await visit.download("moscow.pgn");
  assert.match(await visit.read(".notice"), /Some new letters are in UTF-8/);
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Backspace");
  await visit.press("Options");
  await visit.page.getByLabel("Encoding").selectOption("windows-1251");
  await visit.keys("Escape");
  assert.equal(await visit.text(), "{Пётр}\n1. e4 *\n{Good.}");
});

test("of two files that are opened at once, the second stays", async (run) => {
  const visit = await site.start(run);
  await visit.page.evaluate((text) => {
    for (const file of [new File([text.repeat(200_000)], "wrong.pgn"), new File([text], "right.pgn")]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      document.querySelector(".page").dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }
  }, fixed);
  await visit.settle();
  assert.equal(await visit.read(".editor-panel h2"), "right.pgn");
});

test("archives are opened, and a cut one says so", async (run) => {
  const visit = await site.start(run);
  const cwd = folderFor(run);
  const packed = (program, ...words) => execFileSync(program, words, { cwd });
  for (const [name, text] of Object.entries({ "week.pgn": game, "other.pgn": fixed, "read.txt": "Enjoy." }))
    writeFileSync(join(cwd, name), text);
  const archives = { "week.pgn.gz": gzipSync(game), "week.zip": packed("zip", "-q", "-", "read.txt", "week.pgn") };
  for (const [program, ending] of Object.entries({ zstd: "zst", pzstd: "zstd", bzip2: "bz2", xz: "xz" }))
    archives[`week.pgn.${ending}`] = packed(program, "-qc", "week.pgn");
  for (const [name, bytes] of Object.entries(archives)) {
    await visit.press("New");
    await visit.open(name, bytes);
    assert.deepEqual(await visit.download("week.pgn"), { name: "week.pgn", bytes: Buffer.from(game) }, name);
  }
  await visit.open("both.zip", packed("zip", "-q", "-", "week.pgn", "other.pgn"));
  await visit.press("other.pgn");
  assert.equal(await visit.text(), fixed);
  await visit.open("cut.pgn.gz", gzipSync(game.repeat(500)).subarray(0, -12));
  assert.match(await visit.read(".trouble"), /gzip data is cut short/);
});

test("two downloads at once both arrive, and both are told of", async (run) => {
  const visit = await site.start(run);
  await visit.open("many.pgn", `${"1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 *\n\n".repeat(50_000)}1. e5 *`);
  const names = [];
  visit.page.on("download", (download) => names.push(download.suggestedFilename()));
  await visit.page.evaluate(async () => {
    const press = async (words) => {
      [...document.querySelectorAll("button")].find(({ innerText }) => innerText.includes(words)).click();
      await new Promise((resolve) => setTimeout(resolve, 30));
    };
    for (const words of ["Download", "Positions, as a CSV", "Download", "Games, as a CSV"]) await press(words);
  });
  while (names.length < 2) await visit.page.waitForEvent("download");
  assert.deepEqual(names.sort(), ["many-games.csv", "many-positions.csv"]);
  assert.equal((await visit.all(".notice")).filter((told) => told.includes("Left out 1 game")).length, 2);
});

test("a file is read again in the encoding that is chosen", async (run) => {
  const visit = await site.start(run);
  await visit.open("moscow.pgn", Buffer.from("1. \xCAf3 d5 *", "latin1"));
  await visit.press("Options");
  await visit.page.getByLabel("Encoding").selectOption("windows-1251");
  await visit.page.getByLabel("Piece letters").selectOption("ru");
  await visit.keys("Escape");
  assert.equal(await visit.text(), "1. Кf3 d5 *");
  assert.match(await visit.read(".findings-panel"), /No faults found in 1 game/);
  await visit.page.locator(".cm-content").focus();
  await visit.page.keyboard.insertText("{Ж} ");
  assert.equal((await visit.download("moscow.pgn")).bytes.toString("latin1"), "{\xC6} 1. \xCAf3 d5 *");
  await visit.page.locator(".cm-content").focus();
  await visit.page.keyboard.insertText("{ü} ");
  assert.equal(String((await visit.download("moscow.pgn")).bytes), "\uFEFF{Ж} {ü} 1. Кf3 d5 *");
  assert.match(await visit.read(".notice"), /now in UTF-8/);
  await visit.open("next.pgn", game);
  assert.equal(await visit.text(), game);
});

test("bytes that could not be read are told of until the end", async (run) => {
  const visit = await site.start(run);
  await visit.open("broken.pgn", Buffer.from(`\uFEFF{\uD800} ${game}`, "utf16le"));
  await visit.press("Fix all");
  assert.match(await visit.read(".trouble"), /not valid UTF-16/);
  await visit.download("broken.pgn");
  assert.match(await visit.read(".notice"), /are lost in it/);
});

test("a finding's piece letters hold for its text alone", async (run) => {
  const visit = await site.start(run);
  await visit.open("paris.pgn", "1. e4 e5 2. Cf3 Cc6 3. Fb5 *");
  await visit.press("Read French piece letters");
  assert.deepEqual(await visit.all(".chip"), ["French letters "]);
  await visit.open("london.pgn", "1. h4 h5 2. e4 e5 3. Rh2 *");
  assert.match(await visit.read(".findings-panel"), /No faults found/);
});

test("a file in UTF-16 can be saved as UTF-8", async (run) => {
  const visit = await site.start(run);
  await visit.open("wide.pgn", Buffer.from(`\uFEFF${fixed}`, "utf16le"));
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press("Download it as UTF-8")]);
  assert.equal(readFileSync(await download.path(), "utf8"), `\uFEFF${fixed}`);
});

test("a link says how its text is read", async (run) => {
  const visit = await site.start(run);
  await visit.open("notes.markdown", "Some prose.\n\n```pgn\n1. e4\n```\n");
  await visit.press("Share");
  assert.match(await visit.clipboard(), /#md=Some/);
});

test("text from a file stays text", async (run) => {
  const visit = await site.start(run);
  const markup = "<img src=x><b>bold</b>";
  await visit.open("<i>.pgn", `[White "${markup}"]\n[Date "${markup}"]\n\n1. e4 {${markup}} e5 2. Ke3 *\n`);
  await visit.page.locator(".cm-lintRange").first().hover();
  await visit.page.locator(".cm-tooltip").waitFor();
  assert.equal(await visit.read(".game-heading h2"), markup);
  assert.ok((await visit.read(".finding-list")).includes(markup));
  assert.equal(await visit.page.locator("main :is(img[src=x], b, i)").count(), 0);
});

test("a link carries the text and the options, or else the game at the cursor", async (run) => {
  const visit = await site.start(run);
  const german = "1. Sf3 {+ & # % 🙂} d5 *";
  await visit.open("club.pgn", german);
  await visit.press("Read German piece letters");
  await visit.press("Share");
  const friend = await site.start(run, { link: await visit.clipboard() });
  assert.equal(await friend.text(), german);
  assert.match(await friend.read(".findings-panel"), /No faults found/);

  await visit.open("club.pgn", `{${"long ".repeat(2000)}} 1. e4 *\n\n${fixed}`);
  await visit.press("Share");
  assert.match(await visit.read(".notice"), /too long for a link/);
  await visit.press("Next game");
  await visit.press("Share");
  assert.equal(await (await site.start(run, { link: await visit.clipboard() })).text(), fixed.trim());
});

test("a link as it is documented opens, and one with a wrong option says so", async (run) => {
  const link = `${site.address}#variant=antichess&enable=export&pgn=1.+e3+b5+2.+Nf3+%2A`;
  assert.match(
    await (await site.start(run, { link })).read(".finding-list"),
    /lacks the tags.*a capture is compulsory/s,
  );
  const wrong = await site.start(run, { link: link.replace("antichess", "antiches") });
  assert.match(await wrong.read(".trouble"), /unknown variant antiches: did you mean antichess/);
});

test("a long job can be cancelled", async (run) => {
  const visit = await site.start(run);
  const input = "1. e4 e5 2. ?? ?? 3. ?? ?? 4. ?? ?? 5. Ke5 Ke3 6. a3 a6 7. b3 b6 *\n\n".repeat(5000);
  await visit.open("sheets.pgn", input);
  await visit.page.getByRole("button", { name: "Repair", exact: true }).click();
  await visit.press("Cancel");
  assert.equal(String((await visit.download("sheets.pgn")).bytes), input);
});
