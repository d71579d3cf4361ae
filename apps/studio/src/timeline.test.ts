import { describe, expect, it } from "vitest";
import { rulesOf } from "./rules.js";
import { livesOf } from "./timeline.js";

const NAMED = "insert(X, fridge) :- called(apple, X).";
const LIFTED = "insert(X, fridge) :- is_a(X, edible_fruit).";
const excepted = (name: string) => `${LIFTED.slice(0, -1)}, not ${name}(X).\n${name}(X) :- rotten(X).`;

describe("a rule's life", () => {
  it("runs from the rule that it replaced to its exception, however that is numbered", () => {
    const policies = [NAMED, LIFTED, excepted("ab1"), excepted("ab7")];
    expect(
      livesOf(policies.map((policy, place) => ({ episode: place + 1, when: "", policy }))),
    ).toMatchObject([
      {
        core: NAMED,
        spans: [[1, 2]],
        events: [
          { episode: 1, kind: "appeared" },
          { episode: 2, kind: "dropped", about: [LIFTED] },
        ],
      },
      {
        core: LIFTED,
        spans: [[2, null]],
        events: [
          { episode: 2, kind: "lifted", about: [NAMED] },
          { episode: 3, kind: "exception", about: ["rotten(X)"] },
        ],
      },
    ]);
  });

  it("is told from what is known of the game", () => {
    const policy =
      "% A policy for text games.\ndoes(pick, take).\nfound_at(apple, shelf).\npick(A) :- is(here, A).";
    expect(rulesOf(policy).map(({ action, isKnowledge }) => [action, isKnowledge])).toEqual([
      ["pick(A)", false],
      ["does(pick, take)", true],
      ["found_at(apple, shelf)", true],
    ]);
  });
});
