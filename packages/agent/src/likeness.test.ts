import type { Embedder, Environment } from "@explorer/core";
import { createGeneralizer } from "@explorer/generalize";
import { describe, expect, it } from "vitest";
import { createTrainer } from "./index.js";
import { HANDS, house } from "./testing/house.js";
import { agentWith, commandsOf, learnerWith, optionsFor, play } from "./testing/training.js";

/** Made-up names, of which WordNet knows none. The last of each group is never met in training. */
const GROUPS = {
  bin: ["blick", "blorp", "blunt", "blarg", "blim"],
  shelf: ["snarv", "snoop", "snick", "snurl", "snet"],
  crate: ["tave", "tarn", "tazz", "tam", "tabb"],
};
const PLACES = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
const ALL = [...Object.values(GROUPS).flat(), ...PLACES];

/** Two names of one group have a cosine of 0.64, and any others of 0. */
const embedder: Embedder = {
  interfaceVersion: "embedder-v1",
  name: "groups",
  hash: "0",
  embed: async (texts) =>
    texts.map((text) => {
      const vector = new Float32Array(ALL.length + PLACES.length);
      const group = PLACES.findIndex((place) => GROUPS[place].includes(text));
      if (ALL.includes(text)) vector[ALL.indexOf(text)] = group < 0 ? 1 : 0.6;
      if (group >= 0) vector[ALL.length + group] = 0.8;
      return vector;
    }),
};

async function trainOn(episodes: number, game: (episode: number) => Environment): Promise<string> {
  const learner = learnerWith({ embedder, generalizer: createGeneralizer("none") });
  const trainer = createTrainer({ agent: await agentWith({ embedder }), learner });
  for (let episode = 0; episode < episodes; episode++)
    await trainer.playEpisode(game(episode), optionsFor(episode));
  return (await trainer.finish()).policy;
}

const holding = (name: string, home: string) =>
  house({ furniture: PLACES, items: [{ name, home, at: HANDS }] });

describe("likeness", () => {
  it("places a thing like those that belonged there, at the first try", async () => {
    const policy = await trainOn(12, (episode) =>
      house({
        furniture: PLACES,
        items: PLACES.map((home) => ({ name: GROUPS[home][episode % 4] as string, home })),
      }),
    );
    for (const home of PLACES) {
      const name = GROUPS[home][4] as string;
      const played = await play(policy, holding(name, home), { embedder });
      expect(commandsOf(played), policy).toEqual([`insert ${name} into ${home}`]);
    }
  });

  it("is shown in an explanation", async () => {
    const policy = "insert(X, shelf) :- held(X), like(X, snarv).";
    const [decision] = (await play(policy, holding("snet", "shelf"), { embedder })).decisions;
    expect(decision?.explanation).toContain("  like(snet, snarv)");
  });

  it("is refused without a model", async () => {
    await expect(play("insert(X, shelf) :- like(X, snarv).", holding("snet", "shelf"))).rejects.toThrow(
      /likens|embedding/,
    );
  });
});
