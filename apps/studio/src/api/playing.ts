import { InputError, sha256 } from "@explorer/core";
import { type LoggedChoice, policyThatPlayed, type Run, resolveSettings } from "@explorer/runtime";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { inAgentsOrder } from "../actions.js";
import { readDraft } from "../edits.js";
import type { Trace } from "../player.js";
import { rulesOf } from "../rules.js";
import { MAX_POLICY_BYTES } from "../runs.js";
import { commands, method, type Parts, run, seat } from "./method.js";

const rules = z.enum(["saved", "draft", "past"]).default("saved");
/** The unsaved edit of the window that asks, which need not be the one that the server has. */
const edit = z.string().max(MAX_POLICY_BYTES).optional();

/** A logged episode; or a game, played by the agent or, with `commands`, by a person. */
const source = z.union([
  z.object({ run, rules, edit, episode: z.int().positive() }),
  z.object({ run: run.optional(), rules, edit, ...seat, commands: commands.optional() }),
]);
export type Source = z.input<typeof source>;

const UNTRAINED: Run = { settings: resolveSettings(), policy: "", explorerState: null };

/** `choices` are a training episode's, as its log has them. Its `decisions` come from asking some rules again. */
type Shown = Trace & { readonly choices?: readonly LoggedChoice[] };

export function playing({ runs, shelf, player }: Parts) {
  const traces = new LRUCache<string, Promise<Shown>>({ max: 12 });

  /** The policy that played a training episode, if that was asked for and is on record. */
  function pastPolicy(from: z.output<typeof source>): string | null {
    if (from.rules !== "past" || !("episode" in from)) return null;
    return policyThatPlayed(runs.get(from.run).log()?.history() ?? [], from.episode);
  }

  function runFor(from: z.output<typeof source>): Run {
    if (from.run === undefined) return UNTRAINED;
    const files = runs.get(from.run);
    const edited = from.rules === "draft" ? (from.edit ?? readDraft(files)?.text) : undefined;
    return files.playing(pastPolicy(from) ?? edited ?? files.policy());
  }

  async function record(from: z.output<typeof source>, played: Run): Promise<Shown> {
    if ("episode" in from) {
      const log = runs.get(from.run).log();
      if (!log) throw new InputError("A policy alone has no training episodes.", "Choose a game.");
      const episode = await log.play(from.episode);
      const { game = "", maxPoints = 0 } = log.episodes[from.episode - 1] ?? {};
      // There was no decision after the last step, also if the game could have gone on.
      const decisions = (await player.follow(played, episode)).slice(0, episode.steps.length);
      return { ...episode, game, maxScore: maxPoints, decisions };
    }
    if (!from.commands) return player.play(played, from, true);
    const episode = await player.enter(from, from.commands);
    return { ...episode, decisions: await player.follow(played, episode) };
  }

  async function traceOf(from: z.output<typeof source>): Promise<Shown & { policy: string }> {
    const played = runFor(from);
    const log = from.run === undefined ? null : runs.get(from.run).log();
    const key = sha256(JSON.stringify([from, played, "episode" in from && log?.episodes[from.episode - 1]]));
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
      const { game, maxScore, start, steps, decisions, choices } = await traceOf(from);
      const { won, lost, score } = steps.at(-1)?.observation ?? start;
      const listed = steps.map(({ command, reward }, place) => {
        return { command, reward, byRule: Boolean((choices ?? decisions)[place]?.rule) };
      });
      const isUnrecorded = from.rules === "past" && pastPolicy(from) === null;
      return { game, maxScore, won, lost, score, steps: listed, isUnrecorded };
    }),

    /** The situation after `place` commands, and the decision in it. */
    situation: method({ source, place }, async ({ source: from, place: asked }) => {
      const { start, steps, decisions, choices, policy } = await traceOf(from);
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
      const [step, choice] = [steps[place], choices?.[place]];
      const before = new Set((steps[place - 2]?.observation ?? start).facts);
      return {
        place,
        observation,
        newFacts: observation.facts?.filter((fact) => !before.has(fact)) ?? [],
        last: steps[place - 1]
          ? { command: steps[place - 1]?.command, reward: steps[place - 1]?.reward }
          : null,
        logged: step && choice ? { command: step.command, ...choice } : null,
        ...known,
        decision: decision?.insight
          ? {
              command: decision.command,
              kind: decision.kind,
              rule: decision.rule,
              confidence: decision.confidence,
              line,
              reading: rulesOf(policy).find((rule) => rule.line === line)?.reading ?? null,
              explanation: decision.explanation ?? [],
              commands: inAgentsOrder(observation.admissibleCommands, decision),
            }
          : null,
      };
    }),

    whyNot: method({ source, place, command: z.string() }, async ({ source: from, place, command }) => {
      return (await traceOf(from)).decisions[place]?.whyNot?.(command) ?? [];
    }),
  };
}
