// After one visit, the page needs no server.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, root, serve } from "./browser.mjs";

const site = await launch();
after(() => site.close());

/** A copy of the page on a server of its own, and a visit to it. */
async function deployed(run, options) {
  const folder = mkdtempSync(join(tmpdir(), "pgnlint-"));
  cpSync(join(root, "clients/web/dist"), folder, { recursive: true });
  const server = await serve(folder);
  const visit = await site.visit({ link: server.resolvedUrls.local[0], ...options });
  run.after(async () => {
    await visit.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return { folder, server, visit };
}

async function assertItWorks(visit) {
  await visit.open("sheet.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba5 Nf6 *");
  assert.deepEqual(await visit.all(".count"), ["1 error"]);
  await visit.press("Repair");
  assert.match(String((await visit.download("sheet.pgn")).bytes), /4\. Ba4 \{written: Ba5/);
  assert.equal(String((await visit.download("as FENs")).bytes).split("\n").length, 10);
}

async function keptDeployments(visit) {
  await visit.page.evaluate(() => navigator.serviceWorker.ready);
  return visit.page.evaluate(() => caches.keys());
}

test("with the server stopped, it reloads, checks, repairs and downloads", async (run) => {
  const { server, visit } = await deployed(run);
  await keptDeployments(visit);
  await server.close();
  await visit.reload();
  await assertItWorks(visit);
});

test("where a browser keeps nothing, an open page still needs no server", async (run) => {
  const { server, visit } = await deployed(run, { serviceWorkers: "block" });
  await server.close();
  await assertItWorks(visit);
});

test("a new deployment leaves an open page working, and is the one that is kept", async (run) => {
  const { folder, server, visit } = await deployed(run);
  const [old] = await keptDeployments(visit);
  const assets = readdirSync(join(folder, "assets"));
  const renamed = (text) => assets.reduce((done, name) => done.replaceAll(name, `new-${name}`), text);
  for (const name of [
    "index.html",
    "offline.js",
    ...assets.filter((each) => each.endsWith(".js")).map((each) => `assets/${each}`),
  ])
    writeFileSync(join(folder, name), renamed(readFileSync(join(folder, name), "utf8")).replace(old.slice(-64), "new"));
  for (const name of assets) renameSync(join(folder, "assets", name), join(folder, "assets", `new-${name}`));
  await assertItWorks(visit);
  await visit.reload();
  for (let tries = 0; (await keptDeployments(visit)).includes(old); tries += 1) {
    assert.ok(tries < 200, "the old deployment goes");
    await visit.page.waitForTimeout(100);
  }
  await server.close();
  await visit.reload();
  assert.match(await visit.page.locator("script").getAttribute("src"), /new-/);
  await assertItWorks(visit);
});

test("an engine that cannot be fetched gets a plain message, and the text can be saved", async (run) => {
  const { visit } = await deployed(run, { serviceWorkers: "block" });
  await visit.open("club.pgn", "1. e4 *");
  await visit.page.route("**/*.wasm", (route) => route.abort());
  await visit.page.reload();
  assert.match(
    await visit.read(".trouble"),
    /^The check is not complete: the page could not fetch its engine, so check/,
  );
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.page.keyboard.press("Control+s")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "1. e4 *");
});
