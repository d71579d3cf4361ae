import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { createAgent, createPolicyLearner, createTrainer, givesFacts } from "@explorer/agent";
import { createRandom, type GameRef, InputError } from "@explorer/core";
import { withGame } from "./games.js";
import { forText } from "./learner.js";
import { attemptEpisode, checkFailures, excessWarnings } from "./outcome.js";
import { loadExplorer } from "./parts.js";
import type { Trained, Training } from "./training.js";

/** The game of each episode: all of them in a shuffled order, then all again in another. */
export function schedule(games: readonly GameRef[], seed: number): (episode: number) => GameRef {
  let [shuffled, order] = [-1, games];
  return (episode) => {
    const pass = Math.floor((episode - 1) / games.length);
    if (pass !== shuffled) [shuffled, order] = [pass, createRandom(seed, "order", pass).shuffle(games)];
    return order[(episode - 1) % games.length] as GameRef;
  };
}

/** Trains by whole episodes, which are labelled from their rewards. Each is saved as it ends. */
export async function trainByEpisodes(training: Training): Promise<Trained> {
  const { options, settings, set, parts, learning, background, shown, names, watch, resources, warn } =
    training;
  const [{ signal }, { maxSteps, seed }] = [options, settings];
  const explorer = parts.explorer ?? resources.own(await watch.time("loading", () => loadExplorer(settings)));
  const { perceiver, solver, embedder } = training;
  const agent = await createAgent({
    ...{
      perceiver,
      solver,
      embedder,
      ontology: training.ontology,
      explorer: watch.watch("exploring", explorer),
    },
    ...{ policy: background, policyFile: settings.background ?? undefined },
  });
  const learner = settings.rules
    ? watch.watch(
        "learning",
        createPolicyLearner({ ...forText(learning), perceiver, solver, embedder, background }),
      )
    : undefined;
  const trainer = createTrainer({ agent, learner });
  for (const episode of shown) learner?.record(episode, true);

  const { folder, saved } = await training.open();
  if (saved) {
    await watch.time("loading", async () => {
      await explorer.load(saved.checkpoint.explorer);
      await trainer.restore(saved.episodes, saved.checkpoint.policy);
    });
  }
  const episodes = saved?.metrics ?? [];
  training.begin();
  if (learner && !saved && shown.length > 0 && settings.episodes > 0)
    await agent.setPolicy((await learner.induce()).policy);
  const [gameFor, provider] = [schedule(set.games, seed), watch.watch("environment", set.provider)];
  for (let episode = episodes.length + 1; episode <= settings.episodes; episode++) {
    // Playing need never wait, so a signal would otherwise go unheard.
    await nextTurn();
    signal?.throwIfAborted();
    const [game, playedBy] = [gameFor(episode), agent.policy];
    const play = () => {
      const random = createRandom(seed, "episode", episode);
      const onStep = names.observe.bind(names);
      return withGame(provider, game, (env) =>
        trainer.playEpisode(env, { maxSteps, random, signal, onStep }),
      );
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
    options.onEpisode?.(metrics, settings);
  }
  const { policy, warnings } = await trainer.finish();
  [...warnings, ...excessWarnings(episodes)].forEach(warn);
  return { policy, explorerState: (await explorer.save()) ?? null, episodes, explorer };
}
