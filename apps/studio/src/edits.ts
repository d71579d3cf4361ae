import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, readTextFile } from "@explorer/core";
import { writingTo } from "@explorer/runtime";
import { z } from "zod";
import { hashOf, namesIn, store } from "./files.js";
import { MAX_POLICY_BYTES, type RunFiles } from "./runs.js";

/** An edit that is not saved yet. `base` is the hash of the file that it began from. */
export interface Draft {
  readonly text: string;
  readonly base: string;
}

const draftSchema = z.object({ text: z.string(), base: z.string() });
const VERSION_NAME = /^(\d+)-(learned|replaced|unsaved)\.lp$/;

const versionsFolder = (run: RunFiles): string => join(run.notes, "versions");

/** The texts that a save or a discarded edit would have lost, the newest first. */
export function versionsOf(run: RunFiles) {
  return namesIn(versionsFolder(run))
    .flatMap((name) => {
      const [, number, kind] = VERSION_NAME.exec(name) ?? [];
      return kind
        ? [{ name, number: Number(number), kind, time: statSync(join(versionsFolder(run), name)).mtimeMs }]
        : [];
    })
    .sort((one, other) => other.number - one.number);
}

export function readVersion(run: RunFiles, name: string): string {
  if (!VERSION_NAME.test(name)) throw new InputError(`There is no version "${name}".`, "Choose another.");
  return readTextFile(join(versionsFolder(run), name), "policy", MAX_POLICY_BYTES);
}

function keep(run: RunFiles, text: string, kind: "learned" | "replaced" | "unsaved"): void {
  const versions = versionsOf(run);
  if (text === "" || versions.some(({ name }) => readVersion(run, name) === text)) return;
  const number = String((versions[0]?.number ?? 0) + 1).padStart(3, "0");
  store(join(versionsFolder(run), `${number}-${kind}.lp`), text);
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

/**
 * Replaces the draft, or removes it. `known` is the hash of the draft that the caller continues: any other is
 * another window's, or is being discarded, and is kept as a version. Returns the hash to give next time.
 */
export function writeDraft(run: RunFiles, draft: Draft | null, known: string | null): string | null {
  const present = readDraft(run);
  if (present && hashOf(present.text) !== known && present.text !== draft?.text)
    keep(run, present.text, "unsaved");
  if (draft) store(run.draftFile, JSON.stringify(draft));
  else if (present) writingTo(run.draftFile, () => rmSync(run.draftFile));
  return draft && hashOf(draft.text);
}

/** Writes an edit to the policy's file, unless that has changed since the edit began. What it held is kept first. */
export function save(run: RunFiles, { text, base }: Draft, known: string | null): boolean {
  const present = run.policy();
  if (hashOf(present) !== base && present !== text) return false;
  if (present !== text) {
    keep(run, present, run.log()?.isLearned(present) ? "learned" : "replaced");
    store(run.policyFile, text);
  }
  writeDraft(run, null, readDraft(run)?.text === text ? hashOf(text) : known);
  return true;
}
