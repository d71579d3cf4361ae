import { describe, expect, it } from "vitest";
import { parsed, read, TEMPLATES, thingOf } from "./testing/read.js";

const NAMES = [
  ["letter from home", "chest of drawers"],
  ["hole in one trophy", "cupboard under stairs"],
  ["corn on the cob", "built in shelf"],
  ["down jacket", "in tray"],
  ["T-shirt", "walk-in closet"],
  ["chef's crème brûlée", "Émile’s étagère"],
  ['12" record', "C:\\bin"],
  ["{o}", "$& {box}"],
  ["not", "held"],
  ["constructor", "__proto__"],
  ["desk lamp", "desk"],
  ["s", "as"],
];

describe.each([
  ["given", TEMPLATES],
  ["inferred", []],
])("commands, with templates %s", (_, commandTemplates) => {
  it.each(NAMES)("split around %s on %s", (thing, place) => {
    const percept = read({
      commandTemplates,
      description: `-= Study =-\nYou see a ${place}. On it is a ${thing}.`,
      admissibleCommands: [`take ${thing} from ${place}`],
    });
    expect(parsed(percept)).toEqual([["take", thing, place]]);
  });

  it.each(NAMES)("keep %s whole, on the floor and in hand", (thing, place) => {
    const floor = { commandTemplates, description: `-= Study =-\nYou see a ${place}. There is a ${thing}.` };
    expect(parsed(read({ ...floor, admissibleCommands: [`take ${thing}`] }))).toEqual([["take", thing]]);
    const held = read({
      commandTemplates,
      description: `-= Study =-\nYou see a ${place}.`,
      inventory: `You are carrying: a ${thing}.`,
      admissibleCommands: [`put ${thing} on ${place}`],
    });
    expect(parsed(held)).toEqual([["put", thing, place]]);
    expect([thingOf(held, thing).held, thingOf(held, place).held]).toEqual([true, false]);
  });

  it.each(["the", "a", "your"])("leave %j out of a name", (word) => {
    const percept = read({
      commandTemplates,
      description: "You see a tin cup and an A shelf.",
      admissibleCommands: [`take ${word} tin cup from ${word} A shelf`, "take tin cup from A shelf"],
    });
    expect(parsed(percept)).toEqual(Array(2).fill(["take", "tin cup", "A shelf"]));
  });

  it("read every kind of move as go, and no direction as a thing", () => {
    const percept = read({
      commandTemplates,
      admissibleCommands: ["go north", "move South", "west", "go up"],
    });
    expect(parsed(percept)).toEqual(["north", "south", "west", "up"].map((direction) => ["go", direction]));
    expect(percept.things.size).toBe(0);
  });

  it("leave a command without things whole", () => {
    const admissibleCommands = ["look", "look around", "prepare meal", "stand up", "XYZZY", ""];
    const percept = read({ commandTemplates, description: "You look around the hall.", admissibleCommands });
    expect(parsed(percept)).toEqual(admissibleCommands.map((command) => [command.toLowerCase()]));
  });

  it("find a name that the text prints in another letter case", () => {
    const percept = read({
      commandTemplates,
      description: "-= Hall =-\nYou see a dusty Brass Lamp.",
      admissibleCommands: ["take brass lamp"],
    });
    expect([...percept.things.values()]).toMatchObject([{ name: "brass lamp", states: ["dusty"] }]);
  });
});

describe("inferred templates", () => {
  it("keep a particle with its verb", () => {
    const percept = read({
      commandTemplates: [],
      description: "You see a lamp and a box.",
      admissibleCommands: ["pick up lamp", "turn on lamp", "look in box", "zorch lamp with box"],
    });
    expect(parsed(percept)).toEqual([
      ["pick up", "lamp"],
      ["turn on", "lamp"],
      ["look in", "box"],
      ["zorch", "lamp", "box"],
    ]);
  });
});

describe("types", () => {
  it("are the slots that a thing has filled, and none where templates disagree", () => {
    const first = { admissibleCommands: ["open fridge", "take apple from table"] };
    const typesOf = (percept: ReturnType<typeof read>) =>
      ["apple", "fridge", "table"].map((name) => thingOf(percept, name).types);
    expect(typesOf(read({ ...first, description: "A table with an apple, and a fridge." }))).toEqual([
      ["o"],
      [],
      [],
    ]);
    const later = { admissibleCommands: ["eat apple", "insert apple into fridge", "put apple on table"] };
    expect(typesOf(read({ ...first, description: "A table with an apple, and a fridge." }, later))).toEqual([
      ["f", "o"],
      ["c"],
      ["s"],
    ]);
  });
});

it("reads a command that splits in very many ways", () => {
  const command = `put ${"x in ".repeat(3000)}box`;
  const commandTemplates = ["put {a} in {b} in {c} in {d}", `put ${"{a} in ".repeat(40)}{b}`];
  expect(read({ commandTemplates, admissibleCommands: [command] }).actions).toMatchObject([
    { command, verb: "put" },
  ]);
});
