// Policies are drawn at random, and every reason for or against every command is put to a solver of the test's own.
import { describePolicy, inWords } from "@explorer/agent";
import { createRandom, formatAtom, hypernymPath } from "@explorer/core";
import { createPuzzle, generatePuzzle } from "@explorer/env-puzzles";
import { createSolver, formatLiteral, parseAtom, parseRules } from "@explorer/logic";
import { afterAll, expect, it } from "vitest";
import { createGame as courier } from "../../../examples/facts/courier.mjs";
import { createGame as florist } from "../../../examples/text/florist.mjs";
import { evaluate } from "./evaluate.js";
import { loadOntology } from "./parts.js";
import { resolveSettings } from "./settings.js";
import { tidyGames } from "./testing/games.js";
import { shelves } from "./testing/shelves.js";

const TEXT = {
  frame: `% A policy for text games.
does(read, inform). does(examine, inform). does(take, take). does(pick, take). does(put, help). does(drop, lose).
haste(2). wording("you is are in the want something").
ab1(A) :- is(last, A).`,
  conditions: [
    "mentions(objective, A)",
    "mentions(step, A)",
    "due(objective, any, A)",
    "next(here, C, A)",
    "linked(rooms, A, C), mentions(text, C)",
    "is_a(A, artifact)",
    "not is(held, A)",
    "not ab1(A)",
    "count(held, N), N < 1",
  ],
};
const SHELVES = {
  frame: "ab1(A) :- cracked(A).",
  conditions: ["colour(A, C), label(D, C)", "not ab1(A)", "cracked(A)", "is_a(A, container)"],
};
const COURIER = {
  frame: "map_link(roads, A, B) :- road(A, B).\nmap_origin(roads, A) :- van(A).",
  conditions: ["van(C), route(roads, C, A, Z), at(_, Z)", "van(C), route(roads, C, A, _)", "not loaded(A)"],
};
/** Each has a name, the makings of its policies, their number, and its games. */
const FAMILIES = [
  ["florist", TEXT, 4, (seed) => florist("train", seed)],
  ["tidy", TEXT, 1, (seed) => tidyGames(seed + 1)[seed]],
  ...["museum", "rehearsal", "regatta"].map((family) => [
    family,
    TEXT,
    3,
    (seed) => createPuzzle(generatePuzzle({ family, split: "train", seed })),
  ]),
  ["shelves", SHELVES, 6, (seed) => shelves(seed, { boxes: 6, slips: 0.8, isSeeded: true })],
  ["courier", COURIER, 8, (seed) => courier({ towns: 6, parcels: 3 }, seed)],
];

const settings = resolveSettings({ maxSteps: 14 });
const ontology = await loadOntology("wordnet", settings);
const solver = createSolver("native");
afterAll(() => solver.close());

async function play(policy, game, explain = true) {
  const { episodes } = await evaluate({
    run: { settings, policy, explorerState: null },
    games: [game],
    explain,
  });
  return episodes[0];
}

/** Rules for and against the actions that an untrained agent comes across. */
async function drawPolicy({ frame, conditions }, game, random) {
  const { played } = await play(frame, game);
  const offers = played.decisions.flatMap(({ insight }) => insight.facts).map((fact) => parseAtom(fact));
  const heads = offers
    .filter(({ predicate, args }) => predicate === "admissible" && args[0].args)
    .map(({ args: [{ name, args }] }) => `${name}(${["A", "B", "V"].slice(0, args.length)})`);
  if (frame === TEXT.frame) heads.push("obey(V, A)");
  const rules = Array.from({ length: 1 + random.int(6) }, () => {
    const head = random.pick([...new Set(heads)]);
    const body = [`admissible(${head})`, ...random.shuffle(conditions).slice(0, random.int(3))];
    const note = `%! confidence=${random.pick([0.5, 0.88, 0.9])}`;
    return `${random.next() < 0.2 ? `avoid(${head})` : head} :- ${body.join(", ")}.  ${note}`;
  });
  return [frame, ...rules].join("\n");
}

