import { Comparison, type Index, type Relation } from "./database.js";
import type { Meter } from "./meter.js";

/** An argument that may have any value: `_`. */
export const ANY = -1;

/** A literal whose arguments are numbered variables. */
export interface Condition {
  readonly relation: Relation;
  readonly args: readonly number[];
  readonly negated: boolean;
}

/** Whether it can give its variables their values. */
export const isBinding = ({ relation, negated }: Omit<Condition, "args">): boolean =>
  !negated && !(relation instanceof Comparison);

export interface Step {
  readonly index: Index;
  /** The bound variables that it is looked up by. */
  readonly key: readonly number[];
  /** The new variables that something later reads, with the columns that give them. */
  readonly variables: readonly number[];
  readonly columns: readonly number[];
  /** Pairs of columns that hold the same new variable. */
  readonly twins: readonly (readonly [number, number])[];
  readonly negated: boolean;
}

export function stepOf(
  { relation, args, negated }: Condition,
  isBound: (variable: number) => boolean,
  isRead: (variable: number) => boolean,
): Step {
  const [keyColumns, columns, twins]: [number[], number[], [number, number][]] = [[], [], []];
  for (const [column, variable] of args.entries()) {
    if (variable === ANY) continue;
    if (isBound(variable)) keyColumns.push(column);
    else if (args.indexOf(variable) < column) twins.push([args.indexOf(variable), column]);
    else if (isRead(variable)) columns.push(column);
  }
  const at = (column: number): number => args[column] as number;
  const index = relation.index(keyColumns);
  return { index, key: keyColumns.map(at), variables: columns.map(at), columns, twins, negated };
}

/** Orders conditions so that tests come as early as they can, and otherwise the join that multiplies rows least. */
export function plan(
  body: readonly Condition[],
  given: readonly number[],
  wanted: readonly number[] = [],
): Step[] {
  const bound = new Set(given);
  const left = [...body];
  const steps: Step[] = [];
  while (left.length > 0) {
    let best: { step: Step; place: number; cost: number } | undefined;
    for (const [place, condition] of left.entries()) {
      if (!isBinding(condition) && condition.args.some((arg) => arg !== ANY && !bound.has(arg))) continue;
      const isRead = (variable: number): boolean =>
        wanted.includes(variable) ||
        left.some(({ args }, other) => other !== place && args.includes(variable));
      const step = stepOf(condition, (variable) => bound.has(variable), isRead);
      // A join that shares no variable with those before it is a cross product, however small its relation.
      const apart = step.key.length === 0 && step.index.fanOut > 1 ? 1e9 : 0;
      const cost = step.variables.length === 0 ? 0 : step.index.fanOut + apart;
      if (!best || cost < best.cost) best = { step, place, cost };
    }
    if (!best) throw new RangeError("A test has a variable that nothing binds.");
    steps.push(best.step);
    for (const variable of best.step.variables) bound.add(variable);
    left.splice(best.place, 1);
  }
  return steps;
}

/** Backtracks over `values` until `accept` takes a solution, or to the first if there is no `accept`. */
export function solve(
  steps: readonly Step[],
  values: Int32Array,
  meter: Meter,
  accept?: () => boolean,
  depth = 0,
): boolean {
  if (depth === steps.length) return accept ? accept() : true;
  const { index, key, variables, columns, twins, negated } = steps[depth] as Step;
  meter.spend(1);
  let row = index.first(values, 0, key);
  if (negated) return row < 0 && solve(steps, values, meter, accept, depth + 1);
  for (; row >= 0; row = index.next[row] as number) {
    const { data, width } = index.rows;
    const base = row * width;
    if (twins.length > 0 && !agree(data, base, twins)) continue;
    for (let place = 0; place < variables.length; place++) {
      values[variables[place] as number] = data[base + (columns[place] as number)] as number;
    }
    if (solve(steps, values, meter, accept, depth + 1)) return true;
    if (variables.length === 0) break;
  }
  return false;
}

function agree(data: Int32Array, base: number, twins: Step["twins"]): boolean {
  return twins.every(([one, other]) => data[base + one] === data[base + other]);
}

/** A rule whose head adds rows to a relation. */
export interface Derivation {
  readonly head: Condition;
  readonly body: readonly Condition[];
}

export function valuesFor(conditions: readonly Condition[], atLeast = 0): Int32Array {
  return new Int32Array(Math.max(atLeast - 1, ...conditions.flatMap(({ args }) => args)) + 1);
}

/** Sets variables to a row's values. False if a repeated variable would need two. */
export function bind(args: readonly number[], data: Int32Array, base: number, values: Int32Array): boolean {
  for (let place = 0; place < args.length; place++) {
    const variable = args[place] as number;
    if (variable === ANY) continue;
    if (args.indexOf(variable) < place && values[variable] !== data[base + place]) return false;
    values[variable] = data[base + place] as number;
  }
  return true;
}

/** Adds all that follows to the heads' relations. Each new row is joined once with each condition that it fits. */
export function saturate(rules: readonly Derivation[], meter: Meter): void {
  const heads = new Set(rules.map(({ head }) => head.relation));
  const triggers = rules.flatMap(({ head, body }) => {
    const values = valuesFor([head, ...body]);
    const derive = (): boolean => {
      meter.spend(1);
      head.relation.rows.add(values, 0, head.args);
      return false;
    };
    const recursive = body.filter(({ relation }) => heads.has(relation));
    if (recursive.length === 0) solve(plan(body, [], head.args), values, meter, derive);
    return recursive.map((first) => {
      const others = body.filter((condition) => condition !== first);
      return { first, steps: plan(others, first.args, head.args), values, derive, done: 0 };
    });
  });
  for (let busy = true; busy; ) {
    busy = false;
    for (const trigger of triggers) {
      const { first, steps, values, derive } = trigger;
      const { rows } = first.relation;
      for (; trigger.done < rows.size; trigger.done++) {
        busy = true;
        if (bind(first.args, rows.data, trigger.done * rows.width, values))
          solve(steps, values, meter, derive);
      }
    }
  }
}
