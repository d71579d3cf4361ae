import { describe, expect, it } from "vitest";
import { read, readAll, thingOf } from "./testing/read.js";

const room = (text: string): string => `-= Kitchen =-\n${text}`;
const examining = (...names: string[]): string[] => names.map((name) => `examine ${name}`);

describe("names", () => {
  it.each([
    ["red apple", "apple", ["red"]],
    ["old chest of drawers", "chest", ["old", "drawers"]],
    ["letter from home", "letter", ["home"]],
    ["dirty Blue T-shirt", "t-shirt", ["dirty", "blue"]],
    ["chef's hat", "hat", ["chef's"]],
    ["crème brûlée", "brûlée", ["crème"]],
    ["golf shoes", "shoe", ["golf"]],
    ["wet gloves", "glove", ["wet"]],
    ["steak knives", "knife", ["steak"]],
    ["wine glass", "glass", ["wine"]],
    ["type 1 box", "box", ["type", "1"]],
    ["locker 7", "locker", ["7"]],
    ["constructor", "constructor", []],
  ])("%s has the head %s", (name, head, modifiers) => {
    expect(thingOf(read({ admissibleCommands: examining(name) }), name)).toMatchObject({ head, modifiers });
  });

  it("keep a red and a rotten apple apart", () => {
    const percept = read({
      description: room("You see a rotten apple."),
      inventory: "You are carrying: a red apple.",
      admissibleCommands: ["drop red apple", "take rotten apple"],
    });
    expect([...percept.things.values()]).toMatchObject([
      { name: "red apple", head: "apple", modifiers: ["red"], held: true },
      { name: "rotten apple", head: "apple", modifiers: ["rotten"], held: false },
    ]);
  });

  it("are not found inside other names or words", () => {
    const percept = read({
      description: room("You see a desk chair, a desk, a chair and a pan."),
      inventory: "You are carrying: a desk lamp and a pancake.",
      admissibleCommands: examining("desk", "chair", "desk chair", "desk lamp", "pan", "pancake"),
    });
    const things = [...percept.things.values()];
    expect(things.filter(({ held }) => held).map(({ name }) => name)).toEqual(["desk lamp", "pancake"]);
    expect(things.flatMap(({ states }) => states)).toEqual([]);
  });

  it("that differ only in letter case are two things", () => {
    const percept = read({ inventory: "You have a Box.", admissibleCommands: examining("box", "Box") });
    expect([thingOf(percept, "box").held, thingOf(percept, "Box").held]).toEqual([false, true]);
  });

  it("come from the text for things that no command names yet", () => {
    const percept = read({
      description: room(
        "You see a desk chair, a desk, a pantry shelf (empty), a pan and a closed chest of drawers.",
      ),
      admissibleCommands: examining("desk", "pan", "chest of drawers"),
    });
    expect([...percept.things.keys()].sort()).toEqual([
      "chest of drawers",
      "desk",
      "desk chair",
      "pan",
      "pantry shelf",
    ]);
    expect(thingOf(percept, "desk chair").room).toBe("kitchen");
  });
});

describe("states and identity", () => {
  const holding = (printed: string) => ({
    description: room("Nothing is here."),
    inventory: `You are carrying:\n  ${printed}\n`,
    admissibleCommands: ["drop red potato"],
  });

  it("keep one thing while its printed name changes", () => {
    const percepts = readAll(
      { description: room("On the floor is a raw red potato."), admissibleCommands: ["take red potato"] },
      holding("a raw red potato"),
      holding("a sliced raw red potato"),
      holding("a sliced fried red potato"),
    );
    expect(percepts.map((percept) => thingOf(percept, "red potato").states)).toEqual([
      ["raw"],
      ["raw"],
      ["sliced", "raw"],
      ["sliced", "fried"],
    ]);
    expect(percepts.map(({ things }) => things.size)).toEqual([1, 1, 1, 1]);
  });

  it("take no state from a longer name that no command has used", () => {
    const percept = read({
      description: room("You see a desk chair and a chair."),
      admissibleCommands: examining("chair"),
    });
    expect(thingOf(percept, "chair").states).toEqual([]);
  });

  it("follow a thing from hand to floor, and remember it from another room", () => {
    const percepts = readAll(
      holding("a red potato"),
      { description: "-= Shed =-" },
      {
        description: "-= Shed =-\nYou see a red potato.",
        inventory: "",
        admissibleCommands: ["take red potato"],
      },
      { description: room(""), admissibleCommands: [] },
    );
    expect(percepts.map((percept) => thingOf(percept, "red potato"))).toMatchObject([
      { held: true, room: "kitchen" },
      { held: true, room: "shed" },
      { held: false, room: "shed" },
      { held: false, room: "shed" },
    ]);
  });

  it("know that a thing is gone, though a longer name still holds its own", () => {
    const percept = read(
      {
        description: room("You see a red apple."),
        inventory: "You have an apple.",
        admissibleCommands: ["eat apple", "take red apple"],
      },
      { command: "eat apple", inventory: "", admissibleCommands: ["take red apple"] },
    );
    expect(thingOf(percept, "apple")).toMatchObject({ held: false, room: null });
  });

  it("see that a thing is in hand when its first command comes late", () => {
    const percept = read({ inventory: "You have a rusty key." }, { admissibleCommands: ["drop key"] });
    expect(thingOf(percept, "key")).toMatchObject({ held: true, states: ["rusty"] });
  });

  it("reuse a thing that has not changed, and never alter an earlier percept", () => {
    const [first, second] = readAll(
      { description: room("You see a cup and a pan."), admissibleCommands: ["take cup", "take pan"] },
      {
        description: room("You see a pan."),
        inventory: "You have a cup.",
        admissibleCommands: ["drop cup", "take pan"],
      },
    );
    expect(second?.things.get("pan")).toBe(first?.things.get("pan"));
    expect([first?.things.get("cup")?.held, second?.things.get("cup")?.held]).toEqual([false, true]);
  });
});
