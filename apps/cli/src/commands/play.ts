import { createInterface } from "node:readline";
import { checkFacts } from "@explorer/agent";
import { type GameState, readTextFile, type Transition } from "@explorer/core";
import { admissibleFor, formatEpisode, openLog, resolveSettings } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, withOneGame } from "../options.js";
import { counted, note, print, printJson, warn } from "../output.js";

interface Flags {
  script?: string;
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

const listOf = ({ admissibleCommands }: GameState): string =>
  admissibleCommands.map((one) => `  ${one}`).join("\n");

function show(command: string | null, state: GameState, flags: Flags): void {
  const { objective, feedback, description, inventory, admissibleCommands, score, maxScore, won, lost } =
    state;
  if (flags.json) {
    const { commandTemplates, facts } = state;
    printJson({
      command,
      objective,
      feedback,
      description,
      inventory,
      admissibleCommands,
      commandTemplates,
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

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play a game yourself, or from a file of commands")
    .argument("<game>", "a game file")
    .option("--script <file>", "take the commands from this file, one a line")
    .option("--commands", "list the admissible commands at each step")
    .option("--log <file>", "add the episode to this file, for `explorer learn`");
  addSettings(command, ["env", "domain", "envTimeLimit"])
    .option("--json", "print a line of JSON for each step")
    .action(async (source: string, flags: Flags) => {
      const script =
        flags.script === undefined ? undefined : readTextFile(flags.script, "script", MAX_SCRIPT_BYTES);
      await withOneGame(
        source,
        resolveSettings(givenSettings(command)),
        async ({ provider, games: [game] }) => {
          if (!game) return;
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
        },
      );
    });
}
