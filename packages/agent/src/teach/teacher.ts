import { createRandom, type Episode } from "@explorer/core";
import { Induction } from "../induce/induction.js";
import type { InductionParts } from "../induce/proposer.js";
import type { PlayedEpisode } from "../playing.js";
import { FactTable } from "../state/facts.js";
import { StateReader } from "../state/state.js";
import { startingText } from "../study/text-progress.js";
import { TextRound } from "../study/text-round.js";
import { FactRound } from "./fact-round.js";
import { type Edge, IDENTITIES, type Position } from "./graph.js";
import type { Play } from "./judge.js";
import type { Lesson } from "./lesson.js";
import { type Progress, startingProgress } from "./progress.js";
import { lessonsFromRewards } from "./rewards.js";
import type { Round, TeacherOptions } from "./round.js";
import { Unrepeatable } from "./simulator.js";
import { check, refine } from "./trials.js";
import { TUNING } from "./tuning.js";

/**
 * One round of training: search and label, learn, and play. It changes `progress`, and gives some of the episodes
 * by which its policy was judged. Call it until `progress.stop` is set.
 */
export async function teachRound(
  options: TeacherOptions,
  progress: Progress,
): Promise<{ game: number; played: PlayedEpisode }[]> {
  const round = options.perceiver
    ? new TextRound(options, progress, options.perceiver)
    : new FactRound(options, progress);
  const { simulator } = round;
  const before = progress.used.steps;
  let plays: Play[] = [];
  async function spend<T>(purpose: keyof Progress["spent"], steps: number, work: () => Promise<T>) {
    const start = progress.used.steps;
    try {
      return await simulator.allow(steps, work);
    } finally {
      progress.spent[purpose] += progress.used.steps - start;
    }
  }
  try {
    if (progress.records.length === 0) await spend("survey", round.steps, () => round.survey());
    await spend("search", round.steps, () => round.gather());
    const induction = await round.induction();
    if (induction) plays = (await spend("play", simulator.left, () => learn(round, induction))) ?? [];
    else if (progress.check) progress.idle++;
    if (simulator.repeats) await spend("replays", simulator.left, () => confirm(round, plays));
    const patience = round.isWinning ? round.patience.winning : round.patience.losing;
    if (progress.idle >= patience) progress.stop = "no-gain";
    else if (simulator.left < TUNING.round.remainder * options.budget.steps || progress.used.steps === before)
      progress.stop = "budget";
  } catch (error) {
    if (!(error instanceof Unrepeatable)) throw error;
    startAgain(options, progress, error);
  } finally {
    await simulator.close();
  }
  progress.round++;
  const stride = Math.ceil(plays.length / TUNING.logged);
  return plays
    .filter((_, place) => place % stride === 0)
    .map((played) => ({ game: played.game, played: played.episode() }));
}

/** Plays some of the judged episodes again. A game whose chance is rare may have passed every earlier replay. */
async function confirm({ simulator }: Round, plays: readonly Play[]): Promise<void> {
  const paths = plays.map(({ steps }) => steps).filter(({ length }) => length > 0);
  for (
    let [turn, steps] = [0, 0];
    paths.length > 0 && steps < TUNING.probes.confirmed && turn < TUNING.plays;
    turn++
  ) {
    const path = paths[turn % paths.length] as Play["steps"];
    await simulator.replay((path[0] as Edge<Position>).from.graph, path);
    steps += path.length;
  }
}

async function learn(round: Round, induction: Induction): Promise<Play[]> {
  const { options, progress } = round;
  await induction.add(progress.pool);
  const last = await induction.add(progress.list);
  // A round that gained nothing may have lacked a rule that takes more search to find.
  const effort = round.isWinning ? 1 : 1 + progress.idle;
  const best = await induction.add(progress.best);
  const learned = await induction.learn(last, effort);
  await round.adapt((frame) => induction.textOf(learned, frame));
  const list = await refine(round, induction, [learned, last, best]);
  for (const warning of induction.warnings) options.warn(warning);
  const rivals = induction.lists.neighbours(list, induction.pool, TUNING.learning.kept).flat();
  progress.pool = [...new Set(rivals)].slice(0, TUNING.learning.kept).map(({ clause }) => clause);
  progress.list = list.map(({ clause }) => clause);
  progress.current = induction.textOf(list, round.frame);
  return check(round, induction.lists, list, best);
}

/** States were taken for one that are not, so the labels may be wrong. They are dropped, and states are told apart more finely. */
function startAgain({ warn, background }: TeacherOptions, progress: Progress, error: Unrepeatable): void {
  const identity = IDENTITIES[IDENTITIES.indexOf(error.identity) + 1];
  if (identity === "history")
    warn(`${error.message}. The facts leave out a part of the state, which a rule may need.`);
  if (identity === "none")
    warn(`${error.message}. The games do not repeat, so training goes on from their rewards alone.`);
  Object.assign(progress, startingProgress(background), {
    round: progress.round,
    used: progress.used,
    spent: progress.spent,
    difference: identity === "score" ? null : error.message,
    restores: progress.restores,
    identity,
    text: progress.text && startingText(),
  });
}

/** What logged play teaches, by its rewards and wins. `file` names it in errors. */
export function lessonsOfPlay(episodes: Iterable<Episode>, file: string): Lesson[] {
  const table = new FactTable();
  const traces = Array.from(episodes, ({ start, steps }, episode) => {
    const reader = new StateReader(table);
    const states = [start, ...steps.map(({ observation }) => observation)].map((seen, step) =>
      reader.read(seen, () => `${file}, at step ${step} of episode ${episode + 1},`),
    );
    return { states, commands: steps.map(({ command }) => command) };
  });
  return lessonsFromRewards(traces, createRandom("logged play"), TUNING.lessons);
}

/** The policy that fits some lessons best, with no play to judge it. */
export async function policyOfLessons(
  lessons: readonly Lesson[],
  parts: InductionParts,
  background?: string,
): Promise<{ policy: string; warnings: string[] }> {
  const induction = await Induction.from(lessons, parts, new FactTable());
  return {
    policy: induction.textOf(await induction.learn([]), { background }),
    warnings: [...induction.warnings],
  };
}
