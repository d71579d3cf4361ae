import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createSituationReader, type Progress, progressSchema } from "@explorer/agent";
import { InputError, parseInput } from "@explorer/core";
import { loadPerceiver } from "../parts.js";
import { DAMAGED, FILES, readCheckpoint } from "../run-format.js";
import { type RunLog, readRunLog } from "../run-log.js";
import { type Check, type CheckRecord, checkSchema, describeCheck, shortfallOf } from "./check-record.js";
import {
  type Case,
  FINE,
  type Finding,
  fewWins,
  indistinct,
  overfit,
  unexplained,
  unreadText,
  unrepeatable,
} from "./findings.js";
import { timesOf } from "./times.js";

/** How a training went, as plain data. It is about the policy that was learned, whatever has been edited since. */
export interface Report {
  /** Null if the run has not been checked. */
  readonly worked: boolean | null;
  /** That in words, with both scores. */
  readonly verdict: string;
  readonly check: (Check & Pick<CheckRecord, "scores">) | null;
  /** In the order of the stages of training, so the first is the one to mend first. */
  readonly findings: readonly Finding[];
  /** The simulator's steps, by what they were for. */
  readonly steps: Readonly<Record<string, number>>;
  /** Milliseconds by phase, of the call that finished the run. Null unless it was trained on this machine, in this folder. */
  readonly times: Readonly<Record<string, number>> | null;
}

/** Of a run by episodes, only so many of the last are read. */
const EPISODES = 100;

/** The file, whose lines the user sees, unless that has been edited. */
function learnedPolicy(folder: string, log: RunLog): string {
  const file = join(folder, FILES.policy);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return log.isLearned(text) ? text : log.policyInUse;
}

async function casesOf(log: RunLog, policy: string, progress: Progress | undefined): Promise<Case[]> {
  // What a perceiver that was an object made of the texts cannot be known from the folder.
  if (log.parts?.perceiver !== undefined) return [];
  const reader = createSituationReader(policy, await loadPerceiver());
  if (progress)
    return reader
      .ofLessons(progress)
      .map((one) => ({ ...one, game: log.games[one.game ?? -1]?.name ?? null }));
  const cases: Case[] = [];
  for (const { episode, game } of log.episodes.filter(({ error }) => error === undefined).slice(-EPISODES))
    for (const one of reader.ofEpisode(await log.play(episode))) cases.push({ ...one, game });
  return cases;
}

function stepsOf(
  { episodes }: RunLog,
  progress: Progress | undefined,
  check: CheckRecord | null,
): Report["steps"] {
  if (progress) return progress.spent;
  const sum = (key: "moves" | "explored"): number => episodes.reduce((all, one) => all + one[key], 0);
  return { exploring: sum("explored"), rules: sum("moves") - sum("explored"), check: check?.used.steps ?? 0 };
}

function verdictOf({ finished }: RunLog, check: CheckRecord | null | undefined): string {
  const shortfall = check && shortfallOf(check);
  if (check) return shortfall ? describeCheck(check, shortfall) : `Training worked. ${describeCheck(check)}`;
  if (!finished)
    return "The run is unfinished, and has not been checked. Unless it is still training, finish it with --resume.";
  return check === null
    ? "The policy could not be checked by play: the budget ran out, or the simulator failed."
    : "The run has not been checked by play. If its training played games, --resume checks it.";
}

/** Says which stage of a training failed, and what to try. It reads the folder alone, and loads no plug-in and no game. */
export async function reportOf(folder: string): Promise<Report> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${folder} is not a run folder.`, "Give a folder that `explorer train` wrote.");
  const [log, checkpoint] = [readRunLog(folder), readCheckpoint(folder)];
  const check = checkpoint.check ?? null;
  const progress =
    checkpoint.search === undefined
      ? undefined
      : parseInput(progressSchema, checkpoint.search, join(folder, FILES.checkpoint), DAMAGED);
  const worked = check && shortfallOf(check) === undefined;
  const learned = learnedPolicy(folder, log);
  const cases = worked ? [] : await casesOf(log, learned, progress);
  const hasPlayed = progress !== undefined || log.episodes.length > 0;
  // Where a step has chance in it, labels disagree whatever the facts are.
  const isChancy = (check?.replay?.commands.length ?? 0) > 0;
  const confusion = isChancy ? undefined : indistinct(cases);
  const findings = [
    worked || !hasPlayed ? undefined : fewWins(log, progress),
    unrepeatable(check, progress),
    unreadText(cases),
    // No rules can fit games that look alike and are not, but a few of those may go well by chance.
    confusion ?? overfit(check, learned, cases),
  ].filter((one) => one !== undefined);
  if (check && findings.length === 0) findings.push(worked ? FINE : unexplained(check));
  return {
    worked,
    verdict: verdictOf(log, checkpoint.check),
    check: check && { ...checkSchema.parse(check), scores: check.scores },
    findings,
    steps: stepsOf(log, progress, check),
    times: check && timesOf(folder, check),
  };
}
