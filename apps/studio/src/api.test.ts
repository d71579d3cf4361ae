import { evaluate, train } from "@explorer/runtime";
import { describe, expect, it } from "vitest";
import { FAMILIES, generateSet } from "./families.js";
import { familyOf } from "./games.js";
import { userFolder } from "./testing/studio.js";

describe("playing", () => {
  it("offers every admissible command once, the agent's first, in every generated family", async () => {
    const { call } = await userFolder().start();
    for (const { id } of FAMILIES) {
      const source = { set: `${id}:unseen`, game: 1, commands: [] };
      const { observation, decision } = await call("situation", { source, place: 0 });
      const listed = decision?.commands.map(({ command }) => command) ?? [];
      expect(listed.toSorted(), id).toEqual([...new Set(observation.admissibleCommands)].sort());
      expect(listed[0]).toBe(decision?.command);
    }
  });

  it("plays as evaluation does", async () => {
    const { start, trained } = userFolder();
    const run = await trained("run", 3);
    const { call } = await start({ run });
    const { episodes } = await evaluate({
      run,
      games: generateSet(familyOf("tidy-easy"), true, 2),
      explain: true,
    });
    const { steps } = await call("episode", { source: { run: ".", set: "tidy-easy:unseen", game: 2 } });
    expect(steps.map(({ command }) => command)).toEqual(
      episodes[1]?.played?.steps.map(({ command }) => command),
    );
  });
});

describe("a run from the command line", () => {
  it("is played if search trained it", async () => {
    const { start, path } = userFolder();
    const games = generateSet(familyOf("tidy-easy"), false, 4);
    await train({ games, settings: { budget: 1500, generalize: "none" }, out: path("run") });
    const { call } = await start({ run: path("run") });
    const source = { run: ".", set: "tidy-easy:unseen", game: 2 };
    const { episodes } = await evaluate({
      run: path("run"),
      games: generateSet(familyOf("tidy-easy"), true, 2),
    });
    expect((await call("episode", { source })).steps).toHaveLength(episodes[1]?.moves);
    const { observation, decision } = await call("situation", { source, place: 0 });
    expect(decision?.commands).toHaveLength(new Set(observation.admissibleCommands).size);
  });

  it("is not saved over while another process trains it", async () => {
    const { start, trained, write } = userFolder();
    const { call } = await start({ run: await trained("run", 1) });
    expect(await call("status", { run: "." })).toMatchObject({ isTrainingElsewhere: false });
    write("run/train-elsewhere-1-1.lock", "");
    expect(await call("status", { run: "." })).toMatchObject({ isTrainingElsewhere: true });
    const draft = { text: "", base: (await call("policy", { run: "." })).hash };
    await expect(call("save", { run: ".", draft, known: null })).rejects.toThrow("Training is writing");
  });
});
