import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { defineConfig } from "vite";

const engineLicences = {
  name: "engine-licences",
  generateBundle() {
    const folder = "generated/licences";
    const texts = readdirSync(folder).map((name) => `## ${name}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`);
    this.emitFile({ type: "asset", fileName: "licences-engine.txt", source: `\uFEFF${texts.join("\n")}` });
  },
};

/** Tells the service worker which files there are. A change in any gives it a new text, so that browsers take it. */
const deployment = {
  name: "deployment",
  writeBundle({ dir }) {
    const files = readdirSync(dir, { recursive: true }).filter((name) => name.includes(".") && name !== "offline.js");
    const digest = createHash("sha256");
    for (const name of files.sort()) digest.update(readFileSync(`${dir}/${name}`));
    const facts = { name: digest.digest("hex"), files: files.map((name) => name.replace("index.html", "./")) };
    writeFileSync(
      `${dir}/offline.js`,
      readFileSync(`${dir}/offline.js`, "utf8").replace("DEPLOYMENT", JSON.stringify(facts)),
    );
  },
};

export default defineConfig({
  base: "./", // So that it works in any folder of a site.
  plugins: [engineLicences, deployment],
  worker: { format: "es" },
  build: {
    license: { fileName: "licences-page.txt" },
    chunkSizeWarningLimit: 800,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", offline: "offline/offline.ts" },
      output: { entryFileNames: ({ name }) => (name === "offline" ? "offline.js" : "assets/[name]-[hash].js") },
    },
  },
});
