import { isDeepStrictEqual } from "node:util";
import type { Awaitable, Observation } from "../environment.js";
import type { Explorer, Json } from "../explorer.js";
import type { Percept } from "../perception.js";
import { createRandom } from "../random.js";
import { type ConformanceOptions, checkLaws, demand, type Law } from "./laws.js";

const STEPS = 8;
const THINGS = ["first", "second", "third", "fourth", "fifth"];

/** Throws a `ConformanceError` that names the first law that the explorer breaks; otherwise returns the laws. */
export function checkExplorer(
  create: (() => Awaitable<Explorer>) | ((options: { readonly seed: number }) => Awaitable<Explorer>),
  options: ConformanceOptions = {},
): Promise<string[]> {
  const fresh = () => create({ seed: 1 });
  return checkLaws("Explorer", typeof create === "function" ? fresh : create, lawsFor(fresh), options);
}

/** A game that never ends. At each step another thing is out of reach. */
function sight(step: number, score: number): { observation: Observation; percept: Percept } {
  const near = THINGS.filter((_, place) => place !== step % THINGS.length);
  const actions = near.map((name) => ({ command: `try ${name}`, verb: "try", args: [name] }));
  const things = THINGS.map((name) => ({
    ...{ name, head: name, modifiers: [], states: [], types: ["o"], room: "here", held: false },
    ...{ inObjective: false, named: false, told: [], shown: [] },
  }));
  return {
    observation: {
      objective: "Find out what pays.",
      feedback: `This is turn ${step}.`,
      description: `-= Here =-\nYou see the ${near.join(", the ")}.`,
      inventory: "",
      admissibleCommands: actions.map(({ command }) => command),
      commandTemplates: ["try {o}"],
      score,
      won: false,
      lost: false,
    },
    percept: {
      room: "here",
      things: new Map(things.map((thing) => [thing.name, thing])),
      actions,
      exits: [],
      objectiveWords: ["find", "pays"],
    },
  };
}

interface Variation {
  readonly training?: boolean;
  /** Whether a rule chooses every other command. */
  readonly shared?: boolean;
  /** Whether the rules warn against every command. */
  readonly grim?: boolean;
}

/** The commands of one episode. */
async function play(explorer: Explorer, seed: number, how: Variation = {}): Promise<string[]> {
  let seen = sight(0, 0);
  const random = createRandom("conformance", seed);
  const episode = await explorer.begin({ ...seen, training: how.training ?? false, random });
  const commands: string[] = [];
  for (let step = 1; step <= STEPS; step++) {
    const { admissibleCommands, score } = seen.observation;
    const chosenByExplorer = !how.shared || step % 2 === 0;
    const command = chosenByExplorer
      ? await episode.choose(new Set(how.grim ? admissibleCommands : []))
      : (admissibleCommands[0] as string);
    demand(admissibleCommands.includes(command), `it chose ${JSON.stringify(command)} at step ${step}`);
    const reward = Number(command === "try second");
    seen = sight(step, score + reward);
    await episode.observe({ ...seen, command, reward, chosenByExplorer });
    commands.push(command);
  }
  await episode.end();
  return commands;
}

function lawsFor(fresh: () => Awaitable<Explorer>): Law<Explorer>[] {
  return [
    {
      law: "it chooses admissible commands",
      likelyCause: "it keeps the commands of an earlier step, or rewords the one that it picks",
      async check(explorer) {
        await play(explorer, 0, { training: true });
        await play(explorer, 1);
      },
    },
    {
      law: "it follows steps that a rule chose",
      likelyCause: "observe() expects a choose() before it",
      check: async (explorer) => void (await play(explorer, 2, { training: true, shared: true })),
    },
    {
      law: "it chooses even when every command is to be avoided",
      likelyCause: "it picks from what is left of the commands, which is nothing",
      check: async (explorer) => void (await play(explorer, 3, { grim: true })),
    },
    {
      law: "in evaluation the same seed gives the same commands, whatever was played between",
      likelyCause: "it draws unseeded random numbers, or learns although training is false",
      async check(explorer) {
        const first = await play(explorer, 4);
        await play(explorer, 5);
        demand(isDeepStrictEqual(first, await play(explorer, 4)), "two episodes differ");
      },
    },
    {
      law: "after loading what was saved, a new one goes on as the old one does",
      likelyCause: "save() leaves out something that it has learned, or returns what JSON loses",
      async check(explorer) {
        await play(explorer, 6, { training: true });
        const saved: Json = JSON.parse(JSON.stringify((await explorer.save()) ?? null));
        const other = await fresh();
        try {
          await other.load(saved);
          for (const seed of [7, 8]) {
            const commands = await play(explorer, seed, { training: true });
            demand(isDeepStrictEqual(commands, await play(other, seed, { training: true })), "they differ");
          }
        } finally {
          await other.close?.();
        }
      },
    },
  ];
}
