import { createPerceiver } from "@explorer/perception";
import { describe, expect, it } from "vitest";
import { Composer } from "./composer.js";
import { Grammar } from "./grammar.js";
import { KnowHow } from "./know-how.js";

const seen = (feedback) => ({
  ...{ objective: "", inventory: "You carry nothing.", score: 0, won: false, lost: false, feedback },
  description: "You are in the barn. You see a wet oak plank and a closed crate.",
  admissibleCommands: [],
  commandTemplates: ["lift {o}"],
});

describe("building commands before any list has been seen", () => {
  it("calls a thing what an answer has called it, without the words for its state", () => {
    const composer = new Composer(new Grammar(), new KnowHow([]), createPerceiver().phrases);
    expect(composer.see(seen("")).admissibleCommands).toEqual(
      expect.arrayContaining(["lift wet oak plank", "lift crate"]),
    );
    const { admissibleCommands } = composer.see(seen("The note says: bring the oak plank."), "read note");
    expect(admissibleCommands).toContain("lift oak plank");
    expect(admissibleCommands).not.toContain("lift wet oak plank");
  });
});

it.each([
  "You see a closed urn.",
  "You see an urn. The urn is shut.",
  "You see an urn. State of urn: closed.",
])("opens a container that no training game had: %s", (description) => {
  const grammar = new Grammar();
  grammar.fill("open", 0, "crate");
  const composer = new Composer(grammar, new KnowHow([]), createPerceiver().phrases);
  const sight = { ...seen(""), description, things: ["urn", "stool"], commandTemplates: ["open {o}"] };
  expect(composer.see(sight).admissibleCommands).toEqual(["open urn"]);
});

it("keeps a way that is no point of the compass, once it has stopped guessing", () => {
  const grammar = new Grammar();
  grammar.fill("lift", 0, "crate");
  const composer = new Composer(grammar, new KnowHow([]), createPerceiver().phrases);
  const sight = { ...seen(""), commandTemplates: ["lift {o}", "go up", "go aft", "give up"] };
  expect(composer.see(sight).admissibleCommands).toEqual(["go aft", "go up", "lift crate"]);
});

it("takes what a sentence brings in with the definite article for a thing", () => {
  const composer = new Composer(new Grammar(), new KnowHow([]), createPerceiver().phrases);
  const sight = { ...seen(""), description: "Dusk. You share a bench with the porter and the widow." };
  expect(composer.see(sight).admissibleCommands).toEqual(["lift bench", "lift porter", "lift widow"]);
});

it.each([
  "Dusk.\nHere: rope, lamp",
  "Here: rope and lamp.",
  "Here: a rope, and a lamp.",
  "Dusk.\nHere:\n  rope\n  lamp",
  "Dusk. | rope | lamp",
])("takes the bare entries of a list for things: %j", (description) => {
  const composer = new Composer(new Grammar(), new KnowHow([]), createPerceiver().phrases);
  expect(composer.see({ ...seen(""), description }).admissibleCommands).toEqual(["lift lamp", "lift rope"]);
});

it("takes what opening has shown for things, and not what another answer speaks of", () => {
  const composer = new Composer(new Grammar(), new KnowHow([]), createPerceiver().phrases);
  composer.see(seen(""));
  const after = (command) => composer.see(seen("There is a hook."), command).admissibleCommands;
  expect(after("lift crate")).not.toContain("lift hook");
  expect(after("open crate")).toContain("lift hook");
});
