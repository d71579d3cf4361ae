import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { createAgent, createPolicyLearner, createTrainer, describePolicy, givesFacts } from "@explorer/agent";
import { createRandom, type Embedder, ExplorerError, type GameRef, InputError } from "@explorer/core";
import { checkingBackground } from "./background-check.js";
import { consentedSettings, recordOwn } from "./consent.js";
import { demonstrate } from "./demonstrations.js";
import { loadEmbedder, withModel } from "./embeddings.js";
import { type GameSet, resolveGames, withGame } from "./games.js";
import { recordedIn } from "./open-run.js";
import { lookAt } from "./opening.js";
import { attemptEpisode, checkFailures, excessWarnings } from "./outcome.js";
import { checkParts, namesOf, type Parts } from "./own-parts.js";
import {
  loadExplorer,
  loadLearningParts,
  loadOntology,
  loadPerceiver,
  loadSolver,
  type Resources,
  withResources,
} from "./parts.js";
import { BACKGROUND_COPY, withHeader } from "./policy-file.js";
import { conclude } from "./report/conclusion.js";
import { hasCheckpoint, RunFolder } from "./run-folder.js";
import { readRunRecord } from "./run-format.js";
import { gatherInputs } from "./run-inputs.js";
import { FACT_DEFAULTS, resolveSettings, SEARCH_DEFAULTS, type Settings } from "./settings.js";
import { Stopwatch } from "./stopwatch.js";
import { searchesText, trainBySearch } from "./train-search.js";
import type { TrainOptions, TrainResult } from "./training.js";

