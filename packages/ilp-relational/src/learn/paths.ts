import type { Relation } from "../engine/database.js";
import { ANY, type Condition } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { mix, range, withRoom } from "../engine/tuples.js";
import { Best } from "./best.js";
import { type Bindings, NEGATIVES, rowsOf, type Sample, tally, tuplesOf, UNIT } from "./bindings.js";
import type { Feature, Features, Group, Holders } from "./features.js";
import { comparisons, peaksOf, signedWeights, thresholds } from "./numbers.js";
import { forEachMeeting, Things } from "./things.js";
import { TUNING } from "./tuning.js";

/** A body, and the types of its variables, which are numbered in the order in which they appear. */
export interface Path {
  readonly body: readonly Condition[];
  readonly types: readonly number[];
}

interface Join {
  readonly group: Group;
  readonly feature: Feature;
  /** The argument that the trail goes on from, or ANY for a last test. */
  readonly column: number;
}

/** A chain of joins, or else a `variable` of the head. */
interface Chain {
  readonly variable?: number;
  readonly joins: readonly Join[];
}

/** A chain with the things at its end. */
interface Trail extends Chain {
  readonly type: number;
  /** One variable: each thing that an example has there, once. */
  readonly things: Bindings;
  /** The logarithm of how many things an example has there, over the share of the positives that have any. */
  readonly spread: number;
}

/** What trying a join costs, whatever its rows. */
const OVERHEAD = 20;

/** A few examples of each class, which weigh as much as all. */
function thinned({ rows, weights, positives }: Sample, arity: number): Sample {
  const sum = (part: number[]): number => part.reduce((total, at) => total + (weights[at] as number), 0);
  const [first = [], second = []] = [range(positives), range(weights.length).slice(positives)].map((all) => {
    const own = all.slice(-TUNING.pathSample);
    const scale = sum(all) / sum(own);
    return own.map((at) => ({ at, weight: Math.round(scale * (weights[at] as number)) }));
  });
  const chosen = first.concat(second);
  return {
    rows: Int32Array.from(chosen.flatMap(({ at }) => [...rows.subarray(at * arity, (at + 1) * arity)])),
    positives: first.length,
    weights: Float64Array.from(chosen, ({ weight }) => weight),
  };
}

/**
 * Relational pathfinding (Richards and Mooney, 1992). No step of a long join gains anything until the last, so a beam
 * drops it. Here trails grow from the head's arguments and from a situation's facts. A path is a trail with a test at
 * its end, or two that meet: at the same thing, or at numbers that compare.
 */
export class Pathfinder {
  private readonly arity: number;
  private readonly sample: Sample;
  private readonly reached: Things;
  /** The weight of the positives that a join must hold of to be followed. */
  private readonly least: number;
  private readonly trails: Trail[] = [];
  private readonly best = new Best<() => Path>(TUNING.paths);
  private readonly seen = new Set<number>();
  private rows: Int32Array = new Int32Array(0);

  /** Each path is added to `base`, and the two have at most `maxBody` conditions. */
  constructor(
    private readonly features: Features,
    sample: Sample,
    private readonly base: Path,
    private readonly maxBody: number,
    private readonly merit: (p: number, n: number, size: number) => number,
    private readonly meter: Meter,
  ) {
    this.arity = features.language.headTypes.length;
    this.sample = thinned(sample, this.arity);
    this.reached = new Things(features.language.database.constants.length);
    const { weights, positives } = this.sample;
    this.least = TUNING.pathSupport * weights.subarray(0, positives).reduce((sum, one) => sum + one, 0);
  }

