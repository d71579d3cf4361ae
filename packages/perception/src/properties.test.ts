import { createRandom, type Observation, type Percept } from "@explorer/core";
import { createGame, generateCooking, generateTidy } from "@explorer/env-textworld";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createPerceiver } from "./index.js";
import { parsed } from "./testing/read.js";

type Walk = { observation: Observation; command: string | null }[];

/** Seeded random play. */
function walk(json: unknown, steps: number): Walk {
  const game = createGame(json);
  const random = createRandom("walk");
  let observation = game.reset();
  const seen: Walk = [{ observation, command: null }];
  while (seen.length < steps && !observation.won && !observation.lost) {
    const command = random.pick(observation.admissibleCommands);
    observation = game.step(command);
    seen.push({ observation, command });
  }
  return seen;
}

function readWalk(steps: Walk, changes: Partial<Observation> = {}): Percept[] {
  const reader = createPerceiver().begin();
  return steps.map(({ observation, command }) => reader.read({ ...observation, ...changes }, command));
}

describe.each([
  ["houses", (seed: number) => generateTidy({ level: "hard", split: "out", seed })],
  ["kitchens", (seed: number) => generateCooking({ split: "test", seed, barbecue: true })],
])("random play in generated %s", (_, generate) => {
  it.each([1, 2, 3])("finds the game's own names, with or without templates (seed %i)", (seed) => {
    const game = generate(seed);
    const names = game.infos.map(([, { name }]) => name);
    const steps = walk(game, 60);
    const percepts = readWalk(steps);
    for (const { actions, things } of percepts) {
      const used = actions.flatMap(({ verb, args }) => (verb === "go" ? [] : args));
      expect(used.filter((name) => !names.includes(name))).toEqual([]);
      const droppable = actions.flatMap(({ verb, args }) => (verb === "drop" ? args : []));
      const held = [...things.values()].flatMap(({ name, held }) => (held ? [name] : []));
      expect(held.sort()).toEqual(droppable.sort());
    }
    expect(readWalk(steps, { commandTemplates: [] }).map(parsed)).toEqual(percepts.map(parsed));
  });
});

it("reads damaged text into a consistent percept", () => {
  const clean = walk(generateCooking({ split: "train", seed: 1, rooms: 2 }), 6);
  const pieces = [
    "\r\n",
    ":\n",
    "\n\n",
    " a ",
    " the ",
    " s ",
    " es ",
    " in ",
    " north ",
    "{",
    "}",
    "{o}",
    "\\",
    "İ",
    "\0",
    "\uD800",
    " __proto__ ",
  ];
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.nat(30),
    put: fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 4 })),
  });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 20 }), fc.boolean(), (edits, templates) => {
      let turn = 0;
      const damage = (text: string): string => {
        const { at, cut, put } = edits[turn++ % edits.length] as (typeof edits)[number];
        const place = at % (text.length + 1);
        return text.slice(0, place) + put + text.slice(place + cut);
      };
      const reader = createPerceiver().begin();
      for (const { observation, command } of clean) {
        const admissibleCommands = observation.admissibleCommands.map((one, place) =>
          place % 3 ? one : damage(one),
        );
        const { actions, things, exits } = reader.read(
          {
            ...observation,
            objective: damage(observation.objective),
            description: damage(observation.description),
            inventory: damage(observation.inventory),
            feedback: damage("Ingredients:\n  red potato\n\nDirections:\n  slice the red potato\n"),
            admissibleCommands,
            commandTemplates: templates ? observation.commandTemplates.map(damage) : [],
          },
          command,
        );
        expect(actions.map((action) => action.command)).toEqual(admissibleCommands);
        expect(
          actions.filter(({ verb, args }) => verb !== "go" && !args.every((name) => things.has(name))),
        ).toEqual([]);
        expect([...things].filter(([key, { name }]) => key !== name || name === "")).toEqual([]);
        expect(exits.filter(({ door }) => door !== null && !things.has(door))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
