import { describe, expect, it } from "vitest";
import { createTrainer } from "./index.js";

/** An agent whose score is set by its policy, and a learner whose policy is the number of episodes that it has. */
function setUp(scoreOf) {
  let recorded = 0;
  const learner = {
    record: () => recorded++,
    induce: async () => ({ policy: String(recorded), warnings: [] }),
  };
  const agent = {
    policy: "0",
    async setPolicy(text) {
      agent.policy = text;
    },
    async play() {
      const score = scoreOf(Number(agent.policy), recorded);
      return { start: {}, steps: [{ reward: score, observation: { score, won: false, lost: false } }] };
    },
  };
  return { agent, trainer: createTrainer({ agent, learner }) };
}

async function playFor(count, { trainer }) {
  const episodes = [];
  while (episodes.length < count) episodes.push(await trainer.playEpisode({}, {}));
  return episodes;
}

const luck = (episode) => (episode * 7) % 3;
const relapsing = (learnedAt, episode) => (learnedAt < 60 ? learnedAt / 8 : 1) + luck(episode);

describe("the policy that training by episodes ends with", () => {
  it("is the one that played best, when the later ones play clearly worse", async () => {
    const run = setUp(relapsing);
    await playFor(100, run);
    expect(await run.trainer.finish()).toEqual({
      policy: "49",
      warnings: [expect.stringContaining("episode 49")],
    });
  });

  it("is learned from all episodes, when the policies differ only by luck", async () => {
    const run = setUp((_, episode) => 4 + luck(episode));
    await playFor(100, run);
    expect(await run.trainer.finish()).toEqual({ policy: "100", warnings: [] });
  });

  it.each([30, 55, 80])("is the same after a stop at episode %i", async (stop) => {
    const [first, second] = [setUp(relapsing), setUp(relapsing)];
    await second.trainer.restore(await playFor(stop, first), first.agent.policy);
    await playFor(100 - stop, second);
    expect((await second.trainer.finish()).policy).toBe("49");
  });
});
