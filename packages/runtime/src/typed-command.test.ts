import type { Observation } from "@explorer/core";
import { expect, it } from "vitest";
import { admissibleFor } from "./typed-command.js";

const observation: Observation = {
  ...{ objective: "", feedback: "", description: "", inventory: "", score: 0, won: false, lost: false },
  admissibleCommands: ["take chef's café hat", "say no", "say no."],
  commandTemplates: [],
};

it.each([
  ["Take  chef's\u00A0café hat.", "take chef's café hat"],
  ["take chef’s cafe\u0301 hat", "take chef's café hat"],
  ["say no.", "say no."],
  ["take hat", undefined],
])("reads %j as %j", (typed, meant) => {
  expect(admissibleFor(typed, observation)).toBe(meant);
});
