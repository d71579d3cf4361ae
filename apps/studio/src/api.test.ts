import { basename } from "node:path";
import { evaluate, readRunLog, train } from "@explorer/runtime";
import { describe, expect, it } from "vitest";
import { FAMILIES, generateSet } from "./families.js";
import { familyOf } from "./games.js";
import { COURIER, userFolder } from "./testing/studio.js";
import { commandsLike } from "./text.js";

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

  it("marks as avoided just the commands whose reason says so, also the one that is given", async () => {
    const { start, write } = userFolder();
    const policy = "avoid(drive_to(A)) :- admissible(drive_to(A)).\n";
    const { call } = await start({ run: write("mine.lp", policy), games: ["small:1"], env: COURIER });
    const source = { run: ".", set: "given", game: 1 };
    const marks: boolean[] = [];
    for (const place of [0, 1, 2, 3]) {
      const { decision } = await call("situation", { source, place });
      for (const { command, avoid } of decision?.commands ?? []) {
        const isChosen = command === decision?.command;
        const lines = isChosen ? decision.explanation : await call("whyNot", { source, place, command });
        expect(lines.join().includes("is avoided by"), command).toBe(avoid);
        if (isChosen) marks.push(avoid);
      }
    }
    expect(marks).toContain(true);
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

  it("shows each step of a training episode as the log has it, and no step after the last", async () => {
    const { start, path } = userFolder();
    const games = generateSet(familyOf("tidy-easy"), false, 3);
    await train({ games, settings: { episodes: 3, maxSteps: 4, generalize: "none" }, out: path("run") });
    const { call } = await start({ run: path("run") });
    const log = readRunLog(path("run"));
    expect(log.episodes.some(({ won }) => !won)).toBe(true);
    for (const { episode } of log.episodes) {
      const { steps, choices } = await log.play(episode);
      const at = (place: number) =>
        call("situation", { source: { run: ".", rules: "past", episode }, place });
      for (const [place, { command }] of steps.entries())
        expect((await at(place)).logged).toEqual({ command, ...choices[place] });
      expect(await at(steps.length)).toMatchObject({ logged: null, decision: null });
    }
  });

  it("has as many rules as training said", async () => {
    const { start, path } = userFolder();
    const games = generateSet(familyOf("tidy-easy"), false, 4);
    const { rules } = await train({ games, settings: { episodes: 6 }, out: path("run") });
    const { call } = await start({ run: path("run") });
    expect(rules).toBeGreaterThan(0);
    expect((await call("timeline", { run: "." })).counts.rules).toBe(rules);
  });

  it("asks for its games if they only have the names of generated ones", async () => {
    const { start, path } = userFolder();
    const [named, own] = [
      generateSet(familyOf("tidy-easy"), false, 1),
      generateSet(familyOf("tidy-easy"), true, 1),
    ];
    const games = own.games.map((game) => ({ ...game, name: named.games[0]?.name ?? "" }));
    await train({
      games: { ...own, games },
      settings: { episodes: 1, generalize: "none" },
      out: path("run"),
    });
    const { call } = await start({ run: path("run") });
    await expect(call("resume", { run: "." })).rejects.toThrow("explorer studio RUN GAMES");
  });

  it("is not saved over while another process trains it", async () => {
    const { start, trained, write } = userFolder();
    const { call } = await start({ run: await trained("run", 1) });
    expect(await call("status", { run: "." })).toMatchObject({ isTrainingElsewhere: false });
    write("run/train-elsewhere-1-1.lock", "");
    expect(await call("status", { run: "." })).toMatchObject({ isTrainingElsewhere: true });
    const draft = { text: "", base: (await call("policy", { run: "." })).hash };
    await expect(call("save", { run: ".", draft })).rejects.toThrow("Training is writing");
  });
});

describe("teaching", () => {
  it("keeps a play once and with its own games, and can remove it", async () => {
    const { start, read } = userFolder();
    const open = (games: string) => start({ games: [games], env: COURIER });
    const { call } = await open("small:2");
    const plays = async (ask = call) => (await ask("demonstrations", { family: "given" })).plays;
    const { observation } = await call("situation", {
      source: { set: "given", game: 1, commands: [] },
      place: 0,
    });
    const play = { set: "given", game: 1, commands: observation.admissibleCommands.slice(0, 1) };
    await Promise.all([call("keep", play), call("keep", play)]);
    expect(await plays()).toMatchObject([{ game: "small-1", steps: 1, won: false }]);
    expect(await plays((await open("large:2")).call)).toEqual([]);
    expect(await plays((await open("small:2")).call)).toHaveLength(1);

    await call("remove", { family: "given", id: (await plays())[0]?.id ?? "" });
    const { file, plays: left } = await call("demonstrations", { family: "given" });
    expect(left).toEqual([]);
    expect(read(`runs/demonstrations/${basename(file, ".jsonl")}.removed.jsonl`)).toContain(play.commands[0]);
  });

  it.each([
    ["", undefined],
    ["l", "look"],
    ["n", "go north"],
    ["d", undefined],
    ["dr la", "drop lamp"],
    ["Drop lamp", "drop lamp"],
    ["amp", undefined],
  ])("takes %j for %j", (typed, meant) => {
    const commands = ["drop lamp oil", "drop lamp", "drop napkin", "go north", "look"];
    const { offered, isMeant } = commandsLike(typed, commands, ["lamp", "lamp oil", "napkin"]);
    expect(isMeant ? offered[0] : undefined).toBe(meant);
  });
});
