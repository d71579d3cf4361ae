import { type Effect, isDeed, isPaid, prepares } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";

/**
 * Why a step counts as right. It `paid`; a right step `needed` it; or it is `suspected` of having been needed, because
 * it changed something before a reward. `serves` is the step that it was needed for in the end.
 */
export interface Credit {
  readonly kind: "paid" | "needed" | "suspected";
  readonly serves: number;
}

export interface Clues {
  /** The nouns of the things that a verb needs in hand. */
  toolsOf(verb: string): readonly string[];
  /** Whether some text or relation pointed to the step. */
  isHinted(step: number): boolean;
}

/** Reward shaping: the steps that paid, and those that such a step may have depended on. */
export function assignCredit(memory: EpisodeMemory, clues: Clues): Map<number, Credit> {
  const { effects } = memory;
  const credits = new Map<number, Credit>();
  const headOf = (name: string): string => memory.percept.things.get(name)?.head ?? name;
  const credit = (index: number, kind: Credit["kind"], serves = index): void => {
    const effect = effects[index];
    if (!effect || credits.has(index) || forfeits(effects, index)) return;
    credits.set(index, isPaid(effect) ? { kind: "paid", serves: index } : { kind, serves });
    const { verb, args, command } = effect.action;
    const latest = (test: (earlier: Effect) => boolean): number =>
      effects.findLastIndex((one, at) => at < index && test(one));
    // The way from one step to the next is found afterwards, without its loops.
    const need = (at: number): void => {
      if (!effects[at]?.moved)
        credit(
          at,
          kind === "suspected" ? kind : "needed",
          prepares(effect) ? credits.get(index)?.serves : index,
        );
    };
    for (const name of effect.held) {
      if (args.includes(name) || effect.consumed.includes(name) || clues.toolsOf(verb).includes(headOf(name)))
        need(latest(({ acquired }) => acquired.includes(name)));
    }
    // A place for things is first named when anything is picked up, so that was no way of finding it.
    for (const name of args)
      need(
        latest(
          ({ revealed, acquired }) => revealed.includes(name) && (name === args[0] || acquired.length === 0),
        ),
      );
    // What was refused, and then worked, needed the last thing that changed in between.
    const refused = latest(
      ({ action, idle, room }) => idle && action.command === command && room === effect.room,
    );
    const change = latest(
      ({ altered, moved, acquired, released }) => altered && !moved && !released && acquired.length === 0,
    );
    if (refused >= 0 && change > refused) need(change);
    const enabler = latest(({ enabled }) => enabled.some((action) => action.command === command));
    const earlier = effects[enabler];
    const [subject = ""] = earlier?.action.args ?? [];
    // Freeing a hand is left to the planner. Shutting is no step towards opening.
    const freed =
      (earlier?.released || earlier?.consumed.includes(subject)) &&
      (effect.acquired.length > 0 || subject === args[0]);
    // The first of several deeds to a thing may have opened the way, and still not be the one that counted.
    const isOneOfSeveral =
      effects.filter(
        (one, at) =>
          at >= enabler && at < index && isDeed(one) && !isPaid(one) && one.action.args[0] === subject,
      ).length > 1;
    if (
      !freed &&
      !isOneOfSeveral &&
      !(
        effect.undid.includes(earlier?.action.command ?? "") &&
        !isPaid(effect) &&
        effect.action.args.length > 0 &&
        earlier?.acquired.length === 0
      )
    )
      need(enabler);
  };
  effects.forEach((effect, index) => {
    if (isPaid(effect)) credit(index, "paid");
  });
  const last = effects.findLastIndex(isPaid);
  for (let index = last - 1; index >= 0; index--)
    if (isSuspect(effects, index, last, clues)) credit(index, "suspected");
  for (let size = -1; size !== credits.size; ) {
    size = credits.size;
    for (const [move, next] of movesBetween(effects, credits))
      credit(
        move,
        credits.get(next)?.kind === "suspected" ? "suspected" : "needed",
        credits.get(next)?.serves ?? next,
      );
  }
  // A way that is on the route was right the first time too, even if the agent strayed and had to come back.
  for (const [index, { kind, serves }] of [...credits]) {
    const { moved, room, action } = effects[index] as Effect;
    const first = effects.findIndex((one) => one.room === room && one.action.command === action.command);
    if (moved && kind !== "paid" && !credits.has(first)) credits.set(first, { kind, serves });
  }
  return credits;
}

/** Whether a step gives back what its thing has earned. That is never right, though it lets the reward be won again. */
function forfeits(effects: readonly Effect[], index: number): boolean {
  const { reward, action } = effects[index] as Effect;
  return (
    reward < 0 &&
    effects.some((one, at) => at < index && isPaid(one) && one.action.args[0] === action.args[0])
  );
}

/** Whether a step changed something that still stood when a later one paid. */
function isSuspect(effects: readonly Effect[], index: number, last: number, clues: Clues): boolean {
  const effect = effects[index] as Effect;
  const [subject = ""] = effect.action.args;
  const later = effects.slice(index + 1, last + 1);
  if (effect.reward < 0 || effect.moved || (effect.action.verb === "drop" && later[0]?.acquired.length))
    return false;
  if (effect.acquired.includes(subject)) {
    const kept = later.every(({ held }) => held.includes(subject));
    // A last step that uses something in hand has its reason, and what else is carried is mere luggage.
    const { won, held, action } = effects[last] as Effect;
    return kept && won && !action.args.some((name) => held.includes(name)) && clues.isHinted(index);
  }
  // Where the same verb pays along the way, a use that does not was a mistake.
  const paysAlready = effects.some(
    (one, at) => at < last && isPaid(one) && one.action.verb === effect.action.verb,
  );
  const paysElsewhere = later.some(
    (one) => isPaid(one) && one.action.command === effect.action.command && one.room !== effect.room,
  );
  if (!isDeed(effect) || paysAlready || paysElsewhere) return false;
  const won = effects[last]?.won === true;
  if (effect.released || effect.consumed.includes(subject))
    return won && !later.some(({ acquired }) => acquired.includes(subject)) && clues.isHinted(index);
  if (effect.undid.length > 0 || later.some(({ undid }) => undid.includes(effect.action.command)))
    return false;
  const failedBefore = ({ action }: Effect): boolean =>
    effects.slice(0, index).some((one) => one.action.command === action.command && !isPaid(one));
  return (
    (won && clues.isHinted(index)) ||
    later.some((one) => isPaid(one) && (one.action.args.includes(subject) || failedBefore(one)))
  );
}

/** The moves that lead from each right or informative step to the next, each with that next step. */
function movesBetween(
  effects: readonly Effect[],
  credits: ReadonlyMap<number, Credit>,
): [move: number, next: number][] {
  const moves: [number, number][] = [];
  const last = Math.max(...credits.keys());
  let path: number[] = [];
  effects.forEach((effect, index) => {
    if (index > last) return;
    const credit = credits.get(index);
    if (effect.moved && credit?.kind !== "paid") {
      const loop = path.findIndex((at) => effects[at]?.room === effects[index + 1]?.room);
      const direct = path.findIndex((at) => effects[at]?.trips.includes(effect.action.command));
      path = loop >= 0 ? path.slice(0, loop) : [...(direct >= 0 ? path.slice(0, direct) : path), index];
    } else if (credit || effect.informed) {
      for (const move of path) moves.push([move, index]);
      path = [];
    }
  });
  return moves;
}
