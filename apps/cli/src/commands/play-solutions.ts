import { InputError } from "@explorer/core";
import { formatEpisode, type GameSet, openLog, playSolution } from "@explorer/runtime";
import { counted, print, printJson, warn } from "../output.js";

/** `explorer play --solution`. Only wins are logged, since a demonstration is taken for a way to win. */
export async function playSolutions(
  { provider, games }: GameSet,
  { log, json }: { log?: string; json?: boolean },
): Promise<void> {
  const addToLog = log === undefined ? undefined : openLog(log);
  let wins = 0;
  for (const game of games) {
    const episode = await playSolution(provider, game);
    const { won, score, maxScore } = episode.end;
    const commands = episode.steps.map(({ command }) => command);
    if (won) addToLog?.(formatEpisode(episode, wins + 1, game.name));
    else
      warn(`The solution of ${game.name} ends with ${score} of ${maxScore} and no win, so it is left out.`);
    wins += Number(won);
    if (json) printJson({ game: game.name, commands, score, maxScore, won });
    else if (won && addToLog) print(`${game.name}: ${counted(commands.length, "step")}`);
    else if (won) print(`${game.name}:`, ...commands.map((command) => `  ${command}`));
  }
  if (wins === 0) throw new InputError("No game was won by its solution.", "Name other games.");
  if (log !== undefined && !json) print(`Added ${counted(wins, "solution")} to ${log}.`);
}
