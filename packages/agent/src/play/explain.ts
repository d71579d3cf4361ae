import type { Action, Sense } from "@explorer/core";
import { type Atom, constant, formatAtom, hypernymPath, textOf } from "@explorer/core";
import { type Failure, formatRule, type Proof, prove, whyNot } from "@explorer/logic";
import { actionAtom, matches } from "../vocabulary.js";
import type { Choice } from "./choice.js";
import type { Option } from "./options.js";
import type { Policy } from "./policy.js";
import type { Quotes } from "./quotes.js";
import { type Verdict, type Wish, warningAgainst } from "./verdict.js";

/** One decision's grounds, kept so that it can be questioned after the episode. */
export interface Grounds {
  readonly policy: Policy;
  readonly facts: readonly Atom[];
  readonly verdict: Verdict;
  readonly senses: ReadonlyMap<string, Sense | null>;
  /** The cosine between two names, with embeddings. */
  likeness(one: string, other: string): number | undefined;
  readonly actions: readonly Action[];
  readonly quotes: Quotes;
  readonly listed: readonly Option[];
  /** Why a wish cannot be pursued, by its key. */
  readonly obstacles: ReadonlyMap<string, string>;
  readonly choice: Choice;
  readonly command: string;
}

/** The chain from the command to the wanted action. */
function purposeOf({ means, object, fetching, wish }: Option): string[] {
  if (means === "act") return [];
  const thing = object === null ? null : `the ${object}`;
  const step = {
    fetch: `Picking up ${thing}`,
    open: `Opening ${thing}`,
    travel: thing ? `On the way to ${thing}` : "On the way back",
    search: thing ? `Looking for ${thing}` : "Looking in places not seen yet for a better place",
    "make-room": `Freeing a hand for ${thing}`,
  }[means];
  const isLink =
    fetching &&
    (means === "travel" || means === "search") &&
    !(wish.args.length === 1 && wish.args[0] === object);
  return [`${step}, ${isLink ? "to pick it up, " : ""}in order to ${formatAtom(wish.atom)}.`];
}

/** The sentences behind a proof. */
function sentencesIn({ atom, premises }: Proof, grounds: Grounds): string[] {
  return [...grounds.quotes(atom), ...premises.flatMap((premise) => sentencesIn(premise, grounds))];
}

function cite({ rule, confidence, atom }: Wish): string {
  const source = rule
    ? `line ${rule.line}: ${formatRule(rule.rule)}`
    : `a statement in full ASP, which derives ${formatAtom(atom)}`;
  return `${source} (confidence ${confidence.toFixed(2)})`;
}

function proofLines(proof: Proof, grounds: Grounds, indent: string): string[] {
  const { atom, rule, premises, absent } = proof;
  if (rule ? grounds.policy.prelude.includes(rule) : grounds.quotes(atom).length > 0) {
    const quoted = [...new Set(sentencesIn(proof, grounds))].map((sentence) => `"${sentence}"`).join(" and ");
    return [`${indent}${formatAtom(atom)}${quoted && `, from ${quoted}`}`];
  }
  if (rule) {
    const deeper = premises.flatMap((premise) => proofLines(premise, grounds, `${indent}  `));
    return [
      `${indent}${formatAtom(atom)}, by ${formatRule(rule)}`,
      ...deeper,
      ...absent.map((one) => `${indent}  not ${formatAtom(one)}`),
    ];
  }
  const [subject, word] = atom.args;
  const isLikeness = subject && word && (atom.predicate === "like" || atom.predicate === "goes_with");
  const cosine = isLikeness ? grounds.likeness(textOf(subject), textOf(word)) : undefined;
  if (cosine !== undefined) return [`${indent}${formatAtom(atom)}, with a likeness of ${cosine.toFixed(2)}`];
  const sense = subject && grounds.senses.get(textOf(subject));
  const concept = atom.predicate === "word" && word ? textOf(word) : atom.predicate.replaceAll("_", " ");
  const path = sense ? hypernymPath(sense, concept) : [];
  return [`${indent}${formatAtom(atom)}${path.length > 1 ? `, as ${path.join(" -> ")}` : ""}`];
}

/** The facts that satisfied a wish's best rule. */
function support(wish: Wish, grounds: Grounds): string[] {
  const others = grounds.policy.rules.filter(({ rule }) => rule.head.predicate !== wish.atom.predicate);
  const rules = [...(wish.rule ? [wish.rule] : []), ...others]
    .map(({ rule }) => rule)
    .concat(grounds.policy.prelude);
  const proof = wish.rule && prove(rules, [...grounds.facts, ...grounds.verdict.model, wish.atom], wish.atom);
  if (!proof) return [];
  return [
    ...proof.premises.flatMap((premise) => proofLines(premise, grounds, "  ")),
    ...proof.absent.map((one) => `  not ${formatAtom(one)}`),
  ];
}

export function explainChoice(grounds: Grounds, searching: boolean): string[] {
  const { chosen } = grounds.choice;
  if (!chosen)
    return [
      searching
        ? "Exploring: no rule applies here, and there are places not seen yet."
        : "Exploring: no rule applies.",
    ];
  const place =
    chosen.means === "search" &&
    grounds.verdict.whereabouts.find(
      ({ args: [name, noun = ""] }) => name === chosen.object && chosen.command.includes(noun),
    );
  const where = place ? [`It may be there, by ${cite(place)}`] : [];
  return [...purposeOf(chosen), ...where, `By ${cite(chosen.wish)}`, ...support(chosen.wish, grounds)];
}

function failureLines(failure: Failure, grounds: Grounds): string[] {
  const line = grounds.policy.rules.find(({ rule }) => rule === failure.rule)?.line;
  const start = `Line ${line}: ${formatRule(failure.rule)}`;
  if (failure.reason === "missing") return [`${start} lacks the fact ${formatAtom(failure.atom)}.`];
  if (failure.reason === "comparison") return [`${start} fails a comparison.`];
  return [`${start} is blocked by an exception:`, ...proofLines(failure.proof, grounds, "  ")];
}

function whyUnlisted({ key }: Wish, { choice: { chosen }, command, listed }: Grounds): string {
  if (chosen?.wish.key === key) return `"${command}" is the next step towards it`;
  if (listed.length === 0) return "the explorer has this turn";
  return `it is a guess, and the surer "${command}" can be done at once`;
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
  if (wish) {
    const waits = grounds.choice.reasonAgainst(wish.key);
    const reason =
      grounds.obstacles.get(wish.key) ??
      (waits ? `"${grounds.command}" came first: ${waits}` : whyUnlisted(wish, grounds));
    return [`It is wanted by ${cite(wish)}, but ${reason}.`];
  }
  const served = grounds.listed.find(
    ({ command, wish: one }) => command === action.command && grounds.choice.reasonAgainst(one.key),
  );
  if (served) {
    const reason = grounds.choice.reasonAgainst(served.wish.key);
    return [`It leads to ${formatAtom(served.wish.atom)}, but "${grounds.command}" came first: ${reason}.`];
  }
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
