import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder, type RunLog, writingTo } from "@explorer/runtime";
import { z } from "zod";
import { learnedPolicy } from "./edits.js";
import { hashOf } from "./files.js";
import type { Job, Jobs } from "./jobs.js";
import { rulesOf } from "./rules.js";
import type { RunFiles } from "./runs.js";
import type { Trust } from "./trust.js";

/** The policy that was in force after an episode. */
export interface Snapshot {
  readonly episode: number;
  readonly policy: string;
}

export interface History {
  readonly snapshots: readonly Snapshot[];
  /** `recorded` while the studio trained, or else worked out by learning from the log again. */
  readonly source: "recorded" | "relearning" | "relearned";
  readonly problem: string | null;
  /** The episode of a snapshot whose changes may be older, because relearning has not come up to it yet. */
  readonly undated?: number;
}

/** `since` is the episode up to which the line before holds, so that a stretch trained elsewhere shows as a gap. */
const lineSchema = z.object({ run: z.string(), since: z.int(), episode: z.int(), policy: z.string() });

/** Tells a run from one that has replaced it in its folder. It survives moving and resuming. */
export function identityOf({ settings, games, episodes }: RunLog): string {
  const { seed, maxSteps, generalize, explorer, ilp, exceptions, rules, background } = settings;
  const chosen = [seed, maxSteps, generalize, explorer, ilp, exceptions, rules, background === null];
  return hashOf(JSON.stringify([chosen, games, episodes[0]])).slice(0, 16);
}

/** Writes down each change of policy during one stretch of training. */
export function recorder(run: RunFiles) {
  let written: Snapshot | undefined;
  let latest: Snapshot | undefined;
  const write = ({ episode, policy }: Snapshot): void => {
    const since = written?.episode ?? episode - 1;
    const line = JSON.stringify({ run: identityOf(run.log() as RunLog), since, episode, policy });
    writingTo(run.notes, () => {
      makeFolder(run.notes);
      appendFileSync(run.historyFile, `${line}\n`);
    });
    written = { episode, policy };
  };
  return {
    onPolicy(policy: string, episode: number): void {
      latest = { episode, policy };
      if (policy !== written?.policy) write(latest);
    },
    end(): void {
      if (latest && latest.episode !== written?.episode) write(latest);
    },
  };
}

/**
 * The record since its last gap, and the episode at which that gap ends. A damaged record is no loss: it can be worked
 * out again.
 */
function recorded(run: RunFiles, log: RunLog, isTraining: boolean): { snapshots: Snapshot[]; gap: number } {
  const text = existsSync(run.historyFile) ? readFileSync(run.historyFile, "utf8") : "";
  const [identity, played] = [identityOf(log), log.episodes.length];
  let [snapshots, gap, covered]: [Snapshot[], number, number] = [[], 0, 0];
  try {
    for (const line of text.split("\n").filter(Boolean)) {
      const { run: owner, since, episode, policy } = lineSchema.parse(JSON.parse(line));
      if (owner !== identity || episode <= covered || episode > played) continue;
      if (since > covered) [snapshots, gap] = [[], since];
      snapshots.push({ episode, policy });
      covered = episode;
    }
  } catch {
    covered = 0;
  }
  // During training the record lags, and its first line may be on its way.
  const isKeptUp = isTraining && (covered > 0 || played <= 3);
  return isKeptUp || covered === played ? { snapshots, gap } : { snapshots: [], gap: played };
}

/** Training relearns after each of the first episodes, and then whenever they have grown by 15%. */
function stagesUpTo(count: number): number[] {
  const stages = [];
  for (let due = 1; due < count; due = Math.max(due + 1, Math.floor(due * 1.15))) stages.push(due);
  return [...stages, count];
}

const OTHER_RULES =
  "Learning from the log again gives other rules than the run's, as when another release trained it. Only the last episode's rules are the run's own.";

const NOT_RECORDED = "This run was trained by search, and its earlier rules were not recorded.";

export class Histories {
  readonly #relearned = new Map<string, { identity: string; gap: number; job: Job; snapshots: Snapshot[] }>();

  constructor(
    private readonly jobs: Jobs,
    private readonly trust: Trust,
  ) {}

  /** Changes whenever relearning has come further. */
  stamp(run: RunFiles): string {
    const work = this.#relearned.get(run.path);
    return `${work?.snapshots.length} ${work?.job.state}`;
  }

  isBusy(run: RunFiles): boolean {
    return this.jobs.isBusy(`history of ${run.path}`);
  }

  /** Starts relearning what the run has no record of, and gives what there is so far. */
  of(run: RunFiles, log: RunLog): History {
    const isTraining = this.jobs.isBusy(run.path);
    const { snapshots: known, gap } = log.settings.rules
      ? recorded(run, log, isTraining)
      : { snapshots: [], gap: 0 };
    // Search cannot be done again from the few episodes that it logs.
    const isSearched = log.settings.budget !== undefined;
    const work = gap > 0 && !isSearched ? this.#relearn(run, log, gap) : null;
    const source = !work ? "recorded" : work.job.state === "ended" ? "relearned" : "relearning";
    const snapshots = [...(work?.snapshots ?? []).filter((one) => one.episode <= gap), ...known];
    // The file has the last word: a finished run has learned once more, from everything.
    const policy = isTraining ? null : learnedPolicy(run);
    const episode = log.episodes.length;
    const undated = source === "relearning" ? (known[0]?.episode ?? episode) : undefined;
    if (policy === null) return { snapshots, source, undated, problem: work?.job.error ?? null };
    const again =
      log.finished && source === "relearned"
        ? work?.snapshots.find((one) => one.episode === episode)
        : undefined;
    const textsOf = (text: string) => String(rulesOf(text).map((rule) => rule.text));
    const isOther = again !== undefined && textsOf(again.policy) !== textsOf(policy);
    return {
      snapshots: [...snapshots.filter((one) => one.episode < episode), { episode, policy }],
      source,
      undated,
      problem: work?.job.error ?? (isOther ? OTHER_RULES : isSearched && gap > 0 ? NOT_RECORDED : null),
    };
  }

  #relearn(run: RunFiles, log: RunLog, gap: number) {
    const identity = identityOf(log);
    const earlier = this.#relearned.get(run.path);
    // While another process trains, the gap grows with every episode.
    const isRecent = earlier?.identity === identity && gap <= earlier.gap * (run.isLocked ? 2 : 1);
    if (earlier && (isRecent || earlier.job.state !== "ended")) return earlier;
    const settings = { ...log.settings, explorer: undefined, env: undefined };
    this.trust.require(settings, run.policyFile);
    const logged = log.episodes.slice(0, gap).filter(({ error }) => error === undefined);
    const file = join(run.path, "experience.jsonl");
    const snapshots: Snapshot[] = [];
    const job = this.jobs.start(
      `history of ${run.path}`,
      { kind: "learn", file, settings, stages: stagesUpTo(logged.length) },
      (policy, count) => snapshots.push({ episode: logged[count - 1]?.episode ?? count, policy }),
    );
    const work = { identity, gap, job, snapshots };
    this.#relearned.set(run.path, work);
    return work;
  }
}
