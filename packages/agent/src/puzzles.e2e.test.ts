import type { IlpBackend } from "@explorer/core";
import { createPuzzle, generatePuzzle, type PuzzleFamily, type PuzzleSplit } from "@explorer/env-puzzles";
import { createGame, generateCooking, generateTidy } from "@explorer/env-textworld";
import { describe, expect, it, vi } from "vitest";
import { evaluate, learnerWith, times, train } from "./testing/training.js";

const games = (family: PuzzleFamily, split: PuzzleSplit) => (seed: number) =>
  createPuzzle(generatePuzzle({ family, split, seed }));

it.each<[PuzzleFamily, number, RegExp]>([
  ["museum", 60, /^display\(A, B\) :- .*\(text, /m],
  ["caves", 60, /^go\(A\) :- /m],
  ["cockpit", 60, / :- .*\((text|step), /],
  ["rehearsal", 60, /^greet\(A\) :- .*hello/m],
  ["gears", 100, /^fit\(A\) :- .*amount\(/m],
  ["pottery", 200, /^glaze\(A, B\) :- .*\(objective, glossy/m],
])("learns the family %s in %i episodes, and wins under other names", async (family, episodes, rule) => {
  const policy = await train(episodes, games(family, "train"));
  const unseen = () => times(10, games(family, "test"));
  const [trained, untrained] = [await evaluate(policy, unseen()), await evaluate("", unseen())];
  expect(trained.score, policy).toBeGreaterThanOrEqual(0.9);
  expect(trained.steps).toBeLessThan(0.7 * untrained.steps);
  expect(policy).toMatch(rule);
});

describe("with a back end that returns no rules", () => {
  it.each([
    ["a puzzle", games("cockpit", "train")],
    ["a house", (seed: number) => createGame(generateTidy({ level: "easy", split: "train", seed }))],
    [
      "a kitchen",
      (seed: number) => createGame(generateCooking({ split: "train", seed, ingredients: 1, rooms: 1 })),
    ],
  ])("the policy for %s has only counted lines", async (_, gameFor) => {
    const learn = vi.fn<IlpBackend["learn"]>(() => ({ rules: [], stopReason: "complete", warnings: [] }));
    const backend: IlpBackend = { interfaceVersion: "ilp-backend-v1", name: "silent", learn };
    const policy = await train(10, gameFor, learnerWith({ backend, learner: undefined }));
    const statements = policy.split("\n").filter((line) => line !== "" && !line.startsWith("%"));
    const isCounted = (line: string): boolean =>
      /^(needs|does|found_at|wording|haste|fills|seen_after|heard_after|unprinted|command_forms|unfit|states|not_things)\(|^explore_rooms\.|unread\(|source=counted$/.test(
        line,
      );
    expect(learn).toHaveBeenCalled();
    expect(statements.filter((line) => !isCounted(line))).toEqual([]);
  });
});
