import { existsSync, readdirSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readRunLog, reportOf } from "@explorer/runtime";
import { describeIf } from "@explorer/test-config";
import { CHROMIUM } from "@explorer/test-config/chromium";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import type { StudioOptions } from "./studio.js";
import { COURIER, userFolder } from "./testing/studio.js";

const PATIENCE = { timeout: 90_000 };
const MARKUP = `<img src=x onerror="document.title='run'">`;

/** A game of one move, whose every text is markup. */
const MARKUP_GAME = `
const state = (won) => ({
  objective: text, feedback: text, description: text, inventory: text, admissibleCommands: ["say " + text, "wait"],
  commandTemplates: [], score: Number(won), maxScore: 1, won, lost: false,
});
const text = ${JSON.stringify(MARKUP)};
export default () => ({
  interfaceVersion: "environment-provider-v1",
  name: "markup",
  find: () => ({ games: [{ id: "1", name: text, hash: "1" }], warnings: [] }),
  open: () => ({ interfaceVersion: "environment-v1", reset: () => state(false), step: (one) => state(one !== "wait"), close() {} }),
  close() {},
});`;

const shows = (place: Locator, text: string | RegExp) =>
  expect.poll(() => place.innerText(), PATIENCE).toMatch(text);

const TITLE = "% A policy for text games.\n";
const RULE = "examine(X) :- mentions(here, X).";

