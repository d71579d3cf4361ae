// The size of a number, a text or a room must not silently change how a game is played.
import type { Environment, GameState } from "@explorer/core";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { type PartialSettings, resolveSettings } from "./settings.js";
import { train } from "./train.js";

/** A game whose state is a function of the commands so far. */
function game(stateAfter: (commands: readonly string[]) => Partial<GameState>): Environment {
  let commands: string[] = [];
  const state = (): GameState => {
    const given = stateAfter(commands);
    return {
      ...{ objective: "", feedback: "", description: "You are in a yard.", inventory: "" },
      ...{ admissibleCommands: [], commandTemplates: [], won: false, lost: false },
      ...{ score: Number(given.won === true), maxScore: 1, ...given },
    };
  };
  const after = (next: string[]): GameState => {
    commands = next;
    return state();
  };
  return {
    interfaceVersion: "environment-v1",
    reset: () => after([]),
    step: (command) => after([...commands, command]),
    close() {},
  };
}

async function play(policy: string, environment: Environment, settings: PartialSettings = {}) {
  const run = { settings: resolveSettings(settings), policy, explorerState: null };
  return (await evaluate({ run, games: [environment] })).episodes[0];
}

it.each(["4 kg", "9 tons", "9000000 tons", "0.5", "3.5"])(
  "counts to 4 beside %s of gravel",
  async (amount) => {
    const drum = game((commands) => {
      const [left, beats] = [
        commands.at(-1) === "leave",
        commands.filter((one) => one === "beat drum").length,
      ];
      return {
        objective: "Beat the drum 4 times, then leave.",
        feedback: beats > 0 ? "Boom, it goes." : "",
        description: `You are in a yard. You see a drum and ${amount} of gravel.`,
        admissibleCommands: ["beat drum", "leave", `rake ${amount} of gravel`],
        commandTemplates: ["beat {o}", "rake {o}", "leave"],
        won: left && beats === 4,
        lost: left && beats !== 4,
      };
    });
    const policy = "beat(X) :- drum(X), too_seldom(beat).\nleave :- often_enough(beat).";
    expect(await play(policy, drum)).toMatchObject({ won: true, steps: 5 });
  },
);

it.each([
  ["lift(X) :- greatest(all, X).", "9 ton anchor"],
  ["lift(X) :- least(all, X).", "2 g bead"],
  ["lift(X) :- amount(_, X, 5000).", "5 g ring"],
])("keeps numbers in order, and small ones as they are: %s", async (policy, right) => {
  const names = ["2 g bead", "5 g ring", "8 ton boulder", "9 ton anchor"];
  const scales = game(([first]) => ({
    description: `You are in a yard. You see ${names.map((name) => `a ${name}`).join(", ")}.`,
    admissibleCommands: names.map((name) => `lift ${name}`),
    commandTemplates: ["lift {o}"],
    won: first === `lift ${right}`,
    lost: first !== undefined && first !== `lift ${right}`,
  }));
  for (const seed of [1, 2, 3]) expect(await play(policy, scales, { seed })).toMatchObject({ won: true });
});

const LEVERS = ["red", "blue", "green", "black", "white", "brown"].map((colour) => `${colour} lever`);
const levers = (sentences: number) =>
  game(([first]) => ({
    objective: `${"It rains. ".repeat(sentences - 1)}Pull the white lever.`,
    description: `You are in a yard. You see ${LEVERS.map((name) => `a ${name}`).join(", ")}.`,
    admissibleCommands: LEVERS.map((name) => `pull ${name}`),
    commandTemplates: ["pull {o}"],
    won: first === "pull white lever",
    lost: first !== undefined && first !== "pull white lever",
  }));

it("reads a long text to its end", async () => {
  const policy = "pull(X) :- mentions(objective, X).";
  for (const seed of [1, 2, 3])
    expect(await play(policy, levers(300), { seed })).toMatchObject({ won: true });
  expect(await play(policy, levers(5000))).toMatchObject({ won: true, steps: 1 });
});

it("follows a stated route of 20 moves", async () => {
  const rooms = (
    "attic barn cellar dairy forge garage hall kitchen library mill nursery office pantry shed stable " +
    "studio tower vault workshop chapel garden"
  ).split(" ");
  const ways = rooms.slice(1).map((room, place) => `The ${room} is east of the ${rooms[place]}.`);
  const maze = game((commands) => ({
    objective: "Reach the garden.",
    feedback: commands.length === 0 ? ways.join(" ") : "",
    description: `-= ${rooms[commands.length]} =-\nThere are exits to the north, south and east.`,
    admissibleCommands: ["go north", "go south", "go east"],
    commandTemplates: ["go {d}"],
    won: commands.length === ways.length && commands.at(-1) === "go east",
    lost: commands.some((command) => command !== "go east"),
  }));
  expect(await play("go(D) :- leads_on(D).", maze)).toMatchObject({ won: true, steps: 20, explored: 0 });
});

const words = (text: string) => text.split(" ");
const TRINKETS = words("red blue green black white brown grey pink old new").flatMap((colour) =>
  words("tin oak clay wool silk iron glass stone brass paper").flatMap((stuff) =>
    words("cup pot pan hat box key pen bag mug rug map cap jar fan toy").map(
      (noun) => `${colour} ${stuff} ${noun}`,
    ),
  ),
);
const WEIGHTS = Array.from({ length: 300 }, (_, place) => `${place + 1} kg stone`);

const crowded = (names: readonly string[]) => {
  return game((commands) => ({
    objective: "Take the whistle.",
    description: `You are in a yard. You see a whistle, ${names.map((name) => `a ${name}`).join(", ")}.`,
    admissibleCommands: ["whistle", ...names].map((name) => `take ${name}`),
    commandTemplates: ["take {o}"],
    won: commands.at(-1) === "take whistle",
  }));
};

it("plays and learns in a room of 1,500 things", async () => {
  const run = await train({
    games: [crowded(TRINKETS)],
    settings: { episodes: 1, maxSteps: 3, solverTimeLimit: 120 },
  });
  expect(run).toMatchObject({ episodes: [{ won: true }], rules: 1 });
});

it("keeps the solver's time limit", async () => {
  const playing = play("take(X) :- greatest(all, X).", crowded(WEIGHTS), { solverTimeLimit: 0.000001 });
  await expect(playing).rejects.toThrow(/more than 0.001 ms/);
});
