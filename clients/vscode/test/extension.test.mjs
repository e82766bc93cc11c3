// The extension's own code, with stand-ins for the editor and its client.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { runInThisContext } from "node:vm";
import { buildSync } from "esbuild";

const source = resolve(import.meta.dirname, "..");
const home = mkdtempSync(join(tmpdir(), "pgnlint-"));
after(() => rmSync(home, { recursive: true }));
for (const folder of ["installed", "workspace"]) {
  mkdirSync(join(home, folder));
  writeFileSync(join(home, folder, "pgnlint"), `#!/bin/sh\n: >${home}/${folder}/ran\necho --stdio\n`, { mode: 0o755 });
}
process.chdir(join(home, "workspace"));

const external = ["vscode", "vscode-languageclient/node"];
const entryPoints = [join(source, "src/extension.ts")];
const [{ text }] = buildSync({ entryPoints, bundle: true, platform: "node", external, write: false }).outputFiles;

async function activated(setting, searchPath, platform = "linux") {
  const seen = {};
  const standIns = {
    vscode: {
      commands: { registerCommand() {} },
      window: { showWarningMessage: (message) => (seen.warning = message) },
      workspace: { getConfiguration: () => ({ get: () => setting }), onDidChangeConfiguration() {} },
    },
    "vscode-languageclient/node": {
      LanguageClient: class {
        constructor(_name, { command }, { documentSelector }) {
          Object.assign(seen, { command, documentSelector });
        }
        start() {}
      },
    },
  };
  const module = {};
  const require = (name) => standIns[name] ?? createRequire(import.meta.url)(name);
  runInThisContext(`(module, require, process) => {${text}}`)(module, require, { platform, env: { PATH: searchPath } });
  await module.exports.activate({ subscriptions: [] });
  return seen;
}

test("the program is never the workspace's own", async () => {
  const installed = join(home, "installed", "pgnlint");
  assert.equal((await activated("pgnlint", `.::../workspace:${home}/installed`)).command, installed);
  assert.equal((await activated(installed, "")).command, installed);
  for (const setting of ["pgnlint", "./pgnlint"]) assert.match((await activated(setting, ".")).warning, /is missing/);
  assert.ok(existsSync(join(home, "installed", "ran")) && !existsSync("ran"));
});

test("on Windows its name ends in .exe", async () => {
  for (const folder of ["installed", "workspace"]) copyFileSync(join(home, folder, "pgnlint"), join(home, folder, "pgnlint.exe"));
  for (const setting of ["pgnlint", "pgnlint.exe"])
    assert.equal((await activated(setting, `:"${home}/installed"`, "win32")).command, join(home, "installed", "pgnlint.exe"));
});

test("only files and new texts are checked, and not git's copies", async () => {
  const { documentSelector } = await activated("pgnlint", join(home, "installed"));
  assert.deepEqual([...new Set(documentSelector.map(({ scheme }) => scheme))], ["file", "untitled"]);
});

test("the package has the licences of what it bundles", () => {
  execFileSync(process.execPath, ["bundle.mjs"], { cwd: source });
  const licences = readFileSync(join(source, "dist/licences.txt"), "utf8");
  for (const name of ["pgnlint", "vscode-languageclient", "vscode-jsonrpc", "minimatch"])
    assert.ok(licences.includes(`## ${name}\n`), name);
  const packed = execFileSync("npx", ["vsce", "ls", "--no-dependencies"], { cwd: source, encoding: "utf8" });
  assert.match(packed, /dist\/licences.txt/);
});
