import type { Action, Sense } from "@explorer/core";
import { type Atom, constant, formatAtom, hypernymPath, textOf } from "@explorer/core";
import { type Failure, formatRule, type Proof, prove, whyNot } from "@explorer/logic";
import { actionAtom, matches } from "../vocabulary.js";
import { type Option, warningAgainst } from "./options.js";
import type { Policy, Verdict, Wish } from "./policy.js";

/** One decision's grounds, kept so that it can be questioned after the episode. */
export interface Grounds {
  readonly policy: Policy;
  readonly facts: readonly Atom[];
  readonly verdict: Verdict;
  readonly senses: ReadonlyMap<string, Sense | null>;
  readonly actions: readonly Action[];
  readonly spent: ReadonlySet<string>;
  readonly chosen: Option | null;
  readonly command: string;
}

const PURPOSES: Record<Exclude<Option["means"], "act">, string> = {
  open: "Opening the way for",
  travel: "On the way to",
  search: "Looking in places not seen yet, before or for",
  "make-room": "Freeing a hand for",
};

function cite({ rule, confidence, atom }: Wish): string {
  const source = rule
    ? `line ${rule.line}: ${formatRule(rule.rule)}`
    : `a statement in full ASP, which derives ${formatAtom(atom)}`;
  return `${source} (confidence ${confidence.toFixed(2)})`;
}

function proofLines({ atom, rule, premises, absent }: Proof, grounds: Grounds, indent: string): string[] {
  if (rule) {
    const deeper = premises.flatMap((premise) => proofLines(premise, grounds, `${indent}  `));
    return [
      `${indent}${formatAtom(atom)}, by ${formatRule(rule)}`,
      ...deeper,
      ...absent.map((one) => `${indent}  not ${formatAtom(one)}`),
    ];
  }
  const [subject, word] = atom.args;
  const sense = subject && grounds.senses.get(textOf(subject));
  const concept = atom.predicate === "word" && word ? textOf(word) : atom.predicate.replaceAll("_", " ");
  const path = sense ? hypernymPath(sense, concept) : [];
  return [`${indent}${formatAtom(atom)}${path.length > 1 ? `, as ${path.join(" -> ")}` : ""}`];
}

/** The facts that satisfied a wish's best rule. */
function support(wish: Wish, grounds: Grounds): string[] {
  const others = grounds.policy.rules.filter(({ rule }) => rule.head.predicate !== wish.atom.predicate);
  const rules = [...(wish.rule ? [wish.rule] : []), ...others].map(({ rule }) => rule);
  const proof = wish.rule && prove(rules, [...grounds.facts, ...grounds.verdict.model, wish.atom], wish.atom);
  if (!proof) return [];
  return [
    ...proof.premises.flatMap((premise) => proofLines(premise, grounds, "  ")),
    ...proof.absent.map((one) => `  not ${formatAtom(one)}`),
  ];
}

export function explainChoice(grounds: Grounds, searching: boolean): string[] {
  const { chosen } = grounds;
  if (!chosen)
    return [
      searching
        ? "Exploring: no rule applies here, and there are places not seen yet."
        : "Exploring: no rule applies.",
    ];
  const purpose =
    chosen.means === "act" ? [] : [`${PURPOSES[chosen.means]} ${formatAtom(chosen.wish.atom)}.`];
  return [...purpose, `By ${cite(chosen.wish)}`, ...support(chosen.wish, grounds)];
}

function failureLines(failure: Failure, grounds: Grounds): string[] {
  const line = grounds.policy.rules.find(({ rule }) => rule === failure.rule)?.line;
  const start = `Line ${line}: ${formatRule(failure.rule)}`;
  if (failure.reason === "missing") return [`${start} lacks the fact ${formatAtom(failure.atom)}.`];
  if (failure.reason === "comparison") return [`${start} fails a comparison.`];
  return [`${start} is blocked by an exception:`, ...proofLines(failure.proof, grounds, "  ")];
}

/** Why another command was not the one chosen. */
export function explainRejection(grounds: Grounds, typed: string): string[] {
  const plain = (command: string): string => command.trim().replace(/\s+/g, " ").toLowerCase();
  const action = grounds.actions.find(({ command }) => plain(command) === plain(typed));
  if (!action) return ["It is not admissible here."];
  if (action.command === grounds.command) return ["It was chosen."];
  const wish = grounds.verdict.wishes.find((candidate) => matches(candidate, action));
  const warning = warningAgainst(action, wish?.confidence ?? 0, grounds.verdict);
  if (warning) return [`It is expected to lose, by ${cite(warning)}`, ...support(warning, grounds)];
  if (wish && grounds.spent.has(action.command))
    return [`It is wanted by ${cite(wish)}, but the thing has been tried there already.`];
  if (wish) return [`It is wanted by ${cite(wish)}, but "${grounds.command}" came first.`];
  const rules = grounds.policy.rules.map(({ rule }) => rule);
  const model = [...grounds.facts, ...grounds.verdict.model];
  const terms = action.args.map(constant);
  const heads = [...terms.keys(), terms.length].map((count) =>
    actionAtom(action.verb, terms.slice(0, count)),
  );
  const failures = heads.flatMap((head) => whyNot(rules, model, head));
  const blockedFirst = failures.toSorted(
    (one, other) => Number(other.reason === "blocked") - Number(one.reason === "blocked"),
  );
  const lines = blockedFirst.flatMap((failure) => failureLines(failure, grounds));
  return lines.length > 0 ? lines : [`No rule has a head for ${formatAtom(actionAtom(action.verb, terms))}.`];
}
