import type { Mode, RelationalTask } from "@explorer/core";
import { type Database, type Relation, remember } from "../engine/database.js";
import { range } from "../engine/tuples.js";
import { TUNING } from "./tuning.js";

export interface Predicate {
  readonly relation: Relation;
  readonly types: readonly number[];
  readonly inputs: readonly number[];
  /** Whether a condition on it may stand without `not`, and with it. */
  readonly plain: boolean;
  readonly negatable: boolean;
}

/** The rules that may be learned. Types are numbers. */
export interface Language {
  readonly headTypes: readonly number[];
  readonly predicates: readonly Predicate[];
  readonly headOnlyTypes: ReadonlySet<number>;
  readonly maxVariables: number;
  readonly maxBody: number;
}

/** One argument of a predicate, and the constants seen there. */
interface Column {
  readonly values: Int32Array;
  type: string | undefined;
}

function columnsOf({ arity, types }: Mode, data: Int32Array, size: number): Column[] {
  return range(arity).map((place) => {
    const values = new Int32Array(size);
    for (let row = 0; row < size; row++) values[row] = data[row * arity + place] as number;
    return { values, type: types?.[place] };
  });
}

/** A column without a type takes that of the declared column with most of its values. Others that share a value share a type. */
function inferTypes(columns: readonly Column[], constants: number): void {
  const declared = columns.filter(({ type }) => type !== undefined);
  for (const column of declared.length > 0 ? columns.filter(({ type }) => type === undefined) : []) {
    const own = new Set(column.values);
    let most = 0;
    for (const { values, type } of declared) {
      const shared = new Set(values.filter((value) => own.has(value))).size;
      if (shared > most) [most, column.type] = [shared, type];
    }
  }
  const open = columns.filter(({ type }) => type === undefined);
  const leaders = range(open.length);
  const leader = (of: number): number => (leaders[of] === of ? of : leader(leaders[of] as number));
  const seenIn = new Int32Array(constants).fill(-1);
  for (const [place, { values }] of open.entries()) {
    for (const value of values) {
      const other = seenIn[value] as number;
      if (other >= 0 && other !== place) leaders[leader(other)] = leader(place);
      seenIn[value] = place;
    }
  }
  for (const [place, column] of open.entries()) column.type = `#${leader(place)}`;
}

/** `examples` holds the arguments of every example, row after row. */
export function languageOf(
  task: RelationalTask,
  database: Database,
  examples: Int32Array,
  negation: boolean,
): Language {
  const { goal, bias = {} } = task;
  const everything = (): Mode[] =>
    [...database.relations.values()].map(({ name, arity }) => ({ predicate: name, arity }));
  const modes = (bias.body ?? everything())
    .filter(({ predicate, arity }) => predicate !== goal.predicate || arity !== goal.arity)
    .map((mode) => ({ mode, relation: database.relation(mode.predicate, mode.arity) }))
    .filter(({ relation }) => relation.rows.size > 0)
    .sort(
      ({ relation: one }, { relation: other }) =>
        Number(one.name > other.name) - Number(one.name < other.name) || one.arity - other.arity,
    )
    .map(({ mode, relation }) => ({
      mode,
      relation,
      columns: columnsOf(mode, relation.rows.data, relation.rows.size),
    }));
  const head = columnsOf(goal, examples, examples.length / goal.arity);
  const all = [...head, ...modes.flatMap(({ columns }) => columns)];
  inferTypes(all, database.constants.length);

  const numbers = new Map<string | undefined, number>();
  const numberOf = (type: string | undefined): number => remember(numbers, type, () => numbers.size);
  const typesOf = (columns: readonly Column[]): number[] => columns.map(({ type }) => numberOf(type));
  const headTypes = typesOf(head);
  const predicates: Predicate[] = modes.map(({ mode, relation, columns }) => ({
    relation,
    types: typesOf(columns),
    inputs: mode.inputs ?? [],
    plain: true,
    negatable: negation,
  }));
  if (!bias.body) {
    // Nobody has declared predicates that name a value or tell two apart, so `=` and `!=` stand in.
    const identity = database.identity();
    for (const [name, type] of numbers) {
      predicates.push({
        relation: identity,
        types: [type, type],
        inputs: [0, 1],
        plain: false,
        negatable: true,
      });
      for (const value of categories(all.filter((column) => column.type === name))) {
        predicates.push({
          relation: database.only(value),
          types: [type],
          inputs: [0],
          plain: true,
          negatable: negation,
        });
      }
    }
  }
  const widest = Math.max(0, ...modes.map(({ mode }) => mode.arity));
  return {
    headTypes,
    predicates,
    headOnlyTypes: new Set(bias.headOnlyTypes?.map(numberOf)),
    // A set of variables is a 32-bit mask.
    maxVariables: Math.min(30, bias.maxVariables ?? Math.max(TUNING.maxVariables, goal.arity + widest - 1)),
    maxBody: bias.maxBody ?? TUNING.maxBody,
  };
}

/** The values of a type, if they are few and recur often: colours, but not people. */
function categories(columns: readonly Column[]): number[] {
  const values = new Set(columns.flatMap(({ values }) => [...new Set(values)]));
  const uses = Math.max(...columns.map(({ values }) => values.length));
  return values.size <= TUNING.namedValues && uses >= 3 * values.size
    ? [...values].sort((a, b) => a - b)
    : [];
}
