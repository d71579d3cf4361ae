import { createRandom, type Random } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { generateCooking, generateTidy } from "../generate/index.js";
import { FACTS, LOGIC, sketch, withRule } from "../testing/games.js";
import { ReferenceMatcher } from "../testing/reference.js";
import { compileGame } from "./game.js";
import { Machine } from "./machine.js";

/** Plays both at random, and returns the commands that were played. */
function playBoth(json: object, random: Random, steps: number): string[] {
  const machine = new Machine(compileGame(json, "game").program);
  const reference = new ReferenceMatcher(json);
  const played: string[] = [];
  while (played.length < steps) {
    const matches = reference.admissible();
    expect(machine.admissible(), played.join("; ")).toEqual([...matches.keys()].sort());
    if (matches.size === 0) break;
    // Choosing the verb first gives rare verbs their turn.
    const verb = random.pick([
      ...new Set(machine.admissible().map((command) => command.split(" ")[0] ?? "")),
    ]);
    const [command, match] = random.pick([...matches].filter(([each]) => each.split(" ")[0] === verb));
    const action = machine.actionFor(command);
    if (!action) throw new Error(`${command} is listed but has no action.`);
    machine.apply(action);
    reference.apply(match);
    played.push(command);
  }
  return played;
}

function randomGame(random: Random): object {
  const ids = ["a_0", "a_1", "b_0", "b_1", "c_0"];
  const some = <T>(most: number, make: () => T) => Array.from({ length: 1 + random.int(most) }, make);
  const pick = (among: string[]) => ({
    name: random.pick(["p", "q"]),
    args: some(2, () => random.pick(among)),
  });
  let logic = "type a {} type b : a {} type c {}";
  for (let rule = 0; rule < 5; rule++) {
    const [pre = [], post = []] = [3, 2].map((most) => some(most, () => pick(["a", "a'", "b", "c"])));
    const show = ({ name, args }: (typeof pre)[number]) => `${name}(${args.join(", ")})`;
    const left = pre.map((atom) => random.pick(["$", ""]) + show(atom)).join(" & ");
    const slots = [...new Set([...pre, ...post].flatMap(({ args }) => args))].map((arg) => `{${arg}}`);
    logic = withRule(
      `rule${rule} :: ${left} -> ${post.map(show).join(" & ")}`,
      `do${rule} ${slots.join(" ")}`,
      logic,
    );
  }
  const facts = some(30, () => pick(ids)).map(({ name, args }) => [name, ...args].join(" "));
  return sketch({ logic, facts: ["at P r_0", ...facts].join(","), quests: [] });
}

describe("the machine lists the same commands as the plain matcher", () => {
  it("under random rules", () => {
    let steps = 0;
    for (let seed = 0; seed < 150; seed++) {
      const random = createRandom("rules", seed);
      steps += playBoth(randomGame(random), random, 15).length;
    }
    expect(steps).toBeGreaterThan(1000);
  });

  it("in tidy houses", () => {
    const json = generateTidy({ level: "hard", split: "train", seed: 1 });
    expect(playBoth(json, createRandom("tidy"), 100)).toHaveLength(100);
  });

  it("in kitchens, where slots are counted and not told apart", () => {
    const played = [1, 2, 3].flatMap((seed) => {
      const json = generateCooking({ seed, split: "train", ingredients: seed, rooms: 1, carryLimit: 3 });
      return playBoth(json, createRandom("cooking", seed), 120);
    });
    expect(played).toContain("prepare meal");
  });
});

describe("grounding", () => {
  it("gives a rule over five of forty slots one action", () => {
    const marks = ["", "'", "''", "'''", "''''"];
    const state = (name: string) => marks.map((mark) => `${name}(slot${mark})`).join(" & ");
    const slots = Array.from({ length: 40 }, (_, slot) => `free slot_${slot}`);
    const logic = withRule(`pack :: ${state("free")} -> ${state("used")}`, "pack", LOGIC);
    const { program } = compileGame(sketch({ logic, facts: [FACTS, ...slots].join(",") }), "game");
    expect(program.actions.filter(({ command }) => command === "pack")).toHaveLength(1);

    const machine = new Machine(program);
    let packed = 0;
    for (let action = machine.actionFor("pack"); action; action = machine.actionFor("pack")) {
      machine.apply(action);
      packed++;
    }
    expect(packed).toBe(8);
  });

  it("gives a five-ingredient recipe one action for each of its rules", () => {
    const json = generateCooking({ seed: 1, split: "train", ingredients: 5, rooms: 6, carryLimit: 6 });
    const { actions } = compileGame(json, "game").program;
    expect(actions.filter(({ command }) => command === "prepare meal")).toHaveLength(5);
  });
});
