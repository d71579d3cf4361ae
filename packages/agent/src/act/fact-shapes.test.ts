import { expect, it } from "vitest";
import { readPolicy } from "../policy-file.js";
import { Grammar } from "../text/grammar.js";
import { NameCheck } from "./name-check.js";

const grammarOf = (text) => new Grammar(readPolicy(text).rules.map(({ rule }) => rule.head));

function warningsOf(policy) {
  const check = new NameCheck(policy);
  check.observe({ description: "You see a bed.", commandTemplates: ["put {o} on {s}", "look at {o}"] });
  return check.warnings();
}

it.each([
  ['fills(put, 1, "anything hold").', 'is neither "anything held" nor'],
  ['fills(putt, 2, "bed").', 'Did you mean "put"?'],
  ['in_sight(putt, "bed").', 'Did you mean "put"?'],
  ['fills(put, "bed").', "fills takes a verb, and then a number"],
  ['fills(put, 0, "bed").', "a number from 1 to 9"],
  ['fills(put, two, "bed").', "a number from 1 to 9"],
  ['fills(put, 1000000000, "bed").', "a number from 1 to 9"],
  ['in_sight(put, 2, "bed").', "in_sight takes a verb, and then a list"],
  ['in_sight(put, "").', "a list such as"],
  ["needs(put, hold(1)).", "held(N), near(W)"],
  ["does(put, halp).", "one of inform, take"],
  ['command_forms("put {o on").', "has a lone brace"],
])("warns of the slip in %s", (fact, warning) => {
  expect(warningsOf(`\n${fact}`)).toEqual([expect.stringContaining(warning)]);
  expect(warningsOf(`\n${fact}`)[0]).toMatch(/^policy\.lp:2: /);
});

it("says nothing of sound facts, or of a verb that these games lack", () => {
  const policy = `fills(put, 1, "anything held; bed"). needs(put, held(1)). does(look_at, inform).
    does(unlock, help). command_forms("put {o} on {s}"). seen_after(put, 2, ", a x").`;
  expect(warningsOf(policy)).toEqual([]);
});

it.each(["bed;sofa", "Bed, Sofa", " bed ; sofa; "])("reads the list %j as a clean one", (list) => {
  expect(grammarOf(`fills(put, 2, "${list}").`)).toEqual(grammarOf('fills(put, 2, "bed; sofa").'));
});

it("keeps the commas of cues and forms, and leaves out a fact with no place or no names", () => {
  const grammar = grammarOf(`seen_after(put, 1, ", a x;. X"). command_forms("robot, grab {o}").
    fills(put, 1000000000, "bed"). in_sight(put, "").`);
  expect([...grammar.seenAfter.get("put/0")]).toEqual([", a x", ". X"]);
  expect([...grammar.forms]).toEqual(["robot, grab {o}"]);
  expect(grammar.fillers.size + grammar.inSight.size).toBe(0);
});
