import type { Environment } from "@explorer/core";
import { expect, it } from "vitest";
import { play } from "../testing/training.js";

/** One room with a note to read, where the first push ends the game. */
function room(objective: string, note: string, things: readonly string[]): Environment {
  const state = (feedback: string, won: boolean) => ({
    objective,
    feedback,
    description: "-= Hall =-",
    inventory: "",
    admissibleCommands: ["read note", ...things.map((name) => `push ${name}`)],
    commandTemplates: ["read {o}", "push {o}"],
    score: Number(won),
    maxScore: 1,
    won,
    lost: false,
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => state("", false),
    step: (command) => (command === "read note" ? state(note, false) : state("", true)),
    close() {},
  };
}

const ORDER = ["First push the drum.", "Then push the bell."];
const WEIGHTS = ["The drum weighs 2 kg.", "The bell weighs 5 kg."];

it.each([
  ["asked(push, X)", ORDER, 'asked(push, drum), from "First push the drum."'],
  ["due(text, X)", ORDER, 'due(text, drum), from "First push the drum."'],
  ["next(text, X)", ORDER, 'next(text, drum), from "First push the drum."'],
  ["final(text, X)", ORDER, 'final(text, bell), from "Then push the bell."'],
  ["quoted(push, X)", ["Push the drum."], 'quoted(push, drum), from "Push the drum."'],
  ["drum(X), heard(weighs)", WEIGHTS.slice(0, 1), 'heard(weighs), from "The drum weighs 2 kg."'],
  ["least(all, X)", WEIGHTS, 'least(all, drum), from "The drum weighs 2 kg."'],
  ["works_out(sum, X)", ["Add 3 and 4."], 'works_out(sum, key_7), from "Add 3 and 4."'],
])("an explanation quotes the sentence behind %s", async (body, note, line) => {
  const game = room("Play well.", note.join(" "), ["bell", "drum", "key 7"]);
  const { decisions } = await play(`read(note).\npush(X) :- ${body}.`, game);
  expect(decisions.at(-1)?.explanation?.at(-1)).toBe(`  ${line}`);
});
