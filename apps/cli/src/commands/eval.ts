import { EVALUATION_SETTINGS, evaluate, type Outcome } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, GAMES_HELP, givenSettings, JSON_HELP, RUN_HELP } from "../options.js";
import { counted, onDownload, print, printJson, progress, table, warn } from "../output.js";

export function endingOf({ won, lost, error }: Outcome): string {
  if (error !== undefined) return "failed";
  if (won) return "won";
  return lost ? "lost" : "unfinished";
}

export function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("play each game once with a frozen policy")
    .argument("<run>", RUN_HELP)
    .argument("<games...>", GAMES_HELP)
    .option("--log <file>", "add the episodes to this file, with the rule behind each action");
  addSettings(command, EVALUATION_SETTINGS, "the run's")
    .option("--json", JSON_HELP)
    .action(async (run: string, sources: string[], { json, log }: { json?: boolean; log?: string }) => {
      let done = 0;
      const { games, score, steps, won, episodes } = await evaluate({
        ...givenSettings(command),
        run,
        games: sources,
        log,
        onEpisode: (_, total) => {
          if (process.stderr.isTTY) progress(++done, total, `game ${done}/${total}`);
        },
        onWarning: warn,
        onDownload,
      });
      if (json) return printJson({ games, score, steps, won, episodes });
      const rows = episodes.map((one) => [one.game, one.score.toFixed(2), String(one.steps), endingOf(one)]);
      print(
        table([["game", "score", "steps", "result"], ...rows]),
        "",
        `${counted(games, "game")}: score ${score.toFixed(3)}, steps ${steps.toFixed(2)}, ${Math.round(won * games)} won`,
      );
    });
}
