import {
  createRandom,
  type Environment,
  type Explorer,
  type GameState,
  type Perceiver,
  PluginError,
} from "@explorer/core";
import { createGame, generateCooking, generateTidy } from "@explorer/env-textworld";
import { createSolver } from "@explorer/logic";
import { createPerceiver } from "@explorer/perception";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createCuriousExplorer, createRandomExplorer, createTrainer, type PlayedEpisode } from "./index.js";
import { house } from "./testing/house.js";
import { agentWith, commandsOf, cycle, learnerWith, optionsFor, play, train } from "./testing/training.js";

const tidy = (seed: number, split: "train" | "out" = "train") =>
  createGame(generateTidy({ level: "medium", split, seed }));
const small = () => house({ furniture: ["bin", "purse"], items: [{ name: "coin", home: "purse" }] });

describe("evaluation", () => {
  let policy = "";
  beforeAll(async () => {
    policy = await train(6, tidy);
  });

  it("is frozen, and does not depend on the order of the games", async () => {
    const explorer = createCuriousExplorer();
    const agent = await agentWith({ policy, explorer });
    await agent.play(tidy(0), { ...optionsFor(0), training: true });
    const before = JSON.stringify(await explorer.save());
    const playAll = async (seeds: number[]) => {
      const commands: string[][] = [];
      for (const seed of seeds)
        commands[seed] = commandsOf(
          await agent.play(tidy(seed, "out"), { maxSteps: 50, random: createRandom("evaluation") }),
        );
      return commands;
    };
    const forwards = await playAll([0, 1, 2]);
    expect(await playAll([2, 1, 0])).toEqual(forwards);
    expect(JSON.stringify(await explorer.save())).toBe(before);
    expect(agent.policy).toBe(policy);
    // All that was learned is in the policy, and explaining changes nothing.
    expect(commandsOf(await play(policy, tidy(2, "out")))).toEqual(forwards[2]);
  });

  it("chooses the same actions with clingo as with the native solver", async () => {
    const solver = createSolver("clingo");
    onTestFinished(() => solver.close());
    const native = await play(policy, tidy(1));
    expect(native.decisions.some(({ kind }) => kind === "rule")).toBe(true);
    expect(commandsOf(await play(policy, tidy(1), { solver }))).toEqual(commandsOf(native));
  });
});

describe("an episode", () => {
  it("shows the agent's parts neither the maximum score nor anything else that a game adds", async () => {
    const seen: unknown[] = [];
    const spy = <T>(value: T): T => {
      seen.push(value);
      return value;
    };
    const perceiver: Perceiver = {
      ...createPerceiver(),
      begin() {
        const reader = createPerceiver().begin();
        return { read: (observation, command) => reader.read(spy(observation), command) };
      },
    };
    const curious = createCuriousExplorer();
    const explorer: Explorer = {
      ...curious,
      async begin(start) {
        const episode = await curious.begin(spy(start));
        return {
          choose: (avoid) => episode.choose(avoid),
          observe: (step) => episode.observe(spy(step)),
          end: () => episode.end(),
        };
      },
    };
    const game = small();
    const leaky: Environment = {
      ...game,
      reset: async () => ({ ...(await game.reset()), walkthrough: "secret" }),
      step: async (command) => ({ ...(await game.step(command)), walkthrough: "secret" }),
    };
    const learner = learnerWith({ perceiver });
    const trainer = createTrainer({
      agent: await agentWith({ perceiver, explorer }),
      learner,
    });
    expect(await trainer.playEpisode(leaky, optionsFor(0))).toMatchObject({ won: true, maxScore: 1 });
    expect(JSON.stringify(seen)).toContain("admissibleCommands");
    expect(JSON.stringify(seen)).not.toMatch(/maxScore|walkthrough/);
  });

  it("stops at the step limit, with a decision and a reward for each step", async () => {
    const agent = await agentWith({ explorer: createRandomExplorer() });
    const played = await agent.play(tidy(3), { maxSteps: 7, random: createRandom(1) });
    expect(played).toMatchObject({ won: false, lost: false });
    expect(played.steps).toHaveLength(7);
    expect(played.decisions.map(({ command }) => command)).toEqual(commandsOf(played));
    expect(played.steps.reduce((sum, { reward }) => sum + reward, 0)).toBe(played.score);
  });

  it("stops when its signal is aborted", async () => {
    const signal = AbortSignal.abort(new Error("Stopped."));
    await expect((await agentWith()).play(small(), { ...optionsFor(0), signal })).rejects.toThrow("Stopped.");
  });

  it("names an explorer that chooses a command which is not admissible", async () => {
    const explorer: Explorer = {
      ...createRandomExplorer(),
      name: "dreamer",
      begin: () => ({ choose: () => "fly", observe() {}, end() {} }),
    };
    const playing = play("", small(), { explorer });
    await expect(playing).rejects.toThrow(PluginError);
    await expect(playing).rejects.toThrow(/dreamer.*fly/);
  });

  it("refuses an environment of another interface version", async () => {
    const future = { ...small(), interfaceVersion: "environment-v9" } as unknown as Environment;
    await expect(play("", future)).rejects.toThrow(/environment-v9/);
  });
});

