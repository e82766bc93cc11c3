// Bundles the extension, with the licence of each package that goes into it.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const notices = ["../..", ...new Set(folders)].map((folder) => {
  const name = folder.includes("node_modules/") ? folder.split("node_modules/").at(-1) : "pgnlint";
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence to pass on`);
  return `## ${name}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/licences.txt", notices.join("\n"));
