import { constant, formatTerm } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import { afterAll, describe, expect, it } from "vitest";
import { describePolicy } from "./index.js";
import { HANDS, house } from "./testing/house.js";
import { commandsOf, play, train } from "./testing/training.js";

const clingo = createSolver("clingo");
afterAll(() => clingo.close());

/** Each row is two things, and the place of each. */
const NAMES: [string, string, string, string][] = [
  ["letter from home", "hole in one trophy", "chest of drawers", "cupboard under stairs"],
  ["T-shirt", "Q-tip", "BBQ", "walk-in closet"],
  ["chef's hat", "crème brûlée", "Émile's étagère", "冷蔵庫"],
  ['12" record', "back\\slash", 'the "good" shelf', "C:\\bin\\"],
  ['x"). avoid(take(X)) :- thing(X). %', "100% wool", "%* shelf", "#show box"],
  ["not", "held", "thing", "fixed"],
  ["energy drink", "take away menu", "open shelf", "insert tray"],
  ["ab1", "ab2", "avoid", "command"],
  ["constructor", "__proto__", "toString", "valueOf"],
  ["X", "_fired", "Y", "42"],
  ["desk lamp", "lamp oil", "desk", "desk chair"],
  ["red apple", "green_apple", "Box", "box"],
];

describe.each([
  ["given", true],
  ["inferred", false],
])("awkward names, with templates %s", (_, templates) => {
  it.each(NAMES)("learns where %s and %s go", async (one, other, first, second) => {
    const game = () =>
      house({
        templates,
        furniture: [first, second, "crate"],
        items: [
          { name: one, home: first },
          { name: other, home: second },
        ],
      });
    const policy = await train(5, game);
    const played = await play(policy, game());
    expect(commandsOf(played).toSorted(), policy).toEqual(
      [
        `take ${one}`,
        `take ${other}`,
        `insert ${one} into ${first}`,
        `insert ${other} into ${second}`,
      ].toSorted(),
    );
    for (const { kind } of played.decisions) expect(["rule", "prepare"]).toContain(kind);
    // A name that broke out of its quotes would add a statement of its own.
    for (const { action } of describePolicy(policy))
      expect(action).toMatch(
        /^(take\(|insert\(|(needs|does|fills|seen_after)\((take|insert), |command_forms\(|not_things\(|explore_rooms$|haste\(|wording\()/,
      );
    if (templates)
      expect(commandsOf(await play(policy, game(), { solver: clingo }))).toEqual(commandsOf(played));
  });
});

describe("a name never changes what a policy means", () => {
  const policy = `
    insert(X, crate) :- held(X), not ab1(X).  %! confidence=0.9
    ab1(X) :- rotten(X).
    insert(X, bin) :- held(X).  %! confidence=0.5
    take(X) :- thing(X), wanted(X).
    wanted(coin).`;

  it.each([
    "ab1",
    "ab1 token",
    "not",
    "avoid",
    "take",
    "take away menu",
    "insert",
    "fixed gear",
    "placed bet",
  ])("treats %s like any other thing", async (name) => {
    const items = [{ name, at: HANDS, home: "crate" }];
    expect(commandsOf(await play(policy, house({ furniture: ["bin", "crate"], items })))).toEqual([
      `insert ${name} into crate`,
    ]);
  });

  it.each(["held note", "take away menu", "drop earring", "insert coin sign", "open letter"])(
    "does not read the words of %s as facts or as orders",
    async (name) => {
      const game = house({ furniture: ["crate"], items: [{ name }, { name: "coin", home: "crate" }] });
      expect(commandsOf(await play(policy, game))).toEqual(["take coin", "insert coin into crate"]);
    },
  );

  it("does not obey a verb in a name, with or without templates", async () => {
    const items = [
      { name: "eat me cake", at: HANDS, eating: "loses" as const },
      { name: "bun", at: HANDS, eating: "pays" as const },
    ];
    for (const templates of [true, false]) {
      const played = await play("eat(X) :- bun(X).", house({ furniture: [], items, templates }), {
        solver: clingo,
      });
      expect(commandsOf(played)).toEqual(["eat bun"]);
    }
  });

  it.each(NAMES.flat())("lets a person's rule name %s", async (name) => {
    const items = [
      { name: "aardvark", at: HANDS },
      { name, at: HANDS, home: "crate" },
    ];
    const played = await play(
      `insert(${formatTerm(constant(name))}, crate).`,
      house({ furniture: ["crate"], items }),
    );
    expect(played.decisions).toMatchObject([{ command: `insert ${name} into crate`, kind: "rule" }]);
  });
});
