import { type Relation, remember } from "../engine/database.js";
import { ANY, type Condition, isBinding } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { range } from "../engine/tuples.js";
import { type Counts, type Scope, searchBodies } from "./beam.js";
import { type Bits, both, either, has, noBits, without } from "./bits.js";
import type { Examples, Target } from "./examples.js";
import { conditionOf, Features, freeTypes } from "./features.js";
import { type Language, type Predicate, sizeOfCondition } from "./language.js";
import { bestCuts, isThreshold, medianCut } from "./numbers.js";
import type { Path } from "./paths.js";
import { TUNING } from "./tuning.js";

/** A rule for the goal. Its first variables are the head's. */
export interface Clause {
  readonly body: readonly Condition[];
  /** Rules over the head's variables, none of which may hold. */
  readonly exceptions: readonly Clause[];
  /** Its literals, with the head. An exception's link stands for the head of its rule. */
  readonly size: number;
  readonly covered: Bits;
}

const RETRIES = 3;

/** Picks limits for a threshold, given each example's greatest value and signed weight. */
type Choice = (peaks: Float64Array, weights: Float64Array) => number[];

/** The best limit for each cost of a counterexample. */
function atCosts(costs: readonly number[]): Choice {
  const merits = costs.map((cost) => (p: number, n: number) => p - cost * n);
  return (peaks, weights) => bestCuts(peaks, weights, merits).map(({ limit }) => limit);
}

export const binds = (body: readonly Condition[], variable: number): boolean =>
  body.some((condition) => isBinding(condition) && condition.args.includes(variable));

export function withExceptions(clause: Clause, exceptions: readonly Clause[]): Clause {
  return exceptions.reduce(
    (rule, exception) => ({
      body: rule.body,
      exceptions: [...rule.exceptions, exception],
      size: rule.size + exception.size + 1,
      covered: without(rule.covered, exception.covered),
    }),
    clause,
  );
}

/** Makes safe clauses, with their coverage of all examples. */
export class ClauseFinder {
  private readonly features: Features;

  constructor(
    readonly language: Language,
    private readonly examples: Examples,
    private readonly meter: Meter,
  ) {
    this.features = new Features(language, meter);
  }

  /** The best clauses for a target. That of an exception need not mention every variable of the head. */
  find(target: Target, width: number, given: Partial<Scope> = {}): Clause[] {
    const maxBody = Math.min(this.language.maxBody, given.maxBody ?? Number.POSITIVE_INFINITY);
    const scope = { exception: false, noisy: false, ...given, width, maxBody };
    const size = Math.round(
      TUNING.sample * Math.max(1, width) ** TUNING.sampleGrowth * (scope.noisy ? 2 : 1),
    );
    const clauses: Clause[] = [];
    for (let round = 0, misled = true; misled && round < RETRIES; round++) {
      const started = this.meter.work;
      const found = searchBodies(this.features, this.examples.sample(target, size), scope, this.meter);
      const flawless = found.filter(({ n }) => n === 0).sort((one, other) => other.p - one.p);
      const most = Math.max(...found.map(({ p, n }) => p - n));
      misled = false;
      for (const candidate of found) {
        const clause = this.close(candidate.body, target, scope.exception);
        if (!clause || clause.body.length > this.language.maxBody) continue;
        clauses.push(clause);
        if (clause.body.length <= TUNING.variedBody) clauses.push(...this.variants(clause, target));
        const refuted =
          !scope.noisy && candidate.n === 0 && this.examples.tell(both(clause.covered, target.avoid));
        misled ||= refuted && candidate === flawless[0] && 3 * candidate.p >= most;
      }
      // On a small budget, other searches need the work more.
      misled &&= RETRIES * (this.meter.work - started) < this.meter.budget / 2;
    }
    return clauses;
  }

  /** A body as a start for the search: its variables renumbered, and each `_` made one too while half of the room is left. */
  pathOf({ body }: Clause): Path | undefined {
    const { headTypes, predicates, maxVariables } = this.language;
    const types = [...headTypes];
    const numbers = new Map(range(types.length).map((variable) => [variable, variable]));
    const used = new Set([...numbers.keys(), ...body.flatMap(({ args }) => args)]).size;
    let room = (maxVariables - used) / 2;
    const opened = this.connect(body)?.map((condition) => {
      const own = predicates.find(({ relation }) => relation === condition.relation)?.types ?? [];
      const args = condition.args.map((arg, column) => {
        const open = (): number => types.push(own[column] as number) - 1;
        if (arg !== ANY) return remember(numbers, arg, open);
        return !condition.negated && room-- > 0 ? open() : ANY;
      });
      return { ...condition, args };
    });
    return opened && { body: opened, types };
  }

  countsOf({ covered, size }: Clause, { want, avoid }: Target): Counts {
    return { p: this.examples.weigh(covered, want), n: this.examples.weigh(covered, avoid), size };
  }

