import { describePolicy, NameCheck } from "@explorer/agent";
import { ExplorerError, InputError } from "@explorer/core";
import { consentedSettings, recordOwn } from "./consent.js";
import { readShown } from "./demonstrations.js";
import { loadEmbedder, withModel } from "./embeddings.js";
import { resolveGames } from "./games.js";
import { loadLearning } from "./learner.js";
import { recordedIn } from "./open-run.js";
import { lookAt } from "./opening.js";
import { checkParts, namesOf } from "./own-parts.js";
import { loadOntology, loadPerceiver, loadSolver, withResources } from "./parts.js";
import { BACKGROUND_COPY, withHeader } from "./policy-file.js";
import { listIsNeeded } from "./presentation.js";
import { conclude } from "./report/conclusion.js";
import { hasCheckpoint, hasProgress, RunFolder } from "./run-folder.js";
import { readRunRecord } from "./run-format.js";
import { gatherInputs } from "./run-inputs.js";
import { FACT_DEFAULTS, GAME_DEFAULTS, resolveSettings, SEARCH_DEFAULTS, type Settings } from "./settings.js";
import { Stopwatch } from "./stopwatch.js";
import { schedule, trainByEpisodes } from "./train-episodes.js";
import { refuseUnused, reportOf, searchesText, trainBySearch } from "./train-search.js";
import type { Training, TrainOptions, TrainResult } from "./training.js";

/** Learns a policy by playing. */
export function train(options: TrainOptions): Promise<TrainResult> {
  return withResources(async (resources) => {
    const { out, signal } = options;
    const watch = new Stopwatch();
    const warnings: string[] = [];
    const warn = (message: string): void => {
      if (warnings.includes(message)) return;
      warnings.push(message);
      options.onWarning?.(message);
    };

    // Everything that can be wrong with the input shows here, before the folder is touched.
    const asked = trainingSettings(options);
    const parts = checkParts(options.parts);
    const model = parts.embedder
      ? undefined
      : await watch.time("loading", () => loadEmbedder(asked, options));
    if (model) resources.own(model);
    const found = await watch.time("loading", () => resolveGames(options.games, asked, resources));
    found.warnings.forEach(warn);
    // A saved run has the answers in its settings and its checkpoint.
    const isResumed = inherits(options);
    const searches = isResumed ? asked.budget !== undefined : searchesText(options.settings, parts);
    const { set, hasFacts, isListed, isWordless } =
      isResumed && hasProgress(out as string)
        ? { set: found, hasFacts: undefined, isListed: true, isWordless: false }
        : await watch.time("environment", () =>
            lookAt(found, schedule(found.games, asked.seed)(1), !searches),
          );
    if (hasFacts && asked.hideCommands) throw listIsNeeded();
    if (isWordless && asked.hideCommands)
      throw new InputError(
        "These games give no templates of their commands, so with --hide-commands there is nothing to learn them from.",
        "Train with the list, and give --hide-commands to explorer eval.",
      );
    if (!isListed && asked.budget !== undefined)
      throw new InputError(
        "--budget is for search, which needs a list of commands, and these games give none.",
        "Give --episodes instead.",
      );
    const defaults = hasFacts ? FACT_DEFAULTS : searches && isListed ? SEARCH_DEFAULTS : GAME_DEFAULTS;
    const settings = withModel(isResumed ? asked : resolveSettings(defaults, options.settings), model);
    if (settings.budget !== undefined && hasFacts !== undefined) refuseUnused(settings, parts, hasFacts);

    const inputs = gatherInputs(settings, set.games, parts);
    const background = inputs.copies.get(BACKGROUND_COPY);
    let folder: RunFolder | undefined;
    const training: Training = await watch.time("loading", async () => {
      const solver = parts.solver ?? resources.own(await loadSolver(settings));
      if (background !== undefined) await solver.load(background, settings.background ?? undefined);
      const learning = await loadLearning(settings, resources, parts, warn);
      const ontology =
        learning.lifting?.ontology ?? parts.ontology ?? (await loadOntology(settings.ontology, settings));
      return {
        ...{
          options,
          settings,
          set,
          hasFacts,
          parts,
          learning,
          background,
          ontology,
          watch,
          resources,
          warn,
        },
        perceiver: watch.watch("perception", parts.perceiver ?? (await loadPerceiver())),
        solver: watch.watch("solving", solver),
        embedder: parts.embedder ?? model,
        shown: readShown(settings.demonstrations, warn),
        names: new NameCheck(background ?? "", settings.background ?? undefined, ontology),
        async open() {
          folder = out === undefined ? undefined : resources.own(await RunFolder.lock(out, inputs, warn));
          return { folder, saved: folder?.claim(options) };
        },
        begin() {
          isBegun = true;
          recordOwn(inputs.record.settings, folder && inputs.record).forEach(warn);
          watch.time("saving", () => folder?.begin());
        },
      };
    });
    let isBegun = false;
    try {
      const trainer = settings.budget === undefined ? trainByEpisodes : trainBySearch;
      const { policy, explorerState, episodes, explorer, progress } = await trainer(training);
      const { names, solver, ontology, embedder } = training;
      names.warnings().forEach(warn);
      watch.time("saving", () => folder?.finish(policy));
      const run = {
        policy: withHeader(policy, out === undefined ? settings : inputs.record.settings),
        explorerState,
        ...namesOf(parts),
      };
      const check = await conclude({
        ...{ run, settings, episodes, progress, folder, out, watch, resources, signal, warn },
        provider: watch.watch("environment", set.provider),
        games: set.games,
        parts: { ...parts, solver, ontology, explorer, embedder },
      });
      const learned = describePolicy(policy).filter(
        ({ positives, counted }) => positives !== null && !counted,
      );
      return {
        ...{ ...run, settings, check, episodes },
        totalSteps: progress?.used.steps ?? episodes.reduce((sum, { moves }) => sum + moves, 0),
        ...(progress && { search: reportOf(progress, settings.budget ?? 0) }),
        rules: learned.length,
        warnings,
        times: watch.read(),
      };
    } catch (error) {
      if (folder && isBegun && (error instanceof ExplorerError || signal?.aborted)) {
        const saved =
          settings.budget === undefined
            ? `${folder.episodes} of ${settings.episodes} episodes`
            : "The finished rounds";
        warn(`${saved} are saved in ${out}; --resume goes on from there.`);
      }
      if (folder?.replaced) warn(`The run that was to be replaced is kept in ${folder.replaced}.`);
      throw error;
    }
  });
}

const inherits = ({ out, resume, force }: TrainOptions): boolean =>
  out !== undefined && resume === true && !force && hasCheckpoint(out);

function trainingSettings(options: TrainOptions): Settings {
  const { settings: given, out, resume, trust } = options;
  if (out === "" || (resume && out === undefined)) {
    throw new InputError("No run folder is named.", "Give one with --out.");
  }
  const settings =
    out !== undefined && inherits(options)
      ? consentedSettings(recordedIn(out, readRunRecord(out)), given, { trust })
      : resolveSettings(given);
  if (!settings.rules && settings.background !== null) {
    throw new InputError(
      "--background gives rules, and --no-rules plays without any.",
      "Leave one of them out.",
    );
  }
  if (!settings.rules && settings.demonstrations !== undefined) {
    throw new InputError(
      "--demonstrations are for learning rules, and --no-rules learns none.",
      "Leave one of them out.",
    );
  }
  return settings;
}
