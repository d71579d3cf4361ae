import { describeFacts, describePolicy, NameCheck } from "@explorer/agent";
import { constant, type Episode, formatTerm, InputError, LimitError, sha256 } from "@explorer/core";
import { parseAtom } from "@explorer/logic";
import { ConsentNeeded, loadOntology } from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import {
  draftSchema as draft,
  forEditor,
  readDraft,
  readVersion,
  save,
  saverOf,
  versionsOf,
  writeDraft,
} from "../edits.js";
import type { Trace } from "../player.js";
import { MAX_POLICY_BYTES, type RunFiles } from "../runs.js";
import { method, type Parts, run, seat } from "./method.js";

const text = z.string();
const set = z.string().optional();

/** Completion and the check of names go by this many episodes. */
const SAMPLES = 10;

function checkSize(policy: string): void {
  if (Buffer.byteLength(policy) > MAX_POLICY_BYTES)
    throw new LimitError("A policy may have 1 MiB.", "Shorten it.");
}

function outcomeOf({ start, steps, maxScore }: Trace, maxSteps: number) {
  const { won, score: points } = steps.at(-1)?.observation ?? start;
  return { score: maxScore > 0 ? points / maxScore : Number(won), steps: won ? steps.length : maxSteps };
}

export function editing({ runs, trust, shelf, player, jobs }: Parts) {
  const sampled = new LRUCache<string, Episode[]>({ max: 2 });

  /** The last episodes of a run. A lone policy has none, so the agent plays games of `set` without rules. */
  async function samplesOf(files: RunFiles, set: string | undefined): Promise<Episode[]> {
    const [key, log] = [JSON.stringify([files.path, files.stamps.log, set]), files.log()];
    if (sampled.has(key)) return sampled.get(key) as Episode[];
    const logged = log?.episodes.filter(({ error }) => error === undefined).slice(-SAMPLES) ?? [];
    const samples: Episode[] = log ? await Promise.all(logged.map(({ episode }) => log.play(episode))) : [];
    if (!log && set !== undefined) {
      for (const place of (await shelf.open(set)).games.slice(0, SAMPLES).keys())
        samples.push(await player.play(files.playing(""), { set, game: place + 1 }, false));
    }
    sampled.set(key, samples);
    return samples;
  }

  /** A rule may name any hypernym of a game's words. */
  function ontologyOf(files: RunFiles) {
    const settings = files.recordedSettings();
    const isAllowed = trust.pending({ ontology: settings.ontology }, files.policyFile).length === 0;
    return loadOntology(isAllowed ? settings.ontology : "wordnet", settings);
  }

  /** A message about a place in a policy, taken apart. */
  function placed(files: RunFiles, said: string) {
    const rest = said.startsWith(files.policyFile) ? said.slice(files.policyFile.length) : "";
    const [, line = 1, column = 1, message = said] = /^:(\d+)(?::(\d+))?:\s*(.*)$/s.exec(rest) ?? [];
    return { line: Number(line), column: Number(column), message };
  }

  /** The rules in English and the names in them that no sample has, or the first mistake. */
  async function check(files: RunFiles, policy: string, samples: readonly Episode[] = []) {
    try {
      checkSize(policy);
      const rules = describePolicy(policy, files.policyFile);
      // Without consent to the run's own solver, the syntax alone is checked.
      await (async () => player.check(files.playing(policy)))().catch((error) => {
        if (!(error instanceof ConsentNeeded)) throw error;
      });
      const shown = rules.map(({ line, reading, confidence }) => ({ line, reading, confidence }));
      const names = new NameCheck(policy, files.policyFile, await ontologyOf(files));
      for (const { start, steps } of samples)
        for (const seen of [start, ...steps.map(({ observation }) => observation)]) names.observe(seen);
      return { rules: shown, mistake: null, warnings: names.warnings().map((one) => placed(files, one)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { rules: [], mistake: placed(files, error.message), warnings: [] };
    }
  }

  return {
    policy: method({ run }, ({ run }) => {
      const files = runs.get(run);
      const saved = files.policy();
      return {
        text: forEditor(saved),
        hash: sha256(saved),
        savedBy: saverOf(files),
        isLearned: files.log()?.isLearned(saved) ?? false,
        draft: readDraft(files),
        versions: versionsOf(files),
      };
    }),

    version: method({ run, name: z.string() }, ({ run, name }) =>
      forEditor(readVersion(runs.get(run), name)),
    ),

    check: method({ run, text, set }, async ({ run, text, set }) => {
      // Games that cannot be played cost the warnings, and not the check.
      const samples = await samplesOf(runs.get(run), set).catch(() => []);
      return check(runs.get(run), text, samples);
    }),

    draft: method({ run, draft, discards: z.boolean().optional() }, ({ run, draft, discards }) => {
      checkSize(draft.text);
      writeDraft(runs.get(run), draft, discards);
    }),

    /** False if the file has changed since the edit began. */
    save: method({ run, draft }, async ({ run, draft }) => {
      const files = runs.get(run);
      const { mistake } = await check(files, draft.text);
      if (mistake) throw new InputError(`Line ${mistake.line}: ${mistake.message}`, "Nothing was saved.");
      if (jobs.isBusy(files.path) || files.isLocked)
        throw new InputError(
          "Training is writing this policy.",
          "Stop it first. Your edit is kept meanwhile.",
        );
      return save(files, draft);
    }),

    vocabulary: method({ run, set }, async ({ run, set }) => {
      const files = runs.get(run);
      const samples = await samplesOf(files, set);
      const things = new Set<string>();
      const played = {
        ...files.playing(""),
        settings: { ...files.recordedSettings(), solver: "auto", ontology: "wordnet", embeddings: undefined },
      };
      for (const sample of samples.filter(({ start }) => !start.facts)) {
        for (const { name } of (await player.follow(played, sample)).at(-1)?.insight?.things ?? [])
          things.add(formatTerm(constant(name)));
      }
      // A game that gives facts has predicates of its own, and none of those that the agent reads from a text.
      const given = samples.flatMap(({ start }) => start.facts ?? []).map((fact) => parseAtom(fact));
      const own = given.map(({ predicate, args }) => ({
        predicate,
        arity: args.length,
        reading: "a fact of the game",
      }));
      const facts =
        own.length > 0 ? [...new Map(own.map((one) => [one.predicate, one])).values()] : describeFacts();
      return { facts, things: [...things] };
    }),

    /** Plays one game with the saved policy and with an edit. */
    compare: method({ run, text, ...seat }, async ({ run, text, ...at }) => {
      checkSize(text);
      const files = runs.get(run);
      const [saved, edited] = [files.playing(files.policy()), files.playing(text)];
      const [before, after] = [await player.play(saved, at, false), await player.play(edited, at, false)];
      const longer = before.steps.length > after.steps.length ? before : after;
      const place = longer.steps.findIndex(
        (_, step) => before.steps[step]?.command !== after.steps[step]?.command,
      );
      // A game that is not won counts the same on both sides, also if the edit changes the limit.
      const maxSteps = Math.max(saved.settings.maxSteps, edited.settings.maxSteps);
      return {
        game: at.game,
        name: after.game,
        before: outcomeOf(before, maxSteps),
        after: outcomeOf(after, maxSteps),
        change:
          place < 0
            ? null
            : {
                step: place + 1,
                before: before.steps[place]?.command ?? null,
                after: after.steps[place]?.command ?? null,
              },
      };
    }),
  };
}
