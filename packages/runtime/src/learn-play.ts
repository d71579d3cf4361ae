import {
  createPolicyLearner,
  describePolicy,
  givesFacts,
  lessonsOfPlay,
  NameCheck,
  policyOfLessons,
} from "@explorer/agent";
import { type Episode, InputError } from "@explorer/core";
import { parseProgram } from "@explorer/logic";
import { recordOwn } from "./consent.js";
import { readPlay, readShown } from "./demonstrations.js";
import { type DownloadOptions, loadEmbedder, withModel } from "./embeddings.js";
import { readEpisodes } from "./experience.js";
import type { Learned } from "./learn.js";
import { forText, loadLearning } from "./learner.js";
import { checkParts, type Parts } from "./own-parts.js";
import { loadPerceiver, loadSolver, withResources } from "./parts.js";
import { readProgram, withHeader } from "./policy-file.js";
import { FACT_DEFAULTS, GAME_DEFAULTS, type PartialSettings, resolveSettings } from "./settings.js";
import { refuseUnused } from "./train-search.js";

export interface PlayLearningOptions extends DownloadOptions {
  /** JSON Lines, as in a run's `experience.jsonl`. */
  readonly file: string;
  readonly settings?: PartialSettings;
  readonly parts?: Parts;
}

/** Less confident rules only order the guesses, and are expected to be wrong more often than right. */
const LEAST_SURE = 0.5;

/**
 * A policy from logged play, whose rewards and wins are all the labels. `accuracy` is the share of right choices among
 * those that its sure rules make.
 */
export function learnFromPlay({
  file,
  settings: given,
  parts: objects,
  ...download
}: PlayLearningOptions): Promise<Learned> {
  return withResources(async (resources) => {
    const [first] = readEpisodes(file);
    const hasFacts = first !== undefined && givesFacts(first.start);
    const [settings, parts] = [
      resolveSettings(hasFacts ? FACT_DEFAULTS : GAME_DEFAULTS, given),
      checkParts(objects),
    ];
    if (hasFacts) refuseUnused(settings, parts, true);
    const solver = parts.solver ?? resources.own(await loadSolver(settings));
    const background =
      settings.background === null ? undefined : readProgram(settings.background, "background program");
    if (background !== undefined) await solver.load(background, settings.background ?? undefined);
    const model = parts.embedder ? undefined : await loadEmbedder(settings, download);
    if (model) resources.own(model);
    const warnings = recordOwn(withModel(settings, model));
    const warn = (message: string): void => void warnings.push(message);
    const learning = await loadLearning(settings, resources, parts, warn);
    const names = new NameCheck(
      background ?? "",
      settings.background ?? undefined,
      learning.lifting?.ontology,
    );
    let [steps, isRewarded] = [0, false];
    function* noting(episodes: Iterable<Episode>): Generator<Episode> {
      for (const episode of episodes) {
        for (const seen of [episode.start, ...episode.steps.map(({ observation }) => observation)])
          names.observe(seen);
        steps += episode.steps.length;
        isRewarded ||= episode.steps.some(({ reward, observation }) => reward > 0 || observation.won);
        yield episode;
      }
    }

    const started = performance.now();
    const [shown, logged] = [noting(readShown(settings.demonstrations, warn)), noting(readPlay(file, warn))];
    async function fromText() {
      const perceiver = parts.perceiver ?? (await loadPerceiver());
      const learner = createPolicyLearner({
        ...forText(learning),
        perceiver,
        solver,
        embedder: parts.embedder ?? model,
        background,
      });
      for (const episode of shown) learner.record(episode, true);
      for (const episode of logged) learner.record(episode);
      return learner.induce();
    }
    const fromFacts = () =>
      policyOfLessons(
        [...lessonsOfPlay(shown, settings.demonstrations ?? ""), ...lessonsOfPlay(logged, file)],
        { ...learning, solver },
        background,
      );
    const { policy, warnings: found } = await (hasFacts ? fromFacts() : fromText());
    if (steps === 0)
      throw new InputError(
        `${file} holds no actions.`,
        "Give logged play, such as a run's experience.jsonl.",
      );

    const learned = describePolicy(policy).filter(({ positives, counted }) => positives !== null && !counted);
    const sure = learned.filter(({ confidence }) => confidence >= LEAST_SURE);
    const total = (key: "positives" | "negatives"): number =>
      sure.reduce((sum, view) => sum + (view[key] ?? 0), 0);
    const reason = isRewarded
      ? "nothing sets its right actions apart"
      : "none of its episodes is won, or has a reward";
    return {
      program: hasFacts || model ? withHeader(policy, withModel(settings, model)) : policy,
      accuracy: total("positives") / Math.max(1, total("positives") + total("negatives")),
      ...sizeOf(learned.flatMap(({ text, exceptions }) => [text, ...exceptions]).join("\n")),
      fitMs: performance.now() - started,
      warnings: [
        ...warnings,
        ...names.warnings(),
        ...found,
        ...(learned.length > 0 ? [] : [`No rule was learned from ${file}: ${reason}.`]),
      ],
    };
  });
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
