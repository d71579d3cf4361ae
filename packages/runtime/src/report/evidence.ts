// What the check keeps of its games for the report.
import type { PlayedEpisode, SteppedAgent } from "@explorer/agent";
import type { Environment, Episode, Observation, Random } from "@explorer/core";
import type { Loss, Replay } from "./check-record.js";

const observationsOf = ({ start, steps }: Episode): Observation[] => [
  start,
  ...steps.map(({ observation }) => observation),
];

/** The facts of an observation if it has any, and otherwise its texts. */
export function linesOf({
  facts,
  objective,
  description,
  inventory,
  feedback,
}: Observation): readonly string[] {
  if (facts?.length) return facts;
  return [...new Set([objective, description, inventory, feedback].map((text) => text.trim()))].filter(
    Boolean,
  );
}

/** The words of some texts or atoms, in lower case. */
export const wordsOf = (texts: readonly string[]): string[] => [
  ...new Set(texts.flatMap((text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])),
];

function firstFault(played: PlayedEpisode): { place: number; fault: Loss["fault"] } {
  const [seen, taken] = [observationsOf(played), new Set<string>()];
  for (const [place, { command, reward, observation }] of played.steps.entries()) {
    if (played.decisions[place]?.kind === "explore") return { place, fault: "no-rule" };
    if (observation.lost || reward < 0) return { place, fault: "harm" };
    const step = JSON.stringify([command, seen[place]]);
    if (taken.has(step)) return { place, fault: "loop" };
    taken.add(step);
  }
  return { place: played.steps.length - 1, fault: "last" };
}

/** The reason is found by showing the agent the episode again, which takes no step of the game. */
export async function lossOf(
  game: string,
  played: PlayedEpisode,
  agent: SteppedAgent,
  random: Random,
): Promise<Loss | null> {
  const [{ place, fault }, seen] = [firstFault(played), observationsOf(played)];
  const command = played.steps[place]?.command;
  if (command === undefined) return null;
  const episode = agent.begin({ random, explain: true });
  let explanation: readonly string[] = [];
  for (const [step, observation] of seen.slice(0, place + 1).entries()) {
    const decision = await episode.act(observation, played.steps[step - 1]?.command);
    explanation = decision.command === command ? (decision.explanation ?? []) : [];
  }
  await episode.end();
  const words = wordsOf(seen.flatMap((one) => [...linesOf(one), ...one.admissibleCommands]));
  return {
    game,
    step: place + 1,
    command,
    fault,
    state: linesOf(seen[place] as Observation),
    explanation,
    words,
  };
}

/** What must be the same in a replay. Prose is left out, since a game may vary that at random. */
function substanceOf({ facts = [], admissibleCommands, score, won, lost }: Observation): Set<string> {
  const ending = won ? ["won"] : lost ? ["lost"] : [];
  return new Set([
    `score ${score}`,
    ...ending,
    ...facts,
    ...admissibleCommands.map((one) => `offers "${one}"`),
  ]);
}

/** Gives an episode's commands again. Null if all goes as it did. */
export async function replayOf(
  game: string,
  played: Episode,
  environment: Environment,
): Promise<Replay | null> {
  const commands = played.steps.map(({ command }) => command);
  for (const [step, before] of observationsOf(played).entries()) {
    const again = await (step === 0 ? environment.reset() : environment.step(commands[step - 1] as string));
    const [one, other] = [substanceOf(before), substanceOf(again)];
    const [first, second] = [
      [...one].filter((line) => !other.has(line)),
      [...other].filter((line) => !one.has(line)),
    ];
    if (first.length + second.length > 0) return { game, commands: commands.slice(0, step), first, second };
  }
  return null;
}
