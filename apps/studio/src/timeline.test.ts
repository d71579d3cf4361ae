import type { Episode, Observation } from "@explorer/core";
import { type RunLog, resolveSettings } from "@explorer/runtime";
import { describe, expect, it, onTestFinished } from "vitest";
import { evidenceFor } from "./evidence.js";
import { GameShelf } from "./games.js";
import { Player } from "./player.js";
import { rulesOf, type StudiedRule } from "./rules.js";
import { livesOf } from "./timeline.js";
import { Trust } from "./trust.js";

const NAMED = "insert(X, fridge) :- apple(X).";
const LIFTED = "insert(X, fridge) :- edible_fruit(X).";
const excepted = (name: string) =>
  `insert(X, fridge) :- edible_fruit(X), not ${name}(X). %! confidence=0.8 lifted=1\n${name}(X) :- rotten(X).`;

describe("a rule's life", () => {
  it("runs from the rule that it replaced to its exception, however that is numbered", () => {
    const policies = [NAMED, `${LIFTED} %! confidence=0.8 lifted=1`, excepted("ab1"), excepted("ab7")];
    expect(livesOf(policies.map((policy, place) => ({ episode: place + 1, policy })))).toMatchObject([
      {
        core: NAMED,
        spans: [[1, 2]],
        events: [
          { episode: 1, kind: "appeared" },
          { episode: 2, kind: "dropped", about: [LIFTED] },
        ],
      },
      {
        core: LIFTED,
        spans: [[2, null]],
        events: [
          { episode: 2, kind: "lifted", about: [NAMED] },
          { episode: 3, kind: "exception", about: ["rotten(X)"] },
        ],
      },
    ]);
  });

  it("has no date while the history before it is missing", () => {
    const snapshots = [
      { episode: 1, policy: NAMED },
      { episode: 90, policy: excepted("ab1") },
    ];
    expect(livesOf(snapshots, 90).map(({ events }) => events.map(({ episode }) => episode))).toEqual([
      [1],
      [],
    ]);
  });

  it("is told from what is known of the game", () => {
    const policy = "needs(put(X, Y), held(X)) :- thing(X), thing(Y).\nfound_at(X, shelf) :- book(X).\nlook.";
    expect(rulesOf(policy).map(({ isKnowledge }) => isKnowledge)).toEqual([true, true, false]);
  });

  it("has the steps for it, against it and behind its exception", async () => {
    const episodeOf = (thing: string, place: string, reward: number): Episode => {
      const start: Observation = {
        objective: "Tidy up.",
        feedback: "",
        description: "-= Kitchen =-\nThere is an open fridge. There is an open bin.",
        inventory: `You are carrying: a ${thing}.`,
        admissibleCommands: [`drop ${thing}`, `insert ${thing} into fridge`, `insert ${thing} into bin`],
        commandTemplates: ["drop {o}", "insert {o} into {c}"],
        score: 0,
        won: false,
        lost: false,
      };
      const observation = { ...start, score: reward, won: reward > 0 };
      return { start, steps: [{ command: `insert ${thing} into ${place}`, reward, observation }] };
    };
    const episodes = [
      episodeOf("red apple", "fridge", 1),
      episodeOf("rotten apple", "fridge", 0),
      episodeOf("rotten apple", "bin", 1),
      episodeOf("green apple", "fridge", 0),
      episodeOf("hammer", "fridge", 0),
    ];
    const log = {
      episodes: episodes.map((_, place) => ({ episode: place + 1 })),
      play: async (episode: number) => episodes[episode - 1],
    } as unknown as RunLog;
    const [trust, settings, policy] = [new Trust(), resolveSettings(), excepted("ab1")];
    const player = new Player(new GameShelf([], settings, trust), trust);
    onTestFinished(() => player.close());

    const { examples, paths } = await evidenceFor(
      rulesOf(policy)[0] as StudiedRule,
      { run: { settings, policy, explorerState: null }, log, player },
      { moments: [], until: 5 },
      new AbortController().signal,
    );
    expect(examples).toMatchObject([
      { episode: 1, verdict: "for", outcome: "paid" },
      { episode: 2, verdict: "excepted", outcome: "nothing", exception: "rotten(X)" },
      { episode: 3, verdict: "excepted", outcome: "instead", exception: "rotten(X)" },
      { episode: 4, verdict: "against", outcome: "nothing" },
    ]);
    expect(paths).toEqual([["apple", "edible fruit"]]);
  });
});
