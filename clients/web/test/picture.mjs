// Usage: node test/picture.mjs    Takes the README's picture of the built page.
import { join } from "node:path";
import { launch, root } from "./browser.mjs";

const site = await launch();
const { page } = await site.visit({ viewport: { width: 1280, height: 800 } });
await page.getByRole("button", { name: "Change" }).waitFor();
await page.screenshot({ path: join(root, "docs/page.png") });
await site.close();
