import type { List } from "../induce/decision-list.js";
import type { Induction } from "../induce/induction.js";
import type { Play } from "./judge.js";
import type { GameRecord } from "./progress.js";
import type { Round } from "./round.js";
import { TUNING } from "./tuning.js";

const priceOf = (list: List): number =>
  list.reduce((sum, { size }) => sum + size + 1, 0) * TUNING.cost.condition;
const mean = (values: readonly number[]): number =>
  values.reduce((sum, one) => sum + one, 0) / Math.max(1, values.length);

/** Labels cannot tell a detour from a loop, and play can. So the changes that the labels like best are tried in play. */
export async function refine(
  round: Round,
  induction: Induction,
  starts: readonly [List, ...List[]],
): Promise<List> {
  const fitted = round.random.shuffle(round.fitted);
  const faulty = fitted.filter(({ isFaulty }) => isFaulty).slice(0, TUNING.trials.games / 2);
  const records = [...new Set([...faulty, ...fitted])].slice(0, TUNING.trials.games);
  let best = { list: starts[0], costs: new Map<GameRecord, number>() };
  const tried = new Set<string>();

  async function isAdopted(list: List): Promise<boolean> {
    const key = list.map((rule) => rule.key).join("\n");
    if (tried.has(key) || tried.size >= TUNING.trials.changes) return false;
    tried.add(key);
    const program = await round.load(induction.textOf(list, round.frame));
    const costs = new Map<GameRecord, number>();
    let lead = (priceOf(best.list) - priceOf(list)) * records.length;
    // The games that went worst come first, so that a change which falls behind can be given up early.
    const excess = (record: GameRecord): number =>
      (best.costs.get(record) ?? 0) - Math.log(1 + (record.shortest ?? 0));
    for (const record of records.toSorted((one, other) => excess(other) - excess(one))) {
      const { cost } = await round.play(program, record);
      costs.set(record, cost);
      lead += (best.costs.get(record) ?? Number.POSITIVE_INFINITY) - cost;
      if (lead < -TUNING.trials.deficit * (1 - costs.size / records.length)) return false;
    }
    if (lead > 0) best = { list, costs };
    return lead > 0;
  }

  await round.simulator.allow(Math.min(round.steps, round.simulator.left) / 2, async () => {
    for (const list of starts) await isAdopted(list);
    for (let isBetter = true; isBetter; ) {
      isBetter = false;
      for (const list of induction.lists.neighbours(best.list, induction.pool, TUNING.trials.kinds)) {
        isBetter = await isAdopted(list);
        if (isBetter) break;
      }
    }
  });
  return best.list;
}

/** Plays the round's policy in every game, and keeps it if it is the best so far. Gives the plays that it is reported by. */
export async function check(round: Round, list: List): Promise<Play[]> {
  const { progress, simulator } = round;
  const program = await round.load(progress.current);
  const plays = new Map<GameRecord, Play>();
  await simulator.allow(simulator.left, async () => {
    for (const record of progress.records) {
      const played = await round.play(program, record);
      plays.set(record, played);
      record.isFaulty = played.faults > 0 || played.score < 1 || !played.won;
    }
  });
  if (plays.size < Math.max(1, progress.records.length)) {
    // With no budget left to judge by, only a policy that has no rival is taken on trust.
    if (progress.check === null) progress.policy = progress.current;
    return [];
  }
  const all = [...plays.values()];
  const heldBack = [...plays].filter(([{ isHeldBack }]) => isHeldBack).map(([, played]) => played);
  const judged = heldBack.length > 0 ? heldBack : all;
  const cost = mean([judged, all].map((some) => mean(some.map((played) => played.cost)))) + priceOf(list);
  const gain = (progress.cost ?? Number.POSITIVE_INFINITY) - cost;
  progress.idle = gain > TUNING.gain ? 0 : progress.idle + 1;
  if (gain > 0) {
    progress.policy = progress.current;
    progress.cost = cost;
    progress.check = {
      games: judged.length,
      isHeldBack: heldBack.length > 0,
      score: mean(judged.map(({ score }) => score)),
      won: mean(judged.map(({ won }) => Number(won))),
    };
  }
  return judged;
}
