import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { Memory } from "./memory.js";
import { renamingIn } from "./renaming.js";
import { SceneReader } from "./scene.js";

/** What the first command's thing is called at the end. Each step is a command, its answer and what is then in hand. */
function nameAfter(...steps) {
  const reader = new SceneReader(createPerceiver().begin());
  const sight = (feedback, held, here) =>
    reader.read({
      ...{ objective: "", score: 0, won: false, lost: false, feedback, isComposed: true },
      description: `-= Cave =-\nYou see ${here.map((name) => `a ${name}`).join(" and ")}.`,
      inventory: `You are carrying: ${held.map((name) => `a ${name}`).join(", ") || "nothing"}.`,
      admissibleCommands: [...here, ...held].flatMap((name) => [`take ${name}`, `rub ${name}`]),
      commandTemplates: ["take {o}", "rub {o}"],
    });
  let memory = Memory.of(sight("", [], ["torch", "rock"]));
  for (const [command, feedback, ...held] of steps)
    memory = memory.after(command, sight(feedback, held, ["rock"]));
  return renamingIn(memory)("torch", memory.events[0]);
}

const taken = ["take torch", "Taken.", "torch"];

it("follows a thing in hand that changes by itself, however often", () => {
  expect(nameAfter(taken)).toBe("torch");
  expect(nameAfter(taken, ["rub rock", "Rough.", "stub"], ["rub rock", "Rough.", "cinder"])).toBe("cinder");
});

it("follows a thing whose full name shows when it is picked up", () =>
  expect(nameAfter(["take torch", "Taken.", "pine torch"])).toBe("pine torch"));

it("does not take what a command makes for what it used up", () => {
  expect(nameAfter(taken, ["rub torch", "Done.", "coin"])).toBe("torch");
  expect(nameAfter(taken, ["rub rock", "A troll pays you a coin.", "coin"])).toBe("torch");
});
