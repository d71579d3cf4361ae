import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeIf, scratchFolder } from "@explorer/test-config";
import { CHROMIUM } from "@explorer/test-config/chromium";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { AWKWARD, sample } from "../testing/sample.js";
import { writeOutputs } from "./write.js";

describeIf(
  CHROMIUM.executablePath !== undefined,
  "chromium on PATH",
  "EXPLORER_REQUIRE_TOOLS",
  "the report in a browser",
  () => {
    it("shows results, curves, rules and an episode, with the games' text as text", async () => {
      const folder = scratchFolder();
      const { results, finished } = sample(AWKWARD);
      await writeOutputs(folder, results, finished);
      const browser = await chromium.launch(CHROMIUM);
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      const [errors, requests]: [string[], string[]] = [[], []];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => errors.push(message.text()));
      page.on("request", (request) => requests.push(request.url()));
      const url = pathToFileURL(join(folder, "report.html")).href;
      await page.goto(url);

      expect(await page.textContent("h1")).toBe(AWKWARD);
      expect(await page.locator("#results tbody tr").nth(1).locator("td").allTextContents()).toEqual([
        AWKWARD,
        "3",
        "6.0 ± 5.0",
        "1.00 ± 0.00",
      ]);
      expect(await page.locator("#learning .mark-line path").count()).toBe(4);

      await page.selectOption("#rules-agent", AWKWARD);
      expect(await page.textContent("#rules-list pre")).toBe(`put(X) :- "${AWKWARD}".`);
      await page.fill("#rules-filter", "locked");
      expect(await page.textContent("#rules-count")).toBe("1 of 2 rules, seed 1");
      expect(await page.locator("#rules-list .number").allTextContents()).toEqual(["41", "3", "0.90"]);

      expect(await page.textContent("#step-rule")).toBe("No rule applied, so the explorer chose.");
      expect(await page.isDisabled("#previous")).toBe(true);
      await page.click("#next");
      expect(await page.textContent("#step-command")).toBe(`put ${AWKWARD}`);
      expect(await page.textContent("#step-rule")).toBe(`put(X) :- "${AWKWARD}".`);
      expect(await page.textContent("#step-feedback")).toBe(AWKWARD);
      expect(await page.isDisabled("#next")).toBe(true);
      await page.click("#steps button");
      expect(await page.textContent("#step-count")).toBe("Step 1 of 2");

      expect(await page.locator("img").count()).toBe(0);
      expect(await page.title()).toBe(`${AWKWARD}: Explorer benchmark`);
      expect({ errors, requests }).toEqual({ errors: [], requests: [url] });
    });
  },
);
