import type { Environment, Episode } from "@explorer/core";
import type { Agent, PlayedEpisode, PlayOptions } from "./playing.js";
import type { InducedPolicy, PolicyLearner } from "./policy-learner.js";
import { TUNING } from "./study/tuning.js";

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

/** The online loop. Without a learner the policy never changes, and only the explorer learns. */
export function createTrainer({ agent, learner }: { agent: Agent; learner?: PolicyLearner }): Trainer {
  let played = 0;
  let learnedAt = 0;
  let hasFailed = false;
  let exploreOnly = false;
  /** Says whether to relearn. That depends on the episodes alone, so a resumed run relearns when an unbroken one does. */
  const record = (episode: Episode): boolean => {
    learner?.record({ start: episode.start, steps: episode.steps });
    played++;
    const failed = !exploreOnly && episode.steps.at(-1)?.observation.won !== true;
    hasFailed ||= failed;
    // Rules that do not win may be keeping the explorer from what would, so it gets the next episode to itself.
    // Rules that earn something and do not lose mostly bring the explorer further than it would get alone.
    const isLost = episode.steps.at(-1)?.observation.lost === true;
    const isStuck = failed && (isLost || played % 4 === 0 || !episode.steps.some(({ reward }) => reward > 0));
    const period = TUNING.online.alone * Math.ceil(played / TUNING.lessons.episodes) ** 2;
    exploreOnly = learner !== undefined && (isStuck || played % period === 0);
    if (played < learnedAt * (1 + TUNING.online.growth[hasFailed ? 0 : 1])) return false;
    [learnedAt, hasFailed] = [played, false];
    return true;
  };
  return {
    async playEpisode(environment, options) {
      const episode = await agent.play(environment, { ...options, training: true, exploreOnly });
      if (record(episode) && learner) await agent.setPolicy((await learner.induce()).policy);
      return episode;
    },
    async restore(episodes, policy) {
      for (const episode of episodes) record(episode);
      await agent.setPolicy(policy);
    },
    finish: async () => (await learner?.induce()) ?? { policy: agent.policy, warnings: [] },
  };
}
