import { EnvironmentError } from "@explorer/core";
import { EVALUATION_SETTINGS, evaluate, type Outcome } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, GAMES_HELP, givenSettings, JSON_HELP, RUN_HELP, TRUST_HELP } from "../options.js";
import { counted, onDownload, print, printJson, progress, table, warn } from "../output.js";

interface Flags {
  log?: string;
  plans?: string;
  trust?: boolean;
  json?: boolean;
}

export function endingOf({ won, lost, error }: Outcome): string {
  if (error !== undefined) return "failed";
  if (won) return "won";
  return lost ? "lost" : "unfinished";
}

/** Figures that leave games out must not end in exit code 0. */
function requireAllPlayed(failed: number, games: number): void {
  if (failed === 0) return;
  throw new EnvironmentError(
    `The simulator failed in ${failed} of ${games} games, so the figures are of the others alone.`,
    "Mend it, or raise --env-time-limit if it was only slow.",
  );
}

export function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("play each game once with a frozen policy")
    .argument("<run>", RUN_HELP)
    .argument("<games...>", GAMES_HELP)
    .option("--log <file>", "add the episodes to this file, with the rule behind each action")
    .option("--plans <dir>", "write the plan of each PDDL problem that is won to this folder");
  addSettings(command, EVALUATION_SETTINGS, "the run's")
    .option("--trust", TRUST_HELP)
    .option("--json", JSON_HELP)
    .action(async (run: string, sources: string[], { json, log, plans, trust }: Flags) => {
      let done = 0;
      const { games, score, steps, won, failed, episodes } = await evaluate({
        ...givenSettings(command),
        run,
        games: sources,
        log,
        plans,
        trust,
        onEpisode: (_, total) => {
          if (process.stderr.isTTY) progress(++done, total, `game ${done}/${total}`);
        },
        onWarning: warn,
        onDownload,
      });
      const played = games - failed;
      const rows = episodes.map((one) => [
        one.game,
        ...(one.error === undefined ? [one.score.toFixed(2), String(one.steps)] : ["-", "-"]),
        endingOf(one),
      ]);
      const means = `score ${score.toFixed(3)}, steps ${steps.toFixed(2)}, ${Math.round(won * played)} won`;
      const summary = `${counted(played, "game")}: ${means}${failed > 0 ? `; ${failed} more failed` : ""}`;
      if (json) printJson({ games, failed, score, steps, won, episodes });
      else print(table([["game", "score", "steps", "result"], ...rows]), "", summary);
      requireAllPlayed(failed, games);
    });
}
