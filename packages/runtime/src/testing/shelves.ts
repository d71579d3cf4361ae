import { createRandom, type Environment, type GameState } from "@explorer/core";

export interface ShelfOptions {
  readonly boxes?: number;
  readonly snapshots?: boolean;
  /** The chance that a command does nothing. */
  readonly slips?: number;
  /** Makes the slips the same after each reset, so that they are a hidden part of the state. */
  readonly isSeeded?: boolean;
  /** Deals another game at each reset. */
  readonly deals?: boolean;
  /** Counts the calls of every game that shares it. */
  readonly calls?: { steps: number; episodes: number };
}

/** A game of facts. Each box belongs on the shelf of its colour, and any other shelf loses. A cracked box must be taped first. */
export function shelves(seed: number, options: ShelfOptions = {}): Environment {
  const {
    boxes = 2,
    snapshots = true,
    slips = 0,
    deals = false,
    calls = { steps: 0, episodes: 0 },
  } = options;
  let chance = createRandom("shelves", seed);
  const deal = () =>
    Array.from({ length: boxes }, (_, place) => ({
      name: `box${place}`,
      colour: chance.int(3),
      cracked: chance.next() < 0.4,
    }));
  let start = deal();
  let [left, lost] = [start, false];
  const state = (): GameState => {
    const won = left.length === 0 && !lost;
    return {
      ...{ objective: "", feedback: "", description: "", inventory: "", commandTemplates: [] },
      facts: [
        ...[0, 1, 2].map((shelf) => `label(shelf${shelf},tint${(shelf + seed) % 3})`),
        ...left.flatMap(({ name, colour, cracked }) => [
          `colour(${name},tint${colour})`,
          ...(cracked ? [`cracked(${name})`] : []),
        ]),
      ],
      admissibleCommands: left.flatMap(({ name }) => [
        `tape ${name}`,
        ...[0, 1, 2].map((shelf) => `put ${name} on shelf${shelf}`),
      ]),
      ...{ score: Number(won), maxScore: 1, won, lost },
    };
  };
  return {
    interfaceVersion: "environment-v1",
    reset() {
      calls.episodes++;
      if (options.isSeeded) chance = createRandom("slips", seed);
      if (deals) start = deal();
      [left, lost] = [start, false];
      return state();
    },
    step(command) {
      calls.steps++;
      const [verb, name, , shelf = ""] = command.split(" ");
      const box = left.find((one) => one.name === name);
      if (!box || chance.next() < slips) return state();
      if (verb === "put") lost = box.cracked || (Number(shelf.at(-1)) + seed) % 3 !== box.colour;
      left = left.flatMap((one) =>
        one !== box ? [one] : verb === "put" ? [] : [{ ...one, cracked: false }],
      );
      return state();
    },
    ...(snapshots && {
      snapshot: () => left,
      restore(saved: unknown) {
        calls.episodes++;
        [left, lost] = [saved as typeof left, false];
      },
    }),
    close() {},
  };
}
