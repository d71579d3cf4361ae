import { resolve } from "node:path";
import { describeFacts, describePolicy } from "@explorer/agent";
import { constant, formatTerm, InputError, LimitError } from "@explorer/core";
import { ConsentNeeded } from "@explorer/runtime";
import { z } from "zod";
import { readDraft, readVersion, save, versionsOf, writeDraft } from "../edits.js";
import { hashOf } from "../files.js";
import type { Trace } from "../player.js";
import { MAX_POLICY_BYTES, type RunFiles } from "../runs.js";
import { method, type Parts, run, seat } from "./method.js";

const text = z.string();
const draft = z.object({ text, base: z.string() });
const known = z.string().nullable();

/** Completion offers the things of this many of the last episodes. */
const EPISODES_FOR_NAMES = 10;

function checkSize(policy: string): void {
  if (Buffer.byteLength(policy) > MAX_POLICY_BYTES)
    throw new LimitError("A policy may have 1 MiB.", "Shorten it.");
}

function outcomeOf({ start, steps, maxScore }: Trace, maxSteps: number) {
  const { won, score: points } = steps.at(-1)?.observation ?? start;
  return { score: maxScore > 0 ? points / maxScore : Number(won), steps: won ? steps.length : maxSteps };
}

export function editing({ runs, player, jobs }: Parts) {
  /** The rules in English, or the first mistake and its place. */
  async function check(files: RunFiles, policy: string) {
    try {
      checkSize(policy);
      const rules = describePolicy(policy, files.policyFile);
      // Without consent to the run's own solver, the syntax alone is checked.
      await (async () => player.check(files.playing(policy)))().catch((error) => {
        if (!(error instanceof ConsentNeeded)) throw error;
      });
      const shown = rules.map(({ line, reading, confidence }) => ({ line, reading, confidence }));
      return { rules: shown, mistake: null };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const rest = error.message.startsWith(files.policyFile)
        ? error.message.slice(files.policyFile.length)
        : "";
      const [, line = 1, column = 1, message = error.message] =
        /^:(\d+)(?::(\d+))?:\s*(.*)$/s.exec(rest) ?? [];
      return { rules: [], mistake: { line: Number(line), column: Number(column), message } };
    }
  }

  return {
    policy: method({ run }, ({ run }) => {
      const files = runs.get(run);
      const [saved, unsaved] = [files.policy(), readDraft(files)];
      return {
        file: resolve(files.policyFile),
        text: saved,
        hash: hashOf(saved),
        isLearned: files.log()?.isLearned(saved) ?? false,
        draft: unsaved && { ...unsaved, hash: hashOf(unsaved.text) },
        versions: versionsOf(files),
      };
    }),

    version: method({ run, name: z.string() }, ({ run, name }) => readVersion(runs.get(run), name)),

    check: method({ run, text }, ({ run, text }) => check(runs.get(run), text)),

    draft: method({ run, draft: draft.nullable(), known }, ({ run, draft, known }) => {
      checkSize(draft?.text ?? "");
      return writeDraft(runs.get(run), draft, known);
    }),

    /** The hash of what is now on disk; null if the file has changed since the edit began. */
    save: method({ run, draft, known }, async ({ run, draft, known }) => {
      const files = runs.get(run);
      const { mistake } = await check(files, draft.text);
      if (mistake) throw new InputError(`Line ${mistake.line}: ${mistake.message}`, "Nothing was saved.");
      if (jobs.isBusy(files.path) || files.isLocked)
        throw new InputError(
          "Training is writing this policy.",
          "Stop it first. Your edit is kept meanwhile.",
        );
      return save(files, draft, known) ? hashOf(draft.text) : null;
    }),

    vocabulary: method({ run }, async ({ run }) => {
      const files = runs.get(run);
      const log = files.log();
      const things = new Set<string>();
      const played = {
        ...files.playing(""),
        settings: { ...files.recordedSettings(), solver: "auto", ontology: "wordnet", embeddings: undefined },
      };
      for (const { episode, error } of log?.episodes.slice(-EPISODES_FOR_NAMES) ?? []) {
        const decisions =
          log && error === undefined ? await player.follow(played, await log.play(episode)) : [];
        for (const { name } of decisions.at(-1)?.insight?.things ?? [])
          things.add(formatTerm(constant(name)));
      }
      const words = new Set([...things].flatMap((name) => name.toLowerCase().match(/[a-z]{2,}/g) ?? []));
      return { facts: describeFacts(), things: [...things], words: [...words] };
    }),

    /** Plays one game with the saved policy and with an edit. */
    compare: method({ run, text, ...seat }, async ({ run, text, ...at }) => {
      checkSize(text);
      const files = runs.get(run);
      const [saved, edited] = [files.playing(files.policy()), files.playing(text)];
      const [before, after] = [await player.play(saved, at, false), await player.play(edited, at, false)];
      const place = after.steps.findIndex(({ command }, place) => command !== before.steps[place]?.command);
      return {
        game: at.game,
        name: after.game,
        before: outcomeOf(before, saved.settings.maxSteps),
        after: outcomeOf(after, edited.settings.maxSteps),
        change:
          place < 0
            ? null
            : {
                step: place + 1,
                before: before.steps[place]?.command ?? null,
                after: after.steps[place]?.command,
              },
      };
    }),
  };
}
