import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "@explorer/core";
import { loadBackend } from "@explorer/runtime";
import { writeAtomically } from "../files.js";
import { pathIn, pick } from "../jobs/plan.js";
import { formatNumber } from "../measure/comparison.js";
import { probe } from "../measure/processes.js";
import { publish } from "../output/publish.js";
import { ABSENT, failureTables, LEGEND, resultTables, type Table } from "../output/tables.js";
import { log } from "../progress.js";
import { distinct, type Results } from "../results.js";
import { mean, sum } from "../statistics.js";
import { findSuite } from "../suite/built-in.js";
import { dataFolder, dataPath } from "../suite/sources.js";
import { exitCodeOf, type RunOptions, runSuite } from "./run.js";

export interface BackendsOptions extends Omit<RunOptions, "ilp" | "agents"> {
  readonly ilp?: readonly string[];
  readonly suite?: string;
  readonly tables?: readonly string[];
  readonly only?: "tables" | "games";
  readonly timeLimit: number;
  readonly repeats: number;
}

/** FOLD-R++ (hwd404/FOLD-R-PP at 8c27d6d, Python 3.11, default settings) on the same splits. */
const REFERENCE = [
  { name: "adult", positive: "<=50K", accuracy: 0.848, rules: 9, literals: 27, fit_ms: 1978 },
  { name: "breastw", positive: "malignant", accuracy: 0.95, rules: 15, literals: 37, fit_ms: 13 },
  { name: "credit", positive: "-", accuracy: 0.891, rules: 7, literals: 19, fit_ms: 27 },
  { name: "krkp", positive: "won", accuracy: 0.988, rules: 10, literals: 30, fit_ms: 89 },
  { name: "mushroom", positive: "p", accuracy: 1, rules: 6, literals: 11, fit_ms: 134 },
  { name: "voting", positive: "republican", accuracy: 0.977, rules: 5, literals: 13, fit_ms: 5 },
];
const REFERENCE_NAME = "FOLD-R++ (stated)";

interface TableRow {
  readonly table: string;
  readonly backend: string;
  readonly accuracy: number;
  readonly rules: number;
  readonly literals: number;
  /** The first fit in a fresh process. */
  readonly fit_ms: number;
  readonly warm_fit_ms?: number | null;
  /** The warm fit's time on all rows, over that on the first tenth of them. */
  readonly growth?: number | null;
  readonly stopped_early?: boolean;
}

interface TableFailure {
  readonly table: string;
  readonly backend: string;
  readonly reason: "input" | "crash";
  readonly message: string;
}

/** One at a time, since they are timed. */
async function learnTables(
  chosen: typeof REFERENCE,
  backends: readonly string[],
  options: BackendsOptions,
  out: string,
) {
  const { timeLimit, repeats, deadline } = options;
  const rows: TableRow[] = [];
  const failures: TableFailure[] = [];
  const located = chosen.map((one) => {
    const file = (name: string): string =>
      dataPath(dataFolder(options.data), `tables/${one.name}/${name}.csv`);
    return { ...one, train: file("train"), test: file("test") };
  });
  for (const { name: table, positive, train, test } of located) {
    // The shared tables are shuffled, and have one row a line.
    const lines = readFileSync(train, "utf8").trimEnd().split("\n");
    const tenth = resolve(out, "tenths", `${table}.csv`);
    writeAtomically(tenth, `${lines.slice(0, 1 + Math.round((lines.length - 1) / 10)).join("\n")}\n`);
    for (const backend of backends) {
      log(`Learning ${table} with ${backend}`);
      try {
        const given = { train, tenth, test, positive, ilp: backend, timeLimit, repeats };
        rows.push({ table, backend, ...(await probe("table", given, deadline)) });
      } catch (error) {
        failures.push({
          table,
          backend,
          reason: error instanceof InputError ? "input" : "crash",
          // For a table, that setting has another flag.
          message: messageOf(error).replace("--ilp-time-limit", "--time-limit"),
        });
      }
    }
  }
  return { rows, failures };
}

