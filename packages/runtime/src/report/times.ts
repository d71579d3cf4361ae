// A run's files do not depend on how fast it went. So its times are kept on the machine, beside the ledger.

import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeFolder, sha256 } from "@explorer/core";
import { z } from "zod";
import { ledgerFolder } from "../ledger.js";
import type { PhaseTimes } from "../stopwatch.js";
import { type CheckRecord, checkRecordSchema } from "./check-record.js";

const schema = z.object({ check: z.string(), times: z.record(z.string(), z.number()) });

const fileOf = (folder: string): string =>
  join(ledgerFolder(), `times-${sha256(realpathSync(folder)).slice(0, 32)}.json`);
/** Tells one training in a folder from another. */
const printOf = (check: CheckRecord): string => sha256(JSON.stringify(checkRecordSchema.parse(check)));

export function keepTimes(folder: string, check: CheckRecord, times: PhaseTimes): void {
  try {
    makeFolder(dirname(ledgerFolder()));
    mkdirSync(ledgerFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(fileOf(folder), JSON.stringify({ check: printOf(check), times }));
  } catch {
    // The report then says that the time is not known.
  }
}

/** Milliseconds by phase, of the call that finished the run. Null if that was elsewhere, or the run has changed since. */
export function timesOf(folder: string, check: CheckRecord): Readonly<Record<string, number>> | null {
  try {
    const kept = schema.parse(JSON.parse(readFileSync(fileOf(folder), "utf8")));
    return kept.check === printOf(check) ? kept.times : null;
  } catch {
    return null;
  }
}
