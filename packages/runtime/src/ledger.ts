// What this user's Explorer has done on this machine. It is kept apart from runs and outputs, so none can vouch for itself.

import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { makeFolder, sha256 } from "@explorer/core";

export function ledgerFolder(): string {
  // The XDG specification has a relative path ignored. Here one could lead into a folder that was received.
  const { XDG_STATE_HOME: given = "" } = process.env;
  return join(isAbsolute(given) ? given : join(homedir(), ".local", "state"), "explorer");
}

/** A file for each subject, with a line for each fact. Only hashes are kept, since a command may hold a secret. */
const pageOf = (subject: string): string => join(ledgerFolder(), sha256(subject).slice(0, 32));
const lineOf = (fact: readonly unknown[]): string => `${sha256(JSON.stringify(fact))}\n`;

/** False if the ledger cannot be written. A fact that is missing only makes us more careful later. */
export function record(subject: string, fact: readonly unknown[]): boolean {
  try {
    makeFolder(dirname(ledgerFolder()));
    mkdirSync(ledgerFolder(), { recursive: true, mode: 0o700 });
    appendFileSync(pageOf(subject), lineOf(fact));
    return true;
  } catch {
    return false;
  }
}

export function isRecorded(subject: string, fact: readonly unknown[]): boolean {
  try {
    return readFileSync(pageOf(subject), "utf8").includes(lineOf(fact));
  } catch {
    return false;
  }
}
