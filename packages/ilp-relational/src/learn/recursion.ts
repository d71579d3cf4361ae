import type { Relation } from "../engine/database.js";
import { type Condition, saturate } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { range } from "../engine/tuples.js";
import { type Bits, count, either, without } from "./bits.js";
import { binds, type Clause, ClauseFinder } from "./clauses.js";
import type { Examples } from "./examples.js";
import type { Language } from "./language.js";
import { better, type Theory, theoryOf } from "./selection.js";
import { TUNING } from "./tuning.js";

const MAX_BODY = 4;
const PLACES = ["first", "again", "later"] as const;
/** How many of the theories with a new clause are pruned before they are compared. */
const PRUNED = 3;

interface Closed extends Theory {
  /** Everything that the theory makes true of the goal. */
  readonly closure: Relation;
}

/**
 * Recursive theories. What a theory derives becomes one more predicate for the search, so that a recursive clause is
 * found like any other. That only tries one step of it: the theory with the clause is then judged by its fixpoint.
 */
export class Recursion {
  best: Theory | undefined;
  private workPerFixpoint = TUNING.workPerFixpoint;

  /** `goal` holds what the background already says of the goal. */
  constructor(
    private readonly goal: Relation,
    private readonly language: Language,
    private readonly examples: Examples,
    private readonly meter: Meter,
  ) {}

  /** Grows theories from those of some short clauses that cover no negative. */
  start(clauses: readonly Clause[]): void {
    const harmless = clauses.filter(({ covered }) => count(covered, this.examples.negatives) === 0);
    const useful = harmless.filter(({ covered }) => count(covered) > 0);
    this.grow(useful, 1);
    // One that covers nothing may be a base case that the examples skip, or may spoil every fixpoint.
    const idle = harmless.filter((clause) => !useful.includes(clause));
    this.meter.within(TUNING.workForBases, () => {
      for (const more of idle.length > 1 ? [idle, ...idle.map((clause) => [clause])] : [idle])
        if (more.length > 0 && this.best?.errors !== 0) this.grow([...useful, ...more], 1);
    });
  }

  /** Grows a theory from some base clauses for as long as a recursive clause improves it. */
  grow(base: readonly Clause[], width: number): void {
    let theory = this.close(base.filter(({ exceptions }) => exceptions.length === 0));
    while (theory && theory.closure.rows.size > 0) {
      let next = theory;
      // Short steps come first: a long one that covers more at once would crowd them out.
      for (let maxBody = 2; maxBody <= MAX_BODY && (next === theory || next.errors > 0); maxBody++) {
        if (next !== theory && this.meter.work > this.meter.budget) break;
        const { clauses } = theory;
        // A recursive clause that reaches too far must be replaced: nothing added can mend it.
        const tooFar =
          count(theory.covered, this.examples.negatives) > 0 && !base.includes(clauses.at(-1) as Clause);
        const rests = tooFar ? [clauses, clauses.slice(0, -1)] : [clauses];
        const trials = this.steps(theory, width, maxBody).flatMap((step) =>
          rests.flatMap((rest) => this.close([...rest, step]) ?? []),
        );
        if (maxBody === 2) trials.push(...this.withEveryPair(theory));
        const promising = trials.sort((one, other) => one.bits - other.bits).slice(0, PRUNED);
        const rival = promising.reduce((best, trial) => better(best, this.prune(trial)), next);
        // Among so many longer steps, some put one error right by chance.
        if (next === theory || rival.errors === 0 || rival.bits + TUNING.literalBits < next.bits)
          next = rival;
      }
      if (next === theory) return;
      this.best = better(next, this.best);
      theory = next;
    }
  }

  private finderWith(closure: Relation): ClauseFinder {
    const { language, examples, meter } = this;
    const self = { relation: closure, types: language.headTypes, inputs: [], plain: true, negatable: false };
    return new ClauseFinder(
      { ...language, boundHead: false, predicates: [...language.predicates, self] },
      examples,
      meter,
    );
  }

  /** Among few examples, one step of the right clause may reach none. So the shortest are all tried, while that is cheap. */
  private withEveryPair({ closure, clauses, errors }: Closed): Closed[] {
    const trials: Closed[] = [];
    this.meter.within(TUNING.workForPairs, () => {
      for (const step of this.finderWith(closure).pairs(closure)) {
        if (this.examples.weigh(step.covered, this.examples.negatives) >= errors) continue;
        const trial = this.close([...clauses, { ...step, body: redirect(step.body, closure, this.goal) }]);
        if (trial) trials.push(trial);
      }
    });
    return trials;
  }

  /** Recursive clauses, those that test the goal once first, since they run faster. */
  private steps({ closure, clauses }: Closed, width: number, maxBody: number): Clause[] {
    const { examples } = this;
    const finder = this.finderWith(closure);
    // What longer base clauses cover is still wanted, as they may only unroll the recursion.
    const settled = clauses.filter(({ body }) => body.length === 1).map(({ covered }) => covered);
    const left = without(examples.positives, examples.within(closure));
    const wants = [without(examples.positives, either(examples.negatives, ...settled)), left];
    const found = new Map<string, Clause>();
    for (const want of count(left) === count(wants[0] as Bits) ? [left] : wants) {
      for (const place of count(want) > 0 ? PLACES : []) {
        const scope = { maxBody, needs: { relation: closure, place } };
        for (const clause of finder.find({ want, avoid: examples.negatives }, width / 2, scope)) {
          const body = redirect(clause.body, closure, this.goal);
          if (body.length === maxBody) found.set(examples.keyOf(body), { ...clause, body });
        }
      }
    }
    return [...found.values()];
  }

  /** Drops the clauses that the last has made needless, the longest first. */
  private prune(theory: Closed): Closed {
    return theory.clauses
      .slice(0, -1)
      .sort((one, other) => other.size - one.size)
      .reduce(
        (kept, clause) => better(kept, this.close(kept.clauses.filter((other) => other !== clause))),
        theory,
      );
  }

  /** Null if the fixpoint takes too long. */
  private close(clauses: readonly Clause[]): Closed | null {
    const { goal, examples, meter } = this;
    if (!clauses.every(({ body }) => range(goal.arity).every((variable) => binds(body, variable))))
      return null;
    const closure = goal.copy();
    const head = { relation: closure, args: range(goal.arity), negated: false };
    const rules = clauses.map(({ body }) => ({ head, body: redirect(body, goal, closure) }));
    meter.spend(examples.size);
    const started = meter.work;
    if (meter.within(this.workPerFixpoint, () => saturate(rules, meter)) === null) return null;
    const theory = { ...theoryOf(clauses, examples.within(closure), examples), closure };
    // Once an exact theory is known, a far slower one is not worth the wait.
    if (theory.errors === 0)
      this.workPerFixpoint = Math.min(this.workPerFixpoint, 100_000 + 10 * (meter.work - started));
    return theory;
  }
}

function redirect(body: readonly Condition[], from: Relation, to: Relation): Condition[] {
  return body.map((condition) => (condition.relation === from ? { ...condition, relation: to } : condition));
}
