import {
  createPolicyLearner,
  describePolicy,
  givesFacts,
  lessonsOfPlay,
  policyOfLessons,
} from "@explorer/agent";
import { InputError } from "@explorer/core";
import type { FilePredictions, TableResult } from "@explorer/ilp";
import { parseProgram } from "@explorer/logic";
import { checkingBackground } from "./background-check.js";
import { recordOwn } from "./consent.js";
import { demonstrate, readPlay } from "./demonstrations.js";
import { type DownloadOptions, loadEmbedder, withModel } from "./embeddings.js";
import { readEpisodes } from "./experience.js";
import { loadLearner, loadLifting } from "./learner.js";
import { checkParts, type Parts } from "./own-parts.js";
import type { Resources } from "./parts.js";
import {
  ilpTimeLimitMs,
  loadBackend,
  loadExceptions,
  loadLearningParts,
  loadOntology,
  loadPerceiver,
  loadSolver,
  withResources,
} from "./parts.js";
import { readProgram, withHeader } from "./policy-file.js";
import { FACT_DEFAULTS, type PartialSettings, resolveSettings, type Settings } from "./settings.js";
import { refuseEpisodeSettings } from "./train-search.js";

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

export interface PlayLearningOptions extends DownloadOptions {
  /** JSON Lines, as in a run's `experience.jsonl`. */
  readonly file: string;
  readonly settings?: PartialSettings;
  readonly parts?: Parts;
}

/** Less confident rules only order the guesses, and are expected to be wrong more often than right. */
const LEAST_SURE = 0.5;

/** A policy from logged play. `accuracy` is the share of positives among the examples that its sure rules cover. */
export function learnFromPlay({
  file,
  settings: given,
  parts: objects,
  ...download
}: PlayLearningOptions): Promise<Learned> {
  return withResources(async (resources) => {
    const settings = resolveSettings(given);
    const parts = checkParts(objects);
    let background: string | undefined;
    if (settings.background !== null) {
      background = readProgram(settings.background, "background program");
      await (parts.solver ?? resources.own(await loadSolver(settings))).load(background, settings.background);
    }
    const [first] = readEpisodes(file);
    if (first && givesFacts(first.start))
      return learnFromFacts(file, resolveSettings(FACT_DEFAULTS, given), background, parts, resources);
    const ontology = parts.ontology ?? (await loadOntology(settings.ontology, settings));
    const model = parts.embedder ? undefined : await loadEmbedder(settings, download);
    const known = {
      embedder: model ? resources.own(model) : parts.embedder,
      perceiver: parts.perceiver ?? (await loadPerceiver()),
      ontology,
    };
    const learner = checkingBackground(
      createPolicyLearner({ ...known, background, ...(await loadLearningParts(settings, resources, parts)) }),
      { ...known, policy: background, policyFile: settings.background ?? undefined },
    );
    const warnings = [...(ontology.warnings ?? []), ...recordOwn(withModel(settings, model))];
    const warn = (message: string): void => void warnings.push(message);

    const started = performance.now();
    if (settings.demonstrations !== undefined) demonstrate(learner, settings.demonstrations, warn);
    let [steps, rewarded] = [0, false];
    for (const episode of readPlay(file, warn)) {
      learner.record(episode);
      steps += episode.steps.length;
      rewarded ||= episode.steps.some(({ reward }) => reward > 0);
    }
    if (steps === 0 && settings.demonstrations === undefined) {
      throw new InputError(
        `${file} holds no actions.`,
        "Give logged play, such as a run's experience.jsonl.",
      );
    }
    const { policy, warnings: found } = await learner.induce();
    found.forEach(warn);
    const fitMs = performance.now() - started;

    const all = describePolicy(policy);
    const views = all.filter(({ counted }) => !counted);
    const sure = views.filter(({ confidence }) => confidence >= LEAST_SURE);
    const total = (key: "positives" | "negatives") => sure.reduce((sum, view) => sum + (view[key] ?? 0), 0);
    const covered = total("positives") + total("negatives");
    const learned = views.some(({ positives }) => positives !== null);
    const reason = rewarded ? "nothing sets its rewarded actions apart" : "none of its actions was rewarded";
    const ofBackground = new Set(describePolicy(background ?? "").map(({ text }) => text));
    const tallies = all.flatMap(({ text, counted }) => (counted && !ofBackground.has(text) ? [text] : []));
    const [size, own] = [sizeOf(policy), sizeOf([...tallies, background ?? ""].join("\n"))];
    return {
      program: model ? withHeader(policy, withModel(settings, model)) : policy,
      accuracy: covered > 0 ? total("positives") / covered : 0,
      rules: size.rules - own.rules,
      literals: size.literals - own.literals,
      fitMs,
      warnings: learned ? warnings : [...warnings, `No rule was learned from ${file}: ${reason}.`],
    };
  });
}

/** Logged play of games that give facts. With no simulator at hand, its rewards and wins are all the labels. */
async function learnFromFacts(
  file: string,
  settings: Settings,
  background: string | undefined,
  parts: Parts,
  resources: Resources,
): Promise<Learned> {
  refuseEpisodeSettings(settings, parts, true);
  const warnings: string[] = [];
  const started = performance.now();
  const files = [settings.demonstrations ?? [], file].flat();
  const lessons = files.flatMap((one) =>
    lessonsOfPlay(
      readPlay(one, (message) => warnings.push(message)),
      one,
    ),
  );
  const learning = {
    learner: await loadLearner(settings, resources, parts),
    lifting: await loadLifting(settings, parts, (message) => warnings.push(message)),
    solver: parts.solver ?? resources.own(await loadSolver(settings)),
    exceptions: settings.exceptions,
    timeLimitMs: ilpTimeLimitMs(settings),
  };
  const { policy, warnings: found } = await policyOfLessons(lessons, learning, background);
  const learned = describePolicy(policy).filter(({ positives }) => positives !== null);
  const total = (key: "positives" | "negatives"): number =>
    learned.reduce((sum, view) => sum + (view[key] ?? 0), 0);
  const reason =
    lessons.length > 0
      ? "nothing sets its right actions apart"
      : "none of its episodes is won, or has a reward";
  return {
    program: withHeader(policy, settings),
    accuracy: total("positives") / Math.max(1, total("positives") + total("negatives")),
    ...sizeOf([...learned.flatMap(({ text, exceptions }) => [text, ...exceptions])].join("\n")),
    fitMs: performance.now() - started,
    warnings: [
      ...warnings,
      ...found,
      ...(learned.length > 0 ? [] : [`No rule was learned from ${file}: ${reason}.`]),
    ],
  };
}

function sizeOf(program: string): { rules: number; literals: number } {
  const rules = parseProgram(program).flatMap((statement) =>
    statement.kind === "rule" ? [statement.rule] : [],
  );
  const conditions = rules
    .flatMap(({ body }) => body)
    .filter(
      (literal) => !(literal.kind === "atom" && literal.negated && /^ab\d+$/.test(literal.atom.predicate)),
    );
  return { rules: rules.length, literals: conditions.length };
}
