import type { Environment, Episode } from "@explorer/core";
import { OnlineSchedule } from "./online-schedule.js";
import type { Agent, PlayedEpisode, PlayOptions } from "./playing.js";
import type { InducedPolicy, PolicyLearner } from "./policy-learner.js";

export interface Trainer {
  /** Plays one training episode, records it, and relearns the agent's policy when that is due. */
  playEpisode(
    environment: Environment,
    options: Omit<PlayOptions, "training" | "exploreOnly">,
  ): Promise<PlayedEpisode>;
  /** Goes on from the episodes played so far and the policy that was in force after them. */
  restore(episodes: Iterable<Episode>, policy: string): Promise<void>;
  /**
   * Learns from everything, or gives an earlier policy if the later ones have played clearly worse.
   * The agent's policy stays as it is, so that training can go on unchanged.
   */
  finish(): Promise<InducedPolicy>;
}

/** The online loop. Without a learner the policy never changes, and only the explorer learns. */
export function createTrainer({ agent, learner }: { agent: Agent; learner?: PolicyLearner }): Trainer {
  const schedule = new OnlineSchedule();
  /** By the number of episodes that each was learned from. */
  const policies = new Map<number, InducedPolicy>();
  const record = ({ start, steps }: Episode): boolean => {
    learner?.record({ start, steps });
    return schedule.record({ start, steps });
  };
  async function relearn(from: PolicyLearner): Promise<string> {
    const induced = await from.induce();
    policies.set(schedule.current.after, induced);
    return induced.policy;
  }
  return {
    async playEpisode(environment, options) {
      const exploreOnly = learner !== undefined && schedule.exploreOnly;
      const episode = await agent.play(environment, { ...options, training: true, exploreOnly });
      if (record(episode) && learner) await agent.setPolicy(await relearn(learner));
      return episode;
    },
    async restore(given, policy) {
      const [episodes, preview] = [[...given], new OnlineSchedule()];
      for (const episode of episodes) preview.record(episode);
      for (const episode of episodes)
        if (record(episode) && learner && schedule.current.after === preview.best?.after)
          await relearn(learner);
      policies.set(schedule.current.after, { policy, warnings: [] });
      await agent.setPolicy(policy);
    },
    async finish() {
      if (!learner) return { policy: agent.policy, warnings: [] };
      const earlier = schedule.hasRelapsed ? schedule.best?.after : undefined;
      if (earlier === undefined) return learner.induce();
      const { policy, warnings } = policies.get(earlier) as InducedPolicy;
      const notice = `The policy is that of episode ${earlier}, since the later ones played clearly worse.`;
      return { policy, warnings: [...warnings, notice] };
    },
  };
}
