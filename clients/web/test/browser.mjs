// The built page in Chromium, served on localhost, and the program that it must agree with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

const folder = resolve(import.meta.dirname, "..");
export const root = resolve(folder, "../..");

/** The program's standard output, as bytes. */
export function pgnlint(words, options = {}) {
  const program = process.env.PGNLINT ?? resolve(root, "build/pgnlint");
  const { stdout, error } = spawnSync(program, [...words, "--no-config"], { maxBuffer: Infinity, ...options });
  if (error) throw error;
  return stdout;
}

export function serve(outDir = "dist", port = 0) {
  return preview({ root: folder, logLevel: "error", build: { outDir }, preview: { host: "127.0.0.1", port } });
}

export function onPath(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export async function launch() {
  const server = await serve();
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  const browser = await chromium.launch({ executablePath });
  const [address] = server.resolvedUrls.local;
  return {
    address,
    async visit({ link = address, ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, permissions, ...options });
      const visit = new Visit(await context.newPage());
      await visit.page.addInitScript(keepAnswers);
      await visit.page.goto(link);
      await visit.settle();
      return visit;
    },
    /** A visit for one test. It fails if the page complains, or asks for more than its own files. */
    async start(run, options) {
      const visit = await this.visit(options);
      run.after(async () => {
        await visit.close();
        assert.deepEqual(visit.complaints, []);
        for (const request of visit.requests)
          assert.match(
            request.replace(address, ""),
            /^GET (assets\/[\w.-]+|icon.svg|offline.js|licences-\w+.txt|blob:[\w-]+)?$/,
          );
      });
      return visit;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** The list and the editor draw only a part, so this keeps all that the page was given. */
function keepAnswers() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data: { value } }) => {
        if (value?.findings) window.lastReview = value;
        if (value?.text !== undefined) window.lastText = value.text;
      });
    }
  };
}

class Visit {
  /** Exceptions, and what the browser has refused to load or run. */
  complaints = [];
  requests = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.complaints.push(message.text()));
    page.context().on("request", (request) => this.requests.push(`${request.method()} ${request.url()}`));
  }

  /** Waits until the findings and the board are those of the text. */
  async settle() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));
  }

  async press(name, { exact = false } = {}) {
    await this.page.getByRole("button", { name, exact }).first().click();
    await this.settle();
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async open(name, content) {
    const file = content === undefined ? name : { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]").setInputFiles(file);
    await this.settle();
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.keys("Control+v");
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Into the editor, where its cursor is. */
  async type(text) {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  /** Of a short text, for the editor draws only what is in view. */
  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async download(offer) {
    await this.press("Download");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(offer)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  read = (selector) => this.page.locator(selector).first().innerText();
  all = (selector) => this.page.locator(selector).allTextContents();
  fen = () => this.page.getByLabel("FEN of this position").inputValue();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  close = () => this.page.context().close();
}