  /** The paths of the highest merit that so much work finds. */
  find(work: number): Path[] {
    const { headTypes, situated } = this.features.language;
    const { trails, meter, arity, sample, reached } = this;
    const stop = meter.work + work;
    const reach = (variable: number): void => {
      reached.clear();
      for (const at of sample.weights.keys()) reached.add(at, sample.rows[at * arity + variable] as number);
    };
    for (const variable of range(arity).slice(Number(situated))) {
      reach(variable);
      this.keepTrail({ variable, joins: [] }, headTypes[variable] as number);
    }
    let next = trails.length;
    reach(0);
    this.grow({ joins: [], type: ANY, things: reached.copy(), spread: 0 });
    // Short trails that lead to few things, in most positives, come first.
    const ranks: number[] = [];
    for (; next < trails.length && meter.work < stop; next++) {
      for (const { joins, spread } of trails.slice(ranks.length)) ranks.push(joins.length + spread);
      let least = next;
      for (let at = next; at < ranks.length; at++)
        if ((ranks[at] as number) < (ranks[least] as number)) least = at;
      ranks[least] = ranks[next] as number;
      const trail = trails[least] as Trail;
      [trails[least], trails[next]] = [trails[next] as Trail, trail];
      if (this.base.body.length + trail.joins.length < this.maxBody) this.grow(trail);
    }
    trails.sort((one, other) => one.spread - other.spread + (one.joins.length - other.joins.length) / 2);
    this.meet(work / 2);
    this.compare();
    return this.best.items.map((path) => path());
  }

  /** Most paths are refused, so their `ends` are only made for those that are taken. */
  private offer(p: number, n: number, size: number, ends: () => Chain[], comparison?: Relation): void {
    const { base, best } = this;
    const room = this.features.language.maxVariables - base.types.length - (size - 1);
    if (p === 0 || size < 2 || base.body.length + size > this.maxBody || room < 0) return;
    const score = this.merit(p, n, size);
    // Two trails can meet at each thing along one path.
    if (!(score > best.least) || this.seen.has(score)) return;
    this.seen.add(score);
    best.offer(() => this.pathOf(ends(), room, comparison), score);
  }

  /** Keeps a trail to the things just reached, unless few positives have it, or an earlier one leads to the same. */
  private keepTrail(chain: Chain, type: number): void {
    const { reached, sample } = this;
    const support = reached.examplesBefore(sample.positives) / sample.positives;
    const print = reached.print + mix(5, type);
    if (support < TUNING.pathSupport || this.seen.has(print)) return;
    this.seen.add(print);
    const spread = Math.log2(reached.size / reached.examples / support);
    this.trails.push({ variable: chain.variable, joins: chain.joins, type, things: reached.copy(), spread });
  }

  /** The rows of the head's variables and, after them, the trail's end. They are good until the next call. */
  private bindingsOf({ things }: Trail): Bindings {
    const { arity, sample } = this;
    const { examples, ends } = things;
    const length = rowsOf(things) * (arity + 1);
    this.rows = withRoom(this.rows, length);
    const data = this.rows.subarray(0, length);
    for (let at = 0, row = 0, end = 0; at < examples.length; at++) {
      for (const head = (examples[at] as number) * arity; row < (ends[at] as number); row++) {
        for (let place = 0; place < arity; place++) data[end++] = sample.rows[head + place] as number;
        data[end++] = things.data[row] as number;
      }
    }
    return { width: arity + 1, data, examples, ends };
  }

  /** Tries each test and each join at the end of a trail. One without a type is the start of all that begin with a join. */
  private grow(from: Trail): void {
    const { arity, sample } = this;
    const { headTypes } = this.features.language;
    const bindings = this.bindingsOf(from);
    const { joins } = from;
    for (const group of this.features.groupsOf(from.type === ANY ? headTypes : [...headTypes, from.type])) {
      if (from.type !== ANY && group.mask >>> arity === 0) continue;
      const { features, words } = group.table;
      const tuples = tuplesOf(bindings, group, arity);
      for (const [word, bits] of words.entries()) {
        const totals = tally(bindings, sample, tuples, bits);
        this.meter.spend(OVERHEAD + tuples.length / 2);
        for (let bit = 0; bit < 32; bit++) {
          const p = totals[bit] as number;
          const feature = features[32 * word + bit] as Feature;
          if (p === 0 || !feature.predicate.plain) continue;
          const ends = (): Chain[] => [{ joins: [...joins, { group, feature, column: ANY }] }];
          this.offer(p / UNIT, (totals[bit + NEGATIVES] as number) / UNIT, joins.length + 1, ends);
          for (let column = 0; column < feature.places.length && p >= this.least; column++) {
            if (feature.places[column] !== ANY) continue;
            if (this.follow(bindings, tuples, group.table.holders(32 * word + bit), column))
              this.keepTrail(
                { joins: [...joins, { group, feature, column }] },
                feature.predicate.types[column] as number,
              );
          }
        }
      }
    }
  }

