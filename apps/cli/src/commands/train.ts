import {
  describeCheck,
  type EpisodeMetrics,
  type SearchReport,
  type Settings,
  train,
} from "@explorer/runtime";
import type { Command } from "commander";
import { interruption } from "../exit.js";
import { addSettings, GAMES_HELP, givenSettings, JSON_HELP, SETTINGS, TRUST_HELP } from "../options.js";
import { counted, note, onDownload, print, printJson, progress, warn } from "../output.js";

interface Flags {
  out: string;
  resume?: boolean;
  force?: boolean;
  trust?: boolean;
  json?: boolean;
}

const WINDOW = 10;

/** Shows the mean of the latest episodes. */
export function trainingProgress(): (metrics: EpisodeMetrics, settings: Settings) => void {
  let latest: EpisodeMetrics[] = [];
  return (metrics, { episodes, budget }) => {
    if (budget !== undefined) return;
    latest = [...latest, metrics].slice(-WINDOW);
    const mean = (key: "score" | "steps") => latest.reduce((sum, one) => sum + one[key], 0) / latest.length;
    const line = `episode ${metrics.episode}/${episodes}  score ${mean("score").toFixed(2)}  steps ${mean("steps").toFixed(1)}`;
    progress(metrics.episode, episodes, line);
  };
}

export function showRound({ round, solved, games, check, steps, budget }: SearchReport): void {
  const score = check ? check.score.toFixed(2) : "-";
  note(`round ${round}  solved ${solved}/${games}  score in play ${score}  budget ${steps}/${budget}`);
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description("learn a policy by playing")
    .argument("<games...>", GAMES_HELP)
    .requiredOption("--out <run>", "the run folder to write")
    .option("--resume", "go on from what the run folder holds")
    .option("--trust", TRUST_HELP)
    .option("--force", "replace the run in the folder");
  addSettings(command, SETTINGS)
    .option("--json", JSON_HELP)
    .action(async (games: string[], { out, resume, force, trust, json }: Flags) => {
      const { episodes, totalSteps, rules, search, check } = await train({
        games,
        settings: givenSettings(command),
        out,
        resume,
        force,
        trust,
        onEpisode: trainingProgress(),
        onRound: showRound,
        onWarning: warn,
        onDownload,
        signal: interruption(),
      });
      if (json)
        return printJson({ episodes: search?.episodes ?? episodes.length, totalSteps, rules, search, check });
      const played = search
        ? `${counted(search.steps, "simulator step")} and ${counted(search.episodes, "episode")}`
        : `${counted(episodes.length, "episode")} (${counted(totalSteps, "step")})`;
      print(`${counted(rules, "rule")} after ${played}. The run is in ${out}.`);
      if (check)
        print(
          `The check took ${counted(check.used.steps, search ? "step" : "further step")}${search ? " of those" : ""}.`,
          describeCheck(check),
        );
    });
}
