// The main jobs in Firefox. Playwright cannot drive Debian's.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch } from "puppeteer-core";
import { onPath, pgnlint, serve } from "./browser.mjs";

test("Firefox opens, checks, steps, keeps, rewrites and downloads, also without the server", async (run) => {
  const folder = mkdtempSync(join(tmpdir(), "pgnlint-"));
  const downloads = join(folder, "downloads");
  mkdirSync(downloads);
  const server = await serve();
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const browser = await launch({ browser: "firefox", executablePath: onPath("firefox-esr"), extraPrefsFirefox });
  run.after(async () => {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });
  const page = await browser.newPage();
  page.on("dialog", (question) => question.accept());
  await page.setViewport({ width: 1280, height: 800 });
  const shows = (words) => page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, words);
  const press = async (words) => {
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));
    await page.locator(`::-p-xpath(//button[contains(., "${words}")])`).click();
  };
  const downloaded = async (offer, name) => {
    await press("Download");
    await press(offer);
    const path = join(downloads, name);
    for (let tries = 0; tries < 200 && !(existsSync(path) && readFileSync(path).length > 0); tries += 1)
      await pause(100);
    return readFileSync(path);
  };

  await page.goto(server.resolvedUrls.local[0]);
  await shows("2 errors");
  const input = Buffer.from('[White "M\xFCller"]\n\n1. e4 e5 2. Ngf3 Nc6 3. Bb5 a6 4. Ba5 Nf6 *\n', "latin1");
  writeFileSync(join(folder, "club.pgn.gz"), gzipSync(input));
  await (await page.$("input[type=file]")).uploadFile(join(folder, "club.pgn.gz"));
  await shows("4. Ba5 cannot be played");
  await page.click("[aria-label^=Back]");
  await shows("After 3... a6");
  await press("Fix all");
  await shows("Applied 1 safe fix");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await server.close();
  await page.reload();
  await shows("Your text is back");
  await press("Repair");
  await shows("4. Ba4 for Ba5");
  await press("Format");
  await shows("Formatted 1 game");
  const rewritten = [["check", "--fix"], ["repair"], ["fmt"]].reduce(
    (text, words) => pgnlint([...words, "-"], { input: text }),
    input,
  );
  const expected = Buffer.from(String(rewritten), "latin1"); // What the program prints is UTF-8.
  assert.deepEqual(await downloaded("club.pgn", "club.pgn"), expected);
  assert.deepEqual(await downloaded("as FENs", "club-positions.fen"), pgnlint(["fen"], { input: expected }));
});