  bestOf(clauses: readonly Clause[], target: Target, merit: (counts: Counts) => number): Clause | undefined {
    const scored = clauses.map((clause) => ({ clause, score: merit(this.countsOf(clause, target)) }));
    return scored.sort((one, other) => other.score - one.score)[0]?.clause;
  }

  /** Every clause of one condition that has all variables of the head. */
  shortest(): Clause[] {
    return this.binders()
      .filter((condition) => range(this.examples.arity).every((variable) => binds([condition], variable)))
      .flatMap((condition) => this.clauseOf([condition]) ?? []);
  }

  /** Every clause of two conditions that tests `relation`. The second has the rest of the head and all new variables. */
  *pairs(relation: Relation): Generator<Clause> {
    const { headTypes, maxBody, maxVariables } = this.language;
    const isNew = (variable: number): boolean => variable >= headTypes.length;
    for (const { condition: first, types } of this.conditions(headTypes, true)) {
      if (types.length > maxVariables || maxBody < 2) continue;
      const needed = range(types.length).filter((at) => isNew(at) || !first.args.includes(at));
      for (const { condition } of this.conditions(types)) {
        this.meter.spend(1);
        // A test that has a variable of the head can come first.
        const tests =
          first.relation === relation || (condition.relation === relation && condition.args.every(isNew));
        const clause =
          tests && needed.every((at) => condition.args.includes(at)) && this.clauseOf([first, condition]);
        if (clause) yield clause;
      }
    }
  }

  /** The clause without one of its conditions or exceptions, in each way that leaves it safe. */
  generalise(clause: Clause, target: Target, recut = true): Clause[] {
    const { body, exceptions } = clause;
    const bodies = body
      .flatMap((condition, at) => {
        const rest = body.toSpliced(at, 1);
        return [rest, ...rest.flatMap((other) => this.merged(rest, condition, other))];
      })
      .map((rest) => this.connect(rest))
      .filter((rest) => rest !== null);
    const plain = this.clauseOf(body) as Clause;
    if (recut && body.some(({ relation }) => isThreshold(relation))) bodies.push([...body]);
    return [
      ...bodies
        .flatMap((rest) => this.close(rest, target, false, recut) ?? [])
        .map((shorter) => withExceptions(shorter, exceptions)),
      ...exceptions.map((_, dropped) => withExceptions(plain, exceptions.toSpliced(dropped, 1))),
    ].filter((other) => other.body.length <= this.language.maxBody);
  }

  /** A path may make a detour, there and back by one predicate. This takes `from` to be the same fact as `to`. */
  private merged(rest: readonly Condition[], from: Condition, to: Condition): Condition[][] {
    const differing = range(from.args.length).filter((at) => from.args[at] !== to.args[at]);
    if (from.relation !== to.relation || !isBinding(from) || !isBinding(to) || differing.length !== 1)
      return [];
    const [old, kept] = [from, to].map(({ args }) => args[differing[0] as number]) as [number, number];
    if (old < this.examples.arity || old < kept || kept === ANY) return [];
    const body = rest.map((own) => ({ ...own, args: own.args.map((arg) => (arg === old ? kept : arg)) }));
    return body.some(({ args }) => args.indexOf(kept) !== args.lastIndexOf(kept)) ? [] : [body];
  }

  /** clingo needs a positive condition for each variable. This adds the most harmless for those of the head that lack one. */
  close(body: readonly Condition[], target: Target, exception = false, recut = true): Clause | null {
    const { want, avoid } = target;
    const { situated, boundHead } = this.language;
    const { weigh, arity } = this.examples;
    const needed = range(arity)
      .slice(Number(situated))
      .filter((variable) => (exception ? body.some(({ args }) => args.includes(variable)) : !boundHead));
    let clause = this.clauseOf(recut ? this.recut(body, target) : body);
    while (clause) {
      const { body, covered } = clause;
      const unbound = needed.filter((variable) => !binds(body, variable));
      if (unbound.length === 0) break;
      const [wanted, unwanted] = [both(covered, want), both(covered, avoid)];
      let best: { binder: Condition; score: number } | undefined;
      for (const binder of this.binders()) {
        const bound = unbound.filter((variable) => binder.args.includes(variable)).length;
        const own = bound > 0 && this.examples.covered([binder]);
        if (!own) continue;
        // Among equals, the predicate with fewer arguments is the one that names a type.
        const score = 4 * weigh(own, wanted) - weigh(own, unwanted) + bound / 2 - binder.args.length / 64;
        if (!best || score > best.score) best = { binder, score };
      }
      clause = best ? this.clauseOf([best.binder, ...body]) : null;
    }
    return clause;
  }

