import { type Atom, atom, formatAtom, holds, type Rule } from "@explorer/core";
import { type Failure, formatLiteral, formatRule, type Proof, prove, whyNot } from "@explorer/logic";
import type { Insight } from "../decision.js";
import { type Action, ADMISSIBLE } from "../state/actions.js";
import { asTerm } from "../state/facts.js";
import type { Moment } from "../state/state.js";
import { atomsIn } from "./demand.js";
import type { Advice } from "./player.js";
import { type ActionRule, actionOf, type Firing, type Program, type Solution } from "./program.js";
import { ROUTE } from "./routes.js";

/** All that a decision was made from. */
export interface Grounds {
  readonly program: Program;
  readonly state: Moment;
  readonly solution: Solution;
  readonly advice: Advice;
  readonly action: Action;
}

/** Stands in a proof for a rule's head, whatever that wraps its action in. */
const WANTED = "_wanted";

const cite = ({ text, line }: ActionRule): string => `line ${line}, ${text}`;
const isAbout = ({ rule }: ActionRule, { verb, args }: Action): boolean =>
  actionOf(rule.head).predicate === verb && actionOf(rule.head).args.length === args.length;

/** A rule about an action, the helpers that it may rest on, the atoms that hold, and the atom to prove. */
function caseOf(
  { program, solution }: Grounds,
  { rule }: ActionRule,
  action: Action,
  journey?: Firing["journey"],
): [Rule[], Atom[], Atom] {
  const tested = new Set(program.rules.flatMap((one) => atomsIn(one.rule).map(({ predicate }) => predicate)));
  const helpers = program.rules.map((one) => one.rule).filter(({ head }) => tested.has(head.predicate));
  const term = asTerm(actionOf(rule.head));
  const body = atomsIn(rule).some(({ predicate }) => predicate === ADMISSIBLE)
    ? rule.body
    : [...rule.body, holds(atom(ADMISSIBLE, term))];
  // The proof is that for the place to which the agent is really going.
  const isElsewhere = ({ predicate, args }: Atom): boolean =>
    journey !== undefined &&
    predicate === ROUTE &&
    formatAtom(atom("", ...args.slice(3))) !== `(${journey.target.text})`;
  const model = [...solution.given.filter((one) => !isElsewhere(one)), ...solution.derived];
  return [[{ head: atom(WANTED, term), body }, ...helpers], model, atom(WANTED, asTerm(action.atom))];
}

function linesOf({ premises, absent }: Proof, indent: string): string[] {
  return [
    ...premises.flatMap((premise) => [
      `${indent}${formatAtom(premise.atom)}${premise.rule?.body.length ? `, by ${formatRule(premise.rule)}` : ""}`,
      ...linesOf(premise, `${indent}  `),
    ]),
    ...absent.map((one) => `${indent}not ${formatAtom(one)}`),
  ];
}

function proofOf(grounds: Grounds, { rule, action, journey }: Firing): string[] {
  const [rules, model, goal] = caseOf(grounds, rule, action, journey);
  const proof = prove(rules, [...model, goal], goal);
  return proof ? linesOf(proof, "  ") : [];
}

export function explainChoice(grounds: Grounds): string[] {
  const { chosen, blocked } = grounds.advice;
  const bar = grounds.advice.avoided.get(grounds.action);
  if (!chosen && bar)
    return [
      `It is avoided by ${cite(bar.rule)}`,
      "But every other command is avoided too, or was already tried in this state.",
    ];
  if (!chosen) {
    const cause =
      blocked.size > 0
        ? "What the rules ask for is avoided, or was already tried in this state"
        : "No rule applies";
    return [`${cause}, so the agent explores: it takes one of the commands that it has tried least.`];
  }
  const { journey } = chosen;
  const way = journey
    ? [`It is on its way to ${journey.target.text}, at a distance of ${journey.distance}.`]
    : [];
  return [`By ${cite(chosen.rule)}`, ...proofOf(grounds, chosen), ...way];
}

function sayFailure(failure: Failure): string[] {
  if (failure.reason === "missing") return [`  ${formatAtom(failure.atom)} does not hold`];
  if (failure.reason === "comparison") return [`  ${formatLiteral(failure.literal)} does not hold`];
  return [`  ${formatAtom(failure.proof.atom)} holds`, ...linesOf(failure.proof, "    ")];
}

/** The comparison that an action lost, or for each rule about its verb the condition that fails. */
export function explainRejection(grounds: Grounds, command: string): string[] {
  const { program, state, advice, action: taken } = grounds;
  const action = state.choiceFor(command);
  if (command === taken.command) return ["It was chosen."];
  if (!action) return ["The game does not admit it here."];
  if (action.command !== command) {
    const twin = `The facts say the same of its arguments as of those of "${action.command}", which stands for both.`;
    return [twin, ...explainRejection(grounds, action.command)];
  }
  const rival = advice.open.find((firing) => firing.action === action);
  if (rival && advice.chosen)
    return [`It is wanted by ${cite(rival.rule)}`, sayDefeat(advice, advice.chosen, rival)];
  const [firing, obstacle] = [...advice.blocked].find(([one]) => one.action === action) ?? [];
  if (firing && obstacle?.kind === "tried")
    return [`It is wanted by ${cite(firing.rule)}`, "But it was already tried in this state."];
  const bar = advice.avoided.get(action);
  if (bar) return [`It is avoided by ${cite(bar.rule)}`, ...proofOf(grounds, bar)];
  const own = program.rules.filter((rule) => !rule.avoids && isAbout(rule, action));
  if (own.length === 0) return [`No rule asks for ${action.verb}/${action.args.length}.`];
  return own.flatMap((rule) => {
    const [failure] = whyNot(...caseOf(grounds, rule, action));
    return [
      `Not by ${cite(rule)}`,
      ...(failure ? sayFailure(failure) : [`  its head does not match ${action.key}`]),
    ];
  });
}

function sayDefeat({ open }: Advice, winner: Firing, loser: Firing): string {
  const name = `"${winner.action.command}"`;
  if (open.indexOf(loser) < open.indexOf(winner))
    return `But ${name} goes on with the journey to ${winner.journey?.target.text}.`;
  if (
    winner.rule.rank > loser.rule.rank ||
    (winner.rule === loser.rule && (winner.handicap ?? 0) < (loser.handicap ?? 0))
  )
    return `But it is further away than ${name}, or was done before.`;
  if (winner.rule !== loser.rule)
    return `But ${name} is wanted by line ${winner.rule.line}, which ranks higher.`;
  if ((winner.journey?.distance ?? 0) < (loser.journey?.distance ?? 0))
    return `But ${name} leads to a nearer place.`;
  return `So is ${name}, and the tie went to that one.`;
}

export function insightInto({ solution, advice }: Grounds): Insight {
  const firings = new Set([
    ...(advice.chosen ? [advice.chosen] : []),
    ...advice.open,
    ...advice.avoided.values(),
  ]);
  const best = [...firings].filter(
    (one, _, all) =>
      one === all.find((other) => other.action === one.action && other.rule.avoids === one.rule.avoids),
  );
  const ranking = best.map(({ action, rule }) => ({
    action: action.key,
    command: action.command,
    confidence: rule.confidence,
    rule: rule.text,
    line: rule.line,
    avoid: rule.avoids,
  }));
  return { room: "", things: [], map: [], facts: solution.given.map(formatAtom), ranking };
}
