import { type Relation, remember } from "../engine/database.js";
import { ANY, type Condition, stepOf } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { mix, range, Tuples, withRoom } from "../engine/tuples.js";
import { Best } from "./best.js";
import { type Bindings, NEGATIVES, type Sample, tally, tuplesOf, UNIT } from "./bindings.js";
import type { Feature, Features, Group } from "./features.js";
import { comparisons, peaksOf, signedWeights, thresholds } from "./numbers.js";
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
  /** Pairs of an example and a constant, by their numbers, grouped by example. */
  readonly cells: readonly number[];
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
  private readonly cells = new Tuples(2);
  private readonly trails: Trail[] = [];
  private readonly best = new Best<() => Path>(TUNING.paths);
  private readonly seen = new Set<number>();
  private readonly pair = new Int32Array(2);
  /** For each cell, the last join that reached it. */
  private reached: Int32Array = new Int32Array(0);
  private turn = 0;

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
  }

  /** The paths of the highest merit that so much work finds. */
  find(work: number): Path[] {
    const { headTypes, situated } = this.features.language;
    const { trails, meter, arity, sample } = this;
    const stop = meter.work + work;
    const cellsOf = (variable: number): number[] =>
      range(sample.weights.length).map((at) => this.cell(at, sample.rows[at * arity + variable] as number));
    for (const variable of range(arity).slice(Number(situated)))
      this.add({ variable, joins: [] }, headTypes[variable] as number, cellsOf(variable));
    let next = trails.length;
    this.grow({ joins: [], type: ANY, cells: cellsOf(0), spread: 0 });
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
    this.meet(meter.work + work / 2);
    this.compare();
    return this.best.items.map((path) => path());
  }

  private offer(p: number, n: number, ends: readonly Chain[], comparison?: Relation): void {
    const { base, best } = this;
    const size = ends.reduce((sum, { joins }) => sum + joins.length, comparison ? 1 : 0);
    const room = this.features.language.maxVariables - base.types.length - (size - 1);
    if (p === 0 || size < 2 || base.body.length + size > this.maxBody || room < 0) return;
    const score = this.merit(p, n, size);
    // Two trails can meet at each thing along one path.
    if (!(score > best.least) || this.seen.has(score)) return;
    this.seen.add(score);
    best.offer(() => this.pathOf(ends, room, comparison), score);
  }

  private cell(example: number, constant: number): number {
    this.pair[0] = example;
    this.pair[1] = constant;
    return this.cells.add(this.pair, 0, this.cells.columns);
  }

  /** Keeps a trail unless few positives have it, or an earlier one leads to the same things. */
  private add(chain: Chain, type: number, cells: readonly number[]): void {
    let [print, examples, positives, last] = [0, 0, 0, -1];
    for (const cell of cells) {
      const example = this.cells.data[2 * cell] as number;
      print += mix(mix(5, cell), type);
      if (example !== last) examples++;
      if (example !== last && example < this.sample.positives) positives++;
      last = example;
    }
    const support = positives / this.sample.positives;
    if (support < TUNING.pathSupport || this.seen.has(print)) return;
    this.seen.add(print);
    this.trails.push({ ...chain, type, cells, spread: Math.log2(cells.length / examples / support) });
  }

  /** The rows of the head's variables and, after them, the trail's end. */
  private bindingsOf({ cells }: Trail): Bindings {
    const { arity, sample } = this;
    const data = new Int32Array(cells.length * (arity + 1));
    const [examples, ends]: [number[], number[]] = [[], []];
    for (let row = 0, end = 0; row < cells.length; row++) {
      const example = this.cells.data[2 * (cells[row] as number)] as number;
      for (let place = 0; place < arity; place++)
        data[end++] = sample.rows[example * arity + place] as number;
      data[end++] = this.cells.data[2 * (cells[row] as number) + 1] as number;
      if (examples[examples.length - 1] !== example) examples.push(example);
      ends[examples.length - 1] = row + 1;
    }
    return { width: arity + 1, data, examples: Int32Array.from(examples), ends: Int32Array.from(ends) };
  }

  /** Tries each test and each join at the end of a trail. One without a type is the start of all that begin with a join. */
  private grow(from: Trail): void {
    const { arity, sample } = this;
    const { headTypes } = this.features.language;
    const bindings = this.bindingsOf(from);
    const least =
      TUNING.pathSupport * sample.weights.subarray(0, sample.positives).reduce((sum, one) => sum + one);
    for (const group of this.features.groupsOf(from.type === ANY ? headTypes : [...headTypes, from.type])) {
      if (from.type !== ANY && group.mask >>> arity === 0) continue;
      const tuples = tuplesOf(bindings, group, arity);
      for (const [word, words] of group.table.words.entries()) {
        const totals = tally(bindings, sample, tuples, words);
        this.meter.spend(OVERHEAD + tuples.length / 2);
        for (const [bit, feature] of group.table.features.slice(32 * word, 32 * word + 32).entries()) {
          const [p, n] = [totals[bit] as number, totals[bit + NEGATIVES] as number];
          if (!feature.predicate.plain || p === 0) continue;
          this.offer(p / UNIT, n / UNIT, [{ joins: [...from.joins, { group, feature, column: ANY }] }]);
          for (const [column, place] of p >= least ? feature.places.entries() : [])
            if (place === ANY) this.follow(from, bindings, { group, feature, column });
        }
      }
    }
  }

  private follow(from: Trail, { data, width }: Bindings, join: Join): void {
    const { predicate, places } = join.feature;
    const args = places.map((place) => join.group.variables[place] ?? ANY);
    const { index, key } = stepOf(
      { relation: predicate.relation, args, negated: false },
      () => true,
      () => true,
    );
    const { data: facts, width: arity } = index.rows;
    const cells: number[] = [];
    const turn = ++this.turn;
    let work = from.cells.length;
    for (let at = 0; at < from.cells.length && work < TUNING.workPerTrail; at++) {
      const example = this.cells.data[2 * (from.cells[at] as number)] as number;
      for (let row = index.first(data, at * width, key); row >= 0; row = index.next[row] as number, work++) {
        const cell = this.cell(example, facts[row * arity + join.column] as number);
        this.reached = withRoom(this.reached, cell + 1);
        if (this.reached[cell] !== turn) cells.push(cell);
        this.reached[cell] = turn;
        if (work > TUNING.workPerTrail) break;
      }
    }
    this.meter.spend(OVERHEAD + work);
    if (work < TUNING.workPerTrail)
      this.add({ joins: [...from.joins, join] }, predicate.types[join.column] as number, cells);
  }

  /** Weighs each two trails that reach one thing. */
  private meet(stop: number): void {
    const { trails } = this;
    const { weights, positives } = this.sample;
    const byType = new Map<number, Map<number, number[]>>();
    const [sums, lasts] = [new Float64Array(2 * trails.length), new Int32Array(trails.length)];
    for (const [place, trail] of trails.entries()) {
      if (this.meter.work > stop) return;
      const visitors = remember(byType, trail.type, () => new Map<number, number[]>());
      let work = place;
      sums.fill(0);
      lasts.fill(-1);
      for (const cell of trail.cells) {
        const example = this.cells.data[2 * cell] as number;
        const [weight, side] = [(weights[example] as number) / UNIT, example < positives ? 0 : 1];
        const others = remember(visitors, cell, () => []);
        for (const other of others) {
          if (lasts[other] !== example) sums[2 * other + side] = (sums[2 * other + side] as number) + weight;
          lasts[other] = example;
        }
        work += others.push(place) + 4;
      }
      this.meter.spend(work / 8);
      for (let other = 0; other < place; other++) {
        const p = sums[2 * other] as number;
        if (p > 0) this.offer(p, sums[2 * other + 1] as number, [trail, trails[other] as Trail]);
      }
    }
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
        peaks: peaksOf(this.bindingsOf(trail), weights.length, database.values, this.arity),
      }));
    this.meter.spend(numeric.length * weights.length * (20 + numeric.length / 2));
    for (const low of numeric) {
      for (const { relation, p, n } of thresholds(
        low.peaks,
        weights,
        [(p, n) => this.merit(p, n, 0)],
        database,
      ))
        this.offer(p, n, [low.trail], relation);
      for (const high of numeric) {
        if (low === high || scales.get(low.trail.type) !== scales.get(high.trail.type)) continue;
        const gaps = high.peaks[0].map((peak, at) => peak + (low.peaks[1][at] as number));
        for (const { relation, p, n } of comparisons(gaps, weights, database))
          this.offer(p, n, [low.trail, high.trail], relation);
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
