import { type Atom, formatAtom, formatTerm, type Term } from "@explorer/core";
import { asAtom, asTerm, type Fact, GOAL } from "../state/facts.js";
import type { State } from "../state/state.js";
import { type Feature, match, NUMBER, nthVariable } from "./features.js";

export interface Verb {
  readonly name: string;
  readonly sorts: readonly string[];
}

/** The predicates and verbs that some states have, with the sorts of their arguments. */
export class Signature {
  readonly features: readonly Feature[];
  readonly verbs: readonly Verb[];
  /** The constants that are part of the domain, since nearly every state has them and they are not numbered. */
  readonly landmarks: readonly { readonly term: Term; readonly sort: string }[];
  /** The constants of each sort, in a fixed order. */
  readonly names = new Map<string, Term[]>();
  private readonly shapes = new Map<Fact, { key: string; values: Term[] }>();
  private readonly rows = new Map<State, Map<Feature, Term[][]>>();
  private readonly places = new Map<string, Feature>();

  constructor(states: readonly State[]) {
    const facts = new Set(states.flatMap((state) => state.facts));
    const patterns = new Map<string, Atom>();
    const sorts = new Sorts();
    const patternOf = patternsAmong(facts, states);
    for (const fact of facts) {
      const pattern = patternOf(fact.atom);
      const [key, values] = [formatAtom(pattern), match(pattern, fact.atom) as Term[]];
      patterns.set(key, pattern);
      this.shapes.set(fact, { key, values });
      sorts.note(key, values);
    }
    const verbs = new Map<string, string>();
    for (const { verb, args } of states.flatMap((state) => state.choices)) {
      const key = `do ${verb}/${args.length}`;
      verbs.set(key, verb);
      sorts.note(
        key,
        args.map(({ term }) => term),
      );
    }
    for (const key of [...patterns.keys()].sort())
      this.places.set(key, { pattern: patterns.get(key) as Atom, sorts: sorts.of(key) });
    this.features = [...this.places.values()];
    this.verbs = [...verbs.keys()]
      .sort()
      .map((key) => ({ name: verbs.get(key) as string, sorts: sorts.of(key) }));
    const constants = new Set([
      ...[...facts].flatMap(({ mentions }) => mentions.map(({ constant }) => constant)),
      ...states.flatMap(({ choices }) => choices.flatMap(({ args }) => args)),
    ]);
    for (const { term } of [...constants].sort((one, other) => (one.text < other.text ? -1 : 1))) {
      const sort = sorts.ofConstant(term);
      if (!this.names.get(sort)?.push(term)) this.names.set(sort, [term]);
    }
    this.landmarks = landmarksOf(states).map((term) => ({ term, sort: sorts.ofConstant(term) }));
  }

  /** The terms in the places of a feature's variables, for each of its facts in one of the states. */
  rowsOf(feature: Feature, state: State): readonly (readonly Term[])[] {
    let rows = this.rows.get(state);
    if (!rows) {
      rows = new Map();
      for (const fact of state.facts) {
        const { key, values } = this.shapes.get(fact) as { key: string; values: Term[] };
        const own = this.places.get(key) as Feature;
        if (!rows.get(own)?.push(values)) rows.set(own, [values]);
      }
      this.rows.set(state, rows);
    }
    return rows.get(feature) ?? [];
  }
}

/** In `goal(on(a, b))` the inner term is a statement. One such as `cell(1, 2)`, which stands beside other arguments or in an action, is a name. */
function patternsAmong(facts: ReadonlySet<Fact>, states: readonly State[]): (atom: Atom) => Atom {
  const [names, flags] = [new Set<string>(), new Set<string>()];
  for (const { atom } of facts) {
    if (atom.args.length === 0) flags.add(atom.predicate);
    for (const term of atom.args.length > 1 ? atom.args : [])
      if (term.kind === "function") names.add(term.name);
  }
  for (const { args } of states.flatMap(({ choices }) => choices))
    for (const { term } of args) if (term.kind === "function") names.add(term.name);
  const patternOf = ({ predicate, args }: Atom): Atom => {
    const inner = args.length === 1 ? asAtom(args[0] as Term) : undefined;
    const isStatement =
      inner &&
      (inner.args.length > 0
        ? !names.has(inner.predicate)
        : predicate === GOAL && flags.has(inner.predicate));
    return {
      predicate,
      args: isStatement ? [asTerm(patternOf(inner))] : args.map((_, place) => nthVariable(place)),
    };
  };
  return patternOf;
}

const LANDMARK_SHARE = 0.9;
const FEW_NAMES = 24;

/** A value of a small set, such as a direction, counts too: it is in many states, though perhaps not in each. */
function landmarksOf(states: readonly State[]): Term[] {
  const counts = new Map<string, { term: Term; count: number }>();
  for (const { facts, choices } of states) {
    const constants = [
      ...facts.flatMap(({ mentions }) => mentions.map(({ constant }) => constant)),
      ...facts.flatMap(({ args }) => (args.length > 1 ? args : [])),
      ...choices.flatMap(({ args }) => args),
    ];
    for (const { text, term, series } of new Set(constants)) {
      if (series === 0 && term.kind !== "integer")
        counts.set(text, { term, count: (counts.get(text)?.count ?? 0) + 1 });
    }
  }
  const least = counts.size <= FEW_NAMES ? states.length / FEW_NAMES : LANDMARK_SHARE * states.length;
  return [...counts.keys()].sort().flatMap((text) => {
    const { term, count } = counts.get(text) as { term: Term; count: number };
    return count >= least ? [term] : [];
  });
}

/** Arguments that share a constant have one sort, and all integers have the sort `number`. */
class Sorts {
  private readonly leaders = new Map<string, string>();
  private readonly arities = new Map<string, number>();

  note(key: string, values: readonly Term[]): void {
    this.arities.set(key, values.length);
    for (const [place, term] of values.entries()) {
      const [low, high] = [
        this.leader(`${key} ${place}`),
        this.leader(term.kind === "integer" ? "" : `= ${formatTerm(term)}`),
      ].sort();
      if (low !== high) this.leaders.set(high as string, low as string);
    }
  }

  of(key: string): string[] {
    return Array.from({ length: this.arities.get(key) ?? 0 }, (_, place) => this.nameOf(`${key} ${place}`));
  }

  ofConstant(term: Term): string {
    return this.nameOf(`= ${formatTerm(term)}`);
  }

  private nameOf(member: string): string {
    const leader = this.leader(member);
    return leader === "" ? NUMBER : `like_${leader.replace(/^= /, "").replace(/\W/g, "_")}`;
  }

  private leader(member: string): string {
    let leader = member;
    for (let next = this.leaders.get(leader); next !== undefined; next = this.leaders.get(leader))
      leader = next;
    if (leader !== member) this.leaders.set(member, leader);
    return leader;
  }
}
