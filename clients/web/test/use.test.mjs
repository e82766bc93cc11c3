// The findings and the board, as a player uses them.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { inPageWords } from "../src/words.ts";
import { launch, pgnlint, root } from "./browser.mjs";

const site = await launch();
after(() => site.close());

const phone = { viewport: { width: 340, height: 700 }, isMobile: true, hasTouch: true };
const boardOf = (visit) => visit.page.locator(".board:visible").getAttribute("aria-label");
const finalFen = (moves) => String(pgnlint(["fen", "--final", "-"], { input: `${moves} *` })).trim();

async function captionsAfter(visit, ...keys) {
  const captions = [];
  for (const key of keys) {
    await visit.keys(key);
    captions.push((await visit.read(".caption")).replace("After ", "").replace(", in a variation", ""));
  }
  return captions;
}

test("it opens on an error with its squares marked, and a suggestion mends that", async (run) => {
  const visit = await site.start(run);
  assert.deepEqual(await visit.all(".count"), ["2 errors", "4 warnings"]);
  assert.deepEqual(await visit.all(".cm-lintRange-error"), ["Bg4", "Nd7"]);
  assert.match(await boardOf(visit), /white bishop f7.*c1 is marked, g4 is marked, f7 is marked$/);
  await visit.press("Change Bg4 to Bg5");
  assert.match(await visit.text(), /12\. Bg5 Ne7/);
  assert.deepEqual(await visit.all(".count"), ["1 error", "4 warnings"]);
  await visit.press("Undo");
  assert.deepEqual(await visit.all(".count"), ["2 errors", "4 warnings"]);
});

test("a warning shows its pin and its rule, and can be fixed or ignored", async (run) => {
  const visit = await site.start(run);
  await visit.open("pin.pgn", "1. d4 e6 2. Nd2 Bb4 3. Ngf3 *");
  assert.match(await boardOf(visit), /d2 is marked.*b4 is marked/);
  assert.deepEqual(await captionsAfter(visit, "Shift", "ArrowRight"), ["Before 3. Nf3", "3. Nf3"]);
  await visit.press("over-disambiguated");
  assert.match(await visit.read("dialog"), /names more of its origin square.*Wrong.*Right/s);
  await visit.keys("Escape");
  await visit.press("Ignore in this game");
  assert.match(await visit.text(), /pgnlint: disable=over-disambiguated/);
  assert.match(await visit.read(".findings-panel"), /No faults found/);
  await visit.keys("Control+z", "F8");
  await visit.press("Write Nf3", { exact: true });
  assert.equal(await visit.text(), "1. d4 e6 2. Nd2 Bb4 3. Nf3 *");
});

test("the findings and the board follow the typing", async (run) => {
  const visit = await site.start(run);
  await visit.press("New");
  await visit.page.keyboard.type("{🙂} 1. e4 e5 2. Ke3 *");
  await visit.keys("ArrowLeft", "ArrowLeft");
  assert.equal(await visit.read(".caption"), "2. Ke3 cannot be played");
  await visit.keys("Backspace", "2");
  assert.match(await visit.read(".findings-panel"), /No faults found in 1 game/);
  await visit.press("Copy FEN");
  assert.equal(await visit.clipboard(), finalFen("1. e4 e5 2. Ke2"));
});

test("the keys step through games and their variations", async (run) => {
  const visit = await site.start(run);
  await visit.open(
    "lines.pgn",
    "1. e4 (1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. c4) 1... e5 (1... c5 2. Nf3) 2. Nf3 Nc6 *\n\n1. b3 *",
  );
  await visit.page.locator(".board-frame").focus();
  const [left, right, up, down] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  assert.deepEqual(await captionsAfter(visit, "End", left, left, left, left), [
    "2... Nc6",
    "2. Nf3",
    "1... e5",
    "1. e4",
    "Start position",
  ]);
  assert.deepEqual(await captionsAfter(visit, right, up, up, right, down, "End"), [
    "1. e4",
    "1. c4",
    "1. d4",
    "1... d5",
    "1... Nf6",
    "2. c4",
  ]);
  assert.equal(await visit.fen(), finalFen("1. d4 Nf6 2. c4"));
  assert.equal(await visit.read(".shown-move"), "c4");
  assert.deepEqual(await captionsAfter(visit, "PageDown", right, "PageUp"), [
    "Start position",
    "1. b3",
    "Start position",
  ]);
  await visit.press("Forward");
  await visit.press("1... c5");
  await visit.press("To the end");
  assert.equal(await visit.fen(), finalFen("1. e4 c5 2. Nf3"));
  await visit.keys("f");
  assert.equal((await visit.all(".board text"))[0], "1");
});

