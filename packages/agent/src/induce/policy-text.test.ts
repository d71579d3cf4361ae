import { expect, it } from "vitest";
import { readPolicy } from "../policy-file.js";
import { formatPolicy } from "./policy-text.js";

it("lets no bar behind the list raise a rule's confidence, or overrule the rule", () => {
  const clauses = readPolicy("take(egg). avoid(take(pan)).").rules.map(({ rule }) => [rule]);
  const text = formatPolicy(clauses, undefined, {}, [
    { right: 0, wrong: 9 },
    { right: 99, wrong: 0, isApart: true },
  ]);
  expect(readPolicy(text).rules.map(({ confidence }) => confidence)).toEqual([0.05, 0.05]);
});
