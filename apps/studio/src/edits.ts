import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, readTextFile, sha256 } from "@explorer/core";
import { storeFile, writingTo } from "@explorer/runtime";
import { z } from "zod";
import { namesIn } from "./files.js";
import { MAX_POLICY_BYTES, type RunFiles } from "./runs.js";

/** An edit that is not saved yet. `base` is the hash of the file that it began from, and `window` says who typed it. */
export const draftSchema = z.object({ text: z.string(), base: z.string(), window: z.string().default("") });
export type Draft = z.output<typeof draftSchema>;

/** The studio's own versions, and the edits that training has moved out of its way. */
const VERSION_NAME = /^(?:\d+-(learned|replaced|unsaved)|policy\.(edited)-\d+)\.lp$/;

const versionsFolder = (run: RunFiles): string => join(run.notes, "versions");

const versionFile = (run: RunFiles, name: string): string =>
  join(name.startsWith("policy.") && run.isFolder ? run.path : versionsFolder(run), name);

/** The texts that a save, a discarded edit or training would have lost, the newest first. */
export function versionsOf(run: RunFiles) {
  return [...namesIn(versionsFolder(run)).sort(), ...(run.isFolder ? namesIn(run.path) : [])]
    .flatMap((name) => {
      const [, own, kind = own] = VERSION_NAME.exec(name) ?? [];
      const stats = kind && statSync(versionFile(run, name), { throwIfNoEntry: false });
      return stats ? [{ name, kind, time: stats.mtimeMs }] : [];
    })
    .sort((one, other) => one.time - other.time)
    .reverse();
}

/** The editor knows only line feeds. */
export const forEditor = (text: string): string => text.replace(/\r\n?/g, "\n");

export function readVersion(run: RunFiles, name: string): string {
  if (!VERSION_NAME.test(name)) throw new InputError(`There is no version "${name}".`, "Choose another.");
  return readTextFile(versionFile(run, name), "policy", MAX_POLICY_BYTES);
}

function keep(run: RunFiles, text: string, kind: "learned" | "replaced" | "unsaved"): void {
  const names = versionsOf(run).map(({ name }) => name);
  if (text === "" || names.some((name) => readVersion(run, name) === text)) return;
  const number = Math.max(0, ...names.map((name) => Number.parseInt(name, 10) || 0)) + 1;
  storeFile(join(versionsFolder(run), `${String(number).padStart(3, "0")}-${kind}.lp`), text);
}

export function readDraft(run: RunFiles): Draft | null {
  if (!existsSync(run.draftFile)) return null;
  const content = readTextFile(run.draftFile, "unsaved edit", 8 * MAX_POLICY_BYTES);
  try {
    return draftSchema.parse(JSON.parse(content));
  } catch (cause) {
    throw new InputError(`${run.draftFile} is damaged.`, "Copy what you need from it, and delete it.", {
      cause,
    });
  }
}

/** The last save of each file. What a window types while its own save is under way goes on from that save. */
const saves = new Map<string, { hash: string; window: string }>();

/** The window that saved what the policy's file holds now, if any did. */
export function saverOf(run: RunFiles): string | null {
  const last = saves.get(run.policyFile);
  return last?.hash === sha256(run.policy()) ? last.window : null;
}

const rebased = (run: RunFiles, draft: Draft): Draft =>
  saverOf(run) === draft.window ? { ...draft, base: sha256(run.policy()) } : draft;

/**
 * Replaces the draft, or removes it if it is no change. The one before is kept as a version if it is another window's,
 * or is being discarded.
 */
export function writeDraft(run: RunFiles, draft: Draft, discards = false): void {
  const present = readDraft(run);
  if (present && present.text !== draft.text && (discards || present.window !== draft.window))
    keep(run, present.text, "unsaved");
  if (draft.text !== forEditor(run.policy())) storeFile(run.draftFile, JSON.stringify(rebased(run, draft)));
  else if (present) writingTo(run.draftFile, () => rmSync(run.draftFile));
}

/** Writes an edit to the policy's file, unless that has changed since the edit began. What it held is kept first. */
export function save(run: RunFiles, draft: Draft): boolean {
  const present = run.policy();
  if (forEditor(present) !== draft.text) {
    if (sha256(present) !== rebased(run, draft).base) return false;
    keep(run, present, run.log()?.isLearned(present) ? "learned" : "replaced");
    storeFile(run.policyFile, present.includes("\r\n") ? draft.text.replaceAll("\n", "\r\n") : draft.text);
  }
  saves.set(run.policyFile, { hash: sha256(run.policy()), window: draft.window });
  writeDraft(run, draft);
  return true;
}
