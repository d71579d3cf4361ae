import type { InputError, Mode } from "@explorer/core";
import { remember } from "../engine/database.js";
import { range } from "../engine/tuples.js";
import { Failure, NeedsInput } from "../prolog/failures.js";
import { Machine } from "../prolog/machine.js";
import { refusal, type Statement } from "../prolog/parser.js";
import { headOf, type Procedure } from "../prolog/procedure.js";
import {
  argsOf,
  callOf,
  fresh,
  isNumeric,
  type Numeric,
  spell,
  type Value,
  variablesIn,
} from "../prolog/values.js";
import { signatureOfMode } from "./modes.js";

type Row = readonly Value[];

/** A predicate that rules may test, and the arguments of which it is true. */
export interface Extension {
  readonly mode: Mode;
  readonly rows: readonly Row[];
}

const MAX_CALLS = 1_000_000;
const PROBES = 12;

const distinct = (values: Iterable<Value>): Value[] => {
  const known = new Map<string, Value>();
  for (const value of values) known.set(spell(value), value);
  return [...known.values()];
};

/** Lists all that the background makes true of the predicates that rules may test. Nothing else is run. */
export class Background {
  readonly warnings: string[] = [];
  /** The helpers that only compare two numbers. */
  readonly orders = new Set<Mode>();
  private readonly machine: Machine;
  private known: Extension[] = [];

  /** `declared` has the constants that the bias lists for some types, and `remedy` says how to leave a predicate out. */
  constructor(
    private readonly procedures: ReadonlyMap<string, Procedure>,
    private readonly examples: Extension,
    private readonly declared: ReadonlyMap<string, readonly Value[]>,
    private readonly remedy: (mode: Mode) => string,
  ) {
    this.machine = new Machine(procedures, signatureOfMode(examples.mode));
  }

  /** A mode comes back with the inputs that Prolog needs. One that only compares two numbers is left to the search. */
  list(modes: readonly Mode[]): Extension[] {
    const free = modes.map((mode) => this.refusing(mode, () => this.listFreely(mode)));
    this.known = free.filter((own) => own !== null);
    const bound = modes.filter((_, at) => !free[at]);
    const listed = this.known;
    // What one helper computes may be the input of another, so they get a second turn.
    for (let turn = 0; turn < 2; turn++) {
      for (const mode of bound) if (this.refusing(mode, () => this.isOrder(mode))) this.orders.add(mode);
      const own = bound
        .filter((mode) => !this.orders.has(mode))
        .map((mode) => this.refusing(mode, () => this.listBound(mode)));
      this.known = [...listed, ...own];
      if (own.every(({ mode }) => mode.inputs?.length === mode.arity)) break;
    }
    for (const [signature, clause] of this.machine.missing)
      if (clause)
        this.warnings.push(
          `${clause.tokens.file}:${clause.line}: nothing defines ${signature}, so it is false.`,
        );
    return this.known;
  }

  private refusing<T>(mode: Mode, act: () => T): T {
    try {
      return act();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw this.refusal(mode, error);
    }
  }

  private refusal(mode: Mode, { message }: Failure): InputError {
    const clause =
      this.machine.clause ?? (this.procedures.get(signatureOfMode(mode))?.clauses[0] as Statement);
    return refusal(clause, message, this.remedy(mode));
  }

  /** Null if it needs some arguments bound. */
  private listFreely(mode: Mode): Extension | null {
    const procedure = this.procedures.get(signatureOfMode(mode));
    if (!procedure || procedure.plain)
      return { mode, rows: procedure?.clauses.map(({ term }) => argsOf(term)) ?? [] };
    return this.attempt(() => this.call(mode, [], [[]], true));
  }

  private attempt(act: () => Extension): Extension | null {
    try {
      return act();
    } catch (error) {
      if (error instanceof NeedsInput) return null;
      throw error;
    }
  }

  private listBound(mode: Mode): Extension {
    const { inputs = [], constants = [], arity } = mode;
    const over = (places: number[], general: boolean): Extension =>
      this.call(mode, places, this.tuples(mode, places), general);
    // Whoever declares the inputs means the answers that Prolog gives in that mode, and with the constants filled in.
    const declared = inputs.length > 0 && this.attempt(() => over([...inputs], false));
    if (declared && constants.length > 0) {
      const pick = (places: readonly number[]): Row[] =>
        distinct(
          declared.rows.map((row) =>
            callOf(
              "row",
              places.map((place) => row[place] as Value),
            ),
          ),
        ).map(argsOf);
      const [given, named] = [pick(inputs), pick(constants)];
      if (given.length * named.length > MAX_CALLS) return declared;
      const tuples = given.flatMap((row) => named.map((more) => [...row, ...more]));
      return { mode, rows: this.call(mode, [...inputs, ...constants], tuples, false).rows };
    }
    if (declared) return declared;
    const choices = range(2 ** Math.min(arity, 8))
      .map((mask) => range(arity).filter((place) => (mask >> place) & 1 || inputs.includes(place)))
      .sort((one, other) => one.length - other.length);
    for (const places of choices.slice(1, -1)) {
      const own = this.attempt(() => over(places, true));
      if (own) return own;
    }
    return over(range(arity), true);
  }

