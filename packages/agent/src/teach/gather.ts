import type { Program } from "../act/program.js";
import { type Action, templatesFor } from "../state/actions.js";
import { play } from "./judge.js";
import type { Lesson } from "./lesson.js";
import type { GameRecord, Progress } from "./progress.js";
import { lessonsFromRewards, type Trace } from "./rewards.js";
import { noteWin, type Round } from "./round.js";
import type { Bench } from "./search.js";
import { type Study, study } from "./study.js";
import { TUNING } from "./tuning.js";

interface FactRound extends Round {
  load(text: string): Promise<Program>;
  lengthOf(record: GameRecord): number;
}

const MOST_DISPUTED = 20;
const NO_LIMIT = Number.POSITIVE_INFINITY;

/** Picks the games, sorts them by size, holds some back, and sees whether they repeat. */
export async function survey(round: FactRound): Promise<void> {
  const { options, simulator } = round;
  const sizes: { game: number; size: number }[] = [];
  const actions: (readonly Action[])[] = [];
  const program = await round.load("");
  try {
    for (const game of round.pick(TUNING.games)) {
      const graph = simulator.graphOf(game, simulator.repeats ? "history" : "none");
      const { state } = await simulator.start(graph);
      actions.push(state.choices);
      if (!state.isOver) sizes.push({ game, size: state.facts.length + state.commands.length });
      if (sizes.length > TUNING.probes.games || !simulator.repeats) continue;
      const limits = { steps: Math.min(options.maxSteps, TUNING.probes.steps), faults: NO_LIMIT };
      const { steps } = await play(simulator, program, graph, limits);
      await simulator.replay(graph, steps);
      if (await simulator.restoresAlong(steps)) continue;
      round.progress.restores = false;
      options.warn(
        `In ${options.games.names[game]}, a step after restore() gave another state than it did before the snapshot. Training replays commands instead, which takes more steps.`,
      );
    }
  } finally {
    round.progress.templates = templatesFor(actions.flat());
    round.enrol(sizes);
  }
}

/** Labels states of the games in which the rules fail, the smallest first, and then of the others. */
export async function gather(round: FactRound): Promise<void> {
  const { options, progress, simulator, random } = round;
  const bench: Bench = {
    simulator,
    random,
    maxSteps: options.maxSteps,
    program: await round.load(progress.current),
  };
  const queue = round.fitted.sort(
    (one, other) => Number(other.isFaulty) - Number(one.isFaulty) || one.studies - other.studies,
  );
  // A game that does not repeat is new at each visit.
  const visits = simulator.repeats
    ? queue.length
    : Math.max(queue.length, TUNING.lessons / TUNING.states.known / 2);
  for (let visit = 0, misses = 0; visit < visits && queue.length > 0 && simulator.left > 0; visit++) {
    const record = queue[visit % queue.length] as GameRecord;
    const result: Study = { lessons: [], isExact: false };
    const isSmall =
      simulator.repeats && misses < TUNING.exhaust.misses && record.size <= (progress.small ?? record.size);
    await simulator.allow(simulator.left, () =>
      simulator.repeats ? solve(round, bench, record, isSmall, result) : sample(bench, record, result),
    );
    record.studies++;
    if (isSmall && !result.isExact && ++misses === TUNING.exhaust.misses) progress.small = record.size;
    keep(
      progress,
      result.lessons.map((lesson) => ({ ...lesson, game: record.game })),
    );
  }
}

async function solve(
  round: FactRound,
  bench: Bench,
  record: GameRecord,
  isSmall: boolean,
  result: Study,
): Promise<void> {
  const graph = round.simulator.graphOf(record.game);
  const exact = round.progress.lessons.filter(({ isExact }) => isExact);
  const hasDeadEnds =
    exact.length < TUNING.exhaust.evidence ||
    exact.some(({ labels }) => labels.some(([, label]) => label === "harmful"));
  const lessons = TUNING.states.known * (round.progress.lessons.length < TUNING.lessons / 3 ? 2 : 1);
  const steps = round.steps * TUNING.round.searchShare * (record.shortest === null ? 2 ** record.studies : 1);
  try {
    await study(
      bench,
      graph,
      { steps, length: round.lengthOf(record), lessons, isSmall, hasDeadEnds },
      result,
    );
  } finally {
    if (graph.isWon) noteWin(record, graph.root?.plan.length ?? 0);
  }
}

/** Without a way back to a state, episodes with some random steps are all that can be had. */
async function sample(
  { simulator, program, random, maxSteps }: Bench,
  record: GameRecord,
  result: Study,
): Promise<void> {
  const graph = simulator.graphOf(record.game);
  const traces: Trace[] = [];
  try {
    while (traces.length < TUNING.rewards.episodes) {
      const { start, steps, won } = await play(simulator, program, graph, {
        steps: Math.min(maxSteps, TUNING.rewards.steps),
        faults: NO_LIMIT,
        interfere: (state) => (random.next() < TUNING.rewards.noise ? random.pick(state.choices) : undefined),
      });
      traces.push({
        states: [start, ...steps.map(({ to }) => to.state)],
        commands: steps.map(({ action }) => action.command),
      });
      if (won) noteWin(record, steps.length);
    }
  } finally {
    result.lessons.push(...lessonsFromRewards(traces, random, TUNING.states.known));
  }
}

/** A state's newer labels replace its older ones, but for those of loops, which only the rules of their time could show. Past the limit the oldest go, and first those that are not certain. */
function keep(progress: Progress, fresh: readonly Lesson[]): void {
  const isSame = (one: Lesson, other: Lesson): boolean =>
    one.facts.length === other.facts.length && one.facts.every((fact, place) => fact === other.facts[place]);
  const hasLoop = ({ labels }: Lesson): boolean => labels.some(([, label]) => label === "circular");
  const kept = progress.lessons.filter((old) => hasLoop(old) || !fresh.some((lesson) => isSame(lesson, old)));
  const disputed = progress.lessons.filter((old) =>
    fresh.some(
      (one) => one.game !== old.game && isSame(one, old) && String(one.labels) !== String(old.labels),
    ),
  );
  progress.disputed = [...progress.disputed, ...disputed].slice(-MOST_DISPUTED);
  const lessons = [...kept, ...fresh.filter((lesson) => !kept.some((old) => isSame(lesson, old)))];
  while (lessons.length > TUNING.lessons) {
    const older = lessons.slice(0, lessons.length / 2);
    const doubtful =
      [false, true]
        .map((isExact) => older.findIndex((lesson) => lesson.isExact === isExact && !hasLoop(lesson)))
        .find((place) => place >= 0) ?? 0;
    lessons.splice(doubtful, 1);
  }
  progress.lessons = lessons;
}
