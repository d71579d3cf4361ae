import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { readPolicy } from "../policy-file.js";
import { KnowHow } from "./know-how.js";
import { Memory } from "./memory.js";
import { optionsOf } from "./options.js";
import { SceneReader } from "./scene.js";
import { Travel } from "./travel.js";

it.each([
  ["admire dog", "The dog is brown.", "asleep", false],
  ["look", "You see a cart, a dog and a lever. The dog is asleep.", "asleep", false],
  ["admire dog", "The dog wakes.", "awake", true],
  ["pull lever", "The lever clicks.", "asleep", true],
])(
  "offers a refused command again only if %s may have changed something: %s",
  (command, answer, dog, isOffered) => {
    const reader = new SceneReader(createPerceiver().begin());
    const sight = (feedback, state) =>
      reader.read({
        ...{ objective: "", inventory: "You carry nothing.", score: 0, won: false, lost: false, feedback },
        description: `You see a cart, a dog and a lever. The dog is ${state}.`,
        admissibleCommands: ["admire dog", "look", "pull lever", "push cart"],
        commandTemplates: ["admire {o}", "look", "pull {o}", "push {o}"],
        isComposed: true,
      });
    const memory = Memory.of(sight("", "asleep"))
      .after("push cart", sight("Nothing happens.", "asleep"))
      .after(command, sight(answer, dog));
    const knowHow = new KnowHow(
      readPolicy("does(pull, help).").rules.map(({ rule }) => ({ ...rule, confidence: 1 })),
    );
    expect(optionsOf(new Travel(memory, knowHow)).some(({ verb }) => verb === "push")).toBe(isOffered);
  },
);
