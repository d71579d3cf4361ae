import { type Atom, formatTerm, type RelationalExample, type Situation, type Term } from "@explorer/core";
import { type Database, type Relation, remember } from "../engine/database.js";
import { ANY, type Condition, plan, solve, valuesFor } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { mix, range } from "../engine/tuples.js";
import { type Sample, UNIT } from "./bindings.js";
import { type Bits, both, type count, either, has, members, noBits, put, weigher, without } from "./bits.js";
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

/** Callers in a loop pass the same facts again and again. */
const hashes = new WeakMap<Atom, number>();

function hashOfAtom({ args }: Atom, start: number, known: Map<Term, number>): number {
  let hash = start;
  for (const term of args)
    hash = mix(hash, known.get(term) ?? remember(known, term, () => hashText(formatTerm(term))));
  return hash;
}

/** Equal for situations with the same facts, in any order. */
export function hashOfFacts({ facts }: Situation): number {
  const known = new Map<Term, number>();
  let sum = 0;
  for (const fact of facts) {
    let hash = hashes.get(fact);
    if (hash === undefined) {
      hash = hashOfAtom(fact, hashText(fact.predicate), known);
      hashes.set(fact, hash);
    }
    sum = (sum + hash) | 0;
  }
  return sum;
}

/** A task's examples, shuffled by their own text so that their order in the task does not matter. */
export class Examples {
  readonly arity: number;
  readonly size: number;
  readonly rows: Int32Array;
  readonly positives: Bits;
  readonly negatives: Bits;
  /** The weight of a set of examples, or of the intersection of two. */
  readonly weigh: typeof count;
  readonly weight: number;
  readonly weights: Float64Array;
  /** What a literal adds to the description length. */
  readonly literalBits: number;
  /** Counterexamples that a sample missed. Every later one has them. */
  private readonly telling: Bits;
  private readonly coverages = new Map<string, Bits | null>();
  private readonly relations = new Map<Relation, number>();
  private samples = 0;

  /** If the goal is situated, an example's first argument is the place of its situation. */
  constructor(
    { arity, situated }: Relation,
    situations: readonly (Situation & { readonly hash: number })[],
    database: Database,
    private readonly meter: Meter,
  ) {
    const all = situations.flatMap(({ examples }) => examples);
    const { length: size } = all;
    const [places, order] = [new Int32Array(size), new Float64Array(size)];
    const known = new Map<Term, number>();
    let next = 0;
    for (const [place, { examples, hash }] of situations.entries()) {
      for (const { atom, positive, weight = 1 } of examples) {
        const own = hashOfAtom(atom, Number(positive) + hash + ((1024 * (weight - 1)) << 1), known);
        places[next] = place;
        order[next] = (own >>> 2) * size + next++;
      }
    }
    [this.arity, this.size, this.rows] = [arity, size, new Int32Array(size * arity)];
    [this.positives, this.negatives, this.telling] = [noBits(size), noBits(size), noBits(size)];
    this.weights = new Float64Array(size);
    order.sort();
    for (let place = 0, end = 0; place < size; place++) {
      const example = (order[place] as number) % size;
      const { atom, positive, weight = 1 } = all[example] as RelationalExample;
      if (situated) this.rows[end++] = places[example] as number;
      for (const term of atom.args) this.rows[end++] = database.numberOf(term);
      this.weights[place] = weight;
      put(positive ? this.positives : this.negatives, place);
    }
    this.literalBits = situated ? TUNING.situatedBits : TUNING.literalBits;
    this.weigh = weigher(this.weights);
    this.weight = this.weigh(this.positives) + this.weigh(this.negatives);
  }

  errors(covered: Bits): number {
    return this.weigh(without(this.positives, covered)) + this.weigh(covered, this.negatives);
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
      const seen = chosen.reduce((sum, example) => sum + (this.weights[example] as number), 0);
      return { chosen, weight: this.weigh(bits) / (seen || 1) };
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
      chosen.map(
        (example) =>
          Math.round(weight * scale * (this.weights[example] as number)) + (mix(3, example) >>> 16),
      ),
    );
    return { rows, positives: parts[0]?.chosen.length ?? 0, weights: Float64Array.from(weights) };
  }

  /** Notes counterexamples to a rule that looked flawless on a sample. Returns whether any was new. */
  tell(counterexamples: Bits): boolean {
    const fresh = members(without(counterexamples, this.telling), 10);
    for (const example of fresh) put(this.telling, example);
    return fresh.length > 0;
  }

  /** Visits the value of a variable in each way that a body holds of each of some examples. False if that takes too long. */
  forEachValue(
    body: readonly Condition[],
    variable: number,
    among: Bits,
    visit: (example: number, constant: number) => void,
  ): boolean {
    const prove = (): Bits => this.prove(body, { variable, among, visit });
    return this.meter.within(TUNING.workPerExample * (this.size + 100), prove) !== null;
  }

  private prove(
    body: readonly Condition[],
    each?: { variable: number; among: Bits; visit: (example: number, constant: number) => void },
  ): Bits {
    const { arity, size, rows } = this;
    const steps = plan(body, range(arity), each && [each.variable]);
    const [values, covered] = [valuesFor(body, arity), noBits(size)];
    let example = 0;
    const accept = each && ((): boolean => Boolean(each.visit(example, values[each.variable] as number)));
    for (; example < size; example++) {
      if (each && !has(each.among, example)) continue;
      for (let place = 0; place < arity; place++) values[place] = rows[example * arity + place] as number;
      if (solve(steps, values, this.meter, accept)) put(covered, example);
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
function independentParts(body: readonly Condition[], arity: number): Condition[][] {
  let parts: Condition[][] = [];
  for (const condition of body) {
    const own = condition.args.filter((arg) => arg !== ANY && arg >= arity);
    const linked = parts.filter((part) => part.some(({ args }) => args.some((arg) => own.includes(arg))));
    parts = [...parts.filter((part) => !linked.includes(part)), [...linked.flat(), condition]];
  }
  return parts;
}
