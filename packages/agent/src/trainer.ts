import type { Environment, Episode } from "@explorer/core";
import type { Agent, PlayedEpisode, PlayOptions } from "./agent.js";
import type { InducedPolicy, PolicyLearner } from "./learn/policy-learner.js";

export interface Trainer {
  /** Plays one training episode, records it, and relearns the agent's policy when that is due. */
  playEpisode(
    environment: Environment,
    options: Omit<PlayOptions, "training" | "exploreOnly">,
  ): Promise<PlayedEpisode>;
  /** Goes on from the episodes played so far and the policy that was in force after them. */
  restore(episodes: Iterable<Episode>, policy: string): Promise<void>;
  /** Learns from everything. The agent's policy stays as it is, so that training can go on unchanged. */
  finish(): Promise<InducedPolicy>;
}

/** Rules are relearned after each of the first episodes, then whenever experience has grown by this factor. */
const GROWTH = 1.15;

/** Depends on the count alone, so a resumed run relearns when an uninterrupted one does, and total time stays linear. */
function relearnsAfter(episodes: number): boolean {
  let due = 1;
  while (due < episodes) due = Math.max(due + 1, Math.floor(due * GROWTH));
  return due === episodes;
}

/** The online loop. Without a learner the policy never changes, and only the explorer learns. */
export function createTrainer({ agent, learner }: { agent: Agent; learner?: PolicyLearner }): Trainer {
  let played = 0;
  // Rules that do not win may be keeping the explorer from what would, so it gets the next episode to itself.
  let exploreOnly = false;
  const record = (episode: Episode): void => {
    learner?.record({ start: episode.start, steps: episode.steps });
    played++;
    exploreOnly = learner !== undefined && !exploreOnly && episode.steps.at(-1)?.observation.won !== true;
  };
  return {
    async playEpisode(environment, options) {
      const episode = await agent.play(environment, { ...options, training: true, exploreOnly });
      record(episode);
      if (learner && relearnsAfter(played)) await agent.setPolicy((await learner.induce()).policy);
      return episode;
    },
    async restore(episodes, policy) {
      for (const episode of episodes) record(episode);
      await agent.setPolicy(policy);
    },
    finish: async () => (await learner?.induce()) ?? { policy: agent.policy, warnings: [] },
  };
}