describe("the trainer", () => {
  const kitchen = (seed: number) =>
    createGame(generateCooking({ seed, split: "train", ingredients: 1, rooms: 1 }));
  const room = (seed: number) => createGame(generateTidy({ level: "easy", split: "train", seed }));
  const gameFor = (episode: number) => cycle([room, kitchen], episode)(episode);
  const EPISODES = 6;

  it("goes on after restore exactly as if it had never stopped", async () => {
    const explorer = createCuriousExplorer();
    const agent = await agentWith({ explorer });
    const trainer = createTrainer({ agent, learner: learnerWith() });
    const episodes: PlayedEpisode[] = [];
    const saves: string[] = [];
    for (let episode = 0; episode < EPISODES; episode++) {
      saves.push(JSON.stringify({ episodes, policy: agent.policy, explorer: await explorer.save() }));
      episodes.push(await trainer.playEpisode(gameFor(episode), optionsFor(episode)));
    }
    const { policy } = await trainer.finish();

    for (const stop of [2, 4]) {
      const saved = JSON.parse(saves[stop] ?? "");
      const reloaded = createCuriousExplorer();
      await reloaded.load(saved.explorer);
      const resumed = createTrainer({
        agent: await agentWith({ explorer: reloaded }),
        learner: learnerWith(),
      });
      await resumed.restore(saved.episodes, saved.policy);
      // A run that was finished once and is then extended must not differ either.
      await resumed.finish();
      for (const [episode, original] of [...episodes.entries()].slice(stop))
        expect(commandsOf(await resumed.playEpisode(gameFor(episode), optionsFor(episode)))).toEqual(
          commandsOf(original),
        );
      expect((await resumed.finish()).policy).toBe(policy);
    }
  });

  it("relearns online, so that rules act before training is over", async () => {
    const trainer = createTrainer({ agent: await agentWith(), learner: learnerWith() });
    const kinds: string[][] = [];
    for (let episode = 0; episode < 4; episode++)
      kinds.push((await trainer.playEpisode(small(), optionsFor(episode))).decisions.map(({ kind }) => kind));
    expect(kinds[0]).not.toContain("rule");
    expect(kinds[3]).toEqual(["rule", "rule"]);
  });

  it("learns no rule without a learner", async () => {
    const trainer = createTrainer({ agent: await agentWith() });
    for (const episode of [0, 1]) await trainer.playEpisode(small(), optionsFor(episode));
    expect(await trainer.finish()).toEqual({ policy: "", warnings: [] });
  });
});

describe("a user's own environment", () => {
  /** No templates, rooms or inventory: the right commands must be given in order, and each earns a point. */
  function panel(commands: string[], right: string[], description = "", fatal = ""): Environment {
    let [score, lost] = [0, false];
    const state = (): GameState => ({
      objective: "",
      feedback: "",
      description,
      inventory: "",
      admissibleCommands: commands,
      commandTemplates: [],
      score,
      maxScore: right.length,
      won: score === right.length,
      lost,
    });
    return {
      interfaceVersion: "environment-v1",
      async reset() {
        [score, lost] = [0, false];
        return state();
      },
      async step(command) {
        if (command === right[score]) score++;
        lost = command === fatal;
        return state();
      },
      close() {},
    };
  }

  it.each([
    ["no things", ["dance", "sing", "wait", "whistle"], "whistle", ""],
    ["commands that are no identifiers", ["1", "2", 'Say "hi"!', "not", "held"], 'Say "hi"!', ""],
    ["a command that is one of the agent's facts", ["missing", "avoid", "thing", "wait"], "missing", ""],
    [
      "things but no rooms",
      ["press red button", "press blue button", "pull lever"],
      "press blue button",
      "A red button, a blue button and a lever",
    ],
    [
      "a verb of two words",
      ["turn on lamp", "turn on radio", "turn off lamp"],
      "turn on radio",
      "You see a lamp and a radio.",
    ],
  ])("is learned with %s", async (_, commands, right, description) => {
    const game = () => panel(commands, [right], description);
    const policy = await train(5, game);
    expect((await play(policy, game())).decisions, policy).toMatchObject([{ command: right, kind: "rule" }]);
  });

  it("is learned when a command without things loses", async () => {
    const game = () => panel(["dance", "jump", "sing", "wait"], ["sing", "wait"], "", "jump");
    const policy = await train(10, game);
    expect(await play(policy, game()), policy).toMatchObject({ won: true });
  });

  it("ends the episode when it offers no command", async () => {
    expect(await play("wait.", panel([], ["wait"]))).toMatchObject({ steps: [], won: false });
  });
});
