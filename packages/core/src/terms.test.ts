import fc from "fast-check";
import { expect, it } from "vitest";
import {
  atom,
  compare,
  constant,
  formatAtom,
  formatTerm,
  holds,
  integer,
  not,
  ruleSchema,
  textOf,
  unsafeVariables,
  variable,
} from "./terms.js";

const [X, Y] = [variable("X"), variable("Y")];

it.each([
  ["red apple", "red_apple"],
  ["red_apple", '"red_apple"'],
  ["not", '"not"'],
  ["T-shirt", '"T-shirt"'],
  ["7", '"7"'],
  ["a\0b", '"a\u00010000b"'],
  ["\uD800\u0001😀", '"\u0001d800\u00010001😀"'],
  ['a"\\\n', '"a\\"\\\\\\n"'],
])("writes %j as %s", (text, written) => {
  expect(formatTerm(constant(text))).toBe(written);
});

it("gets any text back from its constant", () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[a-c1 _]*$/));
  fc.assert(
    fc.property(texts, (text) => textOf(constant(text)) === text),
    { seed: 1 },
  );
});

it("refuses numbers that clingo would wrap or cannot read", () => {
  for (const value of [2 ** 31, 0.5, Number.NaN]) expect(() => integer(value)).toThrow(RangeError);
  expect(formatAtom(atom("p", integer(-0), integer(-(2 ** 31))))).toBe("p(0, -2147483648)");
});

it("counts only positive atoms as binding a variable", () => {
  const unsafe = (...body: Parameters<typeof unsafeVariables>[0]["body"]) =>
    unsafeVariables({ head: atom("p", X), body });
  expect(unsafe(not(atom("q", X)))).toEqual(["X"]);
  expect(unsafe(holds(atom("q", X)), compare(X, "<", Y))).toEqual(["Y"]);
  expect(unsafe(holds(atom("q", X)), not(atom("r", X, variable("_"))))).toEqual([]);
});

it("accepts no name that could carry program text", () => {
  const accepts = (head: unknown) => ruleSchema.safeParse({ head, body: [] }).success;
  expect(accepts(atom("p", X))).toBe(true);
  expect(accepts(atom("p. q"))).toBe(false);
  expect(accepts(atom("p", variable("X). q(X")))).toBe(false);
});
