import { isDeepStrictEqual } from "node:util";
import { type Awaitable, type Environment, type GameState, gameStateSchema } from "../environment.js";
import { parseInput } from "../errors.js";
import { createRandom, type Random } from "../random.js";
import { type ConformanceOptions, checkLaws, demand, fails, type Law } from "./laws.js";

const MAX_STEPS = 50;
const EPISODES = 4;

/** Throws a `ConformanceError` that names the first law that the game breaks; otherwise returns the laws. */
export function checkEnvironment(
  create: () => Awaitable<Environment>,
  options: ConformanceOptions = {},
): Promise<string[]> {
  return checkLaws("Environment", create, LAWS, options);
}

function checked(state: unknown): GameState {
  return parseInput(gameStateSchema, state, "a state", "");
}

function isOver(state: GameState | undefined): boolean {
  return state !== undefined && (state.won || state.lost);
}

/** An admissible command. Without a list, a template filled with the game's things or the words of its text. */
function anyCommand(state: GameState, random: Random): string {
  if (state.admissibleCommands.length > 0) return random.pick(state.admissibleCommands);
  const words = `${state.objective} ${state.description} ${state.feedback}`.match(/\p{L}+/gu) ?? ["it"];
  const names = state.things?.length ? state.things : words;
  const templates = state.commandTemplates.length > 0 ? state.commandTemplates : ["{word}", "{word} {word}"];
  return random.pick(templates).replace(/\{[^{}]*\}/g, () => random.pick(names));
}

/** The states of an episode of random play, the first included. */
async function play(environment: Environment, seed: number): Promise<GameState[]> {
  const random = createRandom("conformance", seed);
  let state = checked(await environment.reset());
  const states = [state];
  const givesList = state.admissibleCommands.length > 0;
  while (!isOver(state) && states.length <= MAX_STEPS) {
    if (givesList)
      demand(state.admissibleCommands.length > 0, "the game is not over, but no command is admissible");
    state = checked(await environment.step(anyCommand(state, random)));
    states.push(state);
  }
  return states;
}

const LAWS: readonly Law<Environment>[] = [
  {
    law: "a step before the reset is an error",
    likelyCause: "the game starts when it is made",
    check: async (environment) => demand(await fails(() => environment.step("look")), "it returned a state"),
  },
  {
    law: "every state is complete and consistent",
    likelyCause: "a field is missing or stale on some path through step()",
    async check(environment) {
      for (let seed = 0; seed < EPISODES; seed++) {
        const states = await play(environment, seed);
        demand(!isOver(states[0]), "the game is over at the reset");
        for (const { won, lost, score, maxScore } of states) {
          demand(!(won && lost), "the game is both won and lost");
          demand(score <= maxScore, `the score ${score} is above the maximum ${maxScore}`);
        }
      }
    },
  },
  {
    law: "the same commands after a reset give the same states",
    likelyCause: "reset() leaves something of the last episode, or the game draws unseeded random numbers",
    async check(environment) {
      const first = await play(environment, 0);
      await play(environment, 1);
      const second = await play(environment, 0);
      const step = first.findIndex((state, place) => !isDeepStrictEqual(state, second[place]));
      demand(step < 0, `two episodes differ after ${step} steps`);
    },
  },
  {
    law: "a restored snapshot goes on as the game did",
    likelyCause:
      "snapshot() returns an object that later steps change, or restore() leaves a part of the state out",
    async check(environment) {
      if (!environment.snapshot || !environment.restore) return;
      const random = createRandom("conformance", "snapshots");
      const steps: { snapshot: unknown; command: string; state: GameState }[] = [];
      for (let state = checked(await environment.reset()); !isOver(state) && steps.length < MAX_STEPS; ) {
        const [snapshot, command] = [await environment.snapshot(), anyCommand(state, random)];
        state = checked(await environment.step(command));
        steps.push({ snapshot, command, state });
      }
      for (const { snapshot, command, state } of random.shuffle([...steps, ...steps])) {
        await environment.restore(snapshot);
        demand(
          isDeepStrictEqual(checked(await environment.step(command)), state),
          `"${command}" gave another state after a restore`,
        );
      }
    },
  },
  {
    law: "a command that is not admissible is no error",
    likelyCause: "step() throws where it should answer with a refusal",
    async check(environment) {
      await environment.reset();
      checked(await environment.step("zqx the wvk"));
    },
  },
  {
    law: "a step after the end is an error",
    likelyCause: "the game goes on, or restarts by itself",
    async check(environment) {
      for (let seed = 0; seed < EPISODES; seed++) {
        if (!isOver((await play(environment, seed)).at(-1))) continue;
        demand(await fails(() => environment.step("look")), "it returned a state");
      }
    },
  },
];
