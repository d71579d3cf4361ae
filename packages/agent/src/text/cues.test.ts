import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { Composer } from "./composer.js";
import { cueOf, tokensOf, wordsAfter } from "./cues.js";
import { Grammar, HELD, slotOf } from "./grammar.js";
import { KnowHow } from "./know-how.js";

it.each([
  ["You see an oar.", "oar", "see a x"],
  ["Dock\nThe bilge pump is off.", "bilge pump", ". the x"],
  ["Crew: cook; Mabel", "Mabel", ", X"],
  ["You see a wet oar.", "oar", "wet x"],
  ["You see a pair of oars.", "oars", "see a x"],
  ['The word is "tide".', "tide", "“ x"],
  ["You see a boar.", "oar", undefined],
])("finds the cue of a name in %j", (text, name, cue) => {
  expect(cueOf(tokensOf(text), name)).toBe(cue);
});

it("tells an opening quote from a closing one, and finds a name after its state", () => {
  const after = (text, cue) => wordsAfter(tokensOf(text), new Set([cue]));
  expect(after('"tide" is the word.', "“ x")).toEqual(["tide"]);
  expect(after("Here: a wet oar, a rope, a wet net", ", a x")).toEqual(["rope", "wet net"]);
  expect(after("Here: a wet oar, a rope, a wet net", "wet x")).toEqual(["oar", "net"]);
});

function commandsIn(description, template, teach) {
  const grammar = new Grammar();
  teach(grammar);
  const seen = {
    objective: "",
    inventory: "You carry a coin.",
    feedback: "",
    score: 0,
    won: false,
    lost: false,
  };
  return new Composer(grammar, new KnowHow([]), createPerceiver().phrases).see({
    ...seen,
    description,
    admissibleCommands: [],
    commandTemplates: ["look", template],
  }).admissibleCommands;
}

const valves = (grammar) => {
  for (const name of ["red valve", "blue valve"]) grammar.fill("turn", 0, name);
  grammar.seenAfter.set(slotOf("turn", 0), new Set([". the x"]));
};

it.each([
  ["The green valve is shut. The floor is wet.", ["look", "turn green valve"]],
  ["The red valve is shut. The green valve is painted on.", ["look", "turn red valve"]],
])("offers a new name that is like the old ones, until an old one shows: %s", (description, commands) => {
  expect(commandsIn(description, "turn {o}", valves)).toEqual(commands);
});

it("offers the names that no text had to print", () => {
  const teach = (grammar) => {
    for (const name of ["1", "2"]) grammar.fill("bid", 0, name);
    grammar.unprinted.set(slotOf("bid", 0), new Set(["1", "2"]));
  };
  expect(commandsIn("A saleroom.", "bid {n}", teach)).toEqual(["bid 1", "bid 2", "look"]);
});

it("offers a verb only where the fixture is that it needs in sight", () => {
  const teach = (grammar) => {
    grammar.fill("toss", 0, HELD);
    grammar.inSight.set("toss", ["fountain"]);
  };
  expect(commandsIn("You see a fountain.", "toss {o} into fountain", teach)).toContain(
    "toss coin into fountain",
  );
  expect(commandsIn("You see a wall.", "toss {o} into fountain", teach)).toEqual(["look"]);
});

it.each([
  ["A ledger is here.", ["ledger"]],
  ["You see an iron key and a bronze key.", ["iron key", "bronze key"]],
  ["There is a cupboard close by.", ["cupboard"]],
])("ends a thing's phrase with its noun: %s", (text, phrases) => {
  expect(createPerceiver().phrases(text)).toEqual(phrases);
});
