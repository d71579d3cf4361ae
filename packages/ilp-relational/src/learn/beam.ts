import { type Relation, remember } from "../engine/database.js";
import { ANY, type Condition, isBinding, stepOf } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { range } from "../engine/tuples.js";
import { Best } from "./best.js";
import {
  ALL,
  type Bindings,
  extend,
  fingerprint,
  NEGATIVES,
  repeatsVariable,
  rowsOf,
  type Sample,
  SOME,
  tally,
  tuplesOf,
  UNIT,
} from "./bindings.js";
import { conditionOf, type Feature, type Features, freeTypes, type Variables } from "./features.js";
import { sizeOfCondition } from "./language.js";
import { isThreshold, orderings, signedWeights } from "./numbers.js";
import { type Path, Pathfinder } from "./paths.js";
import { TUNING } from "./tuning.js";

/** A rule's weight of covered positives and negatives, and the size of its body. */
export interface Counts {
  readonly p: number;
  readonly n: number;
  readonly size: number;
}

export interface Found extends Counts {
  readonly body: readonly Condition[];
}

export interface Scope {
  /** How much work each length gets. */
  readonly width: number;
  readonly maxBody: number;
  /** An exception need not mention every variable of the head. */
  readonly exception: boolean;
  /** Set where labels seem to be wrong: literals then cost more, and a rule that covers no negative is nothing special. */
  readonly noisy: boolean;
  /** Whether paths seed the beam. */
  readonly paths?: boolean;
  /** A body to go on from, in place of the empty one. */
  readonly from?: Path;
  /** A relation that the body must test: in its first condition only, there and perhaps again, or only later. */
  readonly needs?: { readonly relation: Relation; readonly place: "first" | "again" | "later" };
}

/** A rule whose bindings are known. */
interface Node extends Counts {
  readonly body: readonly Condition[];
  readonly types: readonly number[];
  readonly bindings: Bindings;
  /** The head's variables that no positive condition has yet, as a mask. */
  readonly unbound: number;
  /** How many of the last conditions excluded no negative. */
  readonly silent: number;
  /** The next condition must have one of these variables, so that a silent one leads somewhere. */
  readonly focus: number;
}

/** A rule with one more condition, whose bindings have not been worked out. */
interface Child extends Counts {
  readonly parent: Node;
  readonly group: Variables;
  readonly feature: Feature;
  readonly negated: boolean;
  /** Whether the free arguments become variables, rather than `_`. */
  readonly opens: boolean;
}

/** Precision, discounted for a long rule that covers little. */
export const purity = ({ p, n, size }: Counts): number => p / (p + n + size + 1);

/** The errors that a rule saves, less one for each literal. */
export const profit = ({ p, n, size }: Counts): number => p - n - size;

/** Ranks the rules that cover no negative, with those that nearly do behind them. */
const cleanliness = ({ p, n, size }: Counts): number => (n > 0 ? p / (n + 1) ** 2 / 8 : p) - size / 16;

const unseen = () => ({ size: Number.POSITIVE_INFINITY, queued: 0 });

/** A power is slow, and pathfinding needs one for each path. */
const fades: number[] = [];
function fadeOf(size: number): number {
  if (!Number.isInteger(size)) return TUNING.pathFade ** size;
  fades[size] ??= TUNING.pathFade ** size;
  return fades[size];
}

const KEPT_PER_MERIT = 3;
/** Rules with the same coverage may differ in their variables, but a few are enough. */
const TWINS = 3;
/** What looking at a node or a group costs, whatever its rows. */
const OVERHEAD = 60;

/**
 * A beam search from the empty body, one condition at a time. No single measure finds every kind of rule, so five
 * queues share the work for each length: tests and joins, each by information gain and by purity, and silent steps.
 */
class Beam {
  private readonly arity: number;
  private readonly empty: Node;
  private readonly root: Node;
  private readonly signed: Float64Array;
  private readonly price: number;
  private readonly found: readonly Best<Child | Node>[];
  /** By coverage: the size of the shortest rule that has it, and how many have been queued. */
  private readonly coverages = new Map<number, { size: number; queued: number }>();
  private readonly expanded = new Set<number>();
  private queues: Best<Child>[] = [];
  private topPurity = 0;
  private topProfit = Number.NEGATIVE_INFINITY;
  private topClean = 0;

