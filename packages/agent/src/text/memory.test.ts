import { createPerceiver } from "@explorer/perception";
import { expect, it } from "vitest";
import { Memory } from "./memory.js";
import { SceneReader } from "./scene.js";

/** Whether each built command is taken to have changed the game, from its answer and the state of the gate after it. */
function changes(...steps) {
  const reader = new SceneReader(createPerceiver().begin());
  const sight = (feedback, gate) =>
    reader.read({
      ...{ objective: "", inventory: "You carry nothing.", score: 0, won: false, lost: false, feedback },
      description: `You are in the yard. You see a lever and a rope. The gate is ${gate}.`,
      admissibleCommands: ["pull lever", "pull rope"],
      commandTemplates: ["pull {o}"],
      isComposed: true,
    });
  let memory = Memory.of(sight("", "shut"));
  for (const [command, feedback, gate] of steps) memory = memory.after(command, sight(feedback, gate));
  return memory.events.map(({ changed }) => changed);
}

it("gives a change to a command whose answer is new, though it names nothing", () =>
  expect(changes(["pull rope", "No use.", "shut"], ["pull lever", "Click.", "ajar"])).toEqual([false, true]));

it("takes a known refusal for one, though the game has changed by itself", () =>
  expect(changes(["pull rope", "No use.", "shut"], ["pull lever", "No use.", "ajar"])).toEqual([
    false,
    false,
  ]));

it("takes a denial for a refusal, though it is new and names the thing", () => {
  expect(changes(["pull lever", "The lever isn't loose.", "ajar"])).toEqual([false]);
  expect(changes(["pull lever", "You pull the lever. Not bad.", "ajar"])).toEqual([true]);
});
