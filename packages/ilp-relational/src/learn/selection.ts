import type { Meter } from "../engine/meter.js";
import { type Bits, count, either, hashOf, without } from "./bits.js";
import type { Clause } from "./clauses.js";
import type { Examples } from "./examples.js";
import { TUNING } from "./tuning.js";

/** Clauses for the goal, with the examples that they cover together. */
export interface Theory {
  readonly clauses: readonly Clause[];
  readonly covered: Bits;
  readonly errors: number;
  /** The description length: that of the clauses, and of the list of examples that they get wrong. */
  readonly bits: number;
}

export const sizeOf = (clauses: readonly Clause[]): number =>
  clauses.reduce((sum, { size }) => sum + size, 0);

/**
 * What the nth error adds to log2 C(examples, errors). Near half of the examples that would be nothing, and no first rule
 * would pay, so it has a floor. The errors that a literal puts right by chance grow with the root of the examples.
 */
function bitsOfError(nth: number, { weight: size }: Examples): number {
  const convincing = TUNING.errorsPerLiteral * Math.sqrt(Math.max(1, size / TUNING.fewExamples));
  return Math.max(TUNING.literalBits / convincing, Math.log2(Math.max(1, (size - nth + 1) / nth)), 1);
}

/**
 * bits = literalBits * literals + log2 C(examples, errors). The first error is dear and
 * later ones are ever cheaper, so clean data is fitted exactly and noisy data is not, with no flag.
 */
export function theoryOf(clauses: readonly Clause[], covered: Bits, examples: Examples): Theory {
  const errors = examples.errors(covered);
  let bits = examples.literalBits * sizeOf(clauses);
  for (let error = 0, step = Math.ceil(errors / 4096); error < errors; error += step) {
    bits += Math.min(step, errors - error) * bitsOfError(error + 1, examples);
  }
  return { clauses, covered, errors, bits };
}

/** Data is more often clean than its rarest rules would suggest, so an exact theory has a head start on a rival. */
const headStart = (rival: Theory): number =>
  rival.errors > 0 ? Math.min(TUNING.exactBits, 4 + 3 * rival.errors) : 0;

/** The theory to prefer; the first, in a tie. */
export function better<T extends Theory>(one: T, other: T | null | undefined): T {
  if (!other) return one;
  const lead = (other.errors === 0 ? headStart(one) : 0) - (one.errors === 0 ? headStart(other) : 0);
  return other.bits - lead < one.bits ? other : one;
}

/** What a literal costs when any error outweighs it. */
const NEGLIGIBLE = 1e-3;

/** The clauses found so far, and the best subsets of them. */
export class Pool {
  best: Theory;
  /** The subset that covers most positives and no negative. It may yet grow into an exact theory. */
  clean: Theory;
  private tolerant: Theory;
  private shortest: Theory;
  private readonly clauses = new Map<number, Clause>();
  private changed = false;

  /** `given` are the examples that hold without any clause. A `graded` pool gets wide and narrow forms of its rules. */
  constructor(
    private readonly examples: Examples,
    private readonly given: Bits,
    private readonly meter: Meter,
    private readonly graded: boolean,
  ) {
    this.best = this.clean = this.tolerant = this.shortest = theoryOf([], given, examples);
  }

  add(clauses: readonly Clause[]): void {
    for (const clause of clauses) {
      const key = hashOf(clause.covered);
      if ((this.clauses.get(key)?.size ?? Number.POSITIVE_INFINITY) <= clause.size) continue;
      this.clauses.set(key, clause);
      this.changed = true;
    }
  }

  get all(): Clause[] {
    return [...this.clauses.values()];
  }

  union(clauses: readonly Clause[]): Bits {
    return either(this.given, ...clauses.map(({ covered }) => covered));
  }