  constructor(
    private readonly features: Features,
    private readonly sample: Sample,
    private readonly scope: Scope,
    private readonly meter: Meter,
  ) {
    const { headTypes, situated, boundHead } = features.language;
    const unbound = scope.exception || boundHead ? 0 : 2 ** headTypes.length - 1 - Number(situated);
    const { rows, weights, positives } = sample;
    const sum = (part: Float64Array): number => part.reduce((total, weight) => total + weight, 0) / UNIT;
    const examples = Int32Array.from(weights.keys());
    const short = situated && !scope.exception && !scope.from ? TUNING.candidates / 2 : KEPT_PER_MERIT;
    this.found = [KEPT_PER_MERIT, KEPT_PER_MERIT, KEPT_PER_MERIT, short].map((kept) => new Best(kept));
    this.arity = headTypes.length;
    this.signed = signedWeights([...examples], sample);
    this.price = scope.noisy ? TUNING.price : 1;
    this.empty = {
      body: [],
      types: headTypes,
      bindings: { width: this.arity, data: rows, examples, ends: examples.map((example) => example + 1) },
      p: sum(weights.subarray(0, positives)),
      n: sum(weights.subarray(positives)),
      size: ones(unbound),
      unbound,
      silent: 0,
      focus: -1,
    };
    this.root = (scope.from && this.follow(scope.from)) ?? this.empty;
  }

  run(): Found[] {
    const end = this.meter.work + TUNING.searchShare * this.meter.budget;
    this.nextLevel();
    this.expand(this.root);
    const { width, maxBody, paths, from } = this.scope;
    if (paths && maxBody > 2 && this.root.n > 0) {
      const merit = (p: number, n: number, size: number): number => this.gain(p, n) * fadeOf(size);
      const finder = new Pathfinder(this.features, this.sample, this.root, maxBody, merit, this.meter);
      const all = finder.find(TUNING.workForPaths * Math.sqrt(width) * (from ? TUNING.refining : 1));
      const seeds = new Best<Node>(TUNING.seeds);
      for (const node of all.flatMap((path) => this.follow(path) ?? [])) {
        this.keep(node);
        if (node.n > 0 && node.body.length < maxBody) seeds.offer(node, merit(node.p, node.n, node.size));
      }
      for (const node of seeds.items) this.expand(node);
    }
    const tops = (): number => this.topPurity + this.topProfit + this.topClean;
    for (
      let length = 1, idle = 0;
      length < this.scope.maxBody && idle < (from ? 2 : TUNING.patience) && this.meter.work < end;
      length++
    ) {
      const [queues, before] = [this.nextLevel(), tops()];
      const stop =
        this.meter.work +
        this.scope.width * TUNING.workPerLevel * (length <= 3 ? TUNING.shallow : TUNING.deep);
      const taken = new Set<Child>();
      let turns = queues.map(({ items }) => ({ items, next: 0, spent: 0 }));
      while (this.meter.work < stop || turns.some(({ next }) => next === 0)) {
        turns = turns.filter(({ items, next }) => next < items.length);
        if (turns.length === 0) break;
        const turn = turns.reduce((least, other) => (other.spent < least.spent ? other : least));
        const [child, started] = [turn.items[turn.next++] as Child, this.meter.work];
        const node = !taken.has(child) && this.promising(child) && this.realise(child);
        taken.add(child);
        if (node && this.costOf(node) < TUNING.nodeShare * this.meter.budget) this.expand(node);
        turn.spent += this.meter.work - started;
      }
      idle = tops() > before ? 0 : idle + 1;
    }
    const best = new Set(this.found.flatMap(({ items }) => items));
    return [...best].map((child) => ({
      p: child.p,
      n: child.n,
      size: child.size,
      body: "body" in child ? child.body : [...child.parent.body, lastCondition(child)],
    }));
  }

  /** A path as a rule of the beam. Null if it has too many bindings. */
  private follow({ body, types }: Path): Node | null {
    let { bindings, unbound, size } = this.empty;
    for (const condition of body) {
      const { width } = bindings;
      const step = stepOf(
        condition,
        (variable) => variable < width,
        () => true,
      );
      const next = extend(bindings, step, this.meter);
      if (!next) return null;
      bindings = next;
      size += sizeOfCondition(condition.relation, false);
      for (const arg of isBinding(condition) ? condition.args : []) if (arg !== ANY) unbound &= ~(1 << arg);
    }
    const [p, n] = this.weigh(bindings);
    size += ones(unbound) - this.empty.size;
    return p > 0 ? { body, types, bindings, p, n, size, unbound, silent: 0, focus: -1 } : null;
  }

