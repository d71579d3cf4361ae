import { EnvironmentError, type GameRef, InputError } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { createAdapterProvider, findGoldPaths, measureSimulatorSpeed } from "./adapters.js";
import { descendantsOf, killParentAfter } from "./testing/processes.js";
import { describeWithSimulator } from "./testing/simulators.js";

const HOUSE = "twc:train:1:includeDoors=1,numItemsToPutAway=4,numLocations=2";
const KITCHEN = "cookingworld:test:3:numIngredients=1,numLocations=1";

describeWithSimulator("textworld-express", "real TextWorldExpress", () => {
  const provider = createAdapterProvider("textworld-express");
  const open = async (source: string) => provider.open((await provider.find([source])).games[0] as GameRef);
  afterAll(() => provider.close());

  it("expands seeds, and counts a game once however it is typed", async () => {
    const typed = " TWC : Train : 1 : numLocations = 2, numItemsToPutAway=4,includeDoors=01,";
    const { games } = await provider.find(["coin:dev:7-9", HOUSE, typed, "coin:dev:8:"]);
    expect(games.map(({ id }) => id)).toEqual(["coin:dev:7", "coin:dev:8", "coin:dev:9", HOUSE]);
    expect(new Set(games.map(({ hash }) => hash)).size).toBe(4);
  });

  it("gives the simulator's own words, no templates, and the same game at each reset", async () => {
    const game = await open(HOUSE);
    const start = await game.reset();
    expect(start).toMatchObject({ commandTemplates: [], score: 0, maxScore: 1 });
    expect(start.admissibleCommands).toEqual(expect.arrayContaining(["look around", "move south"]));
    expect(await game.step("take white onion")).toMatchObject({
      feedback: "You take the white onion.",
      score: 0.125,
    });
    await provider.find([KITCHEN]);
    expect(await game.step("xyzzy\n")).toMatchObject({
      inventory: expect.stringContaining("white onion"),
      score: 0.125,
    });
    expect(await game.reset()).toEqual(start);
  });

  it("keeps the laws of an Environment", async () => {
    expect(await checkEnvironment(() => open(KITCHEN))).not.toEqual([]);
  });

  it("reports a win", async () => {
    const game = await open("coin:train:0:numLocations=1");
    await game.reset();
    expect(await game.step("take coin")).toMatchObject({ score: 1, won: true, lost: false });
  });

  it("reports a loss", async () => {
    const game = await open(KITCHEN);
    await game.reset();
    const food = /Ingredients:\s+(.+)/.exec((await game.step("read cookbook")).feedback)?.[1];
    await game.step("open fridge");
    await game.step(`take ${food}`);
    expect(await game.step(`eat ${food}`)).toMatchObject({ won: false, lost: true });
  });

  it("wins each kind of puzzle by its gold path, of admissible commands only", async () => {
    const kinds = ["arithmetic", "sorting", "mapreader", "peckingorder", "simonsays"];
    const sources = [
      ...kinds.map((kind) => `${kind}:test:20001-20002`),
      "simonsays:test:20001:memorization=1",
    ];
    const paths = await findGoldPaths("textworld-express", sources);
    expect(paths).toHaveLength(11);
    for (const { game, commands } of paths) {
      const environment = await provider.open(game);
      let state = await environment.reset();
      for (const command of commands) {
        expect(state.admissibleCommands).toContain(command);
        state = await environment.step(command);
      }
      expect(state, game.name).toMatchObject({ won: true, score: 1 });
    }
  });

  it.each([
    ["games/easy", "three or four parts"],
    ["chess:train:1", "twc, cookingworld, coin"],
    ["twc:valid:1", "train, dev, test"],
    ["twc:train:9-1", "rising range"],
    ["twc:train:9999999999", "up to 2147483647"],
    ["twc:train:0-10000", "the limit is 10000"],
    ["twc:train:1:numLocations=two", "is not NAME=NUMBER"],
    ["twc:train:1:numLocations=1,numLocations=2", "given twice"],
    ["twc:train:1:rooms=2", "Known properties: numLocations"],
    ["twc:train:1:numLocations=9", "Number of locations"],
  ])("refuses %s", async (source, message) => {
    const found = provider.find([source]);
    await expect(found).rejects.toThrow(InputError);
    await expect(found).rejects.toThrow(message);
  });

  it("gives games or bad input for any damaged description", async () => {
    const unit = fc.oneof(fc.constantFrom(..."0123:-=, "), fc.string({ unit: "binary", maxLength: 1 }));
    const damage = fc.tuple(fc.nat(HOUSE.length), fc.nat(3), fc.string({ unit, maxLength: 3 }));
    await fc.assert(
      fc.asyncProperty(damage, async ([at, lost, added]) => {
        try {
          await (await open(HOUSE.slice(0, at) + added + HOUSE.slice(at + lost))).reset();
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("loses one episode when the JVM dies", async () => {
    const game = await open(HOUSE);
    const start = await game.reset();
    const jvm = descendantsOf(process.pid).find(({ command }) => command.includes("py4j"));
    process.kill(jvm?.pid as number, "SIGKILL");
    await expect(game.step("look around")).rejects.toThrow(EnvironmentError);
    expect(await (await open(HOUSE)).reset()).toEqual(start);
  });

  it("times its own steps", async () => {
    const speed = await measureSimulatorSpeed("textworld-express", KITCHEN, { steps: 60 });
    expect(speed.seconds).toBeGreaterThan(0);
    expect(speed.stepsPerSecond * speed.seconds).toBeCloseTo(60);
  });

  it("ends with its JVM when the parent gets SIGKILL", async () => {
    const code = `await bridge.createAdapterProvider("textworld-express").find(["coin:train:1"]);`;
    expect(await killParentAfter(code)).toMatch(/^java .*py4j/m);
  });
});
