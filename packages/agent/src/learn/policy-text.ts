import { type Atom, formatAtom, holds, type Rule } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { predicateFor, readHead } from "../vocabulary.js";
import type { ScoredRule } from "./confidence.js";

const HEADER = `% Explorer policy, format 1. Any ASP program will do: edit it freely.
% A head is an action; avoid(...) marks one that loses. The agent follows the most confident rule.
% The note after "%!" gives that confidence (1 if absent) and the examples that the rule covered.`;

/** Two significant digits: enough to rank rules, and easy to read and edit. */
function noteOf({ confidence, positives, negatives, distance }: ScoredRule): string {
  const rounded = Math.min(0.99, Math.max(0.001, Number(Number(confidence.toPrecision(2)).toFixed(3))));
  const lifted = distance >= 0.05 ? ` lifted=${Number(distance.toFixed(1))}` : "";
  return `%! confidence=${rounded} positives=${positives} negatives=${negatives}${lifted}`;
}

function renamed({ head, body }: Rule, names: ReadonlyMap<string, string>): Rule {
  const rename = (one: Atom): Atom => ({ ...one, predicate: names.get(one.predicate) ?? one.predicate });
  return {
    head: rename(head),
    body: body.map((literal) =>
      literal.kind === "atom" ? { ...literal, atom: rename(literal.atom) } : literal,
    ),
  };
}

/** The text of `policy.lp`: rules by goal, each followed by its exceptions, then the user's background rules as given. */
export function writePolicy(
  rules: readonly ScoredRule[],
  links: ReadonlyMap<string, string>,
  background: string,
): string {
  const taken = new Set(background.match(/\bab\d+\b/g));
  let count = 0;
  const fresh = (): string => {
    do count++;
    while (taken.has(`ab${count}`));
    return `ab${count}`;
  };
  const verbs = new Set(rules.map(({ rule }) => readHead(rule.head).verb));
  const phrases = [...links].filter(([verb]) => verbs.has(verb) && predicateFor(verb) !== null).sort();
  const lines = [HEADER, ...phrases.map(([verb, link]) => `% Say: ${verb} X ${link} Y`)];
  let lastHead = "";
  for (const scored of rules) {
    const { rule, helpers, goal } = scored;
    const names = new Map(
      [...new Set(helpers.map(({ head }) => head.predicate))].map((name) => [name, fresh()]),
    );
    const body = goal.guard ? [...rule.body, holds(goal.guard)] : rule.body;
    if (formatAtom(rule.head) !== lastHead) lines.push("");
    lastHead = formatAtom(rule.head);
    lines.push(`${formatRule(renamed({ head: rule.head, body }, names))}  ${noteOf(scored)}`);
    for (const helper of helpers) lines.push(`  ${formatRule(renamed(helper, names))}`);
  }
  if (background.trim() !== "") lines.push("", "% Background rules", background.trim());
  return `${lines.join("\n")}\n`;
}
