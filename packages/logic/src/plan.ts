import type { Atom, ComparisonOperator, Rule, Term } from "@explorer/core";
import { Bucket, type Pattern, type Relation, type Store, type Value } from "./store.js";

/** An atom of a rule. `slots` are its distinct variables, in order of appearance. */
export interface Condition {
  readonly relation: Relation;
  readonly patterns: readonly Pattern[];
  readonly slots: readonly number[];
}

interface Comparison {
  readonly operator: ComparisonOperator;
  readonly left: Pattern;
  readonly right: Pattern;
  readonly slots: readonly number[];
}

/** Where a variable's value is in an atom: the argument, then the places inside function terms. */
export interface Binding {
  readonly slot: number;
  readonly path: readonly number[];
}

/** A step of a join. It looks up the values of `keys`, then binds, or tests that a row is there or is not. */
export interface Step {
  readonly kind: "bind" | "present" | "absent" | "compare";
  readonly root: Bucket | null;
  readonly keys: readonly number[];
  readonly bindings: readonly Binding[];
  readonly comparison: Comparison | null;
  /** Whether the head is bound before it, so that one way through the rest of the join is enough. */
  readonly isLate: boolean;
}

function bindingsOf(patterns: readonly Pattern[], above: readonly number[] = []): Binding[] {
  return patterns.flatMap((pattern, place) => {
    if (pattern.kind === "function") return bindingsOf(pattern.args, [...above, place]);
    return pattern.kind === "slot" && pattern.slot >= 0
      ? [{ slot: pattern.slot, path: [...above, place] }]
      : [];
  });
}

/** A rule as joins over a store. There is one join for each condition that it may start from, made when first needed. */
export class PlannedRule {
  readonly head: Condition;
  readonly positives: Condition[] = [];
  /** For each positive condition, all the true atoms that match it. */
  readonly extents: Bucket[];
  /** The value of each slot during a join. */
  readonly values: Value[] = [];
  readonly conclusions = new Bucket();
  private readonly negatives: Condition[] = [];
  private readonly comparisons: Comparison[] = [];
  private readonly plans: (readonly Step[] | undefined)[] = [];
  private readonly names: string[] = [];

  constructor(
    rule: Rule,
    private readonly store: Store,
  ) {
    for (const literal of rule.body) {
      if (literal.kind === "atom") {
        (literal.negated ? this.negatives : this.positives).push(this.condition(literal.atom));
      } else {
        const slots: number[] = [];
        const [left, right] = [this.pattern(literal.left, slots), this.pattern(literal.right, slots)];
        this.comparisons.push({ operator: literal.operator, left, right, slots });
      }
    }
    this.head = this.condition(rule.head);
    this.extents = this.positives.map((condition) => this.index(condition, []));
  }

  /** The join whose first step is this positive condition, if the rule has any. */
  plan(first: number): readonly Step[] {
    let steps = this.plans[first];
    if (!steps) {
      steps = this.order(first);
      this.plans[first] = steps;
      this.store.spend(steps.length);
    }
    return steps;
  }

  /** Tests go as early as they can, and the next condition is one that shares a variable, if there is one. */
  private order(first: number): Step[] {
    const steps: Step[] = [];
    const bound = new Set<number>();
    const ready = ({ slots }: { slots: readonly number[] }): boolean =>
      slots.every((slot) => bound.has(slot));
    const lookUp = (condition: Condition, kind: Step["kind"]): void => {
      const keys = condition.slots.filter((slot) => bound.has(slot));
      const bindings =
        kind === "bind" ? bindingsOf(condition.patterns).filter(({ slot }) => !bound.has(slot)) : [];
      const isLate = ready(this.head);
      steps.push({ kind, root: this.index(condition, keys), keys, bindings, comparison: null, isLate });
      for (const slot of condition.slots) bound.add(slot);
    };
    let { positives, negatives, comparisons } = this;
    let next = positives[first];
    do {
      if (next) lookUp(next, steps.length > 0 && ready(next) ? "present" : "bind");
      for (const comparison of comparisons.filter(ready)) {
        steps.push({ kind: "compare", root: null, keys: [], bindings: [], comparison, isLate: false });
      }
      for (const negative of negatives.filter(ready)) lookUp(negative, "absent");
      comparisons = comparisons.filter((comparison) => !ready(comparison));
      negatives = negatives.filter((negative) => !ready(negative));
      positives = positives.filter((positive) => positive !== next);
      next =
        positives.find(ready) ??
        positives.find(({ slots }) => slots.some((slot) => bound.has(slot))) ??
        positives[0];
    } while (next);
    return steps;
  }

  /** Variables are numbered within the condition, so that rules which name them differently share the index. */
  private index({ relation, patterns, slots }: Condition, keys: readonly number[]): Bucket {
    let shape = "";
    const renumber = (pattern: Pattern): Pattern => {
      if (pattern.kind === "value") {
        shape += `=${pattern.value.id},`;
        return pattern;
      }
      if (pattern.kind === "function") {
        shape += `${pattern.name}/${pattern.args.length},`;
        return { ...pattern, args: pattern.args.map(renumber) };
      }
      const slot = slots.indexOf(pattern.slot);
      shape += `${slot},`;
      return { kind: "slot", slot };
    };
    const own = patterns.map(renumber);
    const ownKeys = keys.map((slot) => slots.indexOf(slot));
    return this.store.index(relation, `${shape}|${ownKeys.join()}`, own, ownKeys);
  }

  private condition(atom: Atom): Condition {
    const slots: number[] = [];
    const patterns = atom.args.map((arg) => this.pattern(arg, slots));
    return { relation: this.store.relation(atom), patterns, slots };
  }

  private pattern(term: Term, slots: number[]): Pattern {
    if (term.kind === "function") {
      const args = term.args.map((arg) => this.pattern(arg, slots));
      if (args.some(({ kind }) => kind !== "value")) return { kind: "function", name: term.name, args };
    }
    if (term.kind !== "variable") return { kind: "value", value: this.store.value(term) };
    if (term.name === "_") return { kind: "slot", slot: -1 };
    if (!this.names.includes(term.name)) this.names.push(term.name);
    const slot = this.names.indexOf(term.name);
    if (!slots.includes(slot)) slots.push(slot);
    return { kind: "slot", slot };
  }
}
