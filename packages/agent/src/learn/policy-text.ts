import { type Atom, atom, constant, formatAtom, type Rule } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { CHATTER } from "../vocabulary.js";
import type { ScoredRule } from "./rules.js";

const HEADER = `% Explorer policy, format 2. Any ASP program will do: edit it freely.
% A head is an action; avoid(...) marks one that loses. The agent follows the most confident rule.
% The note after "%!" gives that confidence (1 if absent) and the examples that the rule covered.`;

export interface PolicyParts {
  readonly rules: readonly ScoredRule[];
  /** The `needs` and `does` facts of each verb. */
  readonly knowHow: readonly (readonly Atom[])[];
  /** For each verb, the words between its two arguments. */
  readonly links: readonly (readonly [string, string])[];
  /** The nouns that name no thing. */
  readonly chatter: readonly string[];
  readonly background: string;
}

/** Two significant digits: enough to rank rules, and easy to read and edit. */
function noteOf({ confidence, positives, negatives, distance, counted }: ScoredRule): string {
  const rounded = Math.min(0.99, Math.max(0.001, Number(Number(confidence.toPrecision(2)).toFixed(3))));
  const lifted = distance >= 0.05 ? ` lifted=${Number(distance.toFixed(1))}` : "";
  return `%! confidence=${rounded} positives=${positives} negatives=${negatives}${lifted}${counted ? " source=counted" : ""}`;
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

/** The text of `policy.lp`: the learned rules, each followed by its exceptions, what was counted, and the user's background. */
export function writePolicy({ rules, knowHow, links, chatter, background }: PolicyParts): string {
  const taken = new Set(background.match(/\bab\d+\b/g));
  let count = 0;
  const fresh = (): string => {
    do count++;
    while (taken.has(`ab${count}`));
    return `ab${count}`;
  };
  const lines = [HEADER, ...links.map(([verb, link]) => `% Say: ${verb} X ${link} Y`)];
  let lastHead = "";
  for (const scored of rules.filter(({ counted }) => !counted)) {
    const { rule, helpers } = scored;
    const names = new Map(
      [...new Set(helpers.map(({ head }) => head.predicate))].map((name) => [name, fresh()]),
    );
    if (formatAtom(rule.head) !== lastHead) lines.push("");
    lastHead = formatAtom(rule.head);
    lines.push(`${formatRule(renamed(rule, names))}  ${noteOf(scored)}`);
    for (const helper of helpers) lines.push(`  ${formatRule(renamed(helper, names))}`);
  }
  const facts = knowHow
    .filter((some) => some.length > 0)
    .map((some) => some.map((one) => `${formatAtom(one)}.`).join(" "));
  if (facts.length > 0) lines.push("", "% Counted: what each verb needs and does", ...facts);
  const rates = rules
    .filter(({ counted }) => counted)
    .map((scored) => `${formatRule(scored.rule)}  ${noteOf(scored)}`);
  if (rates.length > 0) lines.push("", "% Counted: base rates, and where things were found", ...rates);
  const nouns = chatter.map((noun) => `${formatAtom(atom(CHATTER, constant(noun)))}.`);
  if (nouns.length > 0)
    lines.push("", "% Counted: nouns of objectives that are not worth looking for", nouns.join(" "));
  if (background.trim() !== "") lines.push("", "% Background rules", background.trim());
  return `${lines.join("\n")}\n`;
}
