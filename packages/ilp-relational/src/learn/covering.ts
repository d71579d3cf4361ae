import type { Meter } from "../engine/meter.js";
import { profit, purity, type Scope } from "./beam.js";
import { type Bits, both, count, either, hashOf, without } from "./bits.js";
import { type Clause, type ClauseFinder, withExceptions } from "./clauses.js";
import type { Examples, Target } from "./examples.js";
import { isThreshold } from "./numbers.js";
import type { Pool, Theory } from "./selection.js";
import { TUNING } from "./tuning.js";

const EXCEPTION_BODY = 4;
const REFINING_BODY = 4;

/** Decides what to search for next, and fills the pool with what is found. */
export class Covering {
  private readonly tried = new Set<string>();
  private width = 1;
  private limit = 0;
  /** The work at which the theory became exact. */
  private exactAt: number | undefined;

  constructor(
    private readonly finder: ClauseFinder,
    private readonly pool: Pool,
    private readonly examples: Examples,
    private readonly meter: Meter,
    private readonly negation: boolean,
    private readonly effort: number,
  ) {}

  /** Covers the positives, then challenges each chosen clause, until that brings nothing new or the work reaches `limit`. */
  round(width: number, limit: number, afresh = true): void {
    const { pool } = this;
    [this.width, this.limit] = [width, limit];
    if (width > 1) this.followPaths();
    if (afresh) this.findDefault(this.cover(pool.union([])));
    if (afresh && width === 1) this.followPaths();
    for (let tried = -1, { best } = pool; tried < this.tried.size || best !== pool.best; ) {
      [tried, best] = [this.tried.size, pool.best];
      this.cover(pool.best.covered);
      if (pool.isHopeful()) this.cover(pool.clean.covered);
      for (const { clauses } of pool.isHopeful() ? [pool.best, pool.clean] : [pool.best]) {
        for (const clause of clauses) this.challenge(clause, clauses);
      }
    }
  }

  /** Whether to stop. With many errors left, a long search mostly fits noise, and with thresholds it does so soon. */
  isSpent(limit: number): boolean {
    const { pool, examples, meter } = this;
    if (meter.work > limit) return true;
    if (pool.best.errors === 0) {
      this.exactAt ??= meter.work;
      return meter.work > this.exactAt + this.effort * TUNING.shortening;
    }
    const many = pool.best.errors > TUNING.manyErrors * examples.weight;
    const numeric =
      many && pool.best.clauses.some(({ body }) => body.some(({ relation }) => isThreshold(relation)));
    const { numericWork, situatedNumericWork } = TUNING;
    const least = this.finder.language.situated ? situatedNumericWork : numericWork;
    const enough = numeric ? least : TUNING.noisyWork * (many ? 1 : 2);
    return (
      meter.work > this.effort * (enough + TUNING.noisyWorkPerExample * examples.size) &&
      (numeric || !pool.isHopeful())
    );
  }

  private search(target: Target, scope: Partial<Scope> = {}): Clause[] {
    const key = `${this.width} ${hashOf(target.want)} ${hashOf(target.avoid)}`;
    if (this.tried.has(key) || this.isSpent(this.limit) || count(target.want) === 0) return [];
    this.tried.add(key);
    return this.finder.find(target, this.width / (scope.exception || scope.from ? 2 : 1), {
      ...scope,
      // Situations link their things by long joins, and a small budget has no second round to find those in.
      paths: this.finder.language.situated && !scope.exception,
      noisy: !this.pool.isHopeful(),
    });
  }

  private offer(clauses: readonly Clause[]): void {
    this.pool.add(clauses);
    this.pool.select();
  }

  /** Sequential covering of the positives that are left. */
  private cover(covered: Bits): Clause[] {
    const all: Clause[] = [];
    const { positives, negatives } = this.examples;
    for (let want = without(positives, covered); ; ) {
      const target = { want, avoid: negatives };
      const found = this.search(target);
      const richest = this.finder.bestOf(found, target, profit);
      if (richest) found.push(...this.refine(richest, target));
      this.offer(found);
      const clause = this.finder.bestOf(found, target, purity);
      all.push(...found);
      if (!clause) return all;
      const counts = this.finder.countsOf(clause, target);
      // At this rate, covering the rest would take longer than to describe the best theory and its errors.
      const hopeless =
        (this.examples.weigh(want) / counts.p) * clause.size * this.examples.literalBits >
        2 * this.pool.best.bits + TUNING.exactBits;
      if (profit(counts) <= 0 && (counts.n > 0 || hopeless)) return all;
      // Among wrong labels the purest clause may be a splinter of one that is already chosen.
      want = without(
        want,
        this.pool.isHopeful() ? clause.covered : either(clause.covered, this.pool.best.covered),
      );
    }
  }

