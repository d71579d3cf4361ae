import { createRandom, formatAtom } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { describePolicy } from "./act/describe.js";
import { Router } from "./act/routes.js";
import { createFactAgent } from "./fact-agent.js";
import { FactTable } from "./state/facts.js";

const NO_TEXT = { objective: "", feedback: "", description: "", inventory: "", commandTemplates: [] };
const seen = (facts, admissibleCommands) => ({
  ...NO_TEXT,
  facts,
  admissibleCommands,
  score: 0,
  won: false,
  lost: false,
});

function begin(policy: string, kind = "auto") {
  const solver = createSolver(kind);
  onTestFinished(() => solver.close());
  return createFactAgent({ solver, policy, policyFile: "p.lp" }).begin({
    random: createRandom(1),
    explain: true,
  });
}

const KITCHEN = seen(
  ["ripe(fig)", "ripe(pear)", "sour(lime)", "wormy(fig)"],
  ["eat fig", "eat pear", "eat lime", "sell fig", "wait"],
);
const POLICY = `sell(X) :- ripe(X).  %! confidence=0.5
eat(X) :- ripe(X), not ab1(X).  %! confidence=0.9
  ab1(X) :- wormy(X).
avoid(eat(X)) :- sour(X).  %! confidence=0.9
`;

describe.each(["native", "clingo"])("with the solver %s", (kind) => {
  it("follows the surest rule, and proves its choice", async () => {
    expect(await begin(POLICY, kind).act(KITCHEN)).toMatchObject({
      command: "eat pear",
      confidence: 0.9,
      explanation: [
        "By line 2, eat(X) :- ripe(X), not ab1(X).",
        "  admissible(eat(pear))",
        "  ripe(pear)",
        "  not ab1(pear)",
      ],
    });
  });
});

it("says for each other command what decided against it", async () => {
  const { whyNot } = await begin(POLICY).act(KITCHEN);
  expect(whyNot("eat fig")).toEqual([
    "Not by line 2, eat(X) :- ripe(X), not ab1(X).",
    "  not ab1(fig) fails:",
    "    ab1(fig), by ab1(X) :- wormy(X).",
    "      wormy(fig)",
  ]);
  expect(whyNot("eat lime")[0]).toMatch(/^eat\(lime\) is avoided by line 4/);
  expect(whyNot("sell fig").at(-1)).toBe(
    'But "eat pear" has the confidence 0.9 of line 2, and "sell fig" only the confidence 0.5 of line 1.',
  );
  expect(whyNot("wait")).toEqual(["No rule that asks for an action has a head that matches wait."]);
});

it("repeats nothing in a state: it goes down the rules, then explores, and takes what is avoided last", async () => {
  const episode = begin(POLICY);
  const decisions = [];
  while (decisions.length < 5) decisions.push(await episode.act(KITCHEN));
  expect(decisions.map(({ kind }) => kind)).toEqual(["rule", "rule", "explore", "explore", "explore"]);
  expect([0, 1, 4].map((step) => decisions[step].command)).toEqual(["eat pear", "sell fig", "eat lime"]);
});

it("tries again as often as the policy's patience allows", async () => {
  const episode = begin(`${POLICY}patience(2).`);
  const commands = [];
  while (commands.length < 3) commands.push((await episode.act(KITCHEN)).command);
  expect(commands).toEqual(["eat pear", "eat pear", "sell fig"]);
});

it("takes an action that full ASP derives, and one whose verb is also a fact", async () => {
  expect((await begin("1 { eat(X) : sour(X) } 1.").act(KITCHEN)).command).toBe("eat lime");
  const doors = seen(["door(a)", "door(b)", "open(a)"], ["open a", "open b"]);
  expect((await begin("command(open, X) :- door(X), not open(X).").act(doors)).command).toBe("open b");
});

it("finishes a journey before a higher rule begins another", async () => {
  const episode = begin(`left :- at(A), next(B, A), route(line, A, B, Z), coin(Z).
right :- at(A), next(A, B), route(line, A, B, Z), coin(Z).
map_link(line, A, B) :- next(A, B).  map_link(line, B, A) :- next(A, B).  map_origin(line, A) :- at(A).`);
  const at = (place, ...coins) =>
    seen(
      [`at(${place})`, "next(1,2)", "next(2,3)", "next(3,4)", ...coins.map((coin) => `coin(${coin})`)],
      ["left", "right"],
    );
  expect((await episode.act(at(2, 4))).command).toBe("right");
  const decision = await episode.act(at(3, 1, 4));
  expect([decision.command, decision.whyNot("left").at(-1)]).toEqual([
    "right",
    'But "right" goes on with the journey to 4, and "left" does not.',
  ]);
});

it("gives as routes just the first steps of the shortest ways that pass no barred place", () => {
  const place = fc.nat(6);
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place), { maxLength: 20 }), place, (links, barred) => {
      const table = new FactTable();
      const facts = [
        ...links.map(([a, b]) => `map_link(m,${a},${b})`),
        "map_origin(m,0)",
        `map_barred(m,${barred})`,
      ];
      const [ways] = new Router().waysIn(facts.map((fact) => table.read(fact))).values();
      const reaches = (from, to, steps): boolean =>
        steps === 0
          ? from === to
          : from !== barred && links.some(([a, b]) => a === from && reaches(b, to, steps - 1));
      const expected = [1, 2, 3, 4, 5, 6].flatMap((target) => {
        const starts = (steps) => links.filter(([a, b]) => a === 0 && b !== 0 && reaches(b, target, steps));
        const shortest = [0, 1, 2, 3, 4, 5].map(starts).find(({ length }) => length > 0) ?? [];
        return shortest.map(([, step]) => `route(m, 0, ${step}, ${target})`);
      });
      expect(new Set([...ways.values()][0].routes.map(formatAtom))).toEqual(new Set(expected));
    }),
    { seed: 1 },
  );
});

it("is described in the order in which its rules are consulted", () => {
  const views = describePolicy(
    `${POLICY}wait :- admissible(wait), unmet(fed(_)).  %! confidence=0.1\nunmet(fed(A)) :- goal(fed(A)), not fed(A).`,
  );
  expect(views.map(({ rank, reading }) => [rank, reading])).toEqual([
    [1, "Do eat(X) if ripe(X) holds, unless wormy(X) holds."],
    [2, "Do not eat(X) if sour(X) holds."],
    [3, "Do sell(X) if ripe(X) holds."],
    [4, "Do wait if the goal fed(_) is unmet."],
    [null, "unmet(fed(A)) holds if fed(A) is a goal and fed(A) does not hold."],
  ]);
});
