import type { Mode, RelationalTask } from "@explorer/core";
import { type Database, type Relation, remember, Selection } from "../engine/database.js";
import { range } from "../engine/tuples.js";
import { TUNING } from "./tuning.js";

export interface Predicate {
  readonly relation: Relation;
  readonly types: readonly number[];
  readonly inputs: readonly number[];
  /** The arguments that are not joined with anything before them. */
  readonly closed?: readonly number[];
  /** Whether a condition on it may stand without `not`, and with it. */
  readonly plain: boolean;
  readonly negatable: boolean;
}

/** The rules that may be learned. Types are numbers. */
export interface Language {
  readonly database: Database;
  /** Whether the head's first variable is the situation, which needs no condition and is never written. */
  readonly situated: boolean;
  readonly boundHead: boolean;
  readonly negation: boolean;
  readonly headTypes: readonly number[];
  readonly predicates: readonly Predicate[];
  readonly headOnlyTypes: ReadonlySet<number>;
  /** The types whose values have an order. Those with the same scale may be compared with each other. */
  readonly scales: ReadonlyMap<number, number>;
  readonly maxVariables: number;
  readonly maxBody: number;
}

/** What a condition adds to the size of a rule. */
export const sizeOfCondition = (relation: Relation, negated: boolean): number =>
  1 +
  (negated ? TUNING.negation : 0) +
  (relation instanceof Selection ? Math.log2(2 * relation.choices) * TUNING.constant : 0);

/** One argument of a predicate. */
interface Column {
  /** The constants seen there, and how often. */
  readonly uses: ReadonlyMap<number, number>;
  readonly rows: number;
  readonly numeric: boolean;
  readonly decimal: boolean;
  /** Whether the mode asks for a constant there. */
  readonly named: boolean;
  /** The type that the mode gives it, and the one that the search keeps to. */
  readonly declared: string | undefined;
  type: string | undefined;
}

/** No declared type has a name like these. */
const [SITUATION, INFERRED, NAMED] = ["\0situation", "\0inferred ", "\0named "];

function columnsOf(
  mode: Mode,
  { arity, situated }: Relation,
  data: Int32Array,
  rows: number,
  { values, hasSituations }: Database,
): Column[] {
  const counts = new Int32Array(values.length);
  return range(arity).map((column) => {
    const seen: number[] = [];
    for (let at = column; at < rows * arity; at += arity) {
      const constant = data[at] as number;
      if ((counts[constant] as number)++ === 0) seen.push(constant);
    }
    const uses = new Map(seen.map((constant) => [constant, counts[constant] as number]));
    for (const constant of seen) counts[constant] = 0;
    const place = column - Number(situated);
    const named = mode.constants?.includes(place) ?? false;
    const declared = mode.types?.[place];
    const type = named ? `${NAMED}${mode.predicate} ${place} ${declared}` : declared;
    // Tables of measurements have a word or two for a missing value. Situations go to a solver that would order those too.
    const words = seen.filter((constant) => Number.isNaN(values[constant])).length;
    const numeric = words === 0 || (!hasSituations && words <= 2 && seen.length > 4 * words);
    const decimal = numeric && seen.some((constant) => (values[constant] as number) % 1);
    return { uses, rows, numeric, decimal, named, declared, type: place < 0 ? SITUATION : type };
  });
}

function sharedValues(one: Column, other: Column): number {
  let shared = 0;
  for (const constant of one.uses.keys()) if (other.uses.has(constant)) shared++;
  return shared;
}

/**
 * A column without a type takes that of the declared column with most of its values. Others that share a value share a
 * type, but numbers coincide by chance, so two columns of them must share a good part.
 */
function inferTypes(columns: readonly Column[], { values }: Database): void {
  const declared = columns.filter(({ type, named }) => type !== undefined && !named);
  for (const column of columns.filter(({ type }) => type === undefined)) {
    let most = 0;
    for (const other of declared) {
      const shared = sharedValues(column, other);
      if (shared > most) [most, column.type] = [shared, other.type];
    }
  }
  const open = columns.filter(({ type }) => type === undefined);
  const leaders = range(open.length);
  const leader = (of: number): number => (leaders[of] === of ? of : leader(leaders[of] as number));
  const seenIn = new Int32Array(values.length).fill(-1);
  for (const [place, column] of open.entries()) {
    for (const constant of column.uses.keys()) {
      const other = seenIn[constant] as number;
      if (other >= 0 && Number.isNaN(values[constant])) leaders[leader(other)] = leader(place);
      seenIn[constant] = place;
    }
    if (![...column.uses.keys()].some((constant) => !Number.isNaN(values[constant]))) continue;
    for (const [earlier, other] of open.slice(0, place).entries()) {
      if (3 * sharedValues(column, other) >= Math.min(column.uses.size, other.uses.size))
        leaders[leader(earlier)] = leader(place);
    }
  }
  for (const [place, column] of open.entries()) column.type = `${INFERRED}${leader(place)}`;
}

/** The values of a type that a rule may name. If the bias does not say, those that are few and recur: colours, but not people. */
function namedValues(
  columns: readonly Column[],
  listed: boolean | undefined,
  only?: ReadonlySet<number>,
): number[] {
  if (listed === false) return [];
  const uses = new Map<number, number>();
  for (const column of columns)
    for (const [value, times] of column.uses) uses.set(value, times + (uses.get(value) ?? 0));
  const { size } = uses;
  const rows = Math.max(...columns.map((column) => column.rows));
  if (!listed && (size > TUNING.commonValues || rows < size * (size > TUNING.namedValues ? size : 3)))
    return [];
  const common = [...uses]
    .filter(([value]) => only?.has(value) ?? true)
    .sort(([one, its], [other, others]) => others - its || one - other);
  return common.slice(0, TUNING.listedValues).map(([value]) => value);
}