/** Presses Tab until the focus is on a control, which fails for one that the keyboard cannot reach. */
async function tabTo(page: Page, control: Locator): Promise<void> {
  await control.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.and(page.locator(":focus")).count()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${control}.`);
}

describeIf(
  CHROMIUM.executablePath !== undefined,
  "chromium on PATH",
  "EXPLORER_REQUIRE_TOOLS",
  "the page",
  () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch(CHROMIUM);
    });
    afterAll(() => browser?.close());

    /** The test fails if the page throws, asks another server for anything, or is wider than 1,024 pixels. */
    async function visit(folder: ReturnType<typeof userFolder>, hash: string, options?: StudioOptions) {
      const studio = await folder.start(options);
      const context = await browser.newContext({
        viewport: { width: 1024, height: 720 },
        reducedMotion: "reduce",
      });
      context.setDefaultTimeout(PATIENCE.timeout);
      const page = await context.newPage();
      const faults: string[] = [];
      page.on("pageerror", ({ message }) => faults.push(message));
      page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(studio.url) || faults.push(request.url()));
      onTestFinished(async () => {
        const width = await page.evaluate("document.documentElement.scrollWidth");
        await context.close();
        expect({ faults, width }).toEqual({ faults: [], width: 1024 });
      });
      await page.goto(studio.url + hash);
      return {
        studio,
        page,
        main: page.getByRole("main"),
        press: (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click(),
        card: (name: string) => page.getByRole("region", { name, exact: true }),
        rows: (name: string) => page.getByRole("listbox", { name, exact: true }).getByRole("option"),
      };
    }

    it("trains by search once for a double click, stops and resumes", async () => {
      const folder = userFolder();
      // No game opens while the file is there, so training cannot end before it is stopped.
      const hold = folder.write("hold", "");
      const env = folder.write(
        "held.mjs",
        `import { existsSync } from "node:fs";
        import { setTimeout } from "node:timers/promises";
        import courier from ${JSON.stringify(pathToFileURL(COURIER))};
        let opened = 0;
        export default { ...courier, async open(game) {
          while (opened++ > 0 && existsSync(${JSON.stringify(hold)})) await setTimeout(20);
          return courier.open(game);
        } };`,
      );
      const { page, main, press, card, rows } = await visit(folder, "", { games: ["small:4"], env });
      await page.getByLabel("Steps in all").fill("1500");
      await page.getByRole("button", { name: "Start training" }).dblclick();
      await press("Stop");
      await shows(main, "Stopped");
      rmSync(hold);
      await page.getByRole("button", { name: "Resume" }).dblclick();
      await shows(main, /Finished\s+\d+ rounds?, [\d,]+ of 1,500 steps/);
      const last = readRunLog(folder.path("runs/given-1"))
        .history()
        .findLast((change) => change.kind === "round");
      await shows(
        card("Learning curve"),
        `score in play\n${last?.check?.score.toFixed(2)}\ngames solved\n${last?.solved} of 4`,
      );
      await shows(rows("Rounds").last(), `${last?.solved} of 4 solved`);
      expect(last?.policy).toContain("games that give facts");
      expect(await page.getByRole("alert").count()).toBe(0);
      expect(readdirSync(folder.path("runs"))).toEqual(["given-1"]);
    });

    it("leads through a run of `explorer train` from the keyboard alone, and on a narrow screen", async () => {
      const folder = userFolder();
      await folder.explorer("generate", "tidy", "--level", "easy", "--count", "4", "--out", "games");
      const { stdout } = await folder.explorer("train", "games", "--episodes", "6", "--out", "run", "--json");
      const { page, main, card, rows } = await visit(folder, "", { run: folder.path("run") });
      const list = (name: string) => page.getByRole("listbox", { name, exact: true });
      const selected = (name: string) => list(name).getByRole("option", { selected: true });
      const keys = async (...names: string[]) => {
        for (const name of names) await page.keyboard.press(name);
      };
      await shows(card("Learning curve"), new RegExp(`learned rules?\\s+${JSON.parse(stdout).rules}\\b`));
      await tabTo(page, list("Rules"));
      await keys("ArrowDown");
      await shows(card("The life of a rule"), "The log names it for");
      await tabTo(page, page.getByRole("slider"));
      await keys("ArrowLeft");
      await tabTo(page, page.getByRole("link", { name: "Step through episode 5" }));
      await keys("Enter");

      const { steps } = await readRunLog(folder.path("run")).play(5);
      await shows(selected("Steps"), steps[0]?.command ?? "");
      await tabTo(page, list("Actions"));
      await keys("End");
      await card("Why not").getByRole("listitem").first().waitFor();
      await expect
        .poll(async () => {
          const [box, row] = [await list("Actions").boundingBox(), await selected("Actions").boundingBox()];
          return box && row && row.y >= box.y - 1 && row.y + row.height <= box.y + box.height + 1;
        }, PATIENCE)
        .toBe(true);
      for (const { command } of steps) {
        await keys("ArrowRight");
        await shows(card("The game"), `> ${command}`);
      }
      expect(await card("Why not").count()).toBe(0);
      await keys("ArrowLeft");
      await rows("Actions").first().waitFor();
      expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Actions");

      const episode = page.getByRole("spinbutton");
      await tabTo(page, episode);
      await page.keyboard.type("45");
      await shows(page.getByRole("alert"), "There is no episode 45, so 4 is shown");
      await keys("Tab");
      expect(await episode.inputValue()).toBe("4");

      await tabTo(page, page.getByRole("link", { name: "Edit", exact: true }));
      await keys("Enter");
      await tabTo(page, page.getByRole("textbox", { name: "Policy" }));
      await keys("Control+End");
      await page.keyboard.type("% By keys.");
      await keys("Tab", "Control+s");
      await shows(page.getByRole("status").first(), "Saved");
      expect(folder.read("run/policy.lp")).toContain("% By keys.");

      await page.setViewportSize({ width: 390, height: 720 });
      for (const [view, last] of Object.entries({
        Learn: "The life of a rule",
        Report: "Steps",
        Play: "Facts",
        Edit: "The rules",
        Teach: "Demonstrations",
      })) {
        await page.getByRole("link", { name: view, exact: true }).click();
        await card(last).waitFor();
        const edges = () =>
          main
            .locator("a, button, input, select, section")
            .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
        await expect.poll(async () => Math.max(...(await edges())), PATIENCE).toBeLessThanOrEqual(390);
      }
      await page.setViewportSize({ width: 1024, height: 720 });
    });

    it("finds a mistake, completes a fact, tries an edit, and saves without losing anything", async () => {
      const folder = userFolder();
      const run = folder.write("mine.lp", TITLE);
      const { page, main, press, card, rows } = await visit(folder, "#view=edit&run=.&set=tidy-easy:unseen", {
        run,
      });
      const editor = page.getByRole("textbox", { name: "Policy" });
      await editor.press("Control+End");
      await editor.pressSequentially("examine(X) :- menti");
      await shows(card("Editor"), /Line 2: /);
      await page.getByRole("option", { name: /^mentions/ }).click();
      await page.keyboard.type("here");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Shift+End");
      await page.keyboard.insertText(", X).");
      await shows(rows("The rules in English"), /examine[ (]X\)? if/i);
      await page.reload();
      await shows(editor, RULE);

      await page.getByRole("radio", { name: "Try on games" }).check();
      await press("Try the edit");
      await shows(main, /of 20 were played exactly as before/);
      const changed = page.getByRole("link", { name: /Game \d+/ }).first();
      const command = await changed.locator("ins").innerText();
      await changed.click();
      await shows(card("Why this action"), command);
      await shows(card("Why this action"), RULE);
      await page.goBack();

      folder.write("mine.lp", "% Changed on disk.\n");
      await press("Save mine");
      await shows(page.getByRole("status").first(), "Saved");
      expect(folder.read("mine.lp")).toBe(TITLE + RULE);
      await page.getByLabel("Earlier versions").selectOption({ index: 1 });
      await shows(editor, "% Changed on disk.");
    });

    it("keeps a person's play and learns from it, with the game's text as text", async () => {
      const folder = userFolder();
      const env = folder.write("markup.mjs", MARKUP_GAME);
      const { page, main, press, card } = await visit(folder, "#view=teach", { games: ["any"], env });
      await shows(card("The game"), MARKUP);
      await press("Suggest a move");
      await shows(card("The agent's suggestion"), "Exploring");
      await page.getByRole("textbox", { name: "Command" }).fill("say");
      await page.keyboard.press("Enter");
      await shows(main, "You won");
      expect([await page.locator("img").count(), await page.title()]).toEqual([0, "Explorer Studio"]);
      await press("Keep this play");
      await shows(main, "1 kept");
      const [file] = readdirSync(folder.path("runs/demonstrations"));
      expect(folder.read(`runs/demonstrations/${file}`)).toContain(JSON.stringify(`say ${MARKUP}`));

      await press("Learn rules from them alone");
      await shows(page.getByRole("textbox", { name: "Policy" }), "say");
      expect(await page.locator("img[src=x]").count()).toBe(0);
    });

    it("draws only the rules in sight, and keeps an edit when the server stops", async () => {
      const folder = userFolder();
      const rules = Array.from({ length: 2000 }, (_, place) => `take(X) :- kind${place + 1}(X).\n`);
      const { studio, page, main, rows } = await visit(folder, "", {
        run: folder.write("long.lp", rules.join("")),
      });
      await page.getByRole("listbox", { name: "The rules in English" }).press("End");
      await shows(rows("The rules in English").last(), "kind2000");
      expect(await rows("The rules in English").count()).toBeLessThan(60);

      await page.getByRole("textbox", { name: "Policy" }).press("Control+End");
      await page.keyboard.insertText("\n% Two\n% lines.\n");
      await page.keyboard.press("Control+s");
      await shows(main, "Saved");
      expect(folder.read("long.lp")).toBe(`${rules.join("")}\n% Two\n% lines.\n`);

      await studio.close();
      await page.getByRole("textbox", { name: "Policy" }).pressSequentially("% Late. ");
      await shows(page.getByRole("alert"), "The studio has stopped");
      const again = await folder.start({
        run: folder.path("long.lp"),
        port: Number(new URL(studio.url).port),
      });
      page.removeAllListeners("request");
      await page.goto(`${again.url}#view=edit&run=.&line=2000`);
      await shows(page.getByRole("textbox", { name: "Policy" }), "% Late. ");
    });

    it("undoes typing, and never the loading of a text", async () => {
      const folder = userFolder();
      const rule = "take(X) :- thing(X).\n";
      const { page, main } = await visit(folder, "", { run: folder.write("mine.lp", rule) });
      const editor = page.getByRole("textbox", { name: "Policy" });
      await editor.press("Control+End");
      await page.keyboard.insertText("% Kept.");
      await shows(main, "Unsaved edit");
      await page.reload();
      await shows(editor, "% Kept.");

      await editor.press("Control+End");
      await page.keyboard.insertText(" Undone.");
      for (const key of ["z", "z", "z", "s"]) await page.keyboard.press(`Control+${key}`);
      await shows(main, "Saved");
      expect(folder.read("mine.lp")).toBe(`${rule}% Kept.`);
    });

    it("takes its own slow save for no change on disk, and loses neither of two windows' edits", async () => {
      const folder = userFolder();
      const { studio, page, main, press, card } = await visit(
        folder,
        "#view=edit&run=.&set=tidy-easy:unseen",
        { run: folder.write("mine.lp", TITLE) },
      );
      const editorOf = (window: Page) => window.getByRole("textbox", { name: "Policy" });
      const type = async (window: Page, text: string) => {
        await editorOf(window).press("Control+End");
        await window.keyboard.insertText(text);
      };
      // The server saves, and the page is reloaded before it has the answer.
      await page.route("**/api/save", (route) => route.fetch());
      await type(page, "% One.\n");
      await page.keyboard.press("Control+s");
      await page.keyboard.insertText(RULE);
      await expect.poll(() => folder.read("mine.lp"), PATIENCE).toBe(`${TITLE}% One.\n`);
      await page.reload();
      await shows(editorOf(page), RULE);
      expect(await page.getByRole("alert").count()).toBe(0);

      await page.getByRole("radio", { name: "Try on games" }).check();
      let played = 0;
      await page.route("**/api/compare", (route) => (played++ < 3 ? route.continue() : undefined));
      await press("Try the edit");
      await shows(main, "Played 3 of 20");
      await press("Stop");
      await shows(main, "Stopped after 3 of 20");

      const other = await page.context().newPage();
      await other.goto(`${studio.url}#view=edit&run=.`);
      await editorOf(other).fill("% The other.");
      await shows(page.getByRole("alert"), "Another window has an unsaved edit");
      await page
        .getByRole("link", { name: /Game \d+/ })
        .first()
        .click();
      await shows(card("Why this action"), RULE);
      await page.goBack();
      await shows(editorOf(page), RULE);
      await press("Take that edit");
      await shows(editorOf(page), "% The other.");
      const versions = await Promise.all(
        (await studio.call("policy", { run: "." })).versions.map(({ name }) =>
          studio.call("version", { run: ".", name }),
        ),
      );
      expect(versions).toContain(`${TITLE}% One.\n${RULE}`);
    });

    it("gives one command for a double click and none for an empty line, and keeps a play that is left", async () => {
      const { page, main, card, rows } = await visit(userFolder(), "#view=teach&set=tidy-medium:train");
      const [line, game] = [
        page.getByRole("textbox", { name: "Command" }),
        page.getByRole("combobox", { name: /^Game\b/ }),
      ];
      await line.press("Enter");
      await line.fill("l");
      await line.press("Enter");
      await shows(card("The game"), "> look");
      await rows("Commands").first().dblclick({ delay: 200 });
      await game.selectOption("2");
      await shows(main, /\b0 steps/);
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await page.getByRole("link", { name: "Teach", exact: true }).click();
      await game.selectOption("1");
      await page.reload();
      await shows(main, /\b2 steps/);
    });

    it("asks before it starts the plug-in of a run from elsewhere, and plays its facts", async () => {
      const folder = userFolder();
      const env = folder.write(
        "marked.mjs",
        `import { writeFileSync } from "node:fs";
        writeFileSync(new URL("started", import.meta.url), "");
        export { default } from ${JSON.stringify(pathToFileURL(COURIER))};`,
      );
      await folder.explorer("train", "small:4", "--env", env, "--budget", "1500", "--out", "theirs");
      rmSync(folder.path("started"));
      const { page, press, card, rows } = await visit(folder, "", {
        run: folder.path("theirs"),
        games: ["small:4"],
      });
      await shows(rows("Rounds").first(), "of 4 solved");
      await page.getByRole("link", { name: "Report" }).click();
      const { verdict, findings } = await reportOf(folder.path("theirs"));
      for (const text of [verdict, ...findings.map(({ summary }) => summary)])
        await shows(card("Report"), text);
      await card("Steps").locator("rect").first().waitFor();
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await shows(page.getByRole("alert"), `This run names --env ${env}`);
      expect(existsSync(folder.path("started"))).toBe(false);
      await press("Allow");
      await shows(card("The game"), "road(town");
      await shows(card("Why this action"), /drive to|load/);
      await press("Step forwards");
      await card("The game").locator("mark").first().waitFor();
      expect([await card("Map").count(), existsSync(folder.path("started"))]).toEqual([0, true]);
    });
  },
);