test("a game far into a long file is found, and the list turns its pages", async (run) => {
  const visit = await site.start(run);
  const games = Array.from({ length: 120 }, (_, i) => `[White "Zoë ${i + 1}"]\n\n{${"é ".repeat(900)}} 1. Ngf3 *\n\n`);
  await visit.open("long.pgn", games.join(""));
  await visit.press("Later");
  assert.equal(await visit.read(".game-heading h2"), "Zoë 51");
  await visit.keys("F8", "Shift+F8", "Shift+F8");
  assert.match(await visit.read(".pager"), /1 to 50 of 120/);
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Control+End");
  assert.deepEqual([await visit.read(".game-heading h2"), await visit.fen()], ["Zoë 120", finalFen("1. Nf3")]);
});

test("the list and F8 can be held to the errors", async (run) => {
  const visit = await site.start(run);
  await visit.press("2 errors");
  await visit.keys("F8");
  assert.deepEqual(await visit.all(".finding-message code:first-of-type"), ["Bg4", "Nd7"]);
  assert.match(await visit.read("[aria-expanded=true]"), /Nd7/);
});

test("a variant can be chosen, and positions can be checked", async (run) => {
  const visit = await site.start(run);
  await visit.open("drops.pgn", "1. e4 d5 2. exd5 Qxd5 3. P@e4 *");
  await visit.press("Options");
  await visit.page.getByLabel("Variant, where").selectOption("crazyhouse");
  await visit.keys("Escape");
  assert.match(await visit.read(".findings-panel"), /No faults found/);
  assert.equal(await visit.page.locator(".pockets").getAttribute("aria-label"), "In hand: black pawn");
  await visit.open("positions.txt", "4k3/8/8/8/8/8/8/4K2R w K - 0 1\n");
  await visit.press("Check as positions");
  assert.equal(await boardOf(visit), "Board: black king e8, white king e1, white rook h1");
  await visit.press("Options");
  await visit.press("Back to the defaults");
  await visit.keys("Escape");
  await visit.open("start.fen", "rkr5/8/8/8/8/8/8/RKR5 w CAca - 0 1\n");
  await visit.press("Read as Chess960");
  assert.match(await visit.read(".findings-panel"), /No faults found in 1 position/);
});

test("a finding can be mended with Tab, the arrows and Enter alone", async (run) => {
  const visit = await site.start(run);
  const tabTo = async (selector) => {
    for (let tabs = 0; (await visit.page.locator(`${selector}:focus`).count()) === 0; tabs += 1) {
      assert.ok(tabs < 30, `Tab reaches ${selector}`);
      await visit.keys("Tab");
    }
  };
  await tabTo(".finding-head");
  await visit.keys("ArrowDown", "Tab", "Enter");
  assert.match(await visit.text(), /8\. O-O Nxc3/);
  await tabTo(".board-frame");
  assert.deepEqual(await captionsAfter(visit, "ArrowRight"), ["8... Nxc3"]);
});

test("on a phone nothing is wider than the screen, and each finding has its board", async (run) => {
  const visit = await site.start(run, phone);
  await visit.press("Nd7 is ambiguous");
  assert.match(await boardOf(visit), /f6 is marked.*b8 is marked/);
  await visit.press("Board", { exact: true });
  await visit.press("Back");
  assert.equal(await visit.read(".caption"), "After 7. O-O");
  await visit.open(
    "a-file-with-a-very-long-name".repeat(3),
    `[White "${"x".repeat(200)}"]\n\n1. e4 ${"y".repeat(200)} *`,
  );
  for (const tab of ["Findings", "Options"]) {
    await visit.press(tab);
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  }
});

for (const [name, options] of Object.entries({ light: {}, "dark on a phone": { colorScheme: "dark", ...phone } })) {
  test(`axe finds no barrier in ${name}`, async (run) => {
    const visit = await site.start(run, options);
    await visit.page.evaluate(axe.source);
    for (const dialog of [null, "Options", "Download", "Help", "illegal-move"]) {
      if (dialog) await visit.press(dialog);
      const { violations } = await visit.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        [],
      );
      await visit.keys("Escape");
    }
  });
}

test("after a closed variation, the board is back in the line around it", async (run) => {
  const visit = await site.start(run);
  await visit.open("lines.pgn", "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)\n{Inner.}\n)\n{Outer.}\n1-0");
  await visit.page.locator(".cm-content").focus();
  assert.deepEqual(await captionsAfter(visit, "Control+End", "ArrowUp", "ArrowUp", "ArrowUp"), [
    "1... e5",
    "1... e5",
    "1... e5",
    "2. Nf3",
  ]);
  await visit.keys("Control+End");
  await visit.press("Copy FEN");
  assert.equal(await visit.clipboard(), finalFen("1. e4 e5"));
});

