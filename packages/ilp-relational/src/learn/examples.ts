import { formatTerm, type RelationalTask, type Term } from "@explorer/core";
import { type Database, type Relation, remember } from "../engine/database.js";
import { ANY, type Condition, plan, solve, valuesFor } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { mix, range } from "../engine/tuples.js";
import { type Sample, UNIT } from "./bindings.js";
import { type Bits, both, count, either, members, noBits, put, without } from "./bits.js";
import { TUNING } from "./tuning.js";

/** The examples to cover, and those to avoid. For an exception they are negatives and positives. */
export interface Target {
  readonly want: Bits;
  readonly avoid: Bits;
}

function hashText(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** A task's examples, shuffled by their own text so that their order in the task does not matter. */
export class Examples {
  readonly arity: number;
  readonly size: number;
  readonly rows: Int32Array;
  readonly positives: Bits;
  readonly negatives: Bits;
  /** Counterexamples that a sample missed. Every later one has them. */
  private readonly telling: Bits;
  private readonly coverages = new Map<string, Bits | null>();
  private readonly relations = new Map<Relation, number>();
  private samples = 0;

  constructor(
    { goal, positives, negatives }: RelationalTask,
    database: Database,
    private readonly meter: Meter,
  ) {
    const { arity } = goal;
    const size = positives.length + negatives.length;
    const given = database.encode(positives.concat(negatives), arity);
    const hashes = new Int32Array(database.constants.length);
    const order = new Float64Array(size);
    for (let example = 0; example < size; example++) {
      let hash = Number(example < positives.length);
      for (let at = example * arity; at < (example + 1) * arity; at++) {
        const constant = given[at] as number;
        hashes[constant] ||= hashText(formatTerm(database.constants[constant] as Term));
        hash = mix(hash, hashes[constant] as number);
      }
      order[example] = (hash >>> 2) * size + example;
    }
    [this.arity, this.size, this.rows] = [arity, size, new Int32Array(given.length)];
    [this.positives, this.negatives, this.telling] = [noBits(size), noBits(size), noBits(size)];
    order.sort();
    for (let place = 0; place < size; place++) {
      const example = (order[place] as number) % size;
      for (let at = 0; at < arity; at++)
        this.rows[place * arity + at] = given[example * arity + at] as number;
      put(example < positives.length ? this.positives : this.negatives, place);
    }
  }

  errors(covered: Bits): number {
    return count(this.positives) - count(covered, this.positives) + count(covered, this.negatives);
  }

  /** The examples that are rows of a relation. */
  within({ rows }: Relation): Bits {
    const found = noBits(this.size);
    for (let example = 0; example < this.size && rows.size > 0; example++) {
      if (rows.find(this.rows, example * this.arity, rows.columns) >= 0) put(found, example);
    }
    return found;
  }

  /** The examples of which a body holds, or null if that takes too long to tell. */
  covered(body: readonly Condition[]): Bits | null {
    let covered = either(this.positives, this.negatives);
    for (const part of independentParts(body, this.arity)) {
      const own = remember(this.coverages, this.keyOf(part), () =>
        this.meter.within(TUNING.workPerExample * (this.size + 100), () => this.prove(part)),
      );
      if (!own) return null;
      covered = both(covered, own);
    }
    return covered;
  }

  /** A different sample each time, weighted so that the classes keep their proportions. */
  sample({ want, avoid }: Target, size: number): Sample {
    const turn = this.samples++;
    const parts = [want, both(avoid, this.telling), without(avoid, this.telling)].map((bits, part) => {
      const chosen = members(bits, part === 2 ? 2 * size : size, turn);
      return { chosen, weight: count(bits) / Math.max(1, chosen.length) };
    });
    // The least weight is about that of one example, since the size of a rule is weighed against what was seen.
    const scale = UNIT / Math.max(1, Math.min(parts[0]?.weight ?? 1, parts[2]?.weight ?? 1));
    const chosen = parts.flatMap((part) => part.chosen);
    const rows = new Int32Array(chosen.length * this.arity);
    for (let at = 0; at < rows.length; at++) {
      rows[at] = this.rows[
        (chosen[Math.floor(at / this.arity)] as number) * this.arity + (at % this.arity)
      ] as number;
    }
    const weights = parts.flatMap(({ chosen, weight }) =>
      chosen.map((example) => Math.round(weight * scale) + (mix(3, example) >>> 16)),
    );
    return { rows, positives: parts[0]?.chosen.length ?? 0, weights: Float64Array.from(weights) };
  }

  /** Notes counterexamples to a rule that looked flawless on a sample. Returns whether any was new. */
  tell(counterexamples: Bits): boolean {
    const fresh = members(without(counterexamples, this.telling), 10);
    for (const example of fresh) put(this.telling, example);
    return fresh.length > 0;
  }

  private prove(body: readonly Condition[]): Bits {
    const { arity, size, rows } = this;
    const [steps, values, covered] = [plan(body, range(arity)), valuesFor(body, arity), noBits(size)];
    for (let example = 0; example < size; example++) {
      for (let place = 0; place < arity; place++) values[place] = rows[example * arity + place] as number;
      if (solve(steps, values, this.meter)) put(covered, example);
    }
    return covered;
  }

  /** Equal for bodies that differ only in the numbers of their own variables. */
  keyOf(body: readonly Condition[]): string {
    const names = new Map<number, number>();
    const name = (arg: number): number =>
      arg < this.arity ? arg : remember(names, arg, () => this.arity + names.size);
    const number = (relation: Relation): number =>
      remember(this.relations, relation, () => this.relations.size);
    return body
      .map(({ relation, args, negated }) => `${negated ? "-" : ""}${number(relation)}:${args.map(name)}`)
      .join(" ");
  }
}

/** Once the head is bound, conditions that share no other variable hold or fail apart. */
export function independentParts(body: readonly Condition[], arity: number): Condition[][] {
  let parts: Condition[][] = [];
  for (const condition of body) {
    const own = condition.args.filter((arg) => arg !== ANY && arg >= arity);
    const linked = parts.filter((part) => part.some(({ args }) => args.some((arg) => own.includes(arg))));
    parts = [...parts.filter((part) => !linked.includes(part)), [...linked.flat(), condition]];
  }
  return parts;
}
