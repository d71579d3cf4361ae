import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameRef } from "@explorer/core";
import { createPddlProvider, generateChore, playPddlInformed } from "@explorer/env-pddl";
import { scratchFolder } from "@explorer/test-config";
import { afterAll, expect, it } from "vitest";
import { createAdapterProvider } from "./adapters.js";
import { describeWithSimulator } from "./testing/simulators.js";

describeWithSimulator("alfworld", "real ALFWorld", () => {
  const provider = createAdapterProvider("alfworld");
  afterAll(() => provider.close());

  it("finds and plays a chore as the built-in engine does", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "a.tw-pddl"), JSON.stringify(generateChore({ seed: 1 })));
    writeFileSync(join(folder, "b.tw-pddl"), '{"solvable": false}');
    const builtIn = createPddlProvider();
    const found = await provider.find([folder]);
    expect(found).toEqual(builtIn.find([folder]));
    const game = found.games[0] as GameRef;
    const [real, ours] = [await provider.open(game), builtIn.open(game)];
    expect(await real.reset()).toEqual(ours.reset());
    for (const command of ["xyzzy", ...playPddlInformed(game.id, 50).commands]) {
      expect(await real.step(command)).toEqual(ours.step(command));
    }
  });

  it("names a game that it cannot load", async () => {
    const path = join(scratchFolder(), "a.tw-pddl");
    writeFileSync(path, JSON.stringify({ ...generateChore({ seed: 1 }), pddl_problem: "(define" }));
    await expect(provider.open({ id: path, name: "a", hash: "" })).rejects.toThrow("ALFWorld cannot load");
  });
});

describeWithSimulator("scienceworld", "real ScienceWorld", () => {
  const provider = createAdapterProvider("scienceworld");
  const find = async (source: string) => (await provider.find([source])).games;
  afterAll(() => provider.close());

  it("takes variations by their place in the split, or by the simulator's numbers", async () => {
    const games = await find("Find-Animal : test : 0-1 : teleportaction, openDoors");
    expect(games.map(({ id }) => id)).toEqual(
      [225, 226].map((number) => `find-animal:test:${number}:openDoors,teleportAction`),
    );
    expect(await find("4-4:test:225-226:openDoors,teleportAction")).toEqual(games);
    expect(await find("find-animal:dev:all")).toHaveLength(75);
  });

  it("takes up to so many variations, of one task or of all", async () => {
    const numbers = async (source: string) => (await find(source)).map(({ id }) => Number(id.split(":")[2]));
    expect(await numbers("find-animal:test:first2")).toEqual([225, 226]);
    expect(await numbers("find-animal:test:spread3")).toEqual([225, 250, 275]);
    expect(await numbers("boil:test:spread99")).toEqual(await numbers("boil:test:all"));
    expect(await find("all:test:first1:easy")).toHaveLength(30);
  });

  it("gives templates and things, in which it words its gold path, and a list only on request", async () => {
    const game = (await find("use-thermometer:train:1:easy"))[0] as GameRef;
    const commands = (await provider.solution?.(game)) ?? [];
    const environment = await provider.open(game);
    let state = await environment.reset();
    for (const command of commands) {
      const thing = `(${state.things?.join("|")})`;
      const forms = state.commandTemplates.map((template) => template.replaceAll("{o}", thing));
      expect(command).toMatch(new RegExp(`^(${forms.join("|")})$`));
      expect(state.admissibleCommands).toEqual([]);
      state = await environment.step(command);
    }
    expect(state.won).toBe(true);
    const listed = await provider.open(
      (await find("use-thermometer:train:1:easy,listCommands"))[0] as GameRef,
    );
    expect((await listed.reset()).admissibleCommands).toContain("teleport to kitchen");
  });

  it.each([
    ["find-animal:test:first0", "give all, first10, spread10"],
    ["find-animal", "three or four parts"],
    ["find-unicorn:train:0", "the task must be all or one of"],
    ["find-animal:valid:0", "train, dev, test"],
    ["find-animal:test:70-230", "test has 75 variations"],
    ["find-animal:test:0:cheat", "teleportAction"],
  ])("refuses %s", (source, message) => expect(find(source)).rejects.toThrow(message));

  it("adds other simplifications to those of easy", async () => {
    const kitchenWith = async (simplifications: string) => {
      const game = await provider.open((await find(`find-plant:train:1:${simplifications}`))[0] as GameRef);
      expect(await game.reset()).toMatchObject({
        lost: false,
        objective: expect.stringMatching(/^Your task/),
      });
      return (await game.step("teleport to kitchen")).description;
    };
    expect(await kitchenWith("easy")).toContain("The fridge door is closed");
    expect(await kitchenWith("easy,openContainers")).toContain("The fridge door is open");
  });

  it("gives the same states after each reset", async () => {
    const game = await provider.open((await find("melt:train:1:easy"))[0] as GameRef);
    const play = async () => [
      await game.reset(),
      await game.step("teleport to kitchen"),
      await game.step("open cupboard"),
    ];
    const first = await play();
    for (const _ of [1, 2]) expect(await play()).toEqual(first);
  });

  it("scores a solved task 100 and a failed one 0", async () => {
    const game = await provider.open((await find("find-non-living-thing:train:0:easy"))[0] as GameRef);
    const start = await game.reset();
    const [, box, room] = /move it to the (.*) in the (.*)\./.exec(start.objective) ?? [];
    expect(start.objective).toMatch(/^Your task is to find/);
    for (const command of [
      "teleport to hallway",
      "focus on picture",
      "pick up picture",
      `teleport to ${room}`,
    ]) {
      await game.step(command);
    }
    expect(await game.step(`move picture to ${box}`)).toMatchObject({ score: 100, maxScore: 100, won: true });
    expect(await game.reset()).toEqual(start);
    const other = await provider.open((await find("find-animal:train:0"))[0] as GameRef);
    await other.reset();
    expect(await other.step("focus on air")).toMatchObject({ score: 0, won: false, lost: true });
  });
});
