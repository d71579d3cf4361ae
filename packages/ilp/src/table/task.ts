import {
  type Atom,
  checkHypothesis,
  coverageOf,
  type Example,
  type ExceptionLearner,
  formatAtom,
  formatTerm,
  type Hypothesis,
  holds,
  type IlpBackend,
  type LearningTask,
  type Literal,
  type Rule,
  variablesOf,
} from "@explorer/core";
import type { FoldOptions } from "../fold/backend.js";
import { countBelow } from "../rising.js";
import type { Clause, Link, Test } from "./clauses.js";
import {
  type ColumnEncoding,
  decodeBound,
  encodeNumber,
  missingAtom,
  numberAtom,
  rowAtom,
  textAtom,
} from "./encoding.js";
import type { Feature } from "./features.js";
import { frequencies } from "./kinds.js";
import { type Names, numberOf, ROW } from "./program.js";
import { hasRow, type Rows, type Stakes } from "./rows.js";
import { scaleOfLevels } from "./thresholds.js";

export interface Learners {
  readonly backend: IlpBackend;
  readonly exceptions: ExceptionLearner | undefined;
  readonly minSupport: number;
}

/** A table as an `ilp-backend-v1` task, whose examples are all the rows, as negatives. */
export interface TableTask extends Omit<LearningTask, "goal"> {
  readonly measures: readonly Atom[];
  readonly features: readonly Feature[];
  readonly encodings: readonly ColumnEncoding[];
  /** The feature and code of each predicate, by its text. */
  readonly codes: ReadonlyMap<string, { place: number; threshold: number }>;
}

/** Text in fewer than `minSupport` rows gets no predicate. */
export function taskOf(
  features: readonly Feature[],
  names: Names,
  rowCount: number,
  minSupport: number,
): TableTask {
  const predicates: Atom[] = [];
  const measures: Atom[] = [];
  const codes = new Map<string, { place: number; threshold: number }>();
  const examples = Array.from({ length: rowCount }, () => ({
    positive: false,
    holds: [] as number[],
    values: [] as (number | null)[],
  }));
  const encodings = features.map((feature, place): ColumnEncoding => {
    const { column, texts, levels, categories } = feature;
    const numeric = column.kind === "number";
    const encoding = {
      name: column.name,
      predicate: names.features[place],
      ...(numeric && scaleOfLevels(feature)),
    };
    const cells = feature.cells.map((cell) => feature.codes[cell + 1] as number);
    const counts = frequencies({ values: { length: feature.size }, cells });
    const own = [...texts, undefined].map((text, threshold) => {
      if ((counts[threshold] as number) < minSupport) return undefined;
      const predicate = text === undefined ? missingAtom(encoding, ROW) : textAtom(encoding, ROW, text);
      codes.set(formatAtom(predicate), { place, threshold });
      return predicates.push(predicate) - 1;
    });
    const numbers = Array.from(levels, (level) => encodeNumber(encoding, level));
    if (numeric) measures.push(numberAtom(encoding, ROW, numberOf(place)));
    examples.forEach((example, row) => {
      const code = cells[row] as number;
      if (code < categories && own[code] !== undefined) example.holds.push(own[code]);
      if (numeric) example.values.push(code < categories ? null : (numbers[code - categories] as number));
    });
    return encoding;
  });
  return { domain: [rowAtom(ROW)], predicates, measures, examples, features, encodings, codes };
}

/** Asks a back end for the rules of one class. */
export async function askBackend(
  table: TableTask,
  rows: Rows,
  { good, bad, goal }: Stakes & { goal: Atom },
  learners: Learners,
  timeLimitMs: number,
): Promise<Omit<Hypothesis, "rules"> & { clauses: Clause[] }> {
  const { domain, predicates, measures } = table;
  const examples = table.examples
    .map(({ holds, values }, row): Example => ({ positive: hasRow(good, row), holds, values }))
    .filter(({ positive }, row) => positive || hasRow(bad, row));
  const { rules, ...rest } = await induce(
    { goal, domain, predicates, measures, examples },
    learners,
    timeLimitMs,
  );
  return { ...rest, clauses: clausesOf({ ...table, goal }, rows, rules) };
}

