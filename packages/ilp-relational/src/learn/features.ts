import { remember } from "../engine/database.js";
import { ANY, type Condition } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { range, Tuples, withRoom } from "../engine/tuples.js";
import type { Language, Predicate } from "./language.js";
import { TUNING } from "./tuning.js";

/** A condition on a tuple of values, such as `parent(_, first)` or `parent(second, first)`. */
export interface Feature {
  readonly predicate: Predicate;
  /** For each argument, its place in the tuple, or ANY. */
  readonly places: readonly number[];
  /** How many arguments are ANY. */
  readonly free: number;
  /** The mean number of facts that make it true of one tuple. Its table sets it. */
  fanOut?: number;
}

/** The facts that make a feature true, chained by tuple. */
export interface Holders {
  readonly rows: Tuples;
  /** For each tuple its first row, and for each row the next, or -1. */
  readonly firsts: Int32Array;
  readonly next: Int32Array;
}

/** For tuples of some types, all the features that hold of each, as bits. One look-up thus tries every predicate. */
export class FeatureTable {
  readonly tuples: Tuples;
  /** For each 32 features, a word for each tuple. */
  readonly words: Int32Array[] = [];
  private readonly chains = new Map<number, Holders>();

  constructor(
    readonly features: readonly Feature[],
    width: number,
    meter: Meter,
  ) {
    this.tuples = new Tuples(width);
    for (const [bit, feature] of features.entries()) {
      const { predicate, places } = feature;
      let holders = 0;
      const { data, size, width: arity } = predicate.relation.rows;
      const columns = this.tuples.columns.map((place) => places.indexOf(place));
      let words = this.words[bit >>> 5] ?? new Int32Array(0);
      for (let row = 0; row < size; row++) {
        const tuple = this.tuples.add(data, row * arity, columns);
        words = withRoom(words, tuple + 1);
        if (((words[tuple] as number) & (1 << bit)) === 0) holders++;
        words[tuple] = (words[tuple] as number) | (1 << bit);
      }
      this.words[bit >>> 5] = words;
      feature.fanOut = size / holders;
      meter.spend(size / 4);
    }
    this.words = this.words.map((words) => withRoom(words, this.tuples.size));
  }

  holders(feature: number): Holders {
    return remember(this.chains, feature, () => {
      const { predicate, places } = this.features[feature] as Feature;
      const { rows } = predicate.relation;
      const columns = this.tuples.columns.map((place) => places.indexOf(place));
      const [firsts, next] = [new Int32Array(this.tuples.size).fill(-1), new Int32Array(rows.size)];
      for (let row = 0; row < rows.size; row++) {
        const tuple = this.tuples.find(rows.data, row * rows.width, columns);
        next[row] = firsts[tuple] as number;
        firsts[tuple] = row;
      }
      return { rows, firsts, next };
    });
  }
}

export interface Variables {
  readonly variables: readonly number[];
  readonly mask: number;
}

/** Some variables of a rule, and what can be asked about them together. */
export interface Group extends Variables {
  readonly table: FeatureTable;
}

/** A wide predicate whose arguments share a type has too many orders to try. */
const MAX_ORDERS = 120;

export class Features {
  private readonly tables = new Map<string, FeatureTable>();
  private readonly fitting = new Map<string, Predicate[]>();
  private readonly groups = new Map<string, Group[]>();

  constructor(
    readonly language: Language,
    private readonly meter: Meter,
  ) {}

  /** The groups of a rule whose variables have these types. */
  groupsOf(types: readonly number[]): Group[] {
    return remember(this.groups, types.join(), () => {
      const groups: Group[] = [];
      const grow = (variables: readonly number[], mask: number): void => {
        const own = variables.map((variable) => types[variable] as number);
        const fitting = remember(this.fitting, own.join(), () =>
          this.language.predicates.filter((predicate) => fits(own, predicate.types)),
        );
        if (fitting.length === 0) return;
        if (variables.length > 0) {
          const table = remember(this.tables, own.join(), () => this.tabulate(own, fitting));
          if (table.features.length > 0) groups.push({ variables, mask, table });
        }
        if (variables.length === TUNING.joinedVariables) return;
        for (let next = (variables.at(-1) ?? -1) + 1; next < types.length; next++)
          grow([...variables, next], mask | (1 << next));
      };
      grow([], 0);
      return groups;
    });
  }

  private tabulate(types: readonly number[], predicates: readonly Predicate[]): FeatureTable {
    const features = predicates.flatMap((predicate) => {
      let orders = [predicate.types.map(() => ANY)];
      for (const [place, type] of types.entries()) {
        const open = (places: number[]): number[] =>
          range(places.length).filter(
            (column) =>
              places[column] === ANY &&
              predicate.types[column] === type &&
              !predicate.closed?.includes(column),
          );
        orders = orders
          .flatMap((places) => open(places).map((column) => places.with(column, place)))
          .slice(0, MAX_ORDERS);
      }
      const mustBeBound = (column: number): boolean =>
        predicate.inputs.includes(column) ||
        this.language.headOnlyTypes.has(predicate.types[column] as number);
      return orders
        .filter((places) => !places.some((place, column) => place === ANY && mustBeBound(column)))
        .map((places) => ({ predicate, places, free: places.length - types.length }));
    });
    return new FeatureTable(features, types.length, this.meter);
  }
}

/** Whether there is an argument for each of the types. */
function fits(types: readonly number[], args: readonly number[]): boolean {
  const times = (type: number, among: readonly number[]): number =>
    among.filter((other) => other === type).length;
  return types.every((type) => times(type, types) <= times(type, args));
}

/** A feature as a condition. Its free arguments are new variables from `firstNew` on, or else `_`. */
export function conditionOf(
  { predicate, places }: Feature,
  { variables }: Variables,
  firstNew = ANY,
  negated = false,
): Condition {
  let next = firstNew;
  const args = places.map((place) =>
    place !== ANY ? (variables[place] as number) : firstNew === ANY ? ANY : next++,
  );
  return { relation: predicate.relation, args, negated };
}

export const freeTypes = ({ predicate, places }: Feature): number[] =>
  predicate.types.filter((_, column) => places[column] === ANY);
