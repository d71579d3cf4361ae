import { describeIf } from "@explorer/test-config";
import { CHROMIUM } from "@explorer/test-config/chromium";
import { type Browser, chromium, type Locator } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import type { StudioOptions } from "./studio.js";
import { userFolder } from "./testing/studio.js";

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
      const page = await browser.newPage({ viewport: { width: 1024, height: 720 }, reducedMotion: "reduce" });
      page.setDefaultTimeout(PATIENCE.timeout);
      const faults: string[] = [];
      page.on("pageerror", ({ message }) => faults.push(message));
      page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(studio.url) || faults.push(request.url()));
      onTestFinished(async () => {
        const width = await page.evaluate("document.documentElement.scrollWidth");
        await page.close();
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

    it("trains, stops, resumes, and leads from a rule to a step and its reasons", async () => {
      const { page, main, press, card, rows } = await visit(userFolder(), "");
      await page.getByRole("radio", { name: "Tidy a room" }).check();
      await page.getByLabel("Episodes").fill("30");
      await press("Start training");
      await rows("Rules").first().waitFor();
      await press("Stop");
      await shows(main, /Stopped\s+\d+ of 30 episodes/);
      await press("Resume");
      await shows(main, /Finished\s+30 of 30 episodes/);
      await expect.poll(() => card("Learning curve").locator("circle").count(), PATIENCE).toBe(60);
      await shows(card("Rules"), "After episode 30");

      await page.getByRole("listbox", { name: "Rules" }).press("ArrowDown");
      await card("Steps that it chose").waitFor();
      const life = await card("The life of a rule").innerText();
      await page.reload();
      await shows(card("The life of a rule"), life);

      const example = card("Steps that it chose").getByRole("link").first();
      const command = await example.locator("span").first().innerText();
      await example.click();
      const current = page.getByRole("listbox", { name: "Steps" }).getByRole("option", { selected: true });
      await shows(current, command);
      await page.keyboard.press("ArrowRight");
      await shows(card("The game"), `> ${command}`);
      await page.keyboard.press("ArrowLeft");
      await shows(current, command);
      await rows("Actions").nth(1).click();
      await card("Why not").getByRole("listitem").first().waitFor();
      expect(await card("The game").locator("mark").count()).toBeGreaterThan(0);
      await shows(card("Map"), /\d+ things?/);
    });

    it("finds a mistake, completes a fact, tries an edit, and saves without losing anything", async () => {
      const folder = userFolder();
      const run = folder.write("mine.lp", "% Mine.\n");
      const { page, main, press, card, rows } = await visit(folder, "#view=edit&run=.&set=tidy-easy:unseen", {
        run,
      });
      const editor = page.getByRole("textbox", { name: "Policy" });
      await editor.press("Control+End");
      await editor.pressSequentially("examine(X) :- unpla");
      await shows(card("Editor"), /Line 2: /);
      await page.getByRole("option", { name: /^unplaced/ }).click();
      await page.keyboard.press("End");
      await page.keyboard.type(".");
      await shows(rows("The rules in English"), /Examine X if/);
      await page.reload();
      await shows(editor, "examine(X) :- unplaced(X).");

      await page.getByRole("radio", { name: "Try on games" }).check();
      await press("Try the edit");
      await shows(main, /of 20 were played exactly as before/);
      const changed = page.getByRole("link", { name: /Game \d+/ }).first();
      const command = await changed.locator("ins").innerText();
      await changed.click();
      await shows(card("Why this action"), command);
      await shows(card("Why this action"), "examine(X) :- unplaced(X).");
      await page.goBack();

      folder.write("mine.lp", "% Changed on disk.\n");
      await press("Save mine");
      await shows(page.getByRole("status").first(), "Saved");
      expect(folder.read("mine.lp")).toBe("% Mine.\nexamine(X) :- unplaced(X).");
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
      expect(folder.read("runs/demonstrations/given.jsonl")).toContain(JSON.stringify(`say ${MARKUP}`));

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

    it("asks before it starts a run's plug-in", async () => {
      const folder = userFolder();
      const env = folder.write("markup.mjs", MARKUP_GAME);
      const run = await folder.trained("theirs", 1, { env });
      const { page, press, card } = await visit(folder, "#view=play&run=.&set=given", {
        run,
        games: ["any"],
      });
      await shows(page.getByRole("alert"), `This run names --env ${env}`);
      await press("Allow");
      await shows(card("The game"), MARKUP);
    });
  },
);
