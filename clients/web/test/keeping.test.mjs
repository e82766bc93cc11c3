// No text of the user's is lost, and what came with one text does not bear on the next.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";

const site = await launch();
after(() => site.close());

const game = '[White "Arvel"]\n\n1. e4 e5 2. Ke3 Nc6 *';
const germanLink = `${site.address}#language=de&pgn=1.+Sf3+d5+%2A`;

test("a picture, a PDF and an empty file are refused by name", async (run) => {
  const visit = await site.start(run);
  await visit.paste(game);
  const files = {
    "a PNG image": ["board.png", Buffer.from("\x89PNG\r\n\x1A\n\0\0", "latin1")],
    "a PDF document": ["book.pdf", "%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>"],
    "an office program's own file": ["notes.docx", "PK\x03\x04"],
    empty: ["none.pgn", " \n"],
  };
  for (const [cause, [name, content]] of Object.entries(files)) {
    await visit.open(name, content);
    assert.ok((await visit.read(".notice")).startsWith(`Could not open ${name}: it is ${cause}`), name);
    assert.equal(await visit.text(), game);
  }
});

test("every replacement can be undone and redone, with its name, its edits and its options", async (run) => {
  const visit = await site.start(run, { link: germanLink });
  visit.page.on("dialog", (question) => question.accept());
  await visit.type("{Gut.} ");
  await visit.open("club.pgn", game);
  await visit.press("New");
  const shown = async () => [await visit.read(".editor-panel h2"), await visit.text(), ...(await visit.all(".chip"))];
  await visit.keys("Control+z");
  assert.deepEqual(await shown(), ["club.pgn", game]);
  await visit.press("Undo");
  assert.deepEqual(await shown(), ["linked.pgn", "{Gut.} 1. Sf3 d5 *", "German letters "]);
  assert.match(await visit.read(".findings-panel"), /No faults found/);
  await visit.keys("Control+z");
  assert.equal(await visit.text(), "1. Sf3 d5 *");
  await visit.keys("Control+y", "Control+y");
  assert.deepEqual(await shown(), ["club.pgn", game]);
  assert.deepEqual(await visit.all(".count"), ["1 error"]);
});

test("a game that is pasted over the example is guarded, and Enter deletes none of it", async (run) => {
  const visit = await site.start(run);
  await visit.page.locator(".cm-content").focus();
  await visit.paste(game);
  assert.match(await visit.read("[aria-expanded=true]"), /Ke3/);
  const questions = [];
  visit.page.on("dialog", (question) => questions.push(question.type()) && question.dismiss());
  await visit.press("New");
  assert.deepEqual(questions, ["confirm"]);
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Enter");
  assert.equal(await visit.text(), `${game}\n`);
});

test("a text that only undo or redo holds is still guarded", async (run) => {
  const visit = await site.start(run);
  const isGuarded = () => visit.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await isGuarded(), false);
  await visit.page.locator(".cm-content").focus();
  await visit.paste(game);
  await visit.keys("Control+a", "Delete");
  assert.ok(await isGuarded());
  await visit.keys("Control+z", "Control+z");
  assert.equal(await visit.read(".editor-panel h2"), "example.pgn");
  assert.ok(await isGuarded());
  await visit.keys("Space", "Control+z", "Control+z");
  assert.equal(await visit.text(), game);
});

test("a comment, a variation or a later move is pasted into the example", async (run) => {
  for (const part of ["{a good move}", "(1. d4 d5 2. c4)", "12. Bg5 Ne7 13. Ne5", '[Round "3"]']) {
    const visit = await site.start(run);
    await visit.page.locator(".cm-content").focus();
    const example = await visit.text();
    await visit.paste(part);
    assert.equal(await visit.text(), part + example);
  }
});

test("a reload keeps the edit, the options and the file's bytes, but another tab has none of them", async (run) => {
  const visit = await site.start(run, { link: germanLink });
  await visit.type("{Gut.} ");
  assert.equal(visit.page.url(), site.address);
  await visit.reload();
  assert.deepEqual([await visit.text(), await visit.all(".chip")], ["{Gut.} 1. Sf3 d5 *", ["German letters "]]);
  assert.match(await visit.read(".notice"), /This tab keeps it/);
  visit.page.once("dialog", (question) => question.accept());
  await visit.open("paris.pgn", Buffer.from("{\xE9\xCF\xB8}\r\n1. Ngf3 *\n", "latin1"));
  await visit.press("Fix all");
  await visit.reload();
  assert.deepEqual(await visit.all(".chip"), []);
  assert.equal((await visit.download("paris.pgn")).bytes.toString("latin1"), "{\xE9\xCF\xB8}\r\n1. Nf3 *\n");
  const other = await visit.page.context().newPage();
  await other.goto(site.address);
  assert.equal(await other.locator(".editor-panel h2").innerText(), "example.pgn");
});

test("a text that is too large to keep says so, before and after a reload", async (run) => {
  const visit = await site.start(run);
  await visit.open("small.pgn", game);
  await visit.reload();
  await visit.open("large.pgn", `{${"long ".repeat(12)}} 1. e4 *\n\n`.repeat(80_000));
  await visit.page.getByText("A reload would lose this text").waitFor();
  await visit.reload();
  assert.match(await visit.read(".notice"), /large.pgn was too large/);
});

test("a link's letters, and Check as positions, end with their text", async (run) => {
  const visit = await site.start(run, { link: germanLink });
  const replace = async (text) => {
    await visit.page.locator(".cm-content").focus();
    await visit.keys("Control+a");
    await visit.paste(text);
  };
  const english = "1. Nf3 d5 2. Rg1 *";
  await visit.page.locator(".cm-content").focus();
  await visit.keys("End", ...Array(11).fill("Backspace"));
  await visit.paste(english);
  assert.match(await visit.read(".findings-panel"), /No faults found in 1 game/);
  await replace("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await visit.press("Check as positions");
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Control+a", "Delete");
  await visit.paste(english);
  assert.match(await visit.read(".findings-panel"), /No faults found in 1 game/);
});

test("the theme is remembered", async (run) => {
  const visit = await site.start(run, { colorScheme: "dark" });
  const background = () => visit.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await background(), "rgb(20, 24, 23)");
  await visit.press("Light or dark");
  await visit.reload();
  assert.equal(await background(), "rgb(243, 242, 238)");
});
