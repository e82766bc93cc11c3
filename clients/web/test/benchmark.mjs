// Usage: node test/benchmark.mjs FILE...    Types into each file on the built page, and prints how soon it answers.
import { statSync } from "node:fs";
import { launch, pgnlint } from "./browser.mjs";

const keystrokes = 20;

/** Runs in the page. A keystroke is answered by the frame after the one in which the counts of findings change. */
function watch() {
  Object.assign(window, { delays: [], stalls: [0] });
  let pressed = 0;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  const note = () => requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - pressed)));
  new MutationObserver(note).observe(document.querySelector(".counts"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
  new PerformanceObserver((tasks) => window.stalls.push(...tasks.getEntries().map(({ duration }) => duration))).observe(
    { type: "longtask" },
  );
}

const site = await launch();
for (const path of process.argv.slice(2)) {
  const visit = await site.visit();
  const { page } = visit;
  const longestStall = () => page.evaluate(() => Math.round(Math.max(...window.stalls.splice(1), 0)));
  await page.evaluate(watch);
  const started = performance.now();
  await visit.open(path);
  const opening = `opens in ${Math.round(performance.now() - started)} ms, with a longest stall of ${await longestStall()} ms`;
  await page.locator(".cm-content").focus();
  await visit.keys("Control+End", "Enter");
  await page.evaluate(() => (window.delays = []));
  for (let typed = 1; typed <= keystrokes; typed += 1) {
    await page.keyboard.press(typed % 2 === 1 ? "{" : "Backspace");
    await page.waitForFunction((count) => window.delays.length >= count, typed, { polling: 200 });
  }
  const delays = (await page.evaluate(() => window.delays)).map(Math.round).sort((one, other) => one - other);
  const before = performance.now();
  pgnlint(["check", "--threads", "1", "--no-suggestions", path]);
  console.log(`${path}, ${(statSync(path).size / 1e6).toFixed(1)} MB: ${opening}`);
  console.log(
    `  keystroke to findings: median ${delays[delays.length >> 1]} ms, most ${delays.at(-1)} ms; longest stall ${await longestStall()} ms`,
  );
  console.log(`  the program checks it in ${Math.round(performance.now() - before)} ms`);
  await visit.close();
}
await site.close();
