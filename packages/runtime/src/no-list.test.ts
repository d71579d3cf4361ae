import { createPuzzle, generatePuzzle } from "@explorer/env-puzzles";
import { createGame, generateCooking, generateTidy } from "@explorer/env-textworld";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { train } from "./train.js";

const some = (count, make) => Array.from({ length: count }, (_, seed) => createGame(make(seed)));
const houses = (split, count) => some(count, (seed) => generateTidy({ level: "easy", split, seed }));
const kitchens = (split, count) =>
  some(count, (seed) => generateCooking({ split, seed, ingredients: 1, rooms: 1 }));

it.each([
  ["houses", houses, 60, "in"],
  ["kitchens", kitchens, 24, "test"],
])("a policy that was trained with the list plays %s without it", async (_, games, count, split) => {
  const run = await train({ games: games("train", count), settings: { budget: 25_000 } });
  const listed = await evaluate({ run, games: games(split, 10) });
  const hidden = await evaluate({ run, games: games(split, 10), hideCommands: true, explain: true });
  expect(hidden.episodes[0].played.start.admissibleCommands).toEqual([]);
  expect(hidden.score, run.policy).toBeGreaterThanOrEqual(0.9);
  expect(hidden.steps).toBeLessThan(1.5 * listed.steps);
  for (const { played } of hidden.episodes) {
    const refused = played.steps.filter(({ observation }) => /can't see any such/.test(observation.feedback));
    expect(new Set(refused.map(({ command }) => command)).size).toBe(refused.length);
  }
});

it("tries a locked way without the list, and hears what the game says of it", async () => {
  const games = [1, 2, 3].map((seed) =>
    createPuzzle(generatePuzzle({ family: "gates", split: "test", seed })),
  );
  const policy = `% A policy for text games.
    take(A) :- word(A, B), word(C, B), says(told, locked, C).
    does(take, take).
    fills(take, 1, "anything loose").
    fills(open, 1, "black gate; green gate").
    states("closed; locked").`;
  const run = { ...(await train({ games, settings: { episodes: 1 } })), policy };
  const { episodes } = await evaluate({ run, games, hideCommands: true, explain: true, maxSteps: 3 });
  for (const { played } of episodes) {
    const [, colour] = played.start.description.match(/a locked (\w+) gate/);
    const bump = played.steps.findIndex(({ observation }) => observation.feedback.endsWith("is locked."));
    expect(bump).toBeGreaterThanOrEqual(0);
    expect(played.steps[bump + 1].command).toBe(`take ${colour} key`);
  }
});

/** Only the list tells that washing needs the trough, which no command for it names. */
function farm(thing) {
  let room = "Barn";
  const state = (feedback, won = false) => ({
    ...{ objective: `Wash the ${thing}.`, feedback, inventory: `You are carrying a ${thing}.` },
    description:
      room === "Barn"
        ? "-= Barn =-\nThere is a cart here. An exit leads east."
        : "-= Yard =-\nThere is a trough here. An exit leads west.",
    admissibleCommands:
      room === "Barn" ? ["examine cart", "go east"] : ["examine trough", "go west", `wash ${thing}`],
    commandTemplates: ["examine {o}", "go east", "go west", "wash {o}"],
    ...{ score: Number(won), maxScore: 1, won, lost: false },
  });
  return {
    interfaceVersion: "environment-v1",
    reset() {
      room = "Barn";
      return state("");
    },
    step(command) {
      if (!state("").admissibleCommands.includes(command)) return state("Nothing happens.");
      if (command.startsWith("go ")) room = room === "Barn" ? "Yard" : "Barn";
      return state("Very well.", command.startsWith("wash"));
    },
    close() {},
  };
}

it("learns which fixture a verb needs in sight, and does not try it elsewhere", async () => {
  const games = "sock cup fork boot apron bowl plate spoon hat shirt pail jug".split(" ").map(farm);
  const run = await train({ games, settings: { budget: 2000 } });
  expect(run.policy.match(/^in_sight.*/gm)).toEqual(['in_sight(wash, "trough").']);
  const hidden = await evaluate({ run, games: [farm("scarf")], hideCommands: true });
  expect([hidden.score, hidden.steps], run.policy).toEqual([1, 2]);
});