/** What holds at a step, and which line fires for which action. */
async function oracleFor(policy) {
  const views = describePolicy(policy).filter(({ text }) => text.includes("admissible("));
  const probes = views.map(({ text, line }) => {
    const { body } = parseRules(text)[0];
    return `fires(${line}, ${formatAtom(body[0].atom).slice("admissible(".length, -1)}) :- ${body.map(formatLiteral)}.`;
  });
  const program = await solver.load([policy, ...probes].join("\n"));
  const queries = new Map();
  return async ({ facts }) => {
    const given = facts.map((fact) => parseAtom(fact));
    const model = [...given, ...(await program.solve(given))];
    const texts = new Set(model.map(formatAtom));
    const answers = new Map();
    async function holds(condition) {
      if (texts.has(condition)) return true;
      if (!queries.has(condition)) queries.set(condition, await solver.load(`yes :- ${condition}.`));
      const relevant = model.filter(({ predicate }) => condition.includes(predicate));
      if (!answers.has(condition)) answers.set(condition, await queries.get(condition).solve(relevant));
      return answers.get(condition).some(({ predicate }) => predicate === "yes");
    }
    const fires = (line, action) => texts.has(`fires(${line}, ${action})`);
    return { holds, fires, views };
  };
}

const plain = (text) => text.toLowerCase().replace(/[^a-z0-9]+/g, "");
const seenKinds = new Set();