function comparisonOf(measured: readonly TableRow[], stated: readonly TableRow[], timeLimit: number): Table {
  const rows = stated.flatMap((reference) => [
    ...measured.filter(({ table }) => table === reference.table),
    reference,
  ]);
  // A total over fewer tables than the others' would mislead.
  const totals = distinct(rows.map(({ backend }) => backend)).flatMap((backend): TableRow[] => {
    const own = rows.filter((row) => row.backend === backend);
    if (own.length < Math.max(2, stated.length)) return [];
    const total = (key: "rules" | "literals" | "fit_ms"): number => sum(own.map((row) => row[key]));
    const sums = { rules: total("rules"), literals: total("literals"), fit_ms: total("fit_ms") };
    const accuracy = mean(own.map((row) => row.accuracy));
    return [
      { table: "all", backend, accuracy, ...sums, stopped_early: own.some((row) => row.stopped_early) },
    ];
  });
  const all = [...rows, ...totals];
  const times = ["First fit (ms)", "Warm fit (ms)", "Growth, 10 times the rows"];
  return {
    title: "Back ends on tables",
    header: ["Table", "Back end", "Accuracy", "Rules", "Literals", ...times],
    textColumns: 2,
    rows: all.map((row) => [
      row.table,
      row.backend,
      row.accuracy.toFixed(3),
      String(row.rules),
      String(row.literals),
      formatNumber(row.fit_ms) + (row.stopped_early ? " *" : ""),
      formatNumber(row.warm_fit_ms ?? null),
      row.growth?.toFixed(1) ?? ABSENT,
    ]),
    note: [
      "The figures of FOLD-R++ are not measured in this run: they were recorded with hwd404/FOLD-R-PP at 8c27d6d on the same splits, in Python 3.11 on a 2-core machine.",
      ...(totals.length > 0 ? ["The rows named all give the mean accuracy and the sums of the rest."] : []),
      ...(all.some((row) => row.stopped_early) ? [`* Stopped at the time limit of ${timeLimit} s.`] : []),
    ].join(" "),
  };
}

function playGames(backends: readonly string[], options: BackendsOptions, out: string): Promise<Results> {
  const suite = findSuite(options.suite ?? "twc-paper", options.data);
  const levels = options.levels ?? (options.suite === undefined ? ["medium"] : undefined);
  // The back end none is the baseline. A typed path starts from the working folder, wherever the suite's file is.
  const agents = distinct([...backends, "none"]).map((name) => ({
    name,
    description: `The default agent with the back end ${name}`,
    settings: { ilp: pathIn(".", name) ?? name },
  }));
  return runSuite({ ...suite, agents }, { ...options, ilp: undefined, levels, out });
}

function timeTable({ rows }: Results): Table {
  const jobs = new Map(
    rows.map(({ agent, level, seconds }) => [`${agent},${level}`, [agent, level, formatNumber(seconds)]]),
  );
  return {
    title: "Time to train and evaluate",
    header: ["Back end", "Level", "Seconds"],
    textColumns: 2,
    rows: [...jobs.values()],
  };
}

export async function backends(options: BackendsOptions): Promise<number> {
  const { only, out = join("bench-results", "backends") } = options;
  const names = distinct(options.ilp ?? ["fold", "asp"]);
  const chosen = only === "games" ? [] : pick(REFERENCE, options.tables, "--tables");
  for (const name of names) await (await loadBackend(name)).close?.();

  const games = only === "tables" ? null : await playGames(names, options, out);
  const { rows, failures } = await learnTables(chosen, names, options, out);
  const stated = chosen.map(({ name, positive: _, ...figures }) => ({
    table: name,
    ...figures,
    backend: REFERENCE_NAME,
  }));
  const tables = [
    ...(chosen.length > 0 ? [comparisonOf(rows, stated, options.timeLimit)] : []),
    ...(games ? [...resultTables(games), timeTable(games), ...failureTables(games)] : []),
  ];
  const notes = [
    ...(games ? [LEGEND] : []),
    ...failures.map(({ table, backend, message }) => `${backend} failed on ${table}: ${message}`),
  ];
  const allFailures = [...failures, ...(games?.failures ?? [])];
  const value = { tables: rows, stated, games: games?.rows ?? [], failures: allFailures };
  publish(join(out, "backends"), value, tables, notes, options.json);
  return exitCodeOf(allFailures);
}
