import { once } from "node:events";
import { importOptional } from "@explorer/runtime";
import type { Command } from "commander";
import { interruption } from "../exit.js";
import { GAMES_HELP, RUN_HELP, wholeNumber } from "../options.js";
import { note, print, warn } from "../output.js";
import { isTerminal } from "../results-stream.js";

interface Flags {
  env?: string;
  runs?: string;
  port?: number;
  open: boolean;
}

export function addStudio(program: Command): void {
  program
    .command("studio")
    .description("watch rules being learned, question them and edit them, in a browser")
    .argument("[run]", `${RUN_HELP}; with games, also a folder to train into`)
    .argument("[games...]", GAMES_HELP)
    .option("--env <name>", "what runs the games (default: the run's, after asking)")
    .option("--runs <folder>", "where runs are listed and added (default: runs, or a folder inside the run)")
    .option("--port <n>", "on 127.0.0.1 (default: 7717, or any that is free)", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .action(async (run: string | undefined, games: string[], { env, runs, port, open }: Flags) => {
      const load = () => import("@explorer/studio");
      const { startStudio } = await importOptional("@explorer/studio", "The studio", load);
      const studio = await startStudio({ run, games, env, folder: runs, port });
      const stopped = once(interruption(), "abort");
      print(studio.url);
      note(`The studio is at this address. New runs go to ${studio.folder}. Ctrl-C stops it.`);
      if (open && isTerminal) studio.open().catch(() => warn("No browser could be opened."));
      await stopped;
      await studio.close();
    });
}