async function checkProof(proof, step) {
  seenKinds.add(`from ${proof.from}`);
  expect(await step.holds(proof.atom), proof.atom).toBe(proof.from !== "absence");
  if (/^(mentions|due|next|linked)\(/.test(proof.atom)) expect(proof.from).toBe("sentence");
  if (proof.atom.startsWith("is_a(")) expect(proof.from).toBe("ontology");
  for (const premise of proof.premises ?? []) await checkProof(premise, step);
  const { args } = parseAtom(proof.atom);
  if (proof.from === "sentence") {
    expect(plain(step.texts)).toContain(plain(proof.sentence));
    const words = formatAtom({ predicate: "", args: args.slice(-1) }).match(/[a-z0-9]+/gi);
    const isNamed = words.some((word) => plain(proof.sentence).includes(plain(word).slice(0, 3)));
    expect(isNamed || /\b(it|they|them)\b/i.test(proof.sentence), JSON.stringify(proof)).toBe(true);
  }
  if (proof.from === "ontology") {
    const paths = [true, false, undefined].flatMap((portable) => {
      const sense = ontology.lookup(proof.path[0].replace(/[^a-z]+/gi, " ").trim(), { portable });
      return sense ? String(hypernymPath(sense, args[1].name)) : [];
    });
    expect(
      paths.some((path) => path !== "" && String(proof.path).endsWith(path)),
      String(proof.path),
    ).toBe(true);
  }
}

async function checkDerivation({ action, line, rule, confidence, premises }, step, avoids) {
  expect(step.views.find((view) => view.line === line)).toMatchObject({ confidence });
  expect([step.fires(line, action), rule.startsWith("avoid(")]).toEqual([true, avoids]);
  expect(premises.map(({ atom }) => atom)).toContain(`admissible(${action})`);
  for (const proof of premises) await checkProof(proof, step);
}

const meritOf = ({ confidence, handicap }) => Math.round(1e6 * (confidence - handicap));

function checkRanking({ test, winner, loser }) {
  seenKinds.add(`by ${test}`);
  if (test === "journey") return expect(winner.destination).not.toBe(loser.destination);
  const lead = {
    merit: meritOf(winner) - meritOf(loser),
    confidence: winner.confidence - loser.confidence,
    order: loser.line - winner.line,
    distance: loser.distance - winner.distance,
  };
  const [first = "tie", margin = 1] = Object.entries(lead).find(([, value]) => value !== 0) ?? [];
  expect([first, margin > 0]).toEqual([test, true]);
}

async function checkCause(cause, { command, chosen }, step) {
  const { decision, earlier } = step;
  const usesOf = (one) => earlier.filter((other) => other === one).length;
  const wanted = step.views.filter(({ text }) => !text.startsWith("avoid("));
  seenKinds.add(cause.kind);
  if (cause.by) await checkDerivation(cause.by, step, cause.kind === "avoided");
  if (cause.kind === "outranked") {
    expect(cause.winner).toEqual(decision.reasonFor(chosen).causes[0].by);
    checkRanking(cause);
  }
  if (cause.kind === "fails") expect(await step.holds(cause.condition), cause.condition).toBe(false);
  if (cause.proof) await checkProof(cause.proof, step);
  if (cause.kind === "unmatched" && cause.action)
    expect(wanted.filter(({ line }) => step.fires(line, cause.action))).toEqual([]);
  if (cause.kind === "silent")
    for (const { line } of wanted) expect(await step.holds(`fires(${line}, _)`)).toBe(false);
  if (cause.kind === "done") expect(earlier.length).toBeGreaterThanOrEqual(cause.times);
  if (cause.kind === "passed") {
    const { test, winner, loser } = cause.comparison ?? {};
    if (test) expect(winner).toBeLessThan(loser);
    if (test === "uses") expect([winner, loser]).toEqual([chosen, command].map(usesOf));
    if (!test || test === "idle" || (test === "risky" && step.score <= 0))
      expect(usesOf(chosen)).toBe(usesOf(command));
  }
}

it.each(FAMILIES)("gives true reasons in %s", async (name, language, policies, gameOf) => {
  for (let seed = 1; seed <= policies; seed++) {
    const random = createRandom("reasons", name, seed);
    const policy = await drawPolicy(language, gameOf(seed), random);
    const { played, ...outcome } = await play(policy, gameOf(seed));
    expect(await play(policy, gameOf(seed), false), policy).toEqual(outcome);
    const oracle = await oracleFor(policy);
    const seen = [played.start, ...played.steps.map(({ observation }) => observation)];
    for (const [place, decision] of played.decisions.entries()) {
      const step = {
        ...(await oracle(decision.insight)),
        decision,
        score: seen[place].score,
        earlier: played.steps.slice(0, place).map(({ command }) => command),
        texts: seen
          .slice(0, place + 1)
          .flatMap((one) => [one.objective, one.description, one.inventory, one.feedback])
          .join(),
      };
      const own = decision.reasonFor(decision.command);
      const rule = own.causes[0].kind === "wanted" ? own.causes[0].by : { rule: null, confidence: null };
      expect(decision).toMatchObject({
        rule: rule.rule,
        confidence: rule.confidence,
        explanation: inWords(own),
      });
      const others = random.shuffle(seen[place].admissibleCommands).slice(0, 8);
      for (const command of [decision.command, ...others]) {
        const reason = decision.reasonFor(command);
        expect(reason.causes.map(({ kind }) => kind)).not.toContain("inadmissible");
        for (const cause of reason.causes) await checkCause(cause, reason, step);
        // A command that a rule has put in the ranking is never said to lack one.
        const isRanked = decision.insight.ranking.some((one) => one.command === command && !one.avoid);
        if (isRanked) expect(reason.causes.map(({ kind }) => kind)).toContain("wanted");
        if (reason.causes.some(({ kind }) => kind === "outranked" || kind === "passed"))
          expect(decision.whyNot(command).findLast((line) => /^(But|In exploring)/.test(line))).toSatisfy(
            (line) => line.includes(`"${command}"`) && line.includes(`"${decision.command}"`),
          );
      }
    }
  }
});

it("has met the usual kinds of reason in those games", () => {
  const causes = ["wanted", "outranked", "avoided", "fails", "unmatched", "tried", "twin", "looks", "passed"];
  const details = [
    "by merit",
    "by order",
    "by tie",
    "from sentence",
    "from ontology",
    "from game",
    "from rule",
  ];
  expect([...seenKinds]).toEqual(expect.arrayContaining([...causes, ...details]));
});
