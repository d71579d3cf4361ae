import { formatAtom } from "@explorer/core";
import { expect, test } from "vitest";
import { Describer } from "./describer.js";
import { EpisodeMemory } from "./memory.js";

test("describes a thing by this episode's history when a perceiver reuses it across episodes", () => {
  const cup = {
    name: "cup",
    head: "cup",
    modifiers: [],
    states: [],
    types: [],
    room: "Hall",
    held: false,
    inObjective: false,
    named: false,
    told: [],
    shown: [],
  };
  const percept = {
    room: "Hall",
    things: new Map([["cup", cup]]),
    actions: [],
    exits: [],
    objectiveWords: [],
  };
  const observation = {
    objective: "",
    feedback: "",
    description: "Hall",
    inventory: "",
    admissibleCommands: [],
    commandTemplates: [],
    score: 0,
    won: false,
    lost: false,
  };
  const describer = new Describer();
  const factsAfter = (verb) => {
    const memory = new EpisodeMemory(observation, percept);
    const history = memory.history("cup");
    history.done.add(verb);
    history.revision++;
    return describer.profile(cup, memory).facts.map(formatAtom);
  };

  expect(factsAfter("rinse")).toEqual(["unplaced(X)", "done(rinse, X)"]);
  expect(factsAfter("polish")).toEqual(["unplaced(X)", "done(polish, X)"]);
});