  private costOf({ bindings, types, focus }: Node): number {
    return rowsOf(bindings) * this.features.groupsOf(types).filter(({ mask }) => mask & focus).length;
  }

  private nextLevel(): Best<Child>[] {
    const { queues } = this;
    this.queues = Array.from({ length: 5 }, () => new Best<Child>(Math.ceil(30 * this.scope.width)));
    return queues;
  }

  /** Whether one more condition could make it the best so far, were that to exclude every negative and no positive. */
  private promising({ p, parent }: Child): boolean {
    const ideal = { p, n: 0, size: this.price * (parent.body.length + 2) };
    return (
      purity(ideal) > this.topPurity ||
      profit(ideal) > this.topProfit ||
      (!this.scope.noisy && p > this.topClean + 0.5)
    );
  }

  /** Null if the rule has too many bindings, or the same as one that was already expanded. */
  private realise(child: Child): Node | null {
    const { parent, feature, group, opens, p, n, size } = child;
    const known = parent.types.length;
    const condition = lastCondition(child);
    const step = stepOf(
      condition,
      (variable) => variable < known,
      () => true,
    );
    const bindings = extend(parent.bindings, step, this.meter);
    this.meter.spend(OVERHEAD);
    const types = opens ? [...parent.types, ...freeTypes(feature)] : parent.types;
    if (!bindings || repeatsVariable(bindings, types, known)) return null;
    const print = fingerprint(bindings, types, this.arity);
    if (this.expanded.has(print)) return null;
    this.expanded.add(print);
    const silent = n === parent.n ? parent.silent + 1 : 0;
    const touched = opens
      ? -1 << known
      : (group.mask | (parent.silent > 0 ? parent.focus : 0)) & (-1 << this.arity);
    const unbound = isBinding(condition) ? parent.unbound & ~group.mask : parent.unbound;
    return {
      body: [...parent.body, condition],
      types,
      bindings,
      p,
      n,
      size,
      unbound,
      silent,
      focus: silent > 0 ? touched : -1,
    };
  }

  /** Weighs every condition that may follow. */
  private expand(parent: Node): void {
    const { bindings, types } = parent;
    const { needs } = this.scope;
    const atRoot = parent === this.root;
    const mayTest = atRoot ? needs?.place !== "later" : needs?.place !== "first";
    const room = this.features.language.maxVariables - types.length;
    const [positives, negatives] = this.weigh(bindings);
    for (const group of this.features.groupsOf(types)) {
      if ((group.mask & parent.focus) === 0) continue;
      const { features, words } = group.table;
      const tuples = tuplesOf(bindings, group, this.arity);
      for (const [word, column] of words.entries()) {
        const totals = tally(bindings, this.sample, tuples, column);
        const last = Math.min(32, features.length - 32 * word);
        this.meter.spend(OVERHEAD + 4 * last + (word === 0 ? 1 : 0.5) * tuples.length);
        for (let bit = 0; bit < last; bit++) {
          const feature = features[32 * word + bit] as Feature;
          if (needs && (feature.predicate.relation === needs.relation ? !mayTest : atRoot && mayTest))
            continue;
          const p = (totals[bit + SOME] as number) / UNIT;
          const n = (totals[bit + SOME + NEGATIVES] as number) / UNIT;
          const failP = positives - (totals[bit + ALL] as number) / UNIT;
          const failN = negatives - (totals[bit + ALL + NEGATIVES] as number) / UNIT;
          const { plain, negatable } = feature.predicate;
          if (plain && p > 0) {
            if (failP + failN > 0) this.consider(parent, group, feature, false, false, p, n);
            if (feature.free > 0 && feature.free <= room)
              this.consider(parent, group, feature, false, true, p, n);
          }
          if (negatable && failP > 0 && p + n > 0)
            this.consider(parent, group, feature, true, false, failP, failN);
        }
      }
    }
    if (needs && atRoot && mayTest) return;
    const merits = [
      (p: number, n: number) => this.gain(p, n),
      (p: number, n: number) => purity({ p, n, size: this.price * (parent.size + 1) }),
    ];
    for (const { relation, variables, p, n } of orderings(
      parent,
      this.signed,
      this.features.language,
      merits,
      this.meter,
    )) {
      const group = { variables, mask: variables.reduce((mask, variable) => mask | (1 << variable), 0) };
      const predicate = { relation, types: [], inputs: [], plain: true, negatable: false };
      const feature = { predicate, places: range(variables.length), free: 0 };
      if (p > 0 && p + n < positives + negatives) this.consider(parent, group, feature, false, false, p, n);
    }
  }

