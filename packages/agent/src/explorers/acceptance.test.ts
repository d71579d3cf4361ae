import { describe, expect, it } from "vitest";
import { Experience } from "../study/experience.js";
import { acceptanceOf, noteAcceptance } from "./acceptance.js";

const deed = (text) => ({ verb: text.split(" ")[0], args: text.split(" ").slice(1) });

const held = new Set(["coin", "cup"]);

/** A command changes something if it ends in "!", and gets a reply about its thing if it ends in "?". Its answer may follow a colon. */
function chancesAfter(...steps) {
  const experience = new Experience();
  for (const [command, answer = ""] of steps.map((step) => step.split(":"))) {
    const [changed, done] = [command.endsWith("!"), deed(command.replace(/[!?]/, ""))];
    const isRefused = !changed && !command.endsWith("?");
    experience.of(done.verb).changed += Number(changed);
    noteAcceptance(experience, { ...done, before: { held }, answer, changed, reward: 0, isRefused });
  }
  return (command) => acceptanceOf(experience, deed(command), held);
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

  it("stays as high as a new noun's for a thing that is refused in many ways", () => {
    const chance = chancesAfter(
      ...["lift plank!", "lift nail!", "lift kiln:Too heavy.", "kick kiln:Ouch.", "rub kiln:It is hot."],
      ...["lift mood:No such thing.", "kick mood:No such thing.", "rub mood:No such thing."],
    );
    expect(chance("paint kiln")).toBe(chance("paint stool"));
    expect(chance("paint mood")).toBeLessThan(chance("paint kiln"));
  });

  it("takes a mere reply for a refusal once the verb has changed something", () => {
    const replies = Array(3).fill("lift porter?");
    expect(chancesAfter(...replies)("lift porter")).toBe(1);
    expect(chancesAfter(...replies, "lift plank!")("lift porter")).toBeLessThan(0.3);
  });

  it("is low for a thing that is not in hand, if the verb has only worked with those that are", () => {
    const chance = chancesAfter("toss coin!", "toss plank", "toss nail", "toss saw");
    expect(chance("toss cup")).toBeGreaterThan(1.5 * chance("toss stool"));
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
