import { describe, expect, it } from "vitest";
import { Experience } from "../study/experience.js";
import { acceptanceOf, noteAcceptance } from "./acceptance.js";

const deed = (text) => ({ verb: text.split(" ")[0], args: text.split(" ").slice(1) });

/** Each command is accepted if it ends in "!". */
function chancesAfter(...commands) {
  const experience = new Experience();
  for (const command of commands) {
    const changed = command.endsWith("!");
    noteAcceptance(experience, {
      ...deed(command.replace("!", "")),
      changed,
      reward: 0,
      isRefused: !changed,
    });
  }
  return (command) => acceptanceOf(experience, deed(command));
}

describe("the chance that a game accepts a built command", () => {
  it("is low for a word of the prose that no command has worked with", () => {
    const chance = chancesAfter("lift mood", "kick mood", "rub mood", "lift plank!", "lift nail!");
    expect(chance("paint mood")).toBeLessThan(chance("paint stool"));
    expect(chance("paint stool")).toBeLessThan(chance("paint plank"));
  });

  it("blames no thing for a verb that has never worked, and then tells the things apart", () => {
    const taken = ["lift plank!", "lift saw!", "lift nail!"];
    const before = chancesAfter(...taken, "cut plank saw", "cut plank saw");
    expect(before("cut plank saw")).toBe(before("cut plank nail"));
    const after = chancesAfter(...taken, "cut plank saw!", "cut plank nail", "cut plank nail");
    expect(after("cut plank saw")).toBeGreaterThan(2 * after("cut plank nail"));
  });

  it("is high for a new noun if the verb is hardly ever refused, however often others are", () => {
    const nouns = ["mood", "wind", "dusk", "rain", "mist", "hum"];
    const chance = chancesAfter(
      ...nouns.flatMap((noun) => [`lift ${noun}`, ...Array(4).fill(`name ${noun}!`)]),
    );
    expect(chance("name stool")).toBeGreaterThan(0.7);
    expect(chance("lift stool")).toBeLessThan(0.3);
  });
});
