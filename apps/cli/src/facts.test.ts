import { formatAtom } from "@explorer/core";
import { createPuzzle, generatePuzzle, type PuzzleOptions } from "@explorer/env-puzzles";
import { createGame, generateTidy } from "@explorer/env-textworld";
import { createClingo } from "@explorer/logic";
import { evaluate, train } from "@explorer/runtime";
import { afterAll, describe, expect, it } from "vitest";
import { userFolder } from "./testing/cli.js";

const { write, read, run, succeed } = userFolder();
const clingo = createClingo();
afterAll(() => clingo.close());

async function solve(...programs: string[]): Promise<string[]> {
  const { models } = await clingo.run(programs.join("\n"), { models: 0, timeLimitMs: 60_000 });
  expect(models).toHaveLength(1);
  return (models[0]?.atoms ?? []).map(formatAtom);
}

const gameOf = (kind: string, seed: number) =>
  kind === "tidy"
    ? createGame(generateTidy({ level: "easy", split: "train", seed, objects: 2 }))
    : createPuzzle(generatePuzzle({ family: kind as PuzzleOptions["family"], split: "train", seed }));

it.each(["tidy", "museum", "caves"])(
  "stock clingo derives the agent's actions from the facts and a policy for %s",
  async (kind) => {
    const games = Array.from({ length: 30 }, (_, seed) => gameOf(kind, seed));
    const trained = await train({ games, settings: { episodes: 12, maxSteps: 20 } });
    const { episodes } = await evaluate({
      run: trained,
      games: games.slice(0, 1),
      explain: true,
      maxSteps: 5,
    });
    const [{ played }] = episodes;
    let derived = 0;
    for (const { insight } of played.decisions) {
      const { facts: observed, derived: own } = insight;
      const model = await solve(...observed.map((fact) => `${fact}.`), trained.policy);
      expect(new Set(model)).toEqual(new Set([...observed, ...own]));
      const wanted = insight.ranking.map(({ action, avoid }) => (avoid ? `avoid(${action})` : action));
      expect(model).toEqual(expect.arrayContaining(wanted));
      derived += wanted.length;
    }
    expect(derived).toBeGreaterThan(0);
  },
  60_000,
);

describe("the command", () => {
  write("museum.puzzle", JSON.stringify(generatePuzzle({ family: "museum", split: "train", seed: 1 })));
  write("own.lp", "read(X) :- affords(read, X).\ndisplay(X, Y) :- chained(X, Y).\ndoes(read, inform).\n");

  it("writes what clingo needs to derive the command of a step", async () => {
    await succeed("facts --prelude --out prelude.lp");
    const facts = await succeed("facts own.lp museum.puzzle --step 3");
    const [, thing, place] = /before step 3: display (.+) in (.+)/.exec(facts) ?? [];
    const model = await solve(facts, read("prelude.lp"), read("own.lp"));
    expect(model).toContain(`display(${thing.replaceAll(" ", "_")}, ${place.replaceAll(" ", "_")})`);
    expect(facts).not.toMatch(/^(word|heard)\(/m);
    expect(await succeed("facts own.lp museum.puzzle --step 3 --all")).toMatch(
      /^called\(.*% Derived.*^chained\(/ms,
    );
  });

  it.each([
    ["facts own.lp museum.puzzle --step 999", "--step cannot be 999"],
    ["facts own.lp", "needs a run and a game"],
    ["facts own.lp rows.csv --step 2", "--step is for a game"],
    ["facts own.lp museum.puzzle --out own.lp", "one of the files to read"],
  ])("refuses %s", async (line, message) => {
    expect(await run(line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
