import type { Mention, Text } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { read, readAll, type Step } from "./testing/read.js";

const HALL: Step = {
  description: "-= Hall =-",
  admissibleCommands: [
    ...["lute", "mask", "red urn", "blue urn"].map((name) => `take ${name}`),
    ...["read note", "examine lute", "go north", "go east"],
  ],
  commandTemplates: ["take {o}", "read {o}", "examine {o}", "go north", "go east"],
};

function answer(feedback: string, command = "read note"): Text | undefined {
  return read(HALL, { command, feedback }).texts?.find(({ source }) => source === "text");
}

/** What a mention stands for, or its own name after "?" if that is nothing known. */
const meant = ({ name, referents }: Mention): string => referents.join("/") || `?${name}`;

const groupsIn = (text?: Text) =>
  text?.clauses.map(({ groups }) => groups.map((group) => group.map(meant).join("+")));

describe("clauses", () => {
  it.each([
    ["The lute is by the shepherd.", [["lute", "?shepherd"]]],
    ["The lute, the mask and the red urn are fragile.", [["lute+mask+red urn"]]],
    ["The lute is old and the mask is new.", [["lute"], ["mask"]]],
    ["The lute is old. It weighs 2 kg.", [["lute"], ["lute"]]],
    ["The mask is green and weighs 5 marks.", [["mask"], ["mask"]]],
    ["Take the LUTE.\r\nTake the mask.", [["lute"], ["mask"]]],
  ])("of %j have their mentions in order", (text, groups) => {
    expect(groupsIn(answer(text))).toEqual(groups);
  });

  it("keep their own words and qualities", () => {
    expect(answer("The lute is old and the mask is new.")?.clauses).toMatchObject([
      { words: ["old"], qualities: ["old"] },
      { words: ["new"], qualities: ["new"] },
    ]);
  });

  it("are about the command's thing where they name no other", () => {
    const text = answer("It sounds hollow.", "examine lute");
    expect([text?.speaker, groupsIn(text), text?.clauses[0]?.qualities]).toEqual([
      "lute",
      [["lute"]],
      ["hollow"],
    ]);
  });

  it.each([
    ["The lute weighs 2 kg 300 g.", { value: 2_300_000, measure: "mass" }],
    ["The mask weighs 5 marks.", { value: 5, measure: "mark" }],
  ])("hold the number of %j", (text, quantity) => {
    expect(answer(text)?.clauses[0]?.quantities).toEqual([quantity]);
  });

  it.each([
    ["Bring two urns.", 2],
    ["Bring all the urns.", null],
  ])("say how many things %j means", (text, count) => {
    expect(answer(text)?.clauses[0]?.groups).toMatchObject([[{ referents: ["red urn", "blue urn"], count }]]);
  });

  it.each([
    ["The cellar lies north of the hall.", { from: "hall", direction: "north", to: "cellar" }],
    ["From the hall, east leads to the attic.", { from: "hall", direction: "east", to: "attic" }],
  ])("give the way in %j", (text, way) => {
    expect(answer(text)?.ways).toEqual([way]);
  });
});

it.each([
  "Take the mask, then the lute.",
  "Take the mask before the lute.",
  "Take the lute after the mask.",
  "Before you take the lute, take the mask.",
  "Bring these:\n- the mask\n- the lute",
  "1. Take the mask.\n2. Take the lute.",
  "Take the mask. Once you have the mask, take the lute.",
  "What a fine day. Take the mask and the lute.",
])("the steps of %j put the mask first", (text) => {
  expect(answer(text)?.steps.map(({ mentions }) => mentions.map(meant))).toEqual([["mask"], ["lute"]]);
});

describe("texts", () => {
  it("start with the objective", () => {
    const [text] = read({ ...HALL, objective: "Put the lute beside the mask." }).texts ?? [];
    expect([text?.source, groupsIn(text)]).toEqual(["objective", [["lute", "mask"]]]);
  });

  it("leave out answers that say nothing", () => {
    expect(answer("You read the note.")).toBeUndefined();
    expect(answer("You see nothing special about the lute.", "examine lute")).toBeUndefined();
  });

  it("are replaced by a new answer to the same command, and not by the same one", () => {
    const readings = ["Take the mask.", "Take the mask.", "Take the lute."];
    const [, ...percepts] = readAll(
      HALL,
      ...readings.map((feedback) => ({ command: "read note", feedback })),
    );
    const seen = percepts.map(({ texts = [] }) =>
      texts.filter(({ source }) => source === "text").map((text) => [text.since, text.turn, groupsIn(text)]),
    );
    expect(seen).toEqual([[[1, 1, [["mask"]]]], [[1, 2, [["mask"]]]], [[3, 3, [["lute"]]]]]);
  });

  it("are read again when something turns up that they speak of", () => {
    const [, before, after] = readAll(
      HALL,
      { command: "read note", feedback: "The lute is beside the drum." },
      { command: "go north", description: "-= Attic =-", admissibleCommands: ["take brass drum"] },
    ).map(({ texts }) => groupsIn(texts?.find(({ source }) => source === "text")));
    expect([before, after]).toEqual([[["lute", "?drum"]], [["lute", "brass drum"]]]);
  });
});

it.each(["Done.", "Taken."])("keeps no text of the bare acknowledgement %s", (feedback) => {
  const { texts } = read(HALL, { command: "take lute", feedback, inventory: "You carry a lute." });
  expect(texts?.filter(({ source }) => source === "text")).toEqual([]);
});

it("reads a text when a command has no word in it", () => {
  const { texts } = read({
    ...HALL,
    admissibleCommands: ["?", "take lute"],
    objective: "Go, take the lute.",
  });
  expect(groupsIn(texts?.[0])?.flat()).toContain("lute");
});

it.each([
  "Wake the poet first, and after that the duchess.",
  "Wake the poet, and after that the duchess.",
  "Wake the poet, then the duchess.",
])("the steps of %j are about nouns that no command names", (objective) => {
  const [text] = read({ ...HALL, objective }).texts ?? [];
  expect(text?.steps.map(({ mentions }) => mentions.map(meant))).toEqual([["?poet"], ["?duchess"]]);
});
