import { readFileSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";

const engineLicences = {
  name: "engine-licences",
  generateBundle() {
    const folder = "generated/licences";
    const texts = readdirSync(folder).map((name) => `## ${name}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`);
    this.emitFile({ type: "asset", fileName: "licences-engine.txt", source: `\uFEFF${texts.join("\n")}` });
  },
};

export default defineConfig({
  base: "./", // So that it works in any folder of a site.
  plugins: [engineLicences],
  worker: { format: "es" },
  build: { license: { fileName: "licences-page.txt" }, chunkSizeWarningLimit: 600, assetsInlineLimit: 0 },
});