test("Repair lists its guesses, each a link, and another reading can be taken", async (run) => {
  const visit = await site.start(run);
  const sheet = "1. e4 e5 2. Nf3 Nc6 3. ?? a6 4. O-O Nf6 5. d3 Bc4 6. c3 d6 *";
  await visit.open("sheets.pgn", `{🙂} ${sheet}\n\n${sheet}\n\n${"1. e5 Ke3 2. Qh8 Ra1 3. Kb7 Qa8 *\n\n".repeat(30)}`);
  const editorHeight = async () => (await visit.page.locator(".editor").boundingBox()).height;
  await visit.press("Repair");
  assert.match(await visit.read(".report h3"), /^4 guesses and 30 remarks/);
  assert.ok((await editorHeight()) > 200);
  await visit.press("Line 3: 5... Bb4 for Bc4");
  assert.equal(await visit.read(".caption"), "After 5... Bb4");
  const [repaired] = (await visit.text()).split("\n");
  for (const other of ["Or Bb5", "Or Bc5"]) {
    await visit.page.getByRole("button", { name: other }).last().click();
    await visit.settle();
  }
  const chosen = sheet.replace("Bc4", "Bc5 {written: Bc4}").replace("??", "Bb5 {written: ??}");
  assert.deepEqual((await visit.text()).split("\n").slice(0, 3), [repaired, "", chosen]);
  assert.match(await visit.read(".report h3"), /^2 guesses/);
  await visit.keys("Control+z");
  await visit.keys("Control+z");
  assert.match(await visit.read(".report h3"), /^4 guesses/);
  await visit.keys("Control+z");
  assert.deepEqual(await visit.all(".report"), []);
});

test("the guesses stay listed through another repair, an undo and a reload", async (run) => {
  const visit = await site.start(run);
  const sheet = "1. e4 e5 2. Nf3 Nc6 3. ?? a6 4. O-O *\n\n";
  await visit.open("sheets.pgn", sheet);
  await visit.press("Repair");
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Control+End");
  await visit.type(sheet);
  await visit.press("Repair");
  const listed = await visit.all(".report li");
  assert.deepEqual(
    listed.map((row) => row.slice(0, 6)),
    ["Line 1", "Line 3"],
  );
  await visit.page.locator(".cm-content").focus();
  await visit.keys("Control+a", "Delete", "Control+z");
  await visit.reload();
  assert.deepEqual(await visit.all(".report li"), listed);
});

test("each flag that a rule names has words of the page's own", () => {
  const sources = ["rules", "rewrite"].flatMap((name) => globSync(`${root}/validator/${name}/*.cpp`));
  const texts = sources.flatMap(
    (path) =>
      readFileSync(path, "utf8")
        .replace(/"\s+"/g, "")
        .match(/"[^"\n]*`--.*"/g) ?? [],
  );
  const left = texts
    .map((text) => inPageWords(text.replaceAll("{}", "de")))
    .filter((text) => /(?<!program's )`--[a-z]/.test(text));
  assert.ok(texts.length > 10);
  assert.deepEqual(left, []);
});

test("a message names no flag where the page has a button, and a button says what it does", async (run) => {
  const visit = await site.start(run);
  await visit.open("club.pgn", "1. Sf3 d5 *\n\n1. e4e5 (\n) *");
  assert.equal((await visit.all(".finding-message"))[0], "error: Sf3 has a German piece letter");
  await visit.keys("F8");
  assert.equal(await visit.read(".remedies button"), "Insert a space");
  await visit.keys("F8");
  assert.equal(await visit.read(".remedies button"), "Remove ( and )");
  await visit.open("start.fen", "rkr5/8/8/8/8/8/8/RKR5 w CAca - 0 1\n");
  assert.doesNotMatch(await visit.read(".finding-list"), /--/);
});

test("after a fix by keyboard, the list keeps its place", async (run) => {
  const visit = await site.start(run);
  await visit.open("club.pgn", "1. Ngf3 *\n\n1. Nbc3 *\n\n1. Ngh3 *\n\n1. Nba3 *");
  await visit.page.locator(".finding-head").first().focus();
  await visit.keys("ArrowDown", "Tab", "Enter");
  assert.match(await visit.read(".finding-head:focus"), /Ngh3/);
  await visit.keys("ArrowDown", "Tab", "Enter");
  assert.match(await visit.read(".finding-head:focus"), /Ngh3/);
});

test("a second click on Fix all does not hide what the first has done", async (run) => {
  const visit = await site.start(run);
  await visit.open("club.pgn", "1. Ngf3 *");
  await visit.page.getByRole("button", { name: "Fix all" }).dblclick();
  await visit.settle();
  assert.match(await visit.read(".notice"), /Applied 1 safe fix/);
  await visit.press("Fix all");
  assert.match(await visit.read(".notice"), /Applied 1 safe fix/);
});
