import type { FilePredictions, TableResult } from "@explorer/ilp";
import { ilpTimeLimitMs, loadBackend, loadExceptions, withResources } from "./parts.js";
import { readProgram } from "./policy-file.js";
import { type PartialSettings, resolveSettings } from "./settings.js";

/** What both kinds of learning report. */
export interface Learned {
  readonly program: string;
  readonly accuracy: number;
  /** Those for exceptions included, and not what was simply counted. */
  readonly rules: number;
  /** The conditions in all rules, without the `not ab` links. */
  readonly literals: number;
  readonly fitMs: number;
  /** When there are no rules, one of them says why. */
  readonly warnings: readonly string[];
}

export interface TableLearningOptions {
  /** A CSV file. */
  readonly file: string;
  /** The column to predict. */
  readonly target: string;
  /** The one value of it that the rules describe. Without it, they tell all of its classes apart. */
  readonly positive?: string;
  /** A CSV file to measure `accuracy` on, in place of `file`. */
  readonly test?: string;
  /** Also cross-validates on `file`, in this many parts. */
  readonly folds?: number;
  /** Columns that the rules must not test. */
  readonly ignore?: readonly string[];
  /** Columns to use although they look like the rows' names or numbers. */
  readonly keep?: readonly string[];
  /** Of files without a byte-order mark. UTF-8 if absent. */
  readonly encoding?: string;
  /** `ilp`, `ilpTimeLimit`, `exceptions` and `seed` apply. */
  readonly settings?: PartialSettings;
}

/** Default rules with exceptions that tell the classes of a table's rows apart. */
export function learnFromTable(options: TableLearningOptions): Promise<TableResult> {
  return withResources(async (resources) => {
    const { file, test, target, positive, folds, ignore, keep, encoding } = options;
    const settings = resolveSettings(options.settings);
    const { learnTable, readTable } = await import("@explorer/ilp");
    // Without a back end, the search of `fold` runs on the table's columns, which is far quicker.
    const backend =
      settings.ilp === "fold" ? undefined : resources.own(await loadBackend(settings.ilp, settings));
    return learnTable({
      train: readTable(file, { encoding }),
      test: test === undefined ? undefined : readTable(test, { encoding }),
      ...{ target, positive, folds, ignore, keep, backend, seed: settings.seed },
      exceptions: settings.exceptions && backend && (await loadExceptions(settings)),
      timeLimitMs: ilpTimeLimitMs(settings),
    });
  });
}

/** A table's rows as the facts that a program from `learnFromTable` runs on. Both are paths. */
export async function factsOfTable(
  program: string,
  table: string,
  options: { encoding?: string } = {},
): Promise<string> {
  const { readTable, tableFacts } = await import("@explorer/ilp");
  return tableFacts(readProgram(program, "program"), readTable(table, options), program);
}

/** The class of each of a table's rows, by a program from `learnFromTable`. Both are paths. */
export async function predictFromTable(
  program: string,
  table: string,
  options: { encoding?: string; explain?: boolean } = {},
): Promise<FilePredictions> {
  const { predictFile } = await import("@explorer/ilp");
  return predictFile(readProgram(program, "program"), table, { ...options, file: program });
}
