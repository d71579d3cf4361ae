import { describe, expect, it } from "vitest";
import { HANDS, house, type Passage } from "./testing/house.js";
import { commandsOf, play } from "./testing/training.js";

const FETCH = `
  take(X) :- coin(X), unplaced(X).
  insert(X, purse) :- coin(X), held(X).`;

describe.each([
  ["given", true],
  ["inferred", false],
])("moving, with templates %s", (_, templates) => {
  it("opens the doors on its way, and comes back", async () => {
    const passages: Passage[] = [
      ["hall", "north", "study", "oak door"],
      ["study", "east", "vault", "iron gate"],
    ];
    const items = [{ name: "coin", at: "vault", home: "purse" }];
    const played = await play(FETCH, house({ templates, furniture: ["purse"], items, passages }));
    expect(commandsOf(played)).toEqual([
      "open oak door",
      "go north",
      "open iron gate",
      "go east",
      "take coin",
      "go west",
      "go south",
      "insert coin into purse",
    ]);
    expect(played.decisions.map(({ kind }) => kind).join(" ")).toBe(
      "search search search search rule prepare prepare rule",
    );
  });

  it("opens a closed place when a rule wants to use it", async () => {
    const furniture = [
      { name: "box", closed: true },
      { name: "purse", closed: true },
    ];
    const items = [{ name: "coin", at: HANDS, home: "purse" }];
    expect(commandsOf(await play(FETCH, house({ templates, furniture, items })))).toEqual([
      "open purse",
      "insert coin into purse",
    ]);
  });
});

describe("the map", () => {
  it("returns by the shortest known way, not by the way it came", async () => {
    // A ring of four rooms, and a fifth that is searched last because it lies behind a door.
    const passages: Passage[] = [
      ["hall", "east", "study"],
      ["study", "north", "library"],
      ["library", "west", "gallery"],
      ["gallery", "south", "hall"],
      ["gallery", "west", "vault", "iron gate"],
    ];
    const items = [{ name: "coin", at: "vault", home: "purse" }];
    const commands = commandsOf(await play(FETCH, house({ furniture: ["purse"], items, passages })));
    expect(commands.slice(0, 3)).toEqual(["go east", "go north", "go west"]);
    expect(commands.slice(commands.indexOf("take coin") + 1)).toEqual([
      "go east",
      "go south",
      "insert coin into purse",
    ]);
  });

  it("lets the explorer alone find a far room and win", async () => {
    const passages: Passage[] = [
      ["hall", "west", "porch"],
      ["hall", "east", "study", "oak door"],
      ["study", "east", "vault"],
    ];
    const items = [{ name: "coin", at: "vault", home: "purse" }];
    const played = await play("", house({ furniture: [{ name: "purse", room: "porch" }], items, passages }));
    expect(played.won).toBe(true);
    expect(new Set(played.decisions.map(({ kind }) => kind))).toEqual(new Set(["explore"]));
  });
});

describe.each([["is refused", true]])("full hands, where taking %s", (_, refuses) => {
  it("puts down what it does not need, and keeps what it does", async () => {
    const game = house({
      furniture: [{ name: "purse", room: "vault" }],
      passages: [["hall", "east", "vault"]],
      carry: { limit: 2, refuses },
      items: [
        { name: "gold coin", at: HANDS, home: "purse" },
        { name: "pebble", at: HANDS },
        { name: "silver coin", at: "hall", home: "purse" },
      ],
    });
    const played = await play(FETCH, game);
    expect(played.won).toBe(true);
    expect(commandsOf(played)).not.toContain("drop gold coin");
    expect(played.steps.length, commandsOf(played).join()).toBeLessThanOrEqual(8);
  });

  it("carries one thing at a time when it must", async () => {
    const game = house({
      furniture: [{ name: "purse", room: "vault" }],
      passages: [["hall", "east", "vault"]],
      carry: { limit: 1, refuses },
      items: ["gold coin", "silver coin", "copper coin"].map((name) => ({ name, home: "purse" })),
    });
    const played = await play(FETCH, game);
    expect(played.won, commandsOf(played).join()).toBe(true);
    expect(played.steps.length, commandsOf(played).join()).toBeLessThanOrEqual(22);
  });
});

describe("the curious explorer", () => {
  it("never repeats a try, and never undoes a reward", async () => {
    const furniture = ["bin", "crate", "shelf", "trunk"];
    const items = [
      { name: "coin", home: "trunk" },
      { name: "vase", home: "shelf" },
      { name: "peel", home: "bin" },
    ];
    const played = await play("", house({ furniture, items }));
    const tries = commandsOf(played).filter((command) => command.startsWith("insert"));
    expect(played.won).toBe(true);
    expect(tries).toEqual([...new Set(tries)]);
    for (const { name, home } of items) expect(commandsOf(played)).not.toContain(`take ${name} from ${home}`);
  });
});

describe("looking for things", () => {
  it("keeps off a way that a rule warns against", async () => {
    const passages: Passage[] = [
      ["hall", "east", "pit"],
      ["hall", "west", "study"],
    ];
    const items = [{ name: "coin", at: "study", home: "purse" }];
    const played = await play(
      `${FETCH} avoid(go(east)) :- room(hall).`,
      house({ furniture: ["purse"], items, passages }),
    );
    expect(commandsOf(played)).toEqual(["go west", "take coin", "go east", "insert coin into purse"]);
  });

  it.each([false, true])(
    "fetches a thing once a hand is free, when full hands are refused: %s",
    async (refuses) => {
      const items = ["gold", "silver", "copper"].map((metal) => ({ name: `${metal} coin`, home: "purse" }));
      const game = house({
        furniture: [{ name: "purse", room: "study" }],
        items,
        passages: [["hall", "west", "study"]],
        carry: { limit: 1, refuses },
      });
      const played = await play(FETCH, game);
      expect(played.won).toBe(true);
      expect(played.decisions.filter(({ kind }) => kind === "explore")).toEqual([]);
    },
  );
});

it("knows the room of a place that a rule named before it was found", async () => {
  const policy = `
    insert(X, drawer) :- held(X).  %! confidence=0.05
    insert(X, Y) :- room_for(X, Y).  %! confidence=0.9`;
  const played = await play(
    policy,
    house({
      furniture: [{ name: "drawer", room: "kitchen" }],
      items: [{ name: "kitchen towel", at: HANDS, home: "drawer" }],
      passages: [["hall", "north", "kitchen"]],
    }),
  );
  expect(commandsOf(played)).toEqual(["go north", "insert kitchen towel into drawer"]);
  expect(played.decisions[1]?.rule).toBe("insert(X, Y) :- room_for(X, Y).");
});

it("does not keep freeing a hand for a thing that is still shut away", async () => {
  const policy = `take(pebble).  %! confidence=0.9
    insert(coin, purse).
    take(coin).
    needs(take, fewer_held(1)). does(take, take). needs(insert, held(1)). does(insert, release).`;
  const game = house({
    furniture: ["purse", { name: "safe", closed: true }],
    carry: { limit: 1, refuses: false },
    items: [
      { name: "pebble", at: HANDS },
      { name: "coin", at: "safe", home: "purse" },
    ],
  });
  expect(commandsOf(await play(policy, game))).toEqual([
    "open safe",
    "drop pebble",
    "take coin from safe",
    "insert coin into purse",
  ]);
});
