import { createHash } from "node:crypto";
import { createRandom } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import { describe, expect, it } from "vitest";
import { createPuzzle, generatePuzzle, PUZZLE_FAMILIES, puzzleSolution } from "./index.js";

const games = (family, split, count = 50) =>
  Array.from({ length: count }, (_, seed) => generatePuzzle({ family, split, seed }));

function solve(game) {
  const environment = createPuzzle(game);
  return [environment.reset(), ...puzzleSolution(game).map((command) => environment.step(command))];
}

describe.each(PUZZLE_FAMILIES.map(({ name }) => name))("%s", (family) => {
  it("is won by its solution, whose every command is admissible", () => {
    for (const game of [...games(family, "train"), ...games(family, "test")]) {
      const states = solve(game);
      for (const [step, command] of puzzleSolution(game).entries()) {
        expect(states[step].admissibleCommands).toContain(command);
      }
      expect(states.at(-1)).toMatchObject({ won: true, lost: false, score: states[0].maxScore });
      expect(JSON.stringify(states)).not.toMatch(/undefined|NaN/);
    }
  });

  it("keeps the laws of an environment", async () => {
    const laws = await checkEnvironment(() =>
      createPuzzle(generatePuzzle({ family, split: "train", seed: 1 })),
    );
    expect(laws).toContain("the same commands after a reset give the same states");
  });

  it("cannot be won in a test game by the commands of a training game", () => {
    const told = (game) => `${solve(game)[0].objective} ${puzzleSolution(game)}`;
    const seen = new Set(games(family, "train").map(told));
    expect(games(family, "test").filter((game) => seen.has(told(game)))).toEqual([]);
  });

  it("sometimes rewards random play, which seldom wins", () => {
    const random = createRandom(family);
    const ends = games(family, "train", 200).map((game) => {
      const environment = createPuzzle(game);
      let state = environment.reset();
      for (let step = 0; step < 50 && !state.won && !state.lost; step++) {
        state = environment.step(random.pick(state.admissibleCommands));
      }
      return state;
    });
    expect(ends.filter(({ score }) => score > 0).length).toBeGreaterThan(10);
    expect(ends.filter(({ won }) => won).length).toBeLessThan(70);
  });

  // A stored game is only its seed. If this changes, stored games change: add a format instead.
  it("makes the games of format 1", () => {
    const played = JSON.stringify([...games(family, "train", 10), ...games(family, "test", 10)].map(solve));
    expect(createHash("sha256").update(played).digest("hex").slice(0, 16)).toMatchSnapshot();
  });
});

describe("the solution follows from the text", () => {
  it("in gears, by the sum", () => {
    for (const game of games("gears", "test")) {
      const [, manual, parts] = solve(game).map(({ feedback }) => feedback);
      const [, left, operation, right] = /(\d+) (\D+) (\d+)/.exec(manual);
      const [one, other] = [Number(left), Number(right)];
      const teeth = { plus: one + other, minus: one - other, times: one * other, "divided by": one / other }[
        operation
      ];
      const fitting = [...parts.matchAll(new RegExp(`The (.*) has ${teeth} teeth`, "g"))];
      expect(fitting.map(([, gear]) => `fit ${gear}`)).toEqual(puzzleSolution(game).slice(2));
    }
  });

  it("in regatta, by the times", () => {
    for (const game of games("regatta", "test")) {
      const { objective, feedback } = solve(game)[1];
      const boats = [...feedback.matchAll(/The (\w+) took (\d+) (\w+)/g)]
        .map(([, name, time, unit]) => ({ name, minutes: time / (unit === "seconds" ? 60 : 1) }))
        .sort((one, other) => one.minutes - other.minutes);
      const number = Number(/\d+/.exec(objective) ?? 1);
      const wanted = {
        fastest: boats.slice(0, number),
        slowest: boats.slice(-number),
        under: boats.filter(({ minutes }) => minutes < number),
        over: boats.filter(({ minutes }) => minutes > number),
      }[/fastest|slowest|under|over/.exec(objective)[0]];
      expect(wanted.map(({ name }) => `signal ${name}`)).toEqual(puzzleSolution(game).slice(1, -1));
    }
  });
});

it("needs a free hand for a key, and an open gate to pass", () => {
  const game = generatePuzzle({ family: "gates", split: "train", seed: 1 });
  const [take, unlock, , go] = puzzleSolution(game);
  const environment = createPuzzle(game);
  environment.reset();
  expect(environment.step(go).feedback).toMatch(/gate is locked/);
  const another = environment
    .step(` ${take.toUpperCase()} `)
    .admissibleCommands.find((one) => one.startsWith("take"));
  expect(environment.step(another).feedback).toBe("You have no free hand.");
  environment.step(unlock);
  expect(environment.step(go)).toMatchObject({ feedback: expect.stringMatching(/gate is closed/), score: 0 });
});

it("names the families when it is asked for another", () => {
  expect(() => generatePuzzle({ family: "chess", split: "train", seed: 1 })).toThrow(/family.*gates.*museum/);
});