  /** The answers to a call for each tuple of values in some places. */
  private call(mode: Mode, places: readonly number[], tuples: readonly Row[], general: boolean): Extension {
    const { machine } = this;
    machine.waited = false;
    const rows = tuples.flatMap((tuple) => {
      const args = range(mode.arity).map((place) => tuple[places.indexOf(place)] ?? fresh());
      try {
        return machine.answers(callOf(mode.predicate, args), general);
      } catch (error) {
        // Without types it is tried on all constants, and fails to compute with some that it was never meant for.
        const stray = (value: Value): boolean =>
          (error as Error).message === `${spell(value)} is not a number`;
        if (!mode.types && tuple.some(stray)) return [];
        throw error;
      }
    });
    const inputs = machine.waited ? range(mode.arity) : [...new Set([...(mode.inputs ?? []), ...places])];
    return { mode: inputs.length > 0 ? { ...mode, inputs } : mode, rows };
  }

  /** The values that a rule can give an argument: those of its type, or else all. A constant may be any input's value. */
  private domain(mode: Mode, place: number): Value[] {
    const type = mode.types?.[place];
    const columns = [this.examples, ...this.known].flatMap(({ mode: own, rows }) =>
      range(own.arity)
        .filter((column) => type === undefined || own.types === undefined || own.types[column] === type)
        .map((column) => rows.map((row) => row[column] as Value)),
    );
    const written = this.procedures
      .get(signatureOfMode(mode))
      ?.clauses.map((clause) => argsOf(headOf(clause))[place] as Value);
    const others = mode.constants?.includes(place)
      ? (mode.inputs ?? []).map((input) => this.domain(mode, input))
      : [];
    return distinct(
      [
        ...columns,
        ...others,
        this.declared.get(type ?? "") ?? [],
        written?.filter((value) => variablesIn(value).length === 0) ?? [],
      ].flat(),
    );
  }

  private tuples(mode: Mode, places: readonly number[]): Row[] {
    const domains = places.map((place) => this.domain(mode, place));
    const size = (own: readonly Value[][]): number =>
      own.reduce((product, { length }) => product * length, 1);
    const parts =
      size(domains) > MAX_CALLS && this.examples.mode.arity === 1 && mode.types
        ? this.byExample(domains)
        : [domains];
    if (parts.reduce((sum, part) => sum + size(part), 0) > MAX_CALLS)
      throw new Failure(
        `it needs its arguments bound, and they have more than ${MAX_CALLS} combinations of values`,
      );
    return parts.flatMap((part) =>
      part.reduce<Row[]>(
        (rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])),
        [[]],
      ),
    );
  }

  /** A rule only meets things that facts link to its example, such as the rings of one molecule. This groups them so. */
  private byExample(domains: readonly Value[][]): Value[][][] {
    if (domains.flat().some(isNumeric)) return [[...domains]];
    const leaders = new Map<string, string>();
    const leader = (start: string): string => {
      let key = start;
      while (leaders.has(key)) key = leaders.get(key) as string;
      if (key !== start) leaders.set(start, key);
      return key;
    };
    for (const { mode, rows } of this.known) {
      for (const row of rows) {
        const keys = row
          .filter((value, place) => !isNumeric(value) && !mode.constants?.includes(place))
          .map((value) => leader(spell(value)));
        for (const key of keys) if (key !== keys[0]) leaders.set(key, keys[0] as string);
      }
    }
    const parts = new Map<string, Value[][]>();
    for (const [place, values] of domains.entries())
      for (const value of values)
        remember(parts, leader(spell(value)), () => domains.map(() => []))[place]?.push(value);
    return [...parts.values()];
  }

  /** Whether it is `<`, `=<`, `>` or `>=` on the numbers at hand, as the `gteq/2` of many tasks is. */
  private isOrder(mode: Mode): boolean {
    const numbers =
      mode.arity === 2
        ? this.domain(mode, 0)
            .filter(isNumeric)
            .sort((one, other) => one.value - other.value)
        : [];
    return ["float", "integer"].some((kind) => {
      const all = numbers.filter((number) => number.kind === kind);
      const step = Math.ceil(all.length / PROBES);
      const probes = all.filter((_, at) => at % step < 2 || at === all.length - 1);
      const pairs = probes.flatMap((one) => probes.map((other): [Numeric, Numeric] => [one, other]));
      const outcomes = new Set(
        pairs.map(
          ([one, other]) =>
            `${Math.sign(one.value - other.value)} ${this.machine.answers(callOf(mode.predicate, [one, other])).length}`,
        ),
      );
      return probes.length > 2 && outcomes.size === 3 && outcomes.has("1 1") !== outcomes.has("-1 1");
    });
  }
}
