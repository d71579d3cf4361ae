import {
  type Atom,
  atom,
  compare,
  holds,
  type Literal,
  type Mode,
  type Rule,
  substitute,
  type Term,
  unsafeVariables,
  variable,
  variablesOf,
} from "@explorer/core";
import { atomsIn } from "../act/demand.js";
import { CONSTANT, PATIENCE, TEMPLATE } from "../act/program.js";
import { MAP, ROUTE } from "../act/routes.js";
import { ADMISSIBLE } from "../state/actions.js";
import { asAtom, asTerm } from "../state/facts.js";
import { IS_A } from "../state/kinds.js";
import { AVOID, COMMAND } from "../vocabulary.js";
import { type Clause, isFarReaching, mapRule, renumbered, tidied, withHelpers } from "./clause.js";
import { type Feature, fill, match, NUMBER, nameOf, Patterns, unusedName } from "./features.js";
import type { Language } from "./language.js";
import type { Verb } from "./signature.js";

/** The goal of every learning task. */
export const TARGET = "target_action";

/** Tells one definition from another: `chain on`, `unmet at`. A route is defined by the rules of its map. */
function tagOf({ predicate, args: [first] }: Atom): string {
  const isOfMap = Object.values<string>(MAP).includes(predicate);
  return `${isOfMap ? ROUTE : predicate} ${first && asAtom(first)?.predicate}`;
}

/** The body of a feature's definition, about `args`. Its other variables are numbered, to keep them apart from the rule's. */
function inlined({ definition = [] }: Feature, args: readonly Term[], number: number): Literal[] {
  const rule = definition[0] as Rule;
  const values = new Map(
    variablesOf(atomsIn(rule).flatMap((one) => one.args)).map((name) => [
      name,
      variable(`${name}_${number}`),
    ]),
  );
  for (const [place, name] of variablesOf(rule.head.args).entries()) values.set(name, args[place] as Term);
  return [
    ...mapRule(
      rule,
      (one) => one,
      (term) => substitute(term, values),
    ).body,
  ];
}

/** All that a rule may test, and the translation between the game's atoms and the learner's flat ones. */
export class Vocabulary {
  readonly verbs: readonly Verb[];
  readonly hasKinds: boolean;
  /** The predicates that give a number to one thing or to several. */
  readonly measures: readonly Feature[];
  readonly modes: readonly Mode[];
  /** The modes without chains, extremes and routes, which fit small games by chance more easily than the rest. */
  readonly plainModes: readonly Mode[];
  /** Ever more of the modes, where there are too many to search at once. */
  readonly tiers: readonly (readonly Mode[])[] | undefined;
  /** True in every state: which constant is which landmark. */
  readonly background: readonly Atom[];
  /** The rules of every feature that has a definition. */
  readonly definitions: readonly Rule[];
  private readonly features = new Map<string, Feature>();
  private readonly landmarks = new Map<string, Term>();
  private readonly patterns = new Patterns<string>();
  private readonly flat = new WeakMap<Atom, Atom | null>();
  private readonly reserved: ReadonlySet<string>;

  constructor({ verbs, given, derived, landmarks, tiers, reserved = [] }: Language) {
    const taken = new Set([TARGET]);
    for (const feature of [...given, ...derived]) {
      const name = unusedName(nameOf(feature.pattern), taken);
      this.features.set(name, feature);
      this.patterns.add(feature.pattern, name);
    }
    const modes: Mode[] = Array.from(this.features, ([predicate, { sorts }]) => ({
      predicate,
      arity: sorts.length,
      types: sorts,
    }));
    this.background = landmarks.map(({ term, sort }) => {
      const predicate = unusedName(`is_${nameOf(atom("", term))}`, taken);
      this.landmarks.set(predicate, term);
      modes.push({ predicate, arity: 1, types: [sort], inputs: [0] });
      return atom(predicate, term);
    });
    this.modes = modes;
    this.plainModes = modes.filter(({ predicate }) => !isFarReaching(this.features.get(predicate)?.pattern));
    this.tiers = tiers?.map((most) =>
      modes.filter(({ predicate }) => {
        const { surcharge = 0, isTelling, namesValue } = this.features.get(predicate) ?? {};
        return surcharge <= most || (isTelling && !namesValue);
      }),
    );
    this.hasKinds = derived.some(({ pattern }) => pattern.predicate === IS_A);
    this.verbs = verbs;
    this.measures = given.filter(
      ({ sorts }) => sorts.length > 1 && sorts.filter((sort) => sort === NUMBER).length === 1,
    );
    this.definitions = derived.flatMap(({ definition = [] }) => definition);
    this.reserved = new Set([
      ...reserved,
      ...[...given, ...derived].map(({ pattern }) => pattern.predicate),
      ...this.definitions.map(({ head }) => head.predicate),
      ...[ADMISSIBLE, AVOID, COMMAND, CONSTANT, PATIENCE, TEMPLATE],
    ]);
  }

