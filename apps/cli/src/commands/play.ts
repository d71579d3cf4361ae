import { createInterface } from "node:readline";
import { type GameRef, type GameState, InputError, readTextFile, type Transition } from "@explorer/core";
import {
  admissibleFor,
  formatEpisode,
  type GameSet,
  openLog,
  presentGames,
  resolveSettings,
} from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, GAMES_HELP, givenSettings, refuseFlags, withGames, withOneGame } from "../options.js";
import { counted, note, print, printJson, warn } from "../output.js";
import { playSolutions } from "./play-solutions.js";

interface Flags {
  script?: string;
  solution?: boolean;
  commands?: boolean;
  log?: string;
  json?: boolean;
}

const MAX_SCRIPT_BYTES = 4 * 1024 * 1024;

/** What a person types, or what is piped in. */
async function* typedLines(): AsyncGenerator<string> {
  const output = process.stdin.isTTY ? process.stderr : undefined;
  if (output) note("Type a command, ? to list the possible ones, or Ctrl-D to stop.");
  const reader = createInterface({ input: process.stdin, output, prompt: "> " });
  let open = true;
  reader.once("close", () => {
    open = false;
  });
  try {
    reader.prompt();
    for await (const line of reader) {
      yield line;
      if (open) reader.prompt();
    }
  } finally {
    reader.close();
  }
}

/** The admissible commands, or what there is to build one from. */
function listOf({ admissibleCommands, commandTemplates, things }: GameState): string {
  const lines =
    admissibleCommands.length > 0
      ? admissibleCommands
      : [...commandTemplates, ...(things ? [`Things: ${things.join(", ")}`] : [])];
  return lines.map((line) => `  ${line}`).join("\n");
}

function show(command: string | null, state: GameState, flags: Flags): void {
  const { objective, feedback, description, inventory, admissibleCommands, score, maxScore, won, lost } =
    state;
  if (flags.json) {
    const { commandTemplates, things, facts } = state;
    printJson({
      command,
      objective,
      feedback,
      description,
      inventory,
      admissibleCommands,
      commandTemplates,
      things,
      facts,
      score,
      maxScore,
      won,
      lost,
    });
    return;
  }
  const parts = [feedback.trim()];
  if (command === null) {
    // Games differ in how much of these their opening text repeats.
    if (!feedback.includes(objective.trim())) parts.unshift(objective.trim());
    if (!feedback.includes(description.trim().split("\n")[0] ?? "")) parts.push(description.trim());
  } else if (flags.script !== undefined || !process.stdin.isTTY) {
    print(`> ${command}`);
  }
  if (state.facts) parts.push(state.facts.map((fact) => `${fact}.`).join(" "));
  if (flags.commands && !won && !lost) parts.push(listOf(state));
  print(parts.filter(Boolean).join("\n\n"), "");
}

async function playByHand(
  { provider, games }: GameSet,
  script: string | undefined,
  flags: Flags,
): Promise<void> {
  const { checkFacts } = await import("@explorer/agent");
  const game = games[0] as GameRef;
  // A log that cannot be written is better found out before the game than after it.
  const log = flags.log === undefined ? undefined : openLog(flags.log, [flags.script]);
  const environment = await provider.open(game);
  const start = await environment.reset();
  const steps: Transition[] = [];
  let state = start;
  checkFacts(start, `The game ${game.name}, at step 0,`);
  show(null, state, flags);
  const scripted = script?.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  if (scripted?.length === 0) warn(`${flags.script} holds no commands.`);
  try {
    for await (const line of scripted ?? typedLines()) {
      const typed = line.trim();
      if (typed === "?" && !scripted) note(listOf(state));
      else if (typed !== "") {
        const meant = admissibleFor(typed, state) ?? typed;
        const observation = await environment.step(meant);
        checkFacts(observation, `The game ${game.name}, at step ${steps.length + 1},`);
        steps.push({ command: meant, reward: observation.score - state.score, observation });
        state = observation;
        show(typed, state, flags);
        if (state.won || state.lost) break;
      }
    }
  } finally {
    log?.(formatEpisode({ start, steps }, 1, game.name));
    await environment.close();
  }
  const unplayed = (scripted?.length ?? 0) - steps.length;
  if (unplayed > 0)
    warn(`The game ended with ${counted(unplayed, "command")} of ${flags.script} not played.`);
  const ending = state.won ? "Won" : state.lost ? "Lost" : "Stopped";
  if (!flags.json)
    print(
      `${ending} after ${counted(steps.length, "step")}, with ${state.score} of ${counted(state.maxScore, "point")}.`,
    );
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play a game yourself, from a file of commands, or by its own solution")
    .argument("<games...>", `a game file; with --solution, any ${GAMES_HELP}`)
    .option("--script <file>", "take the commands from this file, one a line")
    .option("--solution", "play the environment's own solution of each game")
    .option("--commands", "list the admissible commands at each step")
    .option("--log <file>", "add the episodes to this file, for `learn` or `train --demonstrations`");
  addSettings(command, ["env", "goals", "hideCommands", "seed", "domain", "envTimeLimit"])
    .option("--json", "print a line of JSON for each step; with --solution, for each game")
    .action(async (sources: [string, ...string[]], flags: Flags) => {
      const settings = resolveSettings(givenSettings(command));
      if (flags.solution) {
        refuseFlags(command, ["script", "commands"], "has no use with --solution");
        return withGames(sources, settings, async (set) =>
          playSolutions(await presentGames(set, settings), flags),
        );
      }
      if (sources.length > 1) {
        throw new InputError(
          `${sources.length} games are named, and without --solution this command plays one.`,
          "Name a single game.",
        );
      }
      const script =
        flags.script === undefined ? undefined : readTextFile(flags.script, "script", MAX_SCRIPT_BYTES);
      await withOneGame(sources[0], settings, async (set) =>
        playByHand(await presentGames(set, settings), script, flags),
      );
    });
}
