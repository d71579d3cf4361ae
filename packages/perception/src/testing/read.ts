import type { Observation, Percept, Thing } from "@explorer/core";
import { createPerceiver } from "../index.js";

/** What changed since the step before, and the command that changed it. */
export type Step = Partial<Observation> & { readonly command?: string };

export const TEMPLATES = [
  "close {c}",
  "close {d}",
  "drop {o}",
  "eat {f}",
  "examine {t}",
  "go north",
  "insert {o} into {c}",
  "look",
  "open {c}",
  "open {d}",
  "prepare meal",
  "put {o} on {s}",
  "take {o}",
  "take {o} from {c}",
  "take {o} from {s}",
];

const BLANK: Observation = {
  objective: "",
  feedback: "",
  description: "-= Kitchen =-",
  inventory: "",
  admissibleCommands: [],
  commandTemplates: TEMPLATES,
  score: 0,
  won: false,
  lost: false,
};

/** The percept after each step of one episode. */
export function readAll(...steps: Step[]): Percept[] {
  const reader = createPerceiver().begin();
  let observation = BLANK;
  return steps.map(({ command = "look", ...changes }, index) => {
    observation = { ...observation, feedback: "", ...changes };
    return reader.read(observation, index === 0 ? null : command);
  });
}

/** The percept after the last step. */
export function read(first: Step, ...later: Step[]): Percept {
  return readAll(first, ...later).at(-1) as Percept;
}

export function thingOf({ things }: Percept, name: string): Thing {
  const thing = things.get(name);
  if (!thing) throw new Error(`No "${name}" among ${JSON.stringify([...things.keys()])}.`);
  return thing;
}

/** Each action as its verb followed by its arguments. */
export function parsed({ actions }: Percept): string[][] {
  return actions.map(({ verb, args }) => [verb, ...args]);
}