/** `examples` holds the arguments of every example, row after row. */
export function languageOf(
  task: RelationalTask,
  goal: Relation,
  database: Database,
  examples: Int32Array,
  negation: boolean,
): Language {
  const { bias = {} } = task;
  const { situated } = goal;
  const everything = (): Mode[] =>
    database.relations.map(({ name, arity, situated }) => ({
      predicate: name,
      arity: arity - Number(situated),
    }));
  const modes = (bias.body ?? everything())
    .map((mode) => ({ mode, relation: database.relation(mode.predicate, mode.arity) }))
    .filter(({ relation }) => relation !== goal && relation.rows.size > 0)
    .sort(
      ({ relation: one }, { relation: other }) =>
        Number(one.name > other.name) - Number(one.name < other.name) || one.arity - other.arity,
    )
    .map(({ mode, relation }) => ({
      mode,
      relation,
      columns: columnsOf(mode, relation, relation.rows.data, relation.rows.size, database),
    }));
  const head = columnsOf(task.goal, goal, examples, examples.length / goal.arity, database);
  const all = [...head, ...modes.flatMap(({ columns }) => columns)];
  inferTypes(all, database);

  const numbers = new Map<string, number>();
  const numberOf = (type = ""): number => remember(numbers, type, () => numbers.size);
  const typesOf = (columns: readonly Column[]): number[] => columns.map(({ type }) => numberOf(type));
  const headTypes = typesOf(head);
  const predicates: Predicate[] = modes.map(({ mode, relation, columns }) => ({
    relation,
    types: typesOf(columns),
    inputs: (mode.inputs ?? []).map((place) => place + Number(relation.situated)),
    closed: range(columns.length).filter((at) => {
      const { named, decimal, type } = columns[at] as Column;
      // Two measurements in wide facts are equal only by chance, and trying that doubles the work.
      return (
        named ||
        (decimal && !mode.types && !mode.inputs && mode.arity > 2 && !head.some((own) => own.type === type))
      );
    }),
    plain: true,
    negatable: negation,
  }));
  const wholes = [...predicates];
  const headOnlyTypes = new Set([SITUATION, ...(bias.headOnlyTypes ?? [])].map(numberOf));
  const scales = new Map<number, number>();
  for (const [name, type] of numbers) {
    const columns = all.filter((column) => column.type === name);
    if (name === SITUATION || columns.length === 0) continue;
    const named = name.startsWith(NAMED);
    const unary = { types: [type], inputs: [0], plain: true, negatable: negation };
    if (bias.inequality ?? !bias.body) {
      const relation = database.identity();
      predicates.push({ relation, types: [type, type], inputs: [0, 1], plain: false, negatable: true });
    }
    // A predicate that holds of one value alone already names it.
    const own = wholes.filter(
      ({ relation, types }) => relation.arity === 1 && relation.rows.size === 1 && types[0] === type,
    );
    const given = bias.values?.find((entry) => entry.type === (named ? columns[0]?.declared : name));
    const only = given && new Set(given.values.map((term) => database.numberOf(term)));
    const values =
      own.length > 1 && !bias.constants
        ? []
        : namedValues(columns, named || bias.constants?.includes(name), only);
    for (const value of values) {
      predicates.push({ ...unary, relation: database.only(value), negatable: negation && !named });
      for (const whole of wholes) predicates.push(...selections(whole, type, value, values.length, database));
    }
    // Integers that only name the things described, such as the examples, often come sorted by class.
    const describes = wholes.some(
      ({ types }) => types[0] === type && (types.length === 1 || types.some((other) => other !== type)),
    );
    const isKey = ({ uses, rows }: Column, place: number): boolean =>
      uses.size > TUNING.namedValues || (place === 0 && headTypes.includes(type) && uses.size === rows);
    const names = !situated && (headOnlyTypes.has(type) || (describes && columns.some(isKey)));
    const measures = bias.ordered?.includes(name) || columns.some(({ decimal }) => decimal);
    if (!named && (measures || !names) && columns.every(({ numeric }) => numeric))
      scales.set(type, name.startsWith(INFERRED) ? -1 : type);
  }
  const widest = Math.max(0, ...modes.map(({ mode }) => mode.arity));
  const { arity } = task.goal;
  const usual = Math.max(situated ? arity + TUNING.ownVariables : TUNING.maxVariables, arity + widest - 1);
  return {
    database,
    situated,
    boundHead: bias.boundHead ?? false,
    negation,
    headTypes,
    predicates,
    headOnlyTypes,
    scales,
    // A set of variables is a 32-bit mask.
    maxVariables: Math.min(30, (bias.maxVariables ?? usual) + Number(situated)),
    maxBody: bias.maxBody ?? TUNING.maxBody,
  };
}

/** A predicate with a constant in one of its arguments, in each way that leaves it more than one row. */
function selections(
  whole: Predicate,
  type: number,
  value: number,
  choices: number,
  database: Database,
): Predicate[] {
  const without = (places: readonly number[], column: number): number[] =>
    places.filter((place) => place !== column).map((place) => place - Number(place > column));
  return range(whole.types.length)
    .filter((column) => whole.types[column] === type && whole.types.length > 1)
    .map((column) => ({
      ...whole,
      relation: Object.assign(database.selection(whole.relation, column, value), { choices }),
      types: whole.types.toSpliced(column, 1),
      inputs: without(whole.inputs, column),
      closed: without(whole.closed ?? [], column),
    }))
    .filter(({ relation }) => relation.rows.size > 1);
}
