import { describe, expect, it } from "vitest";
import { parsed, read, readAll, thingOf } from "./testing/read.js";

describe("rooms", () => {
  it.each([
    ["-= Living Room =-\nYou arrive.", "living room"],
    ["\uFEFF\r\n-= Living Room =-\r\nYou arrive.", "living room"],
    ["St. Mary's Hall\nIt is cold.", "st mary's hall"],
    ["You are in the laundry room. You see a sink. ", "laundry room"],
    ['You are in a cellar. A sign says "Keep out"', "cellar"],
    ["", ""],
  ])("%j is %j", (description, room) => {
    expect(read({ description }).room).toBe(room);
  });
});

describe("exits", () => {
  const exitsOf = (text: string, ...admissibleCommands: string[]) =>
    read({ description: `-= Hall =-\n${text}`, admissibleCommands }).exits;

  it("come from the moves, and from closed doors that no move passes yet", () => {
    const text =
      "There is a closed wooden door leading north. There is an open gate leading west. You can go east.";
    expect(exitsOf(text, "go east", "go west", "open wooden door", "close gate")).toEqual([
      { direction: "east", command: "go east", door: null },
      { direction: "west", command: "go west", door: "gate" },
      { direction: "north", command: null, door: "wooden door" },
    ]);
  });

  it.each([
    ["There is a closed north door leading north.", "north door", "north"],
    ["There is a closed west wing gate leading south.", "west wing gate", "south"],
    ["The east door is locked.", "east door", "east"],
  ])("find the door in %j", (text, door, direction) => {
    expect(exitsOf(text, `open ${door}`)).toEqual([{ direction, command: null, door }]);
  });

  it("are not made from the words of a name", () => {
    const commands = ["close box", "take map of the north", "take south sea pearl"];
    expect(
      exitsOf(
        "The open box holds a map of the north. You see an open box and a south sea pearl.",
        ...commands,
      ),
    ).toEqual([]);
    expect(
      exitsOf("An open closed circuit door leads west.", "go west", "close closed circuit door"),
    ).toMatchObject([{ command: "go west" }]);
  });
});

describe("a game that has no templates or titles, and calls doors by their direction, as TextWorldExpress does", () => {
  const kitchen =
    "You are in the kitchen. You also see a stove. There is also a counter, that has nothing on it. ";
  const always = [
    "close door to south",
    "inventory",
    "look around",
    "move east",
    "move south",
    "open door to south",
  ];
  const percepts = readAll(
    {
      commandTemplates: [],
      description: `${kitchen}There is also a raw pork chop. \nTo the East you see the corridor. To the South you see a closed frosted-glass door. `,
      inventory: "Inventory (maximum capacity is 4 items): \n  a cookbook\n  some salt\n",
      admissibleCommands: [...always, "read cookbook", "take pork chop", "put salt in counter"],
    },
    {
      command: "read cookbook",
      feedback: "Ingredients:\n  pork chop\n  salt\n\nDirections:\n  chop the pork chop\n  prepare meal\n\n",
    },
    {
      description: `${kitchen}\nTo the East you see the corridor. Through an open frosted-glass door, to the South you see the pantry. `,
      inventory:
        "Inventory (maximum capacity is 4 items): \n  a cookbook\n  some salt\n  a raw chopped pork chop\n",
      admissibleCommands: [...always, "chop pork chop", "cook pork chop in stove", "prepare meal"],
    },
  );
  const [first, , last] = percepts as [(typeof percepts)[number], unknown, (typeof percepts)[number]];

  it("has its commands parsed", () => {
    expect(parsed(last)).toEqual([
      ["close", "door to south"],
      ["inventory"],
      ["look around"],
      ["go", "east"],
      ["go", "south"],
      ["open", "door to south"],
      ["chop", "pork chop"],
      ["cook", "pork chop", "stove"],
      ["prepare meal"],
    ]);
  });

  it("has a closed door in the way, although the move is offered", () => {
    const east = { direction: "east", command: "move east", door: null, to: "corridor" };
    expect(first.exits).toEqual([east, { direction: "south", command: null, door: "door to south" }]);
    expect(last.exits).toEqual([east, { direction: "south", command: "move south", door: "door to south" }]);
  });

  it("has its things, states and instructions read", () => {
    expect(thingOf(first, "stove").room).toBe("kitchen");
    expect(thingOf(last, "pork chop")).toMatchObject({
      held: true,
      states: ["raw", "chopped"],
      told: ["chop"],
      shown: ["chop"],
    });
    expect(
      [...last.things.values()]
        .filter(({ named }) => named)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["pork chop", "salt"]);
  });
});