/** Learns a policy by playing. */
export function train(options: TrainOptions): Promise<TrainResult> {
  return withResources(async (resources) => {
    const { out, signal } = options;
    const watch = new Stopwatch();
    const warnings: string[] = [];
    const warn = (message: string): void => {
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
    const settings = withModel(asked, model);
    const found = await watch.time("loading", () => resolveGames(options.games, settings, resources));
    found.warnings.forEach(warn);
    const gameFor = schedule(found.games, settings.seed);
    // A saved run has the answer in its settings.
    const isSearched = inherits(options)
      ? settings.budget !== undefined
      : await searchesText(options.settings, parts);
    const { set, hasFacts } = inherits(options)
      ? { set: found, hasFacts: undefined }
      : await watch.time("environment", () => lookAt(found, gameFor(1), !isSearched));
    if (hasFacts || isSearched) {
      // An environment that is given as an object is reset once for its hash.
      const resets =
        1 + (Array.isArray(options.games) && typeof options.games[0] !== "string" ? options.games.length : 0);
      const resolved = inherits(options)
        ? settings
        : resolveSettings(hasFacts ? FACT_DEFAULTS : SEARCH_DEFAULTS, options.settings);
      return trainBySearch({
        hasFacts,
        options,
        settings: resolved,
        set,
        parts,
        resets,
        watch,
        resources,
        warnings,
        warn,
      });
    }
    const { inputs, ontology, solver, explorer, agent, learner, trainer } = await watch.time("loading", () =>
      assemble(set, settings, parts, parts.embedder ?? model, watch, resources),
    );
    ontology.warnings?.forEach(warn);
    const provider = watch.watch("environment", set.provider);
    if (learner && settings.demonstrations !== undefined) demonstrate(learner, settings.demonstrations, warn);

    const folder = out === undefined ? undefined : resources.own(await RunFolder.lock(out, inputs, warn));
    const saved = folder?.claim(options);
    if (saved) {
      await watch.time("loading", async () => {
        await explorer.load(saved.checkpoint.explorer);
        await trainer.restore(saved.episodes, saved.checkpoint.policy);
      });
    }
    const episodes = saved?.metrics ?? [];

    try {
      recordOwn(inputs.record.settings, folder && inputs.record).forEach(warn);
      watch.time("saving", () => folder?.begin());
      if (learner && !saved && settings.demonstrations !== undefined && settings.episodes > 0)
        await agent.setPolicy((await learner.induce()).policy);
      const { maxSteps, seed } = settings;
      for (let episode = episodes.length + 1; episode <= settings.episodes; episode++) {
        // Playing need never wait, so a signal would otherwise go unheard.
        await nextTurn();
        signal?.throwIfAborted();
        const [game, playedBy] = [gameFor(episode), agent.policy];
        const play = () => {
          const random = createRandom(seed, "episode", episode);
          return withGame(provider, game, (env) => trainer.playEpisode(env, { maxSteps, random, signal }));
        };
        const { outcome, played } = await attemptEpisode(game, maxSteps, play, options.retries);
        // Ctrl-C also kills a simulator, whose death may be noticed first and must not be saved as a failure.
        if (!played) await sleep(20);
        signal?.throwIfAborted();
        if (played && givesFacts(played.start))
          throw new InputError(
            `The game ${game.name} gives facts, and the first game did not.`,
            "Train on games of one kind.",
          );
        const metrics = { episode, ...outcome };
        episodes.push(metrics);
        checkFailures(episodes, settings.episodes);
        if (!played) warn(`Episode ${episode} (${game.name}) is lost. ${outcome.error}`);
        await watch.time("saving", async () =>
          folder?.save(
            [{ metrics, played }],
            agent.policy,
            { explorer: (await explorer.save()) ?? null },
            { playedBy },
          ),
        );
        options.onPolicy?.(agent.policy, episode);
        options.onEpisode?.(metrics, settings);
      }

      const last = await trainer.finish();
      [...last.warnings, ...excessWarnings(episodes)].forEach(warn);
      watch.time("saving", () => folder?.finish(last.policy));
      const run = {
        policy: withHeader(last.policy, out === undefined ? settings : inputs.record.settings),
        explorerState: (await explorer.save()) ?? null,
        ...namesOf(parts),
      };
      const check = await conclude({
        ...{
          run,
          settings,
          provider,
          games: set.games,
          episodes,
          folder,
          out,
          watch,
          resources,
          signal,
          warn,
        },
        parts: { ...parts, ontology, solver, explorer, embedder: parts.embedder ?? model },
      });
      return {
        settings,
        ...run,
        check,
        episodes,
        totalSteps: episodes.reduce((sum, { moves }) => sum + moves, 0),
        rules: describePolicy(last.policy).filter(({ positives, counted }) => positives !== null && !counted)
          .length,
        warnings,
        times: watch.read(),
      };
    } catch (error) {
      if (folder && (error instanceof ExplorerError || signal?.aborted)) {
        warn(
          `${folder.episodes} of ${settings.episodes} episodes are saved in ${out}; --resume goes on from there.`,
        );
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

async function assemble(
  set: GameSet,
  settings: Settings,
  parts: Parts,
  embedder: Embedder | undefined,
  watch: Stopwatch,
  resources: Resources,
) {
  const inputs = gatherInputs(settings, set.games, parts);
  const background = inputs.copies.get(BACKGROUND_COPY);
  const perceiver = watch.watch("perception", parts.perceiver ?? (await loadPerceiver()));
  const ontology = parts.ontology ?? (await loadOntology(settings.ontology, settings));
  const solver = watch.watch("solving", parts.solver ?? resources.own(await loadSolver(settings)));
  const explorer = parts.explorer ?? resources.own(await loadExplorer(settings));
  const known = {
    perceiver,
    ontology,
    embedder,
    policy: background,
    policyFile: settings.background ?? undefined,
  };
  const agent = await createAgent({ ...known, solver, explorer: watch.watch("exploring", explorer) });
  const learning = await loadLearningParts(settings, resources, parts);
  const learner = settings.rules
    ? watch.watch(
        "learning",
        checkingBackground(
          createPolicyLearner({ perceiver, ontology, embedder, background, ...learning }),
          known,
        ),
      )
    : undefined;
  return { inputs, ontology, solver, explorer, agent, learner, trainer: createTrainer({ agent, learner }) };
}

/** The game of each episode: all of them in a shuffled order, then all again in another. */
function schedule(games: readonly GameRef[], seed: number): (episode: number) => GameRef {
  let [shuffled, order] = [-1, games];
  return (episode) => {
    const pass = Math.floor((episode - 1) / games.length);
    if (pass !== shuffled) [shuffled, order] = [pass, createRandom(seed, "order", pass).shuffle(games)];
    return order[(episode - 1) % games.length] as GameRef;
  };
}
