import { describe, expect, it } from "vitest";
import { read, type Step, thingOf } from "./testing/read.js";

const START: Step = {
  description: "-= Kitchen =-\nYou see a note, a notebook, a red potato and a potato.",
  admissibleCommands: ["note", "notebook", "red potato", "potato"].map((name) => `examine ${name}`),
};

/** What the note says about each thing that it names. */
function reading(feedback: string, ...later: Step[]): Record<string, readonly string[]> {
  const { things } = read(START, { command: "examine note", feedback }, ...later);
  return Object.fromEntries(
    [...things.values()].filter(({ named }) => named).map(({ name, told }) => [name, told]),
  );
}

const RECIPE = `You open the book.

Ingredients:
  red potato
  block of cheese

Directions:
  slice the red potato
  fry the red potato
  prepare meal
`;
const MEANING = { "red potato": ["slice", "fry"], "block of cheese": [] };

describe("lists", () => {
  it.each([
    ["as games print it", RECIPE],
    ["with CRLF", RECIPE.replaceAll("\n", "\r\n")],
    ["with bullets", RECIPE.replaceAll("  ", " - ")],
    ["with numbers and full stops", RECIPE.replace(/ {2}(.*)/g, "1. $1.")],
    ["without indents or blank lines between", RECIPE.replaceAll("  ", "").replaceAll("\n\n", "\n")],
    ["with capital verbs", RECIPE.replace("slice", "Slice").replace("fry the red", "Fry the Red")],
  ])("are read %s", (_, text) => {
    expect(reading(text)).toEqual(MEANING);
  });

  it("may use verbs that are no English", () => {
    expect(reading(RECIPE.replace("slice", "florp").replace("fry", "wug"))["red potato"]).toEqual([
      "florp",
      "wug",
    ]);
  });

  it("leave a tool out of the name, and keep a particle with its verb", () => {
    expect(reading("Steps:\n cut the potato with a knife\n pick up the letter from home")).toEqual({
      potato: ["cut"],
      "letter from home": ["pick up"],
    });
  });

  it("keep a name that starts like a verb, but take no step for a thing", () => {
    expect(reading("Bring:\n potato\n pick axe\n\nThen:\n make dinner")).toEqual({
      potato: [],
      "pick axe": [],
    });
  });

  it("are remembered, and apply to a thing met later under another letter case", () => {
    const later = { description: "-= Shed =-\nYou see a carrot.", admissibleCommands: ["take carrot"] };
    const steps = [START, { command: "examine note", feedback: "To do:\n Dice the Carrot" }] as const;
    expect(thingOf(read(...steps), "Carrot").room).toBeNull();
    const percept = read(...steps, later);
    expect(thingOf(percept, "carrot")).toMatchObject({ named: true, told: ["dice"], room: "shed" });
    expect(percept.things.has("Carrot")).toBe(false);
  });

  it("do not include the inventory", () => {
    const inventory = "You are carrying:\n  a potato\n";
    const percept = read({ ...START, inventory }, { command: "inventory", feedback: inventory });
    expect(thingOf(percept, "potato").named).toBe(false);
  });

  it.each([
    ["sliced fried", ["slice", "fry"]],
    ["sliced raw", ["slice"]],
    ["diced roasted", []],
  ])("know which instructions a %s thing shows", (states, shown) => {
    const percept = read(
      START,
      { command: "examine note", feedback: RECIPE },
      { inventory: `You have a ${states} red potato.` },
    );
    expect(thingOf(percept, "red potato").shown).toEqual(shown);
  });
});

describe("prose", () => {
  it.each([
    ["First, wash the potato. Then peel the red potato.", { potato: ["wash"], "red potato": ["peel"] }],
    ["Remember to pick up the potato!", { potato: ["pick up"] }],
    ["Burn the notebook.", { notebook: ["burn"] }],
    ["Wash the potato peeler.", {}],
    ["You drop the potato. Someone has eaten the red potato.", {}],
  ])("%j gives %j", (text, meaning) => {
    expect(reading(text)).toEqual(meaning);
  });

  it("applies to a thing that is met later", () => {
    expect(reading("Please polish the lamp.", { admissibleCommands: ["take lamp"] })).toEqual({
      lamp: ["polish"],
    });
  });
});

describe("the objective", () => {
  it("marks the things that it mentions, and gives its orders and words", () => {
    const percept = read({
      ...START,
      objective: "You are hungry! Check the notebook, then find the potato masher.",
    });
    expect([...percept.things.values()].filter(({ inObjective }) => inObjective)).toMatchObject([
      { name: "notebook", told: ["check"] },
    ]);
    expect(percept.objectiveWords).toEqual(expect.arrayContaining(["hungry", "notebook"]));
    expect(percept.objectiveWords).not.toContain("the");
  });

  it("may hold lists", () => {
    const percept = read({ ...START, objective: RECIPE });
    expect(thingOf(percept, "red potato")).toMatchObject({ named: true, told: ["slice", "fry"] });
  });

  it("may change during an episode", () => {
    const percept = read({ ...START, objective: "Find the note." }, { objective: "Now peel the potato." });
    expect(thingOf(percept, "note").inObjective).toBe(false);
    expect(thingOf(percept, "potato")).toMatchObject({ inObjective: true, told: ["peel"] });
  });
});