  /**
   * A threshold was set on a sample, and before later conditions. This sets it on all examples, at each limit that is chosen.
   */
  private recuts(
    body: readonly Condition[],
    at: number,
    { want, avoid }: Target,
    choose: Choice,
  ): Condition[][] {
    const { relation, args } = body[at] as Condition;
    if (!isThreshold(relation)) return [];
    const { examples } = this;
    const { database } = this.language;
    const sign = relation.operator === ">=" ? 1 : -1;
    const peaks = new Float64Array(examples.size).fill(Number.NEGATIVE_INFINITY);
    const visit = (example: number, constant: number): void => {
      const value = sign * (database.values[constant] as number);
      if (value > (peaks[example] as number)) peaks[example] = value;
    };
    if (!examples.forEachValue(body.toSpliced(at, 1), args[0] as number, either(want, avoid), visit))
      return [];
    const weights = examples.weights.map((weight, example) => (has(want, example) ? weight : -weight));
    return choose(peaks, weights).map((limit) =>
      body.with(at, { relation: database.comparison(relation.operator, sign * limit), args, negated: false }),
    );
  }

  private recut(body: readonly Condition[], target: Target): readonly Condition[] {
    const covered = body.some(({ relation }) => isThreshold(relation)) && this.examples.covered(body);
    if (!covered) return body;
    // A rule that covers no counterexample stays so.
    const cost = this.examples.weigh(covered, target.avoid) > 0 ? 1 : this.examples.weight;
    return this.recutAll(body, target, atCosts([cost]));
  }

  private recutAll(body: readonly Condition[], target: Target, choose: Choice): readonly Condition[] {
    return range(body.length).reduce((own, at) => this.recuts(own, at, target, choose)[0] ?? own, body);
  }

  /** The clause with each threshold at the median of those that fit almost equally well. */
  centred(clause: Clause, { want, avoid }: Target, odds: number): Clause {
    const excepted = either(noBits(this.examples.size), ...clause.exceptions.map(({ covered }) => covered));
    const target = { want: without(want, excepted), avoid: without(avoid, excepted) };
    const body = this.recutAll(clause.body, target, (peaks, weights) =>
      [medianCut(peaks, weights, odds) ?? []].flat(),
    );
    const moved = this.clauseOf(body);
    return moved ? withExceptions(moved, clause.exceptions) : clause;
  }

  /** The clause with each threshold stricter and laxer. Which is best depends on the clauses beside it. */
  variants({ body, exceptions }: Clause, target: Target): Clause[] {
    return range(body.length)
      .flatMap((at) => this.recuts(body, at, target, atCosts(TUNING.cutCosts)))
      .flatMap((own) => this.clauseOf(own) ?? [])
      .map((clause) => withExceptions(clause, exceptions));
  }

  clauseOf(body: readonly Condition[]): Clause | null {
    const covered = this.examples.covered(body);
    const size = body.reduce((sum, { relation, negated }) => sum + sizeOfCondition(relation, negated), 1);
    return covered && { body, exceptions: [], size, covered };
  }

  /** The positive conditions on the head's variables alone. */
  private binders(): Condition[] {
    return this.conditions(this.language.headTypes).map(({ condition }) => condition);
  }

  /** The positive conditions on variables of some types. If it `opens`, a free argument is a new variable, whose type is added. */
  private conditions(types: readonly number[], opens = false) {
    return this.features.groupsOf(types).flatMap((group) =>
      group.table.features
        .filter(({ predicate }) => predicate.plain)
        .map((feature) => ({
          condition: conditionOf(feature, group, opens ? types.length : ANY),
          types: opens ? [...types, ...freeTypes(feature)] : types,
        })),
    );
  }

  /** An order in which each condition has a known variable, and knows its inputs and all that it negates. Null if there is none. */
  connect(body: readonly Condition[]): Condition[] | null {
    const known = new Set([ANY, ...range(this.examples.arity)]);
    const mayFollow = ({ relation, args, negated }: Condition): boolean => {
      const unknown = range(args.length).filter((column) => !known.has(args[column] as number));
      const allows = (predicate: Predicate): boolean =>
        predicate.relation === relation && !unknown.some((column) => predicate.inputs.includes(column));
      const fits = unknown.length === 0 || (!negated && this.language.predicates.some(allows));
      return fits && args.some((arg) => arg !== ANY && known.has(arg));
    };
    // A chain is followed to its end, and starts from the first argument that it can.
    const rank = ({ relation, args }: Condition): number => {
      const own = args.slice(Number(relation.situated)).filter((arg) => arg !== ANY && known.has(arg));
      return own.some((arg) => arg >= this.examples.arity) ? -1 : Math.min(this.examples.arity, ...own);
    };
    const ordered: Condition[] = [];
    while (ordered.length < body.length) {
      const open = body.filter((condition) => !ordered.includes(condition) && mayFollow(condition));
      const [next] = open.sort((one, other) => rank(one) - rank(other));
      if (!next) return null;
      ordered.push(next);
      for (const arg of next.args) known.add(arg);
    }
    return ordered;
  }
}