  select(): void {
    if (!this.changed) return;
    this.changed = false;
    const { examples, all } = this;
    const unwanted = without(examples.negatives, this.given);
    this.clean = this.descend(
      all.filter(({ covered }) => count(covered, unwanted) === 0),
      this.clean.clauses,
      NEGLIGIBLE,
    );
    // Near the best theory the description length is linear: a literal is worth so many errors.
    const errors = Math.max(1, Math.min(this.shortest.errors, this.clean.errors));
    const price = examples.literalBits / bitsOfError(errors, examples);
    // Two pure clauses may beat a wide one that is better than either, so one start shuns counterexamples.
    const cautious = this.graded ? [this.fill(all, [], price, TUNING.caution)] : [];
    for (const start of [this.tolerant.clauses, [], ...cautious]) {
      const theory = this.descend(all, start, price);
      if (start === this.tolerant.clauses || theory.bits < this.tolerant.bits) this.tolerant = theory;
    }
    for (const theory of [this.tolerant, this.clean])
      if (theory.bits < this.shortest.bits) this.shortest = theory;
    const best = better(this.shortest, this.clean);
    if (best.bits !== this.best.bits) this.best = best;
  }

  /** Whether the clean theory might win once complete, if the rest takes as many literals each as its rarest clause. */
  isHopeful(): boolean {
    const { clauses, errors } = this.clean;
    const rates = clauses.map((clause) => {
      const others = this.union(clauses.filter((other) => other !== clause));
      return clause.size / Math.max(1, this.examples.weigh(without(clause.covered, others)));
    });
    const bits = this.examples.literalBits * (sizeOf(clauses) + errors * Math.max(0, ...rates));
    return bits < 1.5 * this.shortest.bits + TUNING.exactBits;
  }

  /** Local search for the least `errors + price * literals`: add what pays, and try to do without each clause in turn. */
  private descend(candidates: readonly Clause[], start: readonly Clause[], price: number): Theory {
    const { positives, negatives, weigh } = this.examples;
    // This runs too often to allocate its sets.
    const [union, missed] = [this.given.slice(), this.given.slice()];
    const cost = (clauses: readonly Clause[]): number => {
      union.set(this.given);
      for (const { covered } of clauses)
        for (let at = 0; at < union.length; at++) union[at] = (union[at] as number) | (covered[at] as number);
      for (let at = 0; at < union.length; at++)
        missed[at] = (positives[at] as number) & ~(union[at] as number);
      return weigh(missed) + weigh(union, negatives) + price * sizeOf(clauses);
    };
    const prune = (clauses: readonly Clause[]): readonly Clause[] =>
      clauses
        .toSorted((one, other) => other.size - one.size)
        .reduce((kept, clause) => {
          const rest = kept.filter((other) => other !== clause);
          return cost(rest) <= cost(kept) ? rest : kept;
        }, clauses);
    let chosen = prune(this.fill(candidates, start, price));
    for (let place = 0, failures = 0; failures < chosen.length; place++) {
      const dropped = chosen[place % chosen.length];
      const others = (clauses: readonly Clause[]): Clause[] => clauses.filter((clause) => clause !== dropped);
      const trial = prune(this.fill(others(candidates), others(chosen), price));
      if (cost(trial) < cost(chosen) - 1e-9) [chosen, failures] = [trial, 0];
      else failures++;
    }
    return theoryOf(chosen, this.union(chosen), this.examples);
  }

  private fill(
    candidates: readonly Clause[],
    start: readonly Clause[],
    price: number,
    caution = 1,
  ): Clause[] {
    const { weigh } = this.examples;
    const chosen = [...start];
    for (let open = candidates; ; ) {
      const covered = this.union(chosen);
      const [want, avoid] = [
        without(this.examples.positives, covered),
        without(this.examples.negatives, covered),
      ];
      let [best, most]: [Clause | undefined, number] = [undefined, 0];
      this.meter.spend((open.length * covered.length) >>> 2);
      open = open.filter((clause) => {
        const gain = weigh(clause.covered, want) - price * clause.size;
        const net = gain > most ? gain - caution * weigh(clause.covered, avoid) : 0;
        if (net > most) [best, most] = [clause, net];
        return gain > 0;
      });
      if (!best) return chosen;
      chosen.push(best);
    }
  }
}