async function induce(
  task: LearningTask,
  { backend, exceptions, minSupport }: Learners,
  timeLimitMs: number,
): Promise<Hypothesis> {
  const started = performance.now();
  // Back ends that do not know `minSupport` pass over it, and pruning does its work.
  const within = (limit: number): FoldOptions =>
    Number.isFinite(limit) ? { minSupport, timeLimitMs: Math.max(0, Math.ceil(limit)) } : { minSupport };
  // A back end that uses all the time it gets must leave some for the exceptions.
  const share = exceptions ? timeLimitMs / 2 : timeLimitMs;
  const found = await backend.learn(task, { ...within(share), defaults: exceptions !== undefined });
  const defaults = checkHypothesis({ ...task, examples: [] }, found, backend.name);
  if (!exceptions) return defaults;
  const left = timeLimitMs - (performance.now() - started);
  const refined = await exceptions.refine(task, defaults.rules, backend, within(left));
  return {
    rules: refined.rules,
    stopReason: defaults.stopReason === "complete" ? refined.stopReason : defaults.stopReason,
    warnings: [...defaults.warnings, ...refined.warnings],
  };
}

/** The goal's rules, each with its own copy of the helpers that it uses. They must have passed `checkHypothesis`. */
function clausesOf(task: TableTask & LearningTask, rows: Rows, rules: readonly Rule[]): Clause[] {
  const placeOf = (name: string) => task.features.findIndex((_, at) => formatTerm(numberOf(at)) === name);
  const measuresOf = (literal: Literal): Atom[] => {
    const compared = literal.kind === "comparison" ? variablesOf([literal.left, literal.right]) : [];
    return task.measures.filter(({ args }) => compared.includes(variablesOf(args).at(-1) ?? ""));
  };
  const testOf = (literal: Literal): Test => {
    if (literal.kind === "atom") {
      const code = task.codes.get(formatAtom(literal.atom));
      if (code) return { test: literal.negated ? "not" : "holds", ...code };
    } else if (literal.right.kind === "integer" && (literal.operator === "<=" || literal.operator === ">")) {
      const place = placeOf(formatTerm(literal.left));
      const [feature, encoding] = [task.features[place], task.encodings[place]];
      const cut = encoding ? decodeBound(encoding, literal.right.value) : Number.NaN;
      if (feature && Number.isFinite(cut)) {
        const below = countBelow(feature.levels, cut);
        const threshold = feature.categories + below - (feature.levels[below] === cut ? 0 : 1);
        return { test: literal.operator, place, threshold, cut };
      }
    }
    const terms = literal.kind === "atom" ? literal.atom.args : [literal.left, literal.right];
    return {
      literals: [...measuresOf(literal).map(holds), literal],
      places: variablesOf(terms).map(placeOf),
      bits: rows.where(coverageOf(task, { head: task.goal, body: [literal] })),
    };
  };
  const define = (goal: Atom): Clause[] =>
    rules
      .filter(({ head }) => formatAtom(head) === formatAtom(goal))
      .map(({ body }) => {
        const implied = new Set([...task.domain, ...body.flatMap(measuresOf)].map(formatAtom));
        const tests: Test[] = [];
        const links: Link[] = [];
        for (const literal of body) {
          const clauses = literal.kind === "atom" ? define(literal.atom) : [];
          if (literal.kind === "comparison") tests.push(testOf(literal));
          else if (clauses.length > 0) links.push({ clauses, negated: literal.negated });
          else if (literal.negated || !implied.has(formatAtom(literal.atom))) tests.push(testOf(literal));
        }
        return { tests, links };
      });
  return define(task.goal);
}
