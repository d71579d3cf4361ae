// Makes docs/images/studio.png: searches a few games, and shows the first rule.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHROMIUM } from "@explorer/test-config/chromium";
import { chromium } from "playwright-core";
import { startStudio } from "../dist/index.js";

const path = fileURLToPath(new URL("../../../docs/images/studio.png", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "explorer-screenshot-"));
const studio = await startStudio({ folder, port: 0 });
const browser = await chromium.launch(CHROMIUM);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(300_000);
  await page.goto(studio.url);
  await page.getByLabel("Games").fill("24");
  await page.getByLabel("Steps in all").fill("40000");
  await page.getByRole("button", { name: "Start training" }).click();
  await page.getByText("Finished").waitFor();
  await page.reload();
  await page.getByText("The log names it").waitFor();
  await page.screenshot({ path });
} finally {
  await browser.close();
  await studio.close();
  rmSync(folder, { recursive: true });
}
