import { createReadStream } from "node:fs";
import { join } from "node:path";
import { type Episode, InputError } from "@explorer/core";
import { z } from "zod";
import { readEpisodes } from "./experience.js";
import { readJsonLines } from "./json-lines.js";
import type { PartNames } from "./own-parts.js";
import {
  DAMAGED,
  type EpisodeMetrics,
  FILES,
  isOurPolicy,
  readCheckpoint,
  readMetrics,
  readRunRecord,
  settingsOf,
} from "./run-format.js";
import { type PolicyChange, readChanges } from "./run-history.js";
import type { Settings } from "./settings.js";

/** The earliest runs logged no reasons. */
const choiceSchema = z
  .object({
    chosen_by: z.string().nullable().catch(null),
    rule: z.string().nullable().catch(null),
    confidence: z.number().nullable().catch(null),
  })
  .transform(({ chosen_by: kind, ...rest }) => ({ kind, ...rest }));

/** Why a logged command was given, as training wrote it down. */
export type LoggedChoice = z.output<typeof choiceSchema>;

/** What a run had saved at one moment. Reading it changes nothing and loads no plug-in, and training may be going on. */
export interface RunLog {
  readonly settings: Settings;
  readonly games: readonly { readonly name: string; readonly hash: string }[];
  readonly episodes: readonly EpisodeMetrics[];
  readonly finished: boolean;
  /** Whether search ended because further rounds brought no gain, so that a larger budget would change nothing. */
  readonly hasBudgetLeft: boolean;
  /** The parts that training was given as objects. */
  readonly parts?: PartNames;
  /** Whether training wrote this text to `policy.lp`, as opposed to a person. */
  isLearned(policy: string): boolean;
  /** Each change of the policy. A run that an earlier release trained has none from that time. */
  history(): readonly PolicyChange[];
  /** The rules that training would go on from. */
  readonly policyInUse: string;
  /** The steps of an episode, counted from 1, each with its choice. Only its own lines are parsed. */
  play(episode: number): Promise<Episode & { readonly choices: readonly LoggedChoice[] }>;
}

export function readRunLog(folder: string): RunLog {
  const record = readRunRecord(folder);
  const checkpoint = readCheckpoint(folder);
  const episodes = readMetrics(folder, checkpoint);
  const file = join(folder, FILES.experience);
  let offsets: Promise<number[]> | undefined;
  let history: PolicyChange[] | undefined;
  return {
    settings: settingsOf(folder, record),
    games: record.games,
    episodes,
    parts: record.parts,
    finished: checkpoint.finished,
    hasBudgetLeft: Object(checkpoint.search).stop === "no-gain",
    isLearned: (policy) => isOurPolicy(policy, checkpoint.policy_hashes),
    history() {
      history ??= readChanges(folder, checkpoint);
      return history;
    },
    policyInUse: checkpoint.policy,
    async play(number) {
      const metrics = episodes[number - 1];
      if (!metrics || metrics.error !== undefined) {
        const reason = metrics ? `its simulator failed. ${metrics.error}` : `${episodes.length} are saved.`;
        throw new InputError(`${folder} has no steps of episode ${number}: ${reason}`, "Choose another.");
      }
      offsets ??= offsetsOf(file, episodes);
      const { [number - 1]: from = 0, [number]: to = from } = await offsets;
      let cause: unknown;
      try {
        const [episode] = readEpisodes(file, to - from, from);
        const [, ...lines] = readJsonLines(file, DAMAGED, to - from, from);
        const choices = lines.map(({ value }) => choiceSchema.parse(value));
        if (episode?.steps.length === metrics.moves) return { ...episode, choices };
      } catch (error) {
        cause = error;
      }
      throw new InputError(`${file} does not hold episode ${number} as it was saved.`, DAMAGED, { cause });
    },
  };
}

/** Where each episode begins, and the last one ends. An episode has a line for its reset and one for each move. */
async function offsetsOf(file: string, episodes: readonly EpisodeMetrics[]): Promise<number[]> {
  const lineStarts = [0];
  let passed = 0;
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", end + 1))
      lineStarts.push(passed + end + 1);
    passed += chunk.length;
  }
  const firstLines = [0];
  for (const { moves, error } of episodes)
    firstLines.push((firstLines.at(-1) ?? 0) + (error === undefined ? moves + 1 : 0));
  return firstLines.flatMap((line) => lineStarts[line] ?? []);
}