  /** Reaches the things in one column of the facts that each row's tuple has. False if that is too much work. */
  private follow(
    { examples, ends }: Bindings,
    tuples: Int32Array,
    { rows, firsts, next }: Holders,
    column: number,
  ): boolean {
    const { reached } = this;
    const { data, width } = rows;
    const limit = TUNING.workPerTrail;
    let work = tuples.length;
    reached.clear();
    for (let at = 0, row = 0; at < examples.length; at++) {
      for (const end = ends[at] as number; row < end && work < limit; row++) {
        const tuple = tuples[row] as number;
        if (tuple < 0) continue;
        for (
          let fact = firsts[tuple] as number;
          fact >= 0 && work <= limit;
          fact = next[fact] as number, work++
        )
          reached.add(examples[at] as number, data[fact * width + column] as number);
      }
    }
    this.meter.spend(OVERHEAD + work);
    return work < limit;
  }

  /** Weighs each two trails that reach one thing. */
  private meet(work: number): void {
    const { trails } = this;
    forEachMeeting(trails, this.sample, work, this.meter, (trail, other, p, n) =>
      this.offer(p, n, trail.joins.length + other.joins.length, () => [trail, other]),
    );
  }

  /** Weighs the best thresholds on each trail that leads to numbers, and the comparisons of each two. */
  private compare(): void {
    const { scales, database } = this.features.language;
    const weights = signedWeights(range(this.sample.weights.length), this.sample);
    const numeric = this.trails
      .filter(({ type }) => scales.has(type))
      .slice(0, TUNING.comparedTrails)
      .map((trail) => ({
        trail,
        peaks: peaksOf(trail.things, weights.length, database.values, 0),
      }));
    this.meter.spend(numeric.length * weights.length * (20 + numeric.length / 2));
    for (const low of numeric) {
      for (const { relation, p, n } of thresholds(
        low.peaks,
        weights,
        [(p, n) => this.merit(p, n, 0)],
        database,
      ))
        this.offer(p, n, low.trail.joins.length + 1, () => [low.trail], relation);
      for (const high of numeric) {
        if (low === high || scales.get(low.trail.type) !== scales.get(high.trail.type)) continue;
        const gaps = high.peaks[0].map((peak, at) => peak + (low.peaks[1][at] as number));
        for (const { relation, p, n } of comparisons(gaps, weights, database))
          this.offer(
            p,
            n,
            low.trail.joins.length + high.trail.joins.length + 1,
            () => [low.trail, high.trail],
            relation,
          );
      }
    }
  }

  /** While there is `room`, the arguments that the path does not use become variables too, for later conditions. */
  private pathOf(ends: readonly Chain[], room: number, comparison?: Relation): Path {
    const [types, body] = [[...this.base.types], [...this.base.body]];
    const last: number[] = [];
    const ordered = comparison ? ends : ends.toSorted((one, other) => one.joins.length - other.joins.length);
    for (const { variable = ANY, joins } of ordered) {
      let end = variable;
      for (const [step, { group, feature, column }] of joins.entries()) {
        const from = end;
        const args = feature.places.map((place, at) => {
          const own = group.variables[place];
          if (own !== undefined) return own === this.arity ? from : own;
          const open = (): number => types.push(feature.predicate.types[at] as number) - 1;
          if (at !== column) return room-- > 0 ? open() : ANY;
          end = !comparison && step === joins.length - 1 && last.length > 0 ? (last[0] as number) : open();
          return end;
        });
        body.push({ relation: feature.predicate.relation, args, negated: false });
      }
      last.push(end);
    }
    return {
      body: comparison ? [...body, { relation: comparison, args: last, negated: false }] : body,
      types,
    };
  }
}
