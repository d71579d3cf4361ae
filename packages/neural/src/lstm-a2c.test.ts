import { checkImplementation, EnvironmentError, type Explorer, InputError, type Json } from "@explorer/core";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createLstmA2c } from "./index.js";
import { Encoder } from "./network.js";
import { COLOURS, LEVERS, leverGame, noisyGame, observationOf, play } from "./testing/toy.js";

const levers = (episode: number) => leverGame(COLOURS[episode % COLOURS.length] ?? "");

async function train(explorer: Explorer, from: number, to: number): Promise<string[][]> {
  const played = [];
  for (let seed = from; seed < to; seed++)
    played.push((await play(explorer, noisyGame(seed), { seed })).commands);
  return played;
}

async function winRate(explorer: Explorer): Promise<number> {
  let wins = 0;
  for (let seed = 0; seed < 90; seed++)
    if ((await play(explorer, levers(seed), { seed, training: false })).won) wins++;
  return wins / 90;
}

describe("learning", () => {
  it("remembers a sign that it passed while a rule was choosing", async () => {
    const rule = (_: unknown, time: number) => (time === 0 ? "walk" : undefined);
    const seeds = [1, 2, 3];
    let [before, after] = [0, 0];
    for (const seed of seeds) {
      const explorer = checkImplementation("Explorer", createLstmA2c({ seed }), "LSTM-A2C");
      before += (await winRate(explorer)) / seeds.length;
      for (let episode = 0; episode < 150; episode++) {
        await play(explorer, levers(episode), { seed: 1000 * seed + episode, rule });
      }
      after += (await winRate(explorer)) / seeds.length;
    }
    // No policy without memory wins more than a third. A2C can settle early on some seeds, hence the mean.
    expect(before).toBeLessThan(0.45);
    expect(after).toBeGreaterThan(0.6);
  });

  it("credits its own command with a reward that a rule collects later", async () => {
    const explorer = createLstmA2c({ seed: 1 });
    const game = {
      start: observationOf({ admissibleCommands: LEVERS }),
      next(command: string) {
        if (LEVERS.includes(command))
          return observationOf({ admissibleCommands: [command === LEVERS[1] ? "win" : "wait"] });
        return observationOf({ score: command === "win" ? 1 : 0, won: true });
      },
    };
    let right = 0;
    for (let seed = 0; seed < 80; seed++) {
      const { commands } = await play(explorer, game, {
        seed,
        rule: ({ admissibleCommands }, time) => (time > 0 ? admissibleCommands[0] : undefined),
      });
      if (seed >= 60 && commands[1] === "win") right++;
    }
    expect(right).toBeGreaterThanOrEqual(18);
  });

  it("encodes nothing in an episode that rules play alone", async () => {
    const encode = vi.spyOn(Encoder.prototype, "encode");
    onTestFinished(() => encode.mockRestore());
    const explorer = createLstmA2c({ seed: 1 });
    await play(explorer, noisyGame(1), { seed: 1, rule: () => "w1" });
    expect(encode).not.toHaveBeenCalled();
    expect(explorer.save()).toEqual(createLstmA2c({ seed: 1 }).save());
  });

  it("keeps its weights when a reward overflows", async () => {
    const explorer = createLstmA2c({ seed: 1 });
    await play(
      explorer,
      { ...noisyGame(1), next: () => observationOf({ score: 1e300, won: true }) },
      { seed: 1 },
    );
    expect(explorer.save()).toEqual(createLstmA2c({ seed: 1 }).save());
  });

  it("trains no more than maxWords words", async () => {
    const explorer = createLstmA2c({ seed: 1, maxWords: 5 });
    await train(explorer, 0, 2);
    expect(explorer.save()).toHaveProperty("words.length", 5);
  });
});

