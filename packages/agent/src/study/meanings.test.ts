import { createRandom, formatAtom } from "@explorer/core";
import { expect, it } from "vitest";
import { KnowHow } from "../text/know-how.js";
import { cuesIn } from "../text/meanings.js";
import { areFreelyWorded, goalOf, meaningsOf, misreadAmong } from "./meanings.js";

const SLANG = { sail: "cloth", rope: "line", mast: "stick", hull: "bottom" };
const PARTS = Object.keys(SLANG);

const goalsOf = (objectiveOf, partOf = (turn) => PARTS[turn % 4]) =>
  Array.from({ length: 60 }, (_, turn) =>
    goalOf(turn, objectiveOf(turn), [{ verb: "mend", args: [`${partOf(turn)} 1`] }], PARTS),
  ).flat();

it("learns which word asks for which thing, and credits only the most telling", () => {
  const facts = meaningsOf(goalsOf((turn) => `Please see to the ${SLANG[PARTS[turn % 4]]}s now.`));
  expect(facts.map(({ head }) => formatAtom(head)).sort()).toEqual([
    "means(bottom, mend(hull))",
    "means(cloth, mend(sail))",
    "means(line, mend(rope))",
    "means(stick, mend(mast))",
  ]);
});

it("prefers a likelier thing that may still be found, and then the best of those seen", () => {
  const { meanings } = new KnowHow(meaningsOf(goalsOf((turn) => `Mend the ${SLANG[PARTS[turn % 4]]}.`)));
  const best = (objective, seen, mayFind) =>
    meanings.bestFor(objective, "mend", { offered: seen, seen: new Set(seen), mayFind });
  expect(best("The LINE by the oarlock.", ["oarlock", "rope"], true)).toBe("rope");
  expect(best("The line by the lock.", ["oarlock"], true)).toBe("rope");
  expect(best("The line by the lock.", ["oarlock"], false)).toBe("oarlock");
  expect(best("Do something.", ["oarlock", "rope"], false)).toBeUndefined();
});

it("gives a word no credit for the games that a surer word explains", () => {
  // "Mast" mostly comes with "stick", which asks for the mast. Without it, it only says where to work.
  const objectiveOf = (turn) =>
    `Mend the ${SLANG[PARTS[turn % 4]]} ${turn % 4 === 2 || turn % 12 === 0 ? "by the mast " : ""}now.`;
  const { meanings } = new KnowHow(meaningsOf(goalsOf(objectiveOf)));
  expect(meanings.likelyIn(objectiveOf(0)).map(({ noun }) => noun)).toEqual(["sail"]);
});

it("counts an objective's last word apart, and leaves out where a thing comes from", () => {
  expect(cuesIn("Take the Oars from the big boat to the boat")).toEqual([
    "take",
    "the",
    "oar",
    "to",
    "boat.",
  ]);
});

it("names the games that needed another thing than their words ask for", () => {
  const goals = goalsOf(
    (turn) => `Mend the ${SLANG[PARTS[turn % 4]]}.`,
    (turn) => PARTS[(turn + Number(turn === 7)) % 4],
  );
  expect([...misreadAmong(goals, new KnowHow(meaningsOf(goals)).meanings)]).toEqual([7]);
});

it("tells free wording from templates, though those may have words for things", () => {
  expect(areFreelyWorded(goalsOf((turn) => `Mend the ${SLANG[PARTS[turn % 4]]}.`))).toBe(false);
  expect(areFreelyWorded(goalsOf((turn) => `Mend the ${turn % 3 ? "old" : `odd${turn}`} thing.`))).toBe(true);
});

it("learns nothing from words that name their things, or that foretell nothing", () => {
  const random = createRandom(1);
  expect(meaningsOf(goalsOf((turn) => `Mend the ${PARTS[turn % 4]}.`))).toEqual([]);
  expect(
    meaningsOf(
      goalsOf(
        (turn) => `Order no${turn % 25}.`,
        () => random.pick(PARTS),
      ),
    ),
  ).toEqual([]);
});
