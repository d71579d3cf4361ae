import { describe, expect, it } from "vitest";
import { parse } from "./sentences.js";

const read = (text, names = [], values = "", subject = undefined) =>
  parse(text, { names, subject, isValue: (word) => values.split(" ").includes(word) });

/** For each sentence and clause, its lists of mentions. */
function shapeOf(sentences) {
  return sentences.map(({ phrases }) => {
    const mentions = phrases.filter(({ referents }) => referents.length > 0);
    const runs = (items, key) =>
      [...new Set(items.map((one) => one[key]))].map((at) => items.filter((one) => one[key] === at));
    return runs(mentions, "clause")
      .map((clause) =>
        runs(clause, "list")
          .map((list) => list.flatMap(({ referents }) => referents).join("+"))
          .join(" "),
      )
      .join(" | ");
  });
}

describe("a text's sentences", () => {
  it.each([
    ["The stew takes a leek, a turnip and a bean.", ["stew leek+turnip+bean"]],
    [
      "The leek and the bean are wet and the turnip and the stew are dry.",
      ["leek+bean wet | turnip+stew dry"],
    ],
    ["The leek is wet, but the bean is dry.", ["leek wet | bean dry"]],
    ["Stock: leek (wet), bean (dry)", ["leek wet | bean dry"]],
    ["Find the leek. It is wet.", ["leek", "leek wet"]],
    ["For the stew:\n - leek\n - bean\n\nThe turnip is dry.", ["stew leek", "stew bean", "turnip dry"]],
    ["Fetch the leeks.", ["leek"]],
  ])("have the clauses and lists of %j", (text, shape) => {
    expect(shapeOf(read(text, ["stew", "leek", "turnip", "bean"], "wet dry"))).toEqual(shape);
  });

  it("name a compound by one of its parts only where nothing else has that name", () => {
    const text = "Wipe the desk.";
    expect(shapeOf(read(text, ["desklamp 1", "desk 1"]))).toEqual(["desk 1"]);
    expect(shapeOf(read(text, ["desklamp 1"]))).toEqual(["desklamp 1"]);
  });

  it("name a thing in full, by its kind or by its noun, but not after another's adjective", () => {
    const names = ["tin cup", "jar 1", "jar 2"];
    expect(shapeOf(read("A tin cup. The cup. Any jar. Jar 2. A gold cup.", names, "gold"))).toEqual([
      "tin cup",
      "tin cup",
      "jar 1+jar 2",
      "jar 2",
      "gold",
    ]);
  });

  it("are about their subject where a pronoun has nothing else", () => {
    expect(shapeOf(read("It is wet.", ["leek"], "wet", "leek"))).toEqual(["leek wet"]);
  });

  it("give numbers in one unit, and clock times in seconds", () => {
    const [{ phrases }] = read("Bring 2 kg 300 g by 9:05, or twelve.");
    expect(phrases.flatMap(({ quantity }) => quantity?.value ?? [])).toEqual([2_300_000, 32_700, 12]);
  });
});

it("takes a thing's noun for a verb where an article follows it", () => {
  expect(shapeOf(read("Chop the leek. Fry the chop.", ["lamb chop", "leek"]))).toEqual(["leek", "lamb chop"]);
});
