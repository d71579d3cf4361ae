import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Json } from "@explorer/core";
import { type ConsentOptions, consentedSettings, type ForeignPart, foreignParts } from "./consent.js";
import type { PartNames, Parts } from "./own-parts.js";
import { headerSettings, readProgram } from "./policy-file.js";
import { FILES, type RunRecord, readCheckpoint, readRunRecord, settingsOf } from "./run-format.js";
import { type PartialSettings, resolveSettings, type Settings } from "./settings.js";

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
  /** What whoever uses the run should know of it, such as that its training never finished. */
  readonly cautions?: readonly string[];
  /** The settings that were recorded elsewhere, and take `trust` to be used. */
  readonly foreign?: readonly ForeignPart[];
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
  const explorerState = isFolder && keepsState(run) ? readCheckpoint(path).explorer : null;
  const cautions = isFolder ? unfinishedWarnings(path, settings) : [];
  return { ...run, explorerState, cautions, foreign: foreignParts(settings, policyFile) };
}

/**
 * The settings to play a run with. Those that name something foreign need consent, unless playing has no use for them.
 * @internal
 */
export function playingSettings(
  run: Run,
  given: PartialSettings,
  { trust, parts = {}, hasGames }: ConsentOptions & { parts?: Parts; hasGames?: boolean },
): Settings {
  const { explorer, solver, ontology, embedder: embeddings } = parts;
  const atHand = Object.entries({ explorer, solver, ontology, embeddings, env: hasGames });
  const unused = ["ilp", ...atHand.flatMap(([setting, part]) => (part ? [setting] : []))];
  return consentedSettings(run, given, { trust, unused });
}

/** The settings that a folder's training had, to learn with them again. */
export function recordedIn(folder: string, record: RunRecord): Pick<Run, "settings" | "foreign"> {
  const settings = settingsOf(folder, record);
  return { settings, foreign: foreignParts(settings, join(folder, FILES.policy)) };
}

function unfinishedWarnings(folder: string, { episodes: planned, budget }: Settings): string[] {
  try {
    const { episodes, finished } = readCheckpoint(folder);
    if (finished && (budget !== undefined || episodes >= planned)) return [];
    const saved =
      budget === undefined ? `${episodes} of ${planned} episodes are saved` : "its policy is the best so far";
    return [
      `The run ${folder} is unfinished: ${saved}. Unless it is still training, finish it with --resume.`,
    ];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [`It is not known whether the run ${folder} finished its training. ${error.problem}`];
  }
}

/** With the default explorer, all that an agent knows is in its policy. One that learns no rules has only its explorer's training. */
export function keepsState({ settings, parts }: Pick<Run, "settings" | "parts">): boolean {
  return parts?.explorer !== undefined || settings.explorer !== "curious" || !settings.rules;
}
