// On a small phone, what is tapped stays under the finger.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";

const site = await launch();
after(() => site.close());

const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
const button = (visit, name) => visit.page.getByRole("button", { name }).first();

/** Taps it where it is, without the scrolling that a test would add. Returns how far it has moved. */
async function tap(visit, target) {
  const { x, y, width, height } = await target.boundingBox();
  assert.ok(y >= 0 && y + height <= 667 && x + width <= 375, "it is on the screen");
  await visit.page.touchscreen.tap(x + width / 2, y + height / 2);
  await visit.settle();
  await visit.page.waitForTimeout(300); // A finding's advice comes later.
  return (await target.count()) > 0 ? Math.abs((await target.boundingBox()).y - y) : 0;
}

function isShownInEditor(visit, selector) {
  return visit.page.evaluate((marked) => {
    const [word, frame] = [marked, ".cm-scroller"].map((each) => document.querySelector(each).getBoundingClientRect());
    return word.top >= frame.top && word.bottom <= frame.bottom;
  }, selector);
}

test("a finding stays where it is tapped, and the editor follows", async (run) => {
  const visit = await site.start(run, phone);
  await visit.open("club.pgn", "1. e4 e5\n2. Ngf3\n*\n\n".repeat(40));
  for (const row of [20, 24, 21]) {
    // The open finding grows until its advice and its board have come.
    await button(visit, "Ignore in this game").waitFor({ state: "visible" });
    await visit.page.locator(".finding-detail .board").waitFor();
    const head = visit.page.locator(".finding-head").nth(row);
    await head.evaluate((element) => element.scrollIntoView({ block: "center" }));
    assert.ok((await tap(visit, head)) < 2);
    assert.ok(await isShownInEditor(visit, ".shown-move"));
  }
});

test("a guess of Repair shows its board where it is tapped", async (run) => {
  const visit = await site.start(run, phone);
  await visit.open("sheets.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba5 Nf6 *\n\n".repeat(30));
  await visit.press("Repair");
  for (const row of [12, 14]) {
    const link = visit.page.locator(".report .link").nth(row);
    await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
    assert.ok((await tap(visit, link)) < 2);
    assert.match(await visit.page.locator(".board:visible").getAttribute("aria-label"), /white bishop a4/);
  }
});

test("the steps, the variations and the way back to the main line are on the screen with the board", async (run) => {
  const visit = await site.start(run, phone);
  await visit.open("lines.pgn", `1. e4 e5 (1... c5 2. Nf3 (2. c3 d5))${"\n".repeat(80)}2. Nf3 *`);
  await visit.press("Board", { exact: true });
  assert.ok((await visit.page.locator(".board:visible").boundingBox()).y >= 0);
  const captions = [];
  for (const name of ["Forward", "1... c5", "2. c3", "Forward", "Main line", "To the end"]) {
    const target = button(visit, name);
    const moved = await tap(visit, target);
    if (!/^\d/.test(name)) assert.ok(moved < 2, name);
    captions.push((await visit.read(".caption")).replace(/After |, in a variation/g, ""));
  }
  assert.deepEqual(captions, ["1. e4", "1... c5", "2. c3", "2... d5", "1... e5", "2. Nf3"]);
  assert.ok(await isShownInEditor(visit, ".shown-move"));
});
