import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder, type RunLog, writingTo } from "@explorer/runtime";
import { z } from "zod";
import { learnedPolicy } from "./edits.js";
import { hashOf } from "./files.js";
import type { Job, Jobs } from "./jobs.js";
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

/** Null unless the record covers every episode. One that is damaged is no loss: it can be worked out again. */
function recorded(run: RunFiles, log: RunLog, isTraining: boolean): Snapshot[] | null {
  const text = existsSync(run.historyFile) ? readFileSync(run.historyFile, "utf8") : "";
  const [snapshots, identity]: [Snapshot[], string] = [[], identityOf(log)];
  try {
    for (const line of text.split("\n").filter(Boolean)) {
      const { run: owner, since, episode, policy } = lineSchema.parse(JSON.parse(line));
      const covered = snapshots.at(-1)?.episode ?? 0;
      if (owner !== identity || episode <= covered || episode > log.episodes.length) continue;
      if (since > covered) return null;
      snapshots.push({ episode, policy });
    }
  } catch {
    return null;
  }
  const covered = snapshots.at(-1)?.episode ?? 0;
  const isKeptUp = isTraining && (covered > 0 || log.episodes.length <= 3);
  return isKeptUp || covered === log.episodes.length ? snapshots : null;
}

/** Training relearns after each of the first episodes, and then whenever they have grown by 15%. */
function stagesUpTo(count: number): number[] {
  const stages = [];
  for (let due = 1; due <= count; due = Math.max(due + 1, Math.floor(due * 1.15))) stages.push(due);
  return stages;
}

export class Histories {
  readonly #relearned = new Map<string, { of: string; job: Job; snapshots: Snapshot[] }>();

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

  /** Starts relearning if the run has no record, and gives what there is so far. */
  of(run: RunFiles, log: RunLog): History {
    const isTraining = this.jobs.isBusy(run.path);
    const known = log.settings.rules ? recorded(run, log, isTraining) : [];
    const work = known ? null : this.#relearn(run, log, isTraining);
    const snapshots = known ?? work?.snapshots ?? [];
    const source = !work ? "recorded" : work.job.state === "ended" ? "relearned" : "relearning";
    // A finished run has learned once more, from everything.
    const last = log.finished && source !== "relearning" ? learnedPolicy(run) : null;
    const episode = log.episodes.length;
    return {
      snapshots:
        last === null
          ? snapshots
          : [...snapshots.filter((one) => one.episode < episode), { episode, policy: last }],
      source,
      problem: work?.job.error ?? null,
    };
  }

  #relearn(run: RunFiles, log: RunLog, isTraining: boolean) {
    const of = `${identityOf(log)} ${log.episodes.length}`;
    const earlier = this.#relearned.get(run.path);
    if (earlier && (earlier.of === of || isTraining || earlier.job.state !== "ended")) return earlier;
    const settings = { ...log.settings, explorer: undefined, env: undefined };
    this.trust.require(settings, run.policyFile);
    const logged = log.episodes.filter(({ error }) => error === undefined);
    const file = join(run.path, "experience.jsonl");
    const snapshots: Snapshot[] = [];
    const job = this.jobs.start(
      `history of ${run.path}`,
      { kind: "learn", file, settings, stages: stagesUpTo(logged.length) },
      (policy, count) => snapshots.push({ episode: logged[count - 1]?.episode ?? count, policy }),
    );
    const work = { of, job, snapshots };
    this.#relearned.set(run.path, work);
    return work;
  }
}
