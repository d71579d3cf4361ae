import { createRandom, type Explorer, type Observation, type Percept } from "@explorer/core";

export interface ToyGame {
  readonly start: Observation;
  /** The answer to the command of step number `time`. */
  next(command: string, time: number): Observation;
}

export function observationOf(parts: Partial<Observation>): Observation {
  const texts = { objective: "Find the gold.", feedback: "", description: "A hall.", inventory: "" };
  return {
    ...texts,
    admissibleCommands: [],
    commandTemplates: [],
    score: 0,
    won: false,
    lost: false,
    ...parts,
  };
}

export const COLOURS = ["red", "green", "blue"] as const;
export const LEVERS: readonly string[] = COLOURS.map((colour) => `pull ${colour} lever`);

/** A sign names the lever, and is gone when the levers appear: only an explorer that remembers beats a guess. */
export function leverGame(colour: string): ToyGame {
  return {
    start: observationOf({ feedback: colour, admissibleCommands: ["walk"] }),
    next(command) {
      if (command === "walk")
        return observationOf({ feedback: "You see levers.", admissibleCommands: LEVERS });
      const won = command === `pull ${colour} lever`;
      return observationOf({ score: won ? 1 : 0, won, lost: !won });
    },
  };
}

/** Never ends, and has texts and lists of commands of many lengths. */
export function noisyGame(seed: number, mostCommands = 40): ToyGame {
  const at = (time: number): Observation => {
    const random = createRandom("noise", seed, time);
    const text = (most: number) =>
      Array.from({ length: 1 + random.int(most) }, () => `w${random.int(30)}`).join(" ");
    return observationOf({
      feedback: `${text(20)}. ${text(5)}`,
      admissibleCommands: [...new Set(Array.from({ length: 2 + random.int(mostCommands) }, () => text(3)))],
      score: Math.floor(time / 3),
    });
  };
  return { start: at(0), next: (_, time) => at(time + 1) };
}

/** Any use of it fails the test. */
export const NO_PERCEPT = new Proxy({} as Percept, {
  get() {
    throw new Error("The explorer read the percept.");
  },
});

interface PlayOptions {
  readonly seed: number;
  readonly training?: boolean;
  readonly maxSteps?: number;
  readonly avoid?: readonly string[];
  /** The command of a rule, if one applies. */
  readonly rule?: (observation: Observation, time: number) => string | undefined;
}

export async function play(
  explorer: Explorer,
  game: ToyGame,
  { seed, training = true, maxSteps = 6, avoid = [], rule }: PlayOptions,
): Promise<{ commands: string[]; won: boolean }> {
  let observation = game.start;
  const episode = await explorer.begin({
    observation,
    percept: NO_PERCEPT,
    training,
    random: createRandom(seed),
  });
  const commands: string[] = [];
  while (commands.length < maxSteps && !observation.won && !observation.lost) {
    const ruled = rule?.(observation, commands.length);
    const command = ruled ?? (await episode.choose(new Set(avoid)));
    const { score } = observation;
    observation = game.next(command, commands.length);
    commands.push(command);
    const reward = observation.score - score;
    await episode.observe({ command, reward, observation, percept: NO_PERCEPT, chosenByExplorer: !ruled });
  }
  await episode.end();
  return { commands, won: observation.won };
}
