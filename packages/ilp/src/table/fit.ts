import { type ExceptionLearner, formatAtom, type Hypothesis, type IlpBackend } from "@explorer/core";
import { createFoldBackend } from "../fold/backend.js";
import { type ClassRule, type Clause, type DecisionList, decided, testsOf, uncovered } from "./clauses.js";
import { countChoices, type Feature, featuresOf } from "./features.js";
import { labelsOf, type Target } from "./labels.js";
import { formatProgram, goalAtom, namesOf, toProgram } from "./program.js";
import { prune } from "./prune.js";
import { type Bits, Rows, type Stakes } from "./rows.js";
import { findClauses } from "./search.js";
import { quote } from "./spelling.js";
import type { Table } from "./table.js";
import { askBackend, taskOf } from "./task.js";

export interface FitOptions {
  /** Without it, the search of `fold` runs on the table's columns, which is far quicker. */
  readonly backend?: IlpBackend;
  /** With a `backend`, rules have exceptions only if this learns them. Without one, they do unless this is false. */
  readonly exceptions?: ExceptionLearner | false;
  /** For the search for rules and exceptions together. */
  readonly timeLimitMs?: number;
}

export interface Fit {
  readonly program: string;
  readonly rules: number;
  readonly literals: number;
  /** When the rules were ready, before they were printed. */
  readonly finished: number;
  readonly stopReason: Hypothesis["stopReason"];
  readonly warnings: readonly string[];
}

/** Finds the rules of one class, in at most a share of the time that is left. */
type Finder = (stakes: Stakes, label: string, share: number) => Promise<Clause[]>;

interface Context {
  readonly rows: Rows;
  readonly features: readonly Feature[];
  readonly target: Target;
  readonly support: number;
  readonly deadline: number;
  readonly warnings: string[];
  stoppedEarly: boolean;
}

/** A thousandth of the rows. A single row earns a rule only in a table small enough to have been typed in. */
function minSupportFor(rows: number): number {
  return Math.max(rows < 50 ? 1 : 2, Math.floor(rows / 1000));
}

/** Learns from a table that has only the target and the features, and a class in every row. */
export async function fit(table: Table, target: Target, options: FitOptions): Promise<Fit> {
  const deadline = performance.now() + (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const features = featuresOf(table.columns.filter(({ name }) => name !== target.name));
  const rows = new Rows(features, labelsOf(table, target));
  const support = minSupportFor(table.rowCount);
  const context: Context = { rows, features, target, support, deadline, warnings: [], stoppedEarly: false };
  const { exceptions } = options;
  const backend = options.backend ?? (exceptions ? createFoldBackend() : undefined);
  const find = backend
    ? backendFinder(context, backend, exceptions || undefined)
    : ownFinder(context, exceptions !== false);
  const classes = target.classes.map((_, label) => rows.ofClass(label));
  const found = await findList(context, classes, find);
  const choices = countChoices(features, support);
  // A back end's conditions are not exchanged, so that the result shows what the back end can do.
  const list = prune({ rows, classes, choices, support, refitUntil: backend ? 0 : deadline }, found);
  const program = toProgram(list, target, features);
  const finished = performance.now();

  const { warnings, stoppedEarly } = context;
  if (list.rules.length === 0 && (warnings.length === 0 || !target.positive)) {
    const goal = target.positive ? formatAtom(program.goal) : quote(target.name);
    warnings.push(`No rule for ${goal}: ${whyNone(context, found)}.`);
  }
  const counts = decided(rows, list).map((set) => classes.map((own) => rows.count(set, own)));
  return {
    program: formatProgram(program, target, counts),
    rules: program.groups.slice(0, list.rules.length).flat().length,
    literals: list.rules.flatMap(({ clause }) => testsOf(clause)).length,
    finished,
    stopReason: stoppedEarly ? "time-limit" : "complete",
    warnings,
  };
}

function whyNone({ features, target, support }: Context, found: DecisionList): string {
  if (target.classes.length === 1) return "every row has the same class";
  if (features.length === 0) return "no column is left to test";
  if (found.rules.length > 0) return "those that were found do no better than chance";
  return `none was found that covers ${support > 1 ? `at least ${support} ` : ""}more positives than negatives`;
}

/** From the rarest class on, each gets rules against the rows that earlier rules left. The commonest needs none. */
async function findList(
  { rows, target }: Context,
  classes: readonly Bits[],
  find: Finder,
): Promise<DecisionList> {
  const sizes = classes.map((set) => rows.count(set));
  const order = [...classes.keys()];
  if (!target.positive) order.sort((a, b) => (sizes[a] as number) - (sizes[b] as number));
  const fallback = order.pop() as number;
  const rules: ClassRule[] = [];
  let rest = rows.all;
  for (const [place, label] of order.entries()) {
    const stakes = {
      good: rows.and(rest, classes[label] as Bits),
      bad: rows.minus(rest, classes[label] as Bits),
    };
    const clauses = await find(stakes, target.classes[label] as string, 1 / (order.length - place));
    rules.push(...clauses.map((clause) => ({ label, clause })));
    rest = rows.minus(uncovered(rows, rest, clauses), stakes.good);
  }
  return { rules, fallback };
}

function ownFinder(context: Context, exceptions: boolean): Finder {
  const { rows, support } = context;
  return async (stakes, _, share) => {
    const now = performance.now();
    const deadline = now + share * (context.deadline - now);
    const clauses = findClauses({ rows, support, exceptions, deadline }, stakes);
    if (performance.now() >= deadline && !context.stoppedEarly) {
      context.stoppedEarly = true;
      context.warnings.push("Learning stopped at the time limit; some rows may lack a rule.");
    }
    return clauses;
  };
}

function backendFinder(
  context: Context,
  backend: IlpBackend,
  exceptions: ExceptionLearner | undefined,
): Finder {
  const { rows, features, target, support: minSupport } = context;
  const names = namesOf(target, features);
  const task = taskOf(features, names, rows.count(rows.all), minSupport);
  return async (stakes, label, share) => {
    const request = { ...stakes, goal: goalAtom(names, label) };
    const timeLimitMs = share * (context.deadline - performance.now());
    const found = await askBackend(task, rows, request, { backend, exceptions, minSupport }, timeLimitMs);
    context.stoppedEarly ||= found.stopReason !== "complete";
    context.warnings.push(...found.warnings);
    return found.clauses;
  };
}
