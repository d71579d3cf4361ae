import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GameRef, InputError } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import { scratchFolder } from "@explorer/test-config";
import { afterAll, beforeAll, expect, it } from "vitest";
import { createAdapterProvider, makeTextWorldGame, measureSimulatorSpeed } from "./adapters.js";
import { killParentAfter } from "./testing/processes.js";
import { describeWithSimulator } from "./testing/simulators.js";

describeWithSimulator("textworld", "real TextWorld", () => {
  const provider = createAdapterProvider("textworld");
  let folder = "";
  const inFolder = (name: string) => join(folder, name);
  const open = async (path: string) => provider.open((await provider.find([path])).games[0] as GameRef);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "explorer é "));
    const args = ["tw-coin_collector", "--level", "2", "--seed", "1"];
    await Promise.all(["a.z8", "b.ulx"].map((name) => makeTextWorldGame(args, inFolder(name))));
  });

  afterAll(async () => {
    await provider.close();
    rmSync(folder, { recursive: true, force: true });
  });

  it("finds each game once, by its folder, its compiled file or its .json", async () => {
    expect(readdirSync(folder).sort()).toEqual(["a.json", "a.z8", "b.json", "b.ulx"]);
    const { games, warnings } = await provider.find([inFolder("b.json"), folder, inFolder("a.z8")]);
    expect([games.map(({ id }) => id), warnings]).toEqual([[inFolder("b.ulx"), inFolder("a.z8")], []]);
  });

  it.each(["a.z8", "b.ulx"])("plays %s with no banner, status line or prompt", async (name) => {
    const game = await open(inFolder(name));
    const start = await game.reset();
    expect(start.feedback).toBe(`${start.objective}\n\n${start.description}`);
    expect(start.commandTemplates).toContain("take {o}");
    const [way] = start.admissibleCommands.filter((command) => command.startsWith("go "));
    const there = await game.step(way as string);
    expect(there.feedback).toBe(there.description);
    const end = await game.step("take coin");
    expect(end).toMatchObject({ score: 1, maxScore: 1, won: true, lost: false });
    expect(end.feedback).toMatch(
      /^You pick up the coin.*\n\*\*\* The End \*\*\*\n\nYou scored 1 .* turns\.$/s,
    );
    expect(await game.reset()).toEqual(start);
  });

  it.each(["a.z8", "b.ulx"])("keeps %s in step whatever is typed", async (name) => {
    const game = await open(inFolder(name));
    const start = await game.reset();
    expect((await game.step("xyzzy")).feedback).toBe("That's not a verb I recognise.");
    for (const typed of [
      "",
      "SAVE",
      "quit",
      "look then restart",
      "look THEN go east",
      "look and then look",
      "enable print state option",
      "restrict commands",
      "look\nlook",
      "\\s",
      "é",
      "x".repeat(5000),
      "[a]",
    ]) {
      expect(await game.step(typed)).toEqual({
        ...start,
        feedback: "That is not something you can do in this game.",
      });
    }
    expect((await game.step("look")).feedback).toBe(start.description);
  });

  it("has a finite maximum score where a quest can be repeated", async () => {
    const other = scratchFolder();
    const json = JSON.parse(readFileSync(inFolder("a.json"), "utf8"));
    json.quests.push({ ...json.quests[0], reward: 2, optional: true, repeatable: true });
    writeFileSync(join(other, "a.json"), JSON.stringify(json));
    copyFileSync(inFolder("a.z8"), join(other, "a.z8"));
    expect((await (await open(join(other, "a.z8"))).reset()).maxScore).toBe(3);
  });

  it("keeps the laws of an Environment", async () => {
    expect(await checkEnvironment(() => open(inFolder("a.z8")))).not.toEqual([]);
  });

  it("says what is wrong with a file that it cannot play", async () => {
    const other = scratchFolder();
    const put = (name: string, content: string | Buffer) => writeFileSync(join(other, name), content);
    const refuses = async (name: string, message: string) => {
      const error = await open(join(other, name)).catch((thrown: unknown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(String(error)).toContain(message);
    };
    await refuses("", "holds no compiled TextWorld game");
    await refuses("absent.z8", "does not exist");
    put("notes.txt", "");
    await refuses("notes.txt", "is not a compiled TextWorld game");
    put("alone.json", "{}");
    await refuses("alone.json", "has no .z8 or .ulx file beside it");
    copyFileSync(inFolder("a.z8"), join(other, "x.z8"));
    await refuses("x.z8", "has no .json beside it");
    put("x.json", '{"world": [');
    await refuses("x.z8", "TextWorld cannot load");
    expect((await provider.find([other])).warnings).toEqual([expect.stringContaining("alone.json")]);
    for (const name of ["a.z8", "b.ulx"]) {
      put(name, readFileSync(inFolder(name)).subarray(0, 100_000));
      put(`${name[0]}.json`, "{}");
      await refuses(name, "is cut short");
    }
  });

  it("passes on why tw-make made no game, and leaves nothing behind", async () => {
    const other = scratchFolder();
    await expect(makeTextWorldGame(["tw-chess"], join(other, "a.z8"))).rejects.toThrow("invalid choice");
    await expect(makeTextWorldGame(["custom"], join(other, "a.json"))).rejects.toThrow(".z8 or .ulx");
    expect(readdirSync(other)).toEqual([]);
  });

  it("times its own steps, over several episodes", async () => {
    const speed = await measureSimulatorSpeed("textworld", inFolder("a.z8"), { steps: 20, maxSteps: 8 });
    expect(speed.seconds).toBeGreaterThan(0);
    expect(speed.stepsPerSecond * speed.seconds).toBeCloseTo(20);
  });

  it("ends with its Glulx interpreter when the parent gets SIGKILL", async () => {
    const family = await killParentAfter(`
      const game = await bridge.createAdapterProvider("textworld").open({ id: ${JSON.stringify(inFolder("b.ulx"))} });
      await game.reset();`);
    expect(family).toContain("git-glulx");
  });
});
