import { readFileSync } from "node:fs";
import { type Atom, InputError, type Rule, type Term, textOf } from "@explorer/core";
import { formatRule, parseRules } from "@explorer/logic";
import { describeFacts, FIRST_FACTS } from "./readings.js";

const BODY_PRED = "body_pred";
const STAGES = ["hint", "plain", "late", "reading"] as const;

export type Stage = (typeof STAGES)[number];

/** A predicate that learned rules may test. `things` marks the places of an action's arguments. */
export interface Declaration {
  readonly predicate: string;
  readonly things: readonly boolean[];
  readonly stage: Stage;
}

let loaded: { text: string; rules: Rule[] } | undefined;

function prelude(): NonNullable<typeof loaded> {
  if (!loaded) {
    const text = readFileSync(new URL("../../asp/prelude.lp", import.meta.url), "utf8");
    loaded = { text, rules: parseRules(text, "prelude.lp") };
  }
  return loaded;
}

/** The background knowledge that every policy is solved with, in clingo's syntax. */
export function preludeText(): string {
  return prelude().text;
}

export function preludeRules(): readonly Rule[] {
  return prelude().rules;
}

export function predicatesIn({ body }: Rule): string[] {
  return body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom.predicate] : []));
}

/** The rules that some predicates rest on, and every predicate that those name. */
export function supportOf(
  wanted: Iterable<string>,
  rules: readonly Rule[],
): { rules: Rule[]; predicates: Set<string> } {
  const predicates = new Set(wanted);
  const needed = new Set<Rule>();
  for (let size = -1; size !== needed.size; ) {
    size = needed.size;
    for (const rule of rules) {
      if (needed.has(rule) || !predicates.has(rule.head.predicate) || isDeclaration(rule)) continue;
      needed.add(rule);
      for (const predicate of predicatesIn(rule)) predicates.add(predicate);
    }
  }
  return { rules: rules.filter((rule) => needed.has(rule)), predicates };
}

const signatureOf = ({ predicate, args }: Atom): string => `${predicate}/${args.length}`;

/**
 * What a program needs of the prelude and of a step's facts in order to test the `wanted` predicates. A predicate that
 * its `own` rules define is its own, so nothing that the prelude gains can change the meaning of a stored policy.
 */
export function backgroundFor(
  wanted: Iterable<string>,
  own: readonly Rule[],
): { rules: Rule[]; uses(predicate: string, arity?: number): boolean } {
  const heads = own.map(({ head }) => head).filter(({ predicate }) => !Object.hasOwn(FIRST_FACTS, predicate));
  const defined = new Set(
    heads.map(signatureOf).filter((signature) => !signature.endsWith("/1") || isBuiltIn(signature)),
  );
  const free = preludeRules().filter(({ head }) => !defined.has(signatureOf(head)));
  const { rules, predicates } = supportOf(wanted, free);
  const owned = new Set([...defined].map((signature) => signature.split("/")[0]));
  return {
    rules,
    uses: (predicate, arity) =>
      predicates.has(predicate) && !(owned.has(predicate) && defined.has(`${predicate}/${arity}`)),
  };
}

let builtIn: Set<string> | undefined;

/** Whether `NAME/ARITY` is a fact that the agent writes or the prelude derives. */
export function isBuiltIn(signature: string): boolean {
  builtIn ??= new Set([
    ...describeFacts().map(({ predicate, arity }) => `${predicate}/${arity}`),
    ...preludeRules().flatMap(({ head, body }) =>
      [head, ...body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom] : []))].map(signatureOf),
    ),
    ...["needs/2", "does/2", "found_at/2"],
  ]);
  return builtIn.has(signature);
}

export const isDeclaration = ({ head, body }: Rule): boolean =>
  head.predicate === BODY_PRED && body.length === 0;

/** Reads `body_pred(owns(thing, word), plain).`, and Popper's `body_pred(owns, 2).` */
export function declarationsIn(rules: readonly Rule[]): Declaration[] {
  return rules.filter(isDeclaration).map((rule) => {
    const [pattern, second, extra] = rule.head.args;
    const modes: readonly Term[] = pattern?.kind === "function" ? pattern.args : [];
    const things =
      second?.kind === "integer"
        ? Array.from({ length: Math.min(second.value, 3) }, () => true)
        : modes.map((mode) => textOf(mode) === "thing");
    const stage = second?.kind === "symbol" ? STAGES.find((one) => one === second.name) : "plain";
    const isPlain = modes.every((mode) => /^(thing|word)$/.test(textOf(mode)));
    if (
      !pattern ||
      !("name" in pattern) ||
      !stage ||
      !isPlain ||
      extra ||
      things.filter(Boolean).length > 2
    ) {
      throw new InputError(
        `Cannot read the declaration ${formatRule(rule)}`,
        "Write body_pred(NAME, ARITY). or body_pred(NAME(thing, word), plain). with at most two things.",
      );
    }
    return { predicate: pattern.name, things, stage };
  });
}