  /** FOIL's gain, over the empty body. */
  private gain(p: number, n: number): number {
    const { root } = this;
    return p * Math.log2((p / (p + n)) * ((root.p + root.n) / root.p));
  }

  /** A node's counts may be a little high, where its bindings were cut short. */
  private weigh({ examples }: Bindings): [number, number] {
    const { weights, positives } = this.sample;
    let [p, n] = [0, 0];
    for (const example of examples) {
      if (example < positives) p += weights[example] as number;
      else n += weights[example] as number;
    }
    return [p / UNIT, n / UNIT];
  }

  private consider(
    parent: Node,
    group: Variables,
    feature: Feature,
    negated: boolean,
    opens: boolean,
    p: number,
    n: number,
  ): void {
    const { relation } = feature.predicate;
    const bound = isBinding({ relation, negated }) ? parent.unbound & group.mask : 0;
    const size = parent.size + sizeOfCondition(relation, negated) - ones(bound);
    const child: Child = { parent, group, feature, negated, opens, p, n, size };
    const silent = n === parent.n;
    if (silent && (parent.silent === TUNING.silentRun || (!opens && group.mask >>> this.arity === 0))) return;
    const needed = this.scope.needs?.relation;
    const lacking =
      needed &&
      feature.predicate.relation !== needed &&
      !parent.body.some(({ relation }) => relation === needed);
    if (!lacking && (!silent || n === 0)) {
      // A small integer is a far faster key than a fraction.
      const key = ((p + n * Math.PI) * UNIT) & 0x3fffffff;
      const same = remember(this.coverages, key, unseen);
      if (size < same.size) this.keep(child);
      else if (same.queued >= TWINS) return;
      same.size = Math.min(size, same.size);
      same.queued++;
    }
    if ((n === 0 && !lacking) || parent.body.length + 2 > this.scope.maxBody || !this.promising(child))
      return;
    const { queues } = this;
    const gain = this.gain(p, n);
    const fade = silent
      ? 0.97 ** (parent.silent + 1) / (opens ? (feature.fanOut ?? 1) ** (TUNING.fanOut / 10) : 1)
      : 1;
    queues[opens ? 0 : 1]?.offer(child, gain * fade);
    queues[opens ? 2 : 3]?.offer(child, (p / (p + n + 2 * size + 4)) * fade);
    // As in FOIL, a join that leads to one thing comes first: it is cheap, and its tests are sharp.
    if (silent)
      queues[4]?.offer(child, (p + gain / 4) / (opens ? (feature.fanOut ?? 1) ** TUNING.fanOut : 1));
  }

  private keep(child: Child | Node): void {
    const counts = { p: child.p, n: child.n, size: this.price * child.size };
    const purest = purity(counts);
    const richest = profit(counts);
    this.found[0]?.offer(child, purest);
    this.found[1]?.offer(child, richest);
    this.found[2]?.offer(child, this.scope.noisy ? richest - counts.n - counts.size : cleanliness(counts));
    // Short and wide rules serve as candidates, and with another threshold may be the best.
    if (
      this.features.language.situated ||
      ("feature" in child && isThreshold(child.feature.predicate.relation))
    )
      this.found[3]?.offer(child, this.gain(child.p, child.n) / (1 + child.size));
    this.topPurity = Math.max(this.topPurity, purest);
    this.topProfit = Math.max(this.topProfit, richest);
    if (child.n === 0 && !this.scope.noisy) this.topClean = Math.max(this.topClean, child.p);
  }
}

function ones(mask: number): number {
  let total = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) total++;
  return total;
}

function lastCondition({ parent, group, feature, negated, opens }: Child): Condition {
  return conditionOf(feature, group, opens ? parent.types.length : ANY, negated);
}

/** Bodies that cover many of the sample's positives and few of its negatives. They may leave head variables unbound. */
export function searchBodies(features: Features, sample: Sample, scope: Scope, meter: Meter): Found[] {
  return new Beam(features, sample, scope, meter).run();
}