  /** Without situations most rules need no path, so paths are tried on what the beam has left, for as long as they pay. */
  private followPaths(): void {
    const { pool, finder } = this;
    const { positives, negatives, weigh, literalBits } = this.examples;
    for (let last = Number.POSITIVE_INFINITY; !finder.language.situated; ) {
      const { errors, bits, covered } = pool.best;
      if (errors === 0 || bits > last - 2 * literalBits) return;
      const missed = without(positives, covered);
      const target = { want: 2 * weigh(missed) >= errors ? missed : positives, avoid: negatives };
      if (count(target.want) > 0)
        this.offer(finder.find(target, this.width, { paths: true, noisy: !pool.isHopeful() }));
      last = bits;
    }
  }

  /** A default may be wrong more often than right, and so never be chosen, until it has its exceptions. */
  private findDefault(found: readonly Clause[]): void {
    const target = { want: this.examples.positives, avoid: this.examples.negatives };
    if (this.pool.best.errors === 0 || this.isSpent(this.limit)) return;
    const widest = this.finder.close([], target);
    const short = this.finder.find(target, this.width, { maxBody: 2 }).concat(widest ?? []);
    this.offer(short);
    const clause = this.finder.bestOf([...found, ...short], target, ({ p, n, size }) => p - n / 16 - size);
    if (clause && this.negation) this.except(clause, target.want);
  }

  /** The examples that no other clause of a theory covers. */
  private leftTo(clause: Clause, theory: readonly Clause[]): Target {
    const others = this.pool.union(theory.filter((other) => other !== clause));
    return {
      want: without(this.examples.positives, others),
      avoid: without(this.examples.negatives, others),
    };
  }

  /** The clauses of a theory with errors, with thresholds that depend less on single examples. */
  centre({ clauses, errors }: Theory): readonly Clause[] {
    const odds = Math.max(1, this.examples.weight / errors - 1) ** TUNING.tempering;
    return clauses.reduce(
      (theory, clause, at) => theory.with(at, this.finder.centred(clause, this.leftTo(clause, theory), odds)),
      clauses,
    );
  }

  /** Tries to replace a clause by a shorter one, by one found for the positives that only it covers, or to mend it. */
  private challenge(clause: Clause, theory: readonly Clause[]): void {
    const target = this.leftTo(clause, theory);
    this.shorten(clause, target);
    this.offer(this.refine(clause, target));
    this.offer(this.search(target, { maxBody: clause.body.length + 2 }));
    if (this.negation) this.except(clause, target.want);
  }

  /** Looks for more conditions on the examples that a clause covers. A sample of those alone shows far more. */
  private refine(clause: Clause, { want, avoid }: Target): Clause[] {
    const target = { want: both(want, clause.covered), avoid: both(avoid, clause.covered) };
    const from = clause.body.length > 0 && count(target.avoid) > 0 && this.finder.pathOf(clause);
    if (!from) return [];
    const found = this.search(target, { from, maxBody: clause.body.length + REFINING_BODY });
    return found.map((refined) => withExceptions(refined, clause.exceptions));
  }

  /** Drops one condition after another, for as long as that does no harm. */
  private shorten(start: Clause, target: Target): void {
    for (let clause = start; ; ) {
      const shorter = this.finder.generalise(clause, target);
      this.offer(shorter);
      const best = this.finder.bestOf([clause, ...shorter], target, profit) as Clause;
      if (best === clause || best.size >= clause.size) return;
      clause = best;
    }
  }

  /** Exceptions are learned as rules are, with the classes swapped. */
  private except(start: Clause, positives: Bits): void {
    for (let clause = start; ; ) {
      const target = {
        want: both(clause.covered, this.examples.negatives),
        avoid: both(clause.covered, positives),
      };
      const found = this.search(target, { exception: true, maxBody: EXCEPTION_BODY });
      this.offer(found.map((exception) => withExceptions(clause, [exception])));
      const exception = this.finder.bestOf(found, target, purity);
      if (!exception || profit(this.finder.countsOf(exception, target)) <= 0) return;
      clause = withExceptions(clause, [exception]);
    }
  }
}
