import { createRandom, parseInput, type Random } from "@explorer/core";
import { z } from "zod";
import type { GameFile } from "../game-file.js";
import { DOMAIN, grammarFor, TREATMENTS } from "./rules.js";

export interface ChoreOptions {
  /** The two share no kind of thing. The default is `train`. */
  readonly split?: "train" | "test" | undefined;
  readonly seed: number;
}

const schema = z.object({
  split: z.enum(["train", "test"]).default("train"),
  seed: z.int({ error: "expected a whole number" }),
});

/** Things that are related lie at the same kinds of spot, so that a rule about one split carries over to the other. */
const FAMILIES = [
  { spots: ["basket", "icebox"], train: ["pear", "plum", "peach"], test: ["cherry", "mango"] },
  { spots: ["crate", "basket"], train: ["carrot", "turnip", "leek"], test: ["radish", "parsnip"] },
  { spots: ["cupboard", "rack"], train: ["jug", "saucer", "teacup"], test: ["goblet", "platter"] },
  { spots: ["chest", "bench"], train: ["hammer", "chisel", "trowel"], test: ["mallet", "wrench"] },
] as const;
const FURNITURE = ["basket", "bench", "chest", "crate", "cupboard", "rack"];
const LIDDED = new Set(["chest", "cupboard", "icebox", "oven"]);

interface Item {
  readonly id: string;
  readonly kind: string;
}

/** A room with one chore, one hand and a single reward at the end: the JSON value of a `.tw-pddl` file. */
export function generateChore(options: ChoreOptions): GameFile {
  const { split, seed } = parseInput(schema, options, "The chore's settings", "Correct them.");
  const random = createRandom("chore", split, seed);
  const several = (kind: string, count: number): Item[] =>
    Array.from({ length: count }, (_, place) => ({ id: `${kind}_bar_${place}`, kind }));
  const spots = [
    ...FURNITURE.flatMap((kind) => several(kind, 1 + random.int(2))),
    ...TREATMENTS.flatMap(({ machine }) => several(machine, 1)),
  ];
  const things = FAMILIES.flatMap((family) => {
    const homes = spots.filter(({ kind }) => family.spots.some((home) => home === kind));
    return family[split].flatMap((kind) =>
      several(kind, 2).map((thing) => ({ ...thing, spot: random.pick(homes) })),
    );
  });

  const { kind } = random.pick(things);
  const taken = things.filter((thing) => thing.kind === kind).map(({ spot }) => spot.kind);
  const { task, goal } = choreFor(
    kind,
    random.pick(FURNITURE.filter((each) => !taken.includes(each))),
    random,
  );

  const lidded = spots.filter((spot) => LIDDED.has(spot.kind));
  const facts = [
    ...[...spots, ...things].map((item) => `(is ${item.id} ${item.kind})`),
    ...lidded.map(({ id }) => `(lidded ${id}) (shut ${id})`),
    ...things.map(({ id, spot }) => `(lies ${id} ${spot.id})`),
  ];
  const ids = (items: readonly Item[]) => items.map(({ id }) => id).join(" ");
  const kinds = [...FURNITURE, ...new Set(things.map((thing) => thing.kind))];
  const problem = `(define (problem chore) (:domain chores)
  (:objects
    ${ids(spots)} - spot
    ${ids(things)} - thing
    ${kinds.join(" ")} - kind)
  (:init
    ${facts.join("\n    ")})
  (:goal ${goal}))
`;
  return { pddl_domain: DOMAIN, grammar: grammarFor(task), pddl_problem: problem, solvable: true };
}

function choreFor(thing: string, spot: string, random: Random): { task: string; goal: string } {
  const goalOf = (variables: readonly string[], further: string) => {
    const placed = variables.map((name) => `(is ${name} ${thing}) (lies ${name} ?s)`).join(" ");
    return `(exists (?s - spot ${variables.join(" ")} - thing) (and (is ?s ${spot}) ${placed} ${further}))`;
  };
  const { tasks, goal } = random.pick([
    { tasks: [`bring a ${thing} to a ${spot}.`], goal: goalOf(["?t"], "") },
    { tasks: [`bring two ${thing} to one ${spot}.`], goal: goalOf(["?t", "?u"], "(not (= ?t ?u))") },
    ...TREATMENTS.map(({ verb, state }) => ({
      tasks: [`bring a ${state} ${thing} to a ${spot}.`, `${verb} some ${thing} and bring it to a ${spot}.`],
      goal: goalOf(["?t"], `(${state} ?t)`),
    })),
  ]);
  return { task: random.pick(tasks), goal };
}
