import { type Atom, createRandom, formatAtom } from "@explorer/core";
import { expect, it } from "vitest";
import {
  createSolver,
  formatLiteral,
  formatRule,
  type Proof,
  parseAtom,
  parseRules,
  prove,
  whyNot,
} from "./index.js";
import { randomProgram } from "./testing/programs.js";

async function modelOf(program: string, facts: readonly Atom[]): Promise<Atom[]> {
  return [...facts, ...((await (await createSolver("native").load(program)).solve(facts)) ?? [])];
}

function sketch({ atom, premises, absent }: Proof): string {
  const parts = [...premises.map(sketch), ...absent.map((missing) => `not ${formatAtom(missing)}`)];
  return parts.length > 0 ? `${formatAtom(atom)} <- [${parts.join("; ")}]` : formatAtom(atom);
}

const program = `
  insert(X, fridge) :- not ab1(X), fruit(X).
  insert(X, fridge) :- age(X, N), N < 3.
  insert(X, bin) :- rotten(X).
  fruit(X) :- apple(X).
  ab1(X) :- rotten(X).`;
const rules = parseRules(program);
const facts = ["apple(a)", "age(a, 1)", "apple(b)", "rotten(b)", "age(b, 9)"].map(parseAtom);

it("proves an atom down to the facts, by the first rule that derives it", async () => {
  const model = await modelOf(program, facts);
  const proof = prove(rules, model, parseAtom("insert(a, fridge)"));
  expect(proof && sketch(proof)).toBe("insert(a, fridge) <- [fruit(a) <- [apple(a)]; not ab1(a)]");
  expect(proof?.rule).toBe(rules[0]);
  expect(prove(rules, model, parseAtom("insert(b, fridge)"))).toBeNull();
});

it("says which exception blocked, which comparison failed and which fact is missing", async () => {
  const model = await modelOf(program, facts);
  const reasons = (goal: string): string[] =>
    whyNot(rules, model, parseAtom(goal)).map((failure) => {
      if (failure.reason === "missing") return `missing ${formatAtom(failure.atom)}`;
      return failure.reason === "blocked" ? sketch(failure.proof) : formatLiteral(failure.literal);
    });
  expect(reasons("insert(b, fridge)")).toEqual(["ab1(b) <- [rotten(b)]", "9 < 3"]);
  expect(reasons("insert(c, fridge)")).toEqual(["missing fruit(c)", "missing age(c, N)"]);
  expect(reasons("insert(a, fridge)")).toEqual([]);
});

it("on random recursive programs, proves every derived atom from the facts alone", async () => {
  let proved = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = randomProgram(createRandom("proofs", seed));
    const given = random.facts().filter(({ predicate }) => predicate < "p2");
    const model = await modelOf(random.rules.map(formatRule).join("\n"), given);
    const check = (proof: Proof | null): void => {
      expect(proof, `seed ${seed}`).not.toBeNull();
      if (!proof?.rule) expect(given, `seed ${seed}`).toContainEqual(proof?.atom);
      for (const atom of proof?.absent ?? []) expect(prove([], model, atom), `seed ${seed}`).toBeNull();
      proof?.premises.forEach(check);
      proved++;
    };
    for (const atom of model) check(prove(random.rules, model, atom));
  }
  expect(proved).toBeGreaterThan(500);
});

it("ends a proof at a given fact that the rules would only derive from itself", () => {
  const proof = prove(parseRules("q :- p. p :- q."), ["p", "q"].map(parseAtom), parseAtom("q"));
  expect(proof && sketch(proof)).toBe("q <- [p]");
});
