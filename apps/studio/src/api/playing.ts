import type { Decision } from "@explorer/agent";
import { InputError } from "@explorer/core";
import { policyThatPlayed, type Run, resolveSettings } from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { inAgentsOrder } from "../actions.js";
import { readDraft } from "../edits.js";
import { hashOf } from "../files.js";
import type { Trace } from "../player.js";
import { rulesOf } from "../rules.js";
import { commands, method, type Parts, run, seat } from "./method.js";

const rules = z.enum(["saved", "draft", "past"]).default("saved");

/** A logged episode; or a game, played by the agent or, with `commands`, by a person. */
const source = z.union([
  z.object({ run, rules, episode: z.int().positive() }),
  z.object({ run: run.optional(), rules, ...seat, commands: commands.optional() }),
]);
export type Source = z.input<typeof source>;

const UNTRAINED: Run = { settings: resolveSettings(), policy: "", explorerState: null };

/** Where no rule applies, a replay's own guess means nothing: the explorer's choice was the logged command. */
function asLogged(decision: Decision, command = decision.command): Decision {
  if (decision.kind !== "explore") return decision;
  const whyNot = (other: string) =>
    other === decision.command
      ? ["No rule chose it, and the explorer tried another."]
      : (decision.whyNot?.(other) ?? []);
  return { ...decision, command, whyNot };
}

export function playing({ runs, shelf, player }: Parts) {
  const traces = new LRUCache<string, Promise<Trace>>({ max: 12 });

  function runFor(from: z.output<typeof source>): Run {
    if (from.run === undefined) return UNTRAINED;
    const files = runs.get(from.run);
    const log = files.log();
    const past =
      from.rules === "past" && "episode" in from && policyThatPlayed(log?.history() ?? [], from.episode);
    if (typeof past === "string") return files.playing(past);
    return files.playing((from.rules === "draft" ? readDraft(files)?.text : null) ?? files.policy());
  }

  async function record(from: z.output<typeof source>, played: Run): Promise<Trace> {
    if ("episode" in from) {
      const log = runs.get(from.run).log();
      if (!log) throw new InputError("A policy alone has no training episodes.", "Choose a game.");
      const episode = await log.play(from.episode);
      const { game = "", maxPoints = 0 } = log.episodes[from.episode - 1] ?? {};
      const followed = await player.follow(played, episode);
      const decisions = followed.map((decision, place) => asLogged(decision, episode.steps[place]?.command));
      return { ...episode, game, maxScore: maxPoints, decisions };
    }
    if (!from.commands) return player.play(played, from, true);
    const episode = await player.enter(from, from.commands);
    return { ...episode, decisions: await player.follow(played, episode) };
  }

  async function traceOf(from: z.output<typeof source>): Promise<Trace & { policy: string }> {
    const played = runFor(from);
    const log = from.run === undefined ? null : runs.get(from.run).log();
    const key = hashOf(JSON.stringify([from, played, "episode" in from && log?.episodes[from.episode - 1]]));
    const trace = traces.get(key) ?? record(from, played);
    traces.set(key, trace);
    trace.catch(() => traces.delete(key));
    return { ...(await trace), policy: played.policy };
  }

  const place = z.int().nonnegative();

  return {
    games: method({ set: z.string() }, async ({ set }) =>
      (await shelf.open(set)).games.map(({ name }) => name),
    ),

    episode: method({ source }, async ({ source: from }) => {
      const { game, maxScore, start, steps, decisions } = await traceOf(from);
      const { won, lost, score } = steps.at(-1)?.observation ?? start;
      const listed = steps.map(({ command, reward }, place) => {
        const decision = decisions[place];
        return { command, reward, byRule: decision?.command === command && decision.rule !== null };
      });
      return { game, maxScore, won, lost, score, steps: listed };
    }),

    /** The situation after `place` commands, and the decision in it. */
    situation: method({ source, place }, async ({ source: from, place: asked }) => {
      const { start, steps, decisions, policy } = await traceOf(from);
      const place = Math.min(asked, steps.length);
      const observation = steps[place - 1]?.observation ?? start;
      const decision = decisions[place];
      // The agent makes nothing of a game's end, so what it knew last stands.
      const { ranking = [], ...known } = (decision ?? decisions.at(-1))?.insight ?? {
        room: "",
        things: [],
        facts: [],
        map: [],
      };
      const line = ranking.find(({ rule }) => rule === decision?.rule)?.line ?? null;
      return {
        place,
        observation,
        last: steps[place - 1]
          ? { command: steps[place - 1]?.command, reward: steps[place - 1]?.reward }
          : null,
        played: steps[place]?.command ?? null,
        ...known,
        decision: decision?.insight
          ? {
              command: decision.command,
              kind: decision.kind,
              confidence: decision.confidence,
              line,
              reading: rulesOf(policy).find((rule) => rule.line === line)?.reading ?? null,
              explanation: decision.explanation ?? [],
              commands: inAgentsOrder(observation.admissibleCommands, decision.command, decision.insight),
            }
          : null,
      };
    }),

    whyNot: method({ source, place, command: z.string() }, async ({ source: from, place, command }) => {
      return (await traceOf(from)).decisions[place]?.whyNot?.(command) ?? [];
    }),
  };
}