describe("choosing", () => {
  const firstCommands = async (admissibleCommands: readonly string[], avoid: readonly string[]) => {
    const explorer = createLstmA2c({ seed: 1 });
    const game = { ...noisyGame(1), start: observationOf({ admissibleCommands }) };
    const chosen = new Set<string | undefined>();
    for (let seed = 0; seed < 30; seed++) {
      chosen.add((await play(explorer, game, { seed, avoid, maxSteps: 1 })).commands[0]);
    }
    return chosen;
  };

  it("leaves out what is to be avoided", async () => {
    expect(await firstCommands(LEVERS, LEVERS.slice(0, 1))).toEqual(new Set(LEVERS.slice(1)));
  });

  it("chooses among all when all are to be avoided", async () => {
    expect(await firstCommands(LEVERS, LEVERS)).toEqual(new Set(LEVERS));
  });

  it("takes commands without words, repeated ones and any script", async () => {
    const commands = ["?", "", "__proto__", "開ける", "?"];
    expect(await firstCommands(commands, [])).toEqual(new Set(commands));
  });

  it("reports a game that offers no command", async () => {
    await expect(firstCommands([], [])).rejects.toThrow(EnvironmentError);
  });

  it("carries nothing out of an evaluation game, not even its words", async () => {
    const explorer = createLstmA2c({ seed: 1 });
    await play(explorer, levers(0), { seed: 0 });
    const before = explorer.save();
    const evaluate = (seed: number) => play(explorer, noisyGame(seed), { seed, training: false });
    const first = await evaluate(1);
    await evaluate(2);
    expect(await evaluate(1)).toEqual(first);
    expect(explorer.save()).toEqual(before);
  });
});

describe("saving and loading", () => {
  it("resumes exactly, with the saved settings", async () => {
    const original = createLstmA2c({ seed: 1, learningRate: 0.02 });
    await train(original, 0, 3);
    const resumed = createLstmA2c({ seed: "other", hiddenSize: 3 });
    await resumed.load(JSON.parse(JSON.stringify(original.save())));
    expect(await train(resumed, 3, 6)).toEqual(await train(original, 3, 6));
    expect(resumed.save()).toEqual(original.save());
  });

  it("starts from other weights with another seed", () => {
    const layers = (seed: number) => Object(createLstmA2c({ seed }).save()).layers;
    expect(layers(1)).not.toEqual(layers(2));
  });

  it.each<[string, (saved: ReturnType<typeof Object>) => unknown, RegExp]>([
    ["another format", (saved) => Object.assign(saved, { format: "lstm-a2c-v2" }), /at format/],
    ["a missing layer", (saved) => delete saved.layers.actor, /at layers.actor/],
    [
      "a short layer",
      (saved) => Object.assign(saved.layers.critic, { data: "AAAA" }),
      /3 bytes for the critic/,
    ],
    ["NaN", (saved) => Object.assign(saved.layers.critic, { data: "/".repeat(528) }), /damaged numbers/],
  ])("names %s", (_, damage, message) => {
    const explorer = createLstmA2c({ seed: 1 });
    const saved = explorer.save();
    damage(saved);
    expect(() => explorer.load(saved as Json)).toThrow(message);
  });

  it("loads a damaged save or refuses it and keeps what it had", () => {
    const small = () => createLstmA2c({ seed: 1, hiddenSize: 1, embeddingSize: 1 });
    const text = JSON.stringify(small().save());
    const damage = [fc.nat(text.length), fc.nat(8), fc.stringMatching(/^[\w/+-]{0,8}$/)] as const;
    const property = fc.property(...damage, (place, cut, inserted) => {
      const explorer = small();
      try {
        explorer.load(JSON.parse(text.slice(0, place) + inserted + text.slice(place + cut)));
      } catch (error) {
        if (!(error instanceof SyntaxError)) expect(error).toBeInstanceOf(InputError);
        expect(JSON.stringify(explorer.save())).toBe(text);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

it("names an option that is wrong or unknown", () => {
  expect(() => createLstmA2c({ seed: 1, hiddenSize: 0 })).toThrow(/at hiddenSize/);
  expect(() => createLstmA2c({ seed: 1, ...{ hidden: 8 } })).toThrow(/"hidden"/);
});
