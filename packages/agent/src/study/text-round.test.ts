import { createSolver } from "@explorer/logic";
import { createPerceiver } from "@explorer/perception";
import { describe, expect, it } from "vitest";
import { startingProgress } from "../teach/progress.js";
import { unseen } from "./experience.js";
import { startingText } from "./text-progress.js";
import { TextRound } from "./text-round.js";

const lesson = (game, answers = []) => ({ game, knowledge: { answers }, labels: [] });
const reading = { verb: "sniff", args: ["jar"], text: "It smells of tar.", isReading: true };

/** Two games, of which the first has faults, and a verb whose answers differ while it changes nothing. */
function progressWith(lessons, score, tallies = []) {
  const verbs = [["sniff", { ...unseen(), tries: 20, answers: ["It smells of tar.", "It smells sweet."] }]];
  return {
    ...startingProgress(),
    records: [0, 1].map((game) => ({ game, isHeldBack: false, studies: 1, isFaulty: game === 0 })),
    check: { games: 2, isHeldBack: false, score, won: score },
    text: { ...startingText(), verbs, lessons, tallies },
  };
}

/** The games that still have lessons, after a round with no steps to spend. */
async function gamesKept(progress) {
  const options = {
    games: { names: ["one", "two"] },
    budget: { steps: 0, episodes: 0 },
    solver: createSolver("native"),
    seed: 1,
  };
  await new TextRound(options, progress, createPerceiver()).gather();
  return progress.text.lessons.map(({ game }) => game);
}

describe("a verb that is found to inform after the lessons were made", () => {
  it("has the faulty games taught anew, though search has used it since", async () => {
    const progress = progressWith([lesson(0), lesson(1)], 0.5, [["read\nsniff", 3]]);
    expect(await gamesKept(progress)).toEqual([1]);
    expect(progress.text.tallies).toContainEqual(["read\nsniff", 3]);
  });

  it("does so only once", async () => {
    const progress = progressWith([lesson(0), lesson(1)], 0.5);
    await gamesKept(progress);
    progress.text.lessons.push(lesson(0));
    expect(await gamesKept(progress)).toEqual([1, 0]);
  });

  it("leaves the lessons alone if one has its answer, or if the policy wins", async () => {
    expect(await gamesKept(progressWith([lesson(0), lesson(1, [reading])], 0.5))).toEqual([0, 1]);
    expect(await gamesKept(progressWith([lesson(0), lesson(1)], 1))).toEqual([0, 1]);
  });
});
