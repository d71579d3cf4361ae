import type { Atom } from "@explorer/core";
import { outOfTime } from "./limits.js";
import { comparisonHolds } from "./order.js";
import { PlannedRule, type Step } from "./plan.js";
import {
  type Bucket,
  type Ground,
  matches,
  type Pattern,
  type Relation,
  Store,
  type Value,
} from "./store.js";
import type { Stratum } from "./strata.js";

/** A store that has grown by this much since its first solve is dropped, which bounds memory over any number of solves. */
const STALE_CELLS = 100_000;
const STEPS_BETWEEN_CLOCKS = 1 << 14;

interface PlannedStratum {
  readonly rules: readonly PlannedRule[];
  /** In a recursive stratum, the conditions that a new atom of each relation may satisfy. */
  readonly triggers: Map<Relation, { rule: PlannedRule; first: number }[]> | null;
}

/** Bottom-up evaluation, a stratum at a time; semi-naive where there is recursion. */
class Evaluator {
  readonly store: Store;
  private readonly strata: PlannedStratum[];
  private derived: Ground[] = [];
  private fuel = 0;
  private deadline = 0;

  constructor(
    strata: readonly Stratum[],
    private readonly file: string,
    private readonly timeLimitMs: number,
  ) {
    this.store = new Store(file);
    this.strata = strata.map((stratum) => {
      const rules = stratum.rules.map((rule) => new PlannedRule(rule, this.store));
      if (!stratum.recursive) return { rules, triggers: null };
      const triggers: PlannedStratum["triggers"] = new Map(rules.map(({ head }) => [head.relation, []]));
      for (const rule of rules) {
        for (const [first, { relation }] of rule.positives.entries())
          triggers.get(relation)?.push({ rule, first });
      }
      return { rules, triggers };
    });
  }

  solve(facts: readonly Atom[]): Atom[] {
    const { store } = this;
    store.stamp++;
    this.derived = [];
    this.fuel = STEPS_BETWEEN_CLOCKS;
    this.deadline = performance.now() + this.timeLimitMs;
    for (const fact of facts) store.assert(store.fact(fact));
    for (const { rules, triggers } of this.strata) {
      const start = this.derived.length;
      for (const rule of rules) this.fire(rule);
      for (let place = start; triggers && place < this.derived.length; place++) {
        const ground = this.derived[place] as Ground;
        for (const { rule, first } of triggers.get(ground.relation) ?? []) {
          this.tick();
          if (!matches(rule.positives[first]?.patterns ?? [], ground.args, [])) continue;
          const steps = rule.plan(first);
          bind(steps[0] as Step, ground, rule.values);
          this.join(rule, steps, 1);
        }
      }
    }
    return this.derived.map(({ atom }) => atom);
  }

  /** Starts from the condition with the fewest true atoms. Most rules end here, at one that has none. */
  private fire(rule: PlannedRule): void {
    const { extents } = rule;
    let first = 0;
    for (let place = 0; place < extents.length; place++) {
      const extent = extents[place] as Bucket;
      if (extent.stamp !== this.store.stamp) return;
      if (extent.size < (extents[first] as Bucket).size) first = place;
    }
    this.join(rule, rule.plan(first), 0);
  }

  /** True if it reached the head, as far as a late step needs to know. */
  private join(rule: PlannedRule, steps: readonly Step[], from: number): boolean {
    const { store } = this;
    const { values } = rule;
    this.tick();
    for (let place = from; place < steps.length; place++) {
      const step = steps[place] as Step;
      if (step.comparison) {
        const { left, operator, right } = step.comparison;
        const [one, other] = [this.build(left, values), this.build(right, values)];
        // Equal terms are one value, and putting two texts in order is slow.
        if (operator === "!=" ? one !== other : comparisonHolds(one.term, operator, other.term)) continue;
        return false;
      }
      let bucket: Bucket | null | undefined = step.root;
      for (const key of step.keys) bucket = bucket?.children?.get((values[key] as Value).id);
      if (bucket?.stamp !== store.stamp) {
        if (step.kind === "absent") continue;
        return false;
      }
      if (step.kind === "present") continue;
      if (step.kind === "absent") return false;
      for (let row = 0, rows = bucket.size; row < rows; row++) {
        bind(step, bucket.rows[row] as Ground, values);
        if (this.join(rule, steps, place + 1) && step.isLate) return true;
      }
      return false;
    }
    const ground = this.conclusion(rule);
    if (store.assert(ground)) this.derived.push(ground);
    return true;
  }

  /** The head's atom, remembered by the values of its variables. */
  private conclusion({ head, values, conclusions }: PlannedRule): Ground {
    let node = conclusions;
    for (const slot of head.slots) node = this.store.child(node, values[slot] as Value);
    node.rows[0] ??= this.store.ground(head.relation, this.buildAll(head.patterns, values));
    return node.rows[0];
  }

  private build(pattern: Pattern, values: readonly Value[]): Value {
    if (pattern.kind === "value") return pattern.value;
    if (pattern.kind === "slot") return values[pattern.slot] as Value;
    return this.store.compound(pattern.name, this.buildAll(pattern.args, values));
  }

  private buildAll(patterns: readonly Pattern[], values: readonly Value[]): Value[] {
    return patterns.map((pattern) => this.build(pattern, values));
  }

  private tick(): void {
    if (--this.fuel > 0) return;
    this.fuel = STEPS_BETWEEN_CLOCKS;
    if (performance.now() > this.deadline) throw outOfTime(this.file, this.timeLimitMs);
  }
}

function bind({ bindings }: Step, ground: Ground, values: Value[]): void {
  for (const { slot, path } of bindings) {
    let value = ground.args[path[0] as number] as Value;
    for (let depth = 1; depth < path.length; depth++) value = value.args[path[depth] as number] as Value;
    values[slot] = value;
  }
}

/** A stratified program has one answer set. `solve` returns its atoms without the given facts. */
export function loadNative(
  strata: readonly Stratum[],
  file: string,
  timeLimitMs: number,
): { solve(facts: readonly Atom[]): Atom[] } {
  let evaluator: Evaluator | null = null;
  let staleAt = 0;
  return {
    solve(facts) {
      const fresh = evaluator === null;
      const running = evaluator ?? new Evaluator(strata, file, timeLimitMs);
      // An error may leave the store half-built or huge, so it is kept only after a success.
      evaluator = null;
      const model = running.solve(facts);
      if (fresh) staleAt = running.store.cells + STALE_CELLS;
      if (running.store.cells < staleAt) evaluator = running;
      return model;
    },
  };
}