  /** The atoms that are instances of features, as the learner sees them. */
  flatten(atoms: readonly Atom[]): Atom[] {
    return atoms.flatMap((one) => {
      if (!this.flat.has(one)) {
        const found = this.patterns.near(one).flatMap(([pattern, name]) => {
          const values = match(pattern, one);
          return values ? [atom(name, ...values)] : [];
        });
        this.flat.set(one, found.at(-1) ?? null);
      }
      return this.flat.get(one) ?? [];
    });
  }

  /** What a clause's conditions count beyond one each. */
  surchargeOf(clause: Clause): number {
    return this.featuresIn(clause).reduce((sum, { surcharge = 0 }) => sum + surcharge, 0);
  }

  namesValue(clause: Clause): boolean {
    return this.featuresIn(clause).some(({ namesValue }) => namesValue);
  }

  private featuresIn(clause: Clause): Feature[] {
    return clause
      .flatMap(atomsIn)
      .flatMap((one) => this.features.get(this.patterns.near(one)[0]?.[1] ?? "") ?? []);
  }

  /** The definitions that some rules rest on, in a fixed order. */
  definitionsFor(rules: readonly Rule[]): Rule[] {
    const tags = new Set(rules.flatMap(atomsIn).map(tagOf));
    for (const tag of tags) {
      for (const rule of this.definitions)
        if (tagOf(rule.head) === tag) for (const one of atomsIn(rule)) tags.add(tagOf(one));
    }
    return this.definitions.filter(({ head }) => tags.has(tagOf(head)));
  }

  /** A learner's rules for `TARGET` as clauses about a verb. One that tests what it was not offered is left out. */
  clausesOf(rules: readonly Rule[], verb: Verb, avoid: boolean): Clause[] {
    const isKnown = ({ predicate }: Atom): boolean =>
      this.features.has(predicate) ||
      this.landmarks.has(predicate) ||
      rules.some(({ head }) => head.predicate === predicate && predicate !== TARGET);
    return rules.flatMap((main) => {
      if (main.head.predicate !== TARGET) return [];
      const own = withHelpers([main, ...rules.filter(({ head }) => head.predicate !== TARGET)]);
      if (!own.flatMap(atomsIn).every(isKnown)) return [];
      const [first, ...helpers] = renumbered(own, 1).map((rule) => this.unflatten(rule)) as [Rule, ...Rule[]];
      const bound = (rule: Rule): Rule => ({
        head: rule.head,
        body: [...unsafeVariables(rule).map((name) => holds(atom(CONSTANT, variable(name)))), ...rule.body],
      });
      const action = atom(verb.name, ...first.head.args);
      const wanted =
        this.reserved.has(verb.name) || /^ab\d+$/.test(verb.name)
          ? atom(COMMAND, asTerm(atom(verb.name)), ...action.args)
          : action;
      const isSafe = unsafeVariables(first).length === 0 && first.body.length > 0;
      const body = isSafe ? first.body : [holds(atom(ADMISSIBLE, asTerm(action))), ...first.body];
      const head = avoid ? atom(AVOID, asTerm(wanted)) : wanted;
      return [[{ head, body }, ...helpers].map((rule) => tidied(bound(rule))) as unknown as Clause];
    });
  }

  private unflatten({ head, body }: Rule): Rule {
    const named = new Map<string, Term>();
    const tests = body.flatMap((test, place): Literal[] => {
      if (test.kind === "comparison") return [test];
      const { predicate, args } = test.atom;
      const [feature, landmark, [subject]] = [
        this.features.get(predicate),
        this.landmarks.get(predicate),
        args,
      ];
      if (feature?.isInlined && !test.negated) return inlined(feature, args, place);
      if (!landmark || !subject) return [feature ? { ...test, atom: fill(feature.pattern, args) } : test];
      if (test.negated || subject.kind !== "variable" || named.has(subject.name))
        return [compare(subject, test.negated ? "!=" : "=", landmark)];
      named.set(subject.name, landmark);
      return [];
    });
    const args = head.args.map((term, place) =>
      variablesOf([term])[0] === "_" ? variable(`Head${place}`) : term,
    );
    return mapRule(
      { head: { ...head, args }, body: tests },
      (one) => one,
      (term) => substitute(term, named),
    );
  }
}
