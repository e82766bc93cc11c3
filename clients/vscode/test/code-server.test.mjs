// The packed extension in a real editor. Needs the built program, and on the PATH `chromium`, and `code-server` with
// its own Node.js.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

const program = process.env.PGNLINT ?? resolve("../../build/pgnlint");

function address(server) {
  return new Promise((found, failed) => {
    server.on("exit", () => failed(new Error("code-server has ended")));
    server.stdout.on("data", (text) => /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.forEach(found));
  });
}

test("it says that the program is missing, and then shows a finding and applies its fix", async (run) => {
  const home = mkdtempSync(join(tmpdir(), "pgnlint-"));
  const [games, file] = [join(home, "games"), join(home, "games", "club.pgn")];
  mkdirSync(games);
  for (const folder of ["User", "Machine"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "User", "settings.json"), JSON.stringify({ "files.autoSave": "afterDelay" }));
  writeFileSync(file, '[White "Ünal"]\n\n{🙂} 1. e4 e5 2. Ngf3 Nc6 *\n');
  const usePath = (path) => writeFileSync(join(home, "Machine", "settings.json"), JSON.stringify({ "pgnlint.path": path }));
  usePath(join(home, "missing"));

  const folders = ["--config", join(home, "config.yaml"), "--user-data-dir", home, "--extensions-dir", join(home, "extensions")];
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}" };
  execFileSync("code-server", [...folders, "--install-extension", resolve("dist/pgnlint.vsix")], { env });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const local = ["--auth", "none", "--bind-addr", "127.0.0.1:0"];
  const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
  run.after(() => browser.close());
  // In a process group of its own, for its children would outlive it and keep the test from ending.
  const server = spawn("code-server", [...folders, ...quiet, ...local], { env, detached: true });
  run.after(() => {
    process.kill(-server.pid, "SIGKILL");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const url = await address(server);

  const page = await browser.newPage();
  await page.route((request) => request.hostname !== "127.0.0.1", (route) => route.abort());
  page.setDefaultTimeout(40_000);
  await page.goto(`${url}/?folder=${games}`);
  await page.getByRole("treeitem", { name: "club.pgn" }).click();
  await page.getByRole("button", { name: "How to get it" }).waitFor();

  usePath(program);
  await page.locator(".squiggly-warning").waitFor();
  await page.locator(".view-line").getByText("Ngf3").click();
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget").getByText("Write").waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".squiggly-warning").waitFor({ state: "detached" });
  for (let tries = 0; tries < 100 && readFileSync(file, "utf8").includes("Ngf3"); ++tries) await pause(200);
  assert.match(readFileSync(file, "utf8"), /\{🙂\} 1\. e4 e5 2\. Nf3 Nc6/);
});
