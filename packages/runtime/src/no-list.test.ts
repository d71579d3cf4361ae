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
