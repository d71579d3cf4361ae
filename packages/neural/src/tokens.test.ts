import fc from "fast-check";
import { expect, it } from "vitest";
import { phrasesOf } from "./tokens.js";

it("ends a phrase with its sentence or line", () => {
  expect(phrasesOf("-= Café =-\r\nA T-shirt. What!? $$$", 9)).toEqual([
    ["café"],
    ["a", "t", "shirt"],
    ["what"],
  ]);
});

it("cuts long sentences, and stops at the cap", () => {
  expect(phrasesOf("word ".repeat(100), 30).map(({ length }) => length)).toEqual([12, 12, 6]);
});

it("gives short, non-empty phrases for any text", () => {
  const property = fc.property(fc.string({ unit: "binary", size: "large" }), (text) => {
    const phrases = phrasesOf(text, 20);
    return phrases.flat().length <= 20 && phrases.every(({ length }) => length >= 1 && length <= 12);
  });
  fc.assert(property, { seed: 1 });
});
