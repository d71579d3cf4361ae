import type { Environment } from "@explorer/core";
import { createPuzzle, generatePuzzle, PUZZLE_FAMILIES } from "@explorer/env-puzzles";
import { type Evaluation, evaluate, resolveSettings, train } from "@explorer/runtime";
import { Argument, type Command } from "commander";
import { addSettings, givenSettings } from "../options.js";
import { counted, note, print, table, warn } from "../output.js";
import { gameSeed } from "./generate.js";
import { formatRules } from "./rules.js";
import { showRound, trainingProgress } from "./train.js";

const TRAINING_GAMES = 60;
const TEST_GAMES = 20;
const RULES_SHOWN = 8;

const FAMILIES = PUZZLE_FAMILIES.map(({ name }) => name);
const SUITES = ["tidy", "cooking", "chores", ...FAMILIES] as const;

type Suite = (typeof SUITES)[number];

async function makeGame(suite: Suite, unseen: boolean, seed: number): Promise<Environment> {
  const split = unseen ? "test" : "train";
  if (suite === "chores") {
    const { createPddlGame, generateChore } = await import("@explorer/env-pddl");
    return createPddlGame(generateChore({ split, seed }));
  }
  if (suite !== "tidy" && suite !== "cooking")
    return createPuzzle(generatePuzzle({ family: suite, split, seed }));
  const { createGame, generateCooking, generateTidy } = await import("@explorer/env-textworld");
  return createGame(
    suite === "tidy"
      ? generateTidy({ level: "medium", split: unseen ? "out" : "train", seed })
      : generateCooking({ split, ingredients: 2, rooms: 3, seed }),
  );
}

function makeGames(suite: Suite, unseen: boolean, count: number, seed: number): Promise<Environment[]> {
  return Promise.all(
    Array.from({ length: count }, (_, place) => makeGame(suite, unseen, gameSeed(seed, place + 1))),
  );
}

function rowOf(name: string, { score, steps, won, games }: Evaluation): string[] {
  return [name, score.toFixed(2), steps.toFixed(1), `${Math.round(won * games)}/${games}`];
}

export function addDemo(program: Command): void {
  const command = program
    .command("demo")
    .description("generate games, train, play games with unseen objects, and show the rules")
    .addArgument(new Argument("[suite]", "the kind of game").choices(SUITES).default("tidy"));
  addSettings(command, ["episodes", "seed"]).action(async (suite: Suite) => {
    const settings = givenSettings(command);
    const { seed } = resolveSettings(settings);
    const training = await makeGames(
      suite,
      false,
      Math.min(TRAINING_GAMES, settings.episodes || TRAINING_GAMES),
      seed,
    );
    note(`Training on ${counted(training.length, `generated ${suite} game`)}.`);
    const run = await train({
      games: training,
      settings,
      onEpisode: trainingProgress(),
      onRound: showRound,
      onWarning: warn,
    });

    const games = await makeGames(suite, true, TEST_GAMES, seed);
    const learned = await evaluate({ run, games });
    const baseline = await evaluate({ run: { ...run, policy: "" }, games });

    const { describePolicy } = await import("@explorer/agent");
    const rules = describePolicy(run.policy).filter(({ counted, rank }) => rank && !counted);
    // Sure rules come first: those that only order guesses have the most examples.
    const weight = ({ positives, confidence }: (typeof rules)[number]) => (positives ?? 0) * confidence ** 8;
    const best = rules
      .toSorted((a, b) => weight(b) - weight(a))
      .slice(0, RULES_SHOWN)
      .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    const kind = FAMILIES.some((name) => name === suite) ? `puzzle --family ${suite}` : suite;
    print(
      "",
      `It learned ${counted(rules.length, "rule")}.${best.length < rules.length ? ` The ${best.length} with the best record:` : ""}`,
      "",
      formatRules(best),
      "",
      `On ${TEST_GAMES} games whose objects it has never seen (fewer steps are better):`,
      "",
      table([
        ["", "score", "steps", "won"],
        rowOf("with the rules", learned),
        rowOf("without rules", baseline),
      ]),
      "",
      "To keep a run and read all of its rules:",
      `  explorer generate ${kind} --out games/${suite} --count ${TRAINING_GAMES}`,
      `  explorer train games/${suite} --out runs/${suite}`,
      `  explorer rules runs/${suite}`,
    );
  });
}
