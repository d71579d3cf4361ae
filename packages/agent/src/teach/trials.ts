import { shortenings } from "../induce/clause.js";
import type { Candidate, List, Lists } from "../induce/decision-list.js";
import type { Induction } from "../induce/induction.js";
import type { Play } from "./judge.js";
import type { GameRecord } from "./progress.js";
import type { Round } from "./round.js";
import { TUNING } from "./tuning.js";

const mean = (values: readonly number[]): number =>
  values.reduce((sum, one) => sum + one, 0) / Math.max(1, values.length);

/**
 * What a list is likely to cost in larger games, over what it costs in these. Each condition may hold here by chance,
 * so it has to save steps to be kept, and more of them if a slip would lose the game. A state in which the list does
 * harm, is silent or wastes steps will come up sooner or later.
 */
function riskOf(list: List, lists: Lists, { caution }: Round): number {
  const { condition, danger, harm, waste } = TUNING.cost;
  const rules = list.reduce(
    (sum, rule) =>
      sum + condition * (rule.size + 1) + (!rule.avoids && lists.canHarm(rule.verb) ? danger : 0),
    0,
  );
  return caution * rules + harm * lists.harms(list) + (waste * lists.waste(list)) / lists.labels.length;
}

/** Labels cannot tell a detour from a loop, nor what a detour is worth, and play can. So changes to the list are tried in play. */
export async function refine(
  round: Round,
  induction: Induction,
  starts: readonly [List, ...List[]],
): Promise<List> {
  const { lists } = induction;
  const fitted = round.random.shuffle(round.fitted);
  const faulty = fitted.filter(({ isFaulty }) => isFaulty).slice(0, TUNING.trials.games / 2);
  const records = [...new Set([...faulty, ...fitted])].slice(0, TUNING.trials.games);
  let best = { list: starts[0], plays: new Map<GameRecord, Play>(), isFaulty: true };
  const tried = new Set<string>();
  let count = 0;

  async function isAdopted(list: List, isCounted = true): Promise<boolean> {
    const key = list.map((rule) => rule.key).join("\n");
    if (tried.has(key) || count >= (best.isFaulty ? TUNING.trials.changes : TUNING.trials.polish))
      return false;
    tried.add(key);
    count += Number(isCounted);
    const play = await round.playerOf(induction.textOf(list, round.frame));
    const plays = new Map<GameRecord, Play>();
    let lead = (riskOf(best.list, lists, round) - riskOf(list, lists, round)) * records.length;
    // The games that went worst come first. A change that is not ahead once they are played is given up.
    const excess = (record: GameRecord): number =>
      (best.plays.get(record)?.cost ?? 0) - Math.log(1 + (record.shortest ?? 0));
    for (const record of records.toSorted((one, other) => excess(other) - excess(one))) {
      const [before, played] = [best.plays.get(record), await play(record)];
      plays.set(record, played);
      lead += (before?.cost ?? Number.POSITIVE_INFINITY) - played.cost;
      if (before?.isFaulty ? lead < -TUNING.trials.deficit : lead <= 0) return false;
    }
    if (lead > 0) best = { list, plays, isFaulty: [...plays.values()].some(({ isFaulty }) => isFaulty) };
    return lead > 0;
  }

  /** Faults are likeliest to be mended by what the labels like best. Without any, the least risk comes first. */
  function changes(): List[] {
    const all = lists.neighbours(best.list, induction.pool, TUNING.trials.kinds);
    if (best.isFaulty) return all;
    const ranked = all.map((list) => ({ list, risk: riskOf(list, lists, round) }));
    return ranked.sort((one, other) => one.risk - other.risk).map(({ list }) => list);
  }

  async function shorten(rule: Candidate): Promise<void> {
    for (const shorter of await induction.add(shortenings(rule.clause))) {
      const list = best.list.map((one) => (one === rule ? shorter : one));
      if (await isAdopted(list, false)) return shorten(shorter);
    }
  }

  await round.simulator.allow(Math.min(round.steps, round.simulator.left) / 2, async () => {
    for (const list of records.length > 0 ? starts : []) await isAdopted(list);
    for (const rule of records.length > 0
      ? best.list.filter(({ verb }) => round.doubtedVerbs.includes(verb))
      : [])
      await isAdopted(
        best.list.filter((one) => one !== rule),
        false,
      );
    for (const rule of round.doubtsConditions && records.length > 0 && !best.isFaulty ? best.list : [])
      if (!rule.avoids && !lists.canHarm(rule.verb)) await shorten(rule);
    for (let isBetter = records.length > 0; isBetter; ) {
      isBetter = false;
      for (const list of changes()) {
        isBetter = await isAdopted(list);
        if (isBetter) break;
      }
    }
  });
  return best.list;
}

/** Plays the round's policy in every game, and keeps it if it is better than the best so far. Gives the plays that it is reported by. */
export async function check(round: Round, lists: Lists, list: List, best: List): Promise<Play[]> {
  const { progress, simulator } = round;
  const play = await round.playerOf(progress.current);
  const plays = new Map<GameRecord, Play>();
  const isComplete = await simulator.allow(simulator.left, async () => {
    let faults = 0;
    for (const record of progress.records) {
      const played = record.isHeldBack || faults < round.faults ? await play(record) : undefined;
      if (played) plays.set(record, played);
      record.isFaulty = played?.isFaulty ?? true;
      faults += Number(record.isFaulty && !record.isHeldBack);
    }
    return plays.size > 0;
  });
  if (!isComplete) {
    // With no budget left to judge by, only a policy that has no rival is taken on trust.
    if (progress.check === null) progress.policy = progress.current;
    return [];
  }
  const all = [...plays.values()];
  const heldBack = [...plays].filter(([{ isHeldBack }]) => isHeldBack).map(([, played]) => played);
  const judged = heldBack.length > 0 ? heldBack : all;
  const cost = mean([judged, all].map((some) => mean(some.map((played) => played.cost))));
  const gain = (progress.cost ?? Number.POSITIVE_INFINITY) - cost;
  const isBetter = gain + riskOf(best, lists, round) - riskOf(list, lists, round) >= 0;
  progress.idle =
    isBetter && gain > (cost > TUNING.cost.failure / 2 ? round.gain : TUNING.gain) ? 0 : progress.idle + 1;
  if (isBetter) {
    [progress.policy, progress.best, progress.cost] = [progress.current, progress.list, cost];
    progress.check = {
      games: judged.length,
      isHeldBack: heldBack.length > 0,
      score: mean(judged.map(({ score }) => score)),
      won: mean(judged.map(({ wins }) => wins)),
    };
  }
  return judged;
}
