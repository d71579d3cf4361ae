import { describePolicy } from "@explorer/agent";
import type { Environment } from "@explorer/core";
import { type Evaluation, evaluate, resolveSettings, train } from "@explorer/runtime";
import { Argument, type Command } from "commander";
import { addSettings, givenSettings } from "../options.js";
import { counted, note, print, table, warn } from "../output.js";
import { gameSeed } from "./generate.js";
import { formatRules } from "./rules.js";
import { trainingProgress } from "./train.js";

const TRAINING_GAMES = 100;
const TEST_GAMES = 20;
const RULES_SHOWN = 8;

type Suite = "tidy" | "cooking";

async function makeGames(
  suite: Suite,
  unseen: boolean,
  count: number,
  setSeed: number,
): Promise<Environment[]> {
  const { createGame, generateCooking, generateTidy } = await import("@explorer/env-textworld");
  return Array.from({ length: count }, (_, place) => {
    const seed = gameSeed(setSeed, place + 1);
    return createGame(
      suite === "tidy"
        ? generateTidy({ level: "medium", split: unseen ? "out" : "train", seed })
        : generateCooking({ split: unseen ? "test" : "train", ingredients: 2, rooms: 3, seed }),
    );
  });
}

function rowOf(name: string, { score, steps, won, games }: Evaluation): string[] {
  return [name, score.toFixed(2), steps.toFixed(1), `${Math.round(won * games)}/${games}`];
}

export function addDemo(program: Command): void {
  const command = program
    .command("demo")
    .description("generate games, train, play games with unseen objects, and show the rules")
    .addArgument(new Argument("[suite]", "the kind of game").choices(["tidy", "cooking"]).default("tidy"));
  addSettings(command, ["episodes", "seed"]).action(async (suite: Suite) => {
    const settings = resolveSettings(givenSettings(command));
    const training = await makeGames(
      suite,
      false,
      Math.min(TRAINING_GAMES, settings.episodes),
      settings.seed,
    );
    note(`Training on ${counted(training.length, `generated ${suite} game`)}.`);
    const run = await train({ games: training, settings, onEpisode: trainingProgress(), onWarning: warn });

    const games = await makeGames(suite, true, TEST_GAMES, settings.seed);
    const learned = await evaluate({ run, games });
    const baseline = await evaluate({ run: { ...run, policy: "" }, games });

    const rules = describePolicy(run.policy);
    // Sure rules come first: those that only order guesses have the most examples.
    const weight = ({ positives, confidence }: (typeof rules)[number]) => (positives ?? 0) * confidence ** 8;
    const best = rules.toSorted((a, b) => weight(b) - weight(a)).slice(0, RULES_SHOWN);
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
      `  explorer generate ${suite} --out games/${suite} --count 100`,
      `  explorer train games/${suite} --out runs/${suite}`,
      `  explorer rules runs/${suite}`,
    );
  });
}
