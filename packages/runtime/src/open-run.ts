import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Json } from "@explorer/core";
import type { PartNames } from "./own-parts.js";
import { headerSettings, readProgram } from "./policy-file.js";
import { FILES, readCheckpoint, readRunRecord, settingsOf } from "./run-format.js";
import { resolveSettings, type Settings } from "./settings.js";

/** All that it takes to play as a trained agent. The result of `train` is one. */
export interface Run {
  readonly settings: Settings;
  readonly policy: string;
  /** Names the policy in errors. */
  readonly policyFile?: string;
  /** Null for an explorer that starts blank. */
  readonly explorerState: Json;
  /** The parts that training was given as objects. */
  readonly parts?: PartNames;
}

/** Reads a run folder or a `.lp` file. The policy is the file as it is now, edits included. */
export function openRun(path: string): Run {
  if (!existsSync(path)) {
    throw new InputError(
      `The run ${path} does not exist.`,
      "Give a folder that `explorer train` wrote, or a .lp file.",
    );
  }
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && /\.(jsonl?|z8|ulx|csv)$/i.test(path)) {
    throw new InputError(
      `${path} is neither a run folder nor a logic program.`,
      "Give the run first, and then the games.",
    );
  }
  const record = isFolder ? readRunRecord(path) : undefined;
  const stored = record && settingsOf(path, record);
  const policyFile = isFolder ? join(path, FILES.policy) : path;
  if (!existsSync(policyFile)) {
    throw new InputError(`The run ${path} has no ${FILES.policy}.`, "Finish its training with --resume.");
  }
  const policy = readProgram(policyFile, "policy");
  const settings = resolveSettings(stored, headerSettings(policy, policyFile));
  const run = { settings, policy, policyFile, ...(record?.parts && { parts: record.parts }) };
  return { ...run, explorerState: isFolder && keepsState(run) ? readCheckpoint(path).explorer : null };
}

/** With the default explorer, all that a trained agent knows is in its policy. */
export function keepsState({ settings, parts }: Pick<Run, "settings" | "parts">): boolean {
  return parts?.explorer !== undefined || settings.explorer !== "curious";
}
