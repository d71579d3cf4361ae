import type { Atom } from "@explorer/core";
import type { Describer, Profile } from "../episode/describer.js";
import { actionKey, type Replay, type Sighting } from "./replay.js";

/**
 * What became of an action.
 * - `paid`: it was rewarded. `helped`: a rewarded action depended on it. These are the positive examples.
 * - `lost`: it lost the game. `failed`: it was refused, punished, or put a thing in the wrong place.
 * - `needless`: the game was won without it, or the thing earned its reward somewhere else.
 * - `fruitless`: it earned nothing in a game that was not won, where it might still have helped.
 */
export type Outcome = "paid" | "helped" | "lost" | "failed" | "needless" | "fruitless";

/** The raw material of an example. */
export interface Case {
  /** Null for a place that was passed over, whichever verb goes with it. */
  readonly verb: string | null;
  readonly subject: Profile | null;
  readonly target: Profile | null;
  /** The situation and, where a place is chosen, how the thing relates to it. */
  readonly facts: readonly Atom[];
  readonly outcome: Outcome;
  readonly tried: boolean;
  /** Whether it is about where to put a thing down. */
  readonly placing: boolean;
  /** Whether it comes from before anything was read, and would have looked different afterwards. */
  readonly unread: boolean;
}

/** Labels the actions of an episode, those taken and those passed over. */
export function casesOf(episode: Replay, credited: ReadonlySet<number>, describer: Describer): Case[] {
  const { steps } = episode;
  const readAt = steps.findIndex(({ effect }) => effect.informed.length > 0);
  const readAbout = new Set(steps.flatMap(({ effect }) => effect.informed));
  const isUnread = ({ step }: Sighting): boolean => readAt < 0 || step < readAt;
  const lastUse = new Map<string, number>();
  const triedAs = new Set<string>();
  const placed = new Set<string>();
  steps.forEach(({ sighting }, index) => {
    if (sighting && credited.has(index)) lastUse.set(actionKey(sighting), index);
  });

  const cases: Case[] = [];
  const takingVerbs = new Set(
    steps.flatMap(({ effect }) => (effect.acquired.length > 0 ? [effect.action.verb] : [])),
  );
  steps.forEach(({ sighting, effect, placements, held }, index) => {
    if (!sighting) return;
    const { verb, subject, target, situation } = sighting;
    triedAs.add(`${actionKey(sighting)}\n${subject?.id}`);
    // Full hands refuse anything, so that says nothing about the thing.
    if (!effect.changed && !effect.inHand && held.length > 0 && takingVerbs.has(verb)) return;
    const placing = effect.released && subject !== null && target !== null;
    const relate = (place: Profile): Atom[] =>
      subject ? describer.relations(subject, place, placements.get(place.name)) : [];
    let outcome: Outcome = episode.won ? "needless" : "fruitless";
    if (effect.lost) outcome = "lost";
    else if (effect.reward > 0 || effect.won) outcome = "paid";
    else if (credited.has(index)) outcome = "helped";
    else if (effect.reward < 0 || placing || (!effect.changed && effect.informed.length === 0))
      outcome = "failed";
    else if ((lastUse.get(actionKey(sighting)) ?? -1) > index) return;
    // The planner opens a place when a rule wants to use it, so only what opening reveals makes it a rule.
    if (outcome === "helped" && verb === "open" && !revealedSomethingUsed(episode, index, credited))
      outcome = "needless";
    const positive = outcome === "paid" || outcome === "helped";
    const unread = isUnread(sighting) && (!positive || readAt < 0 || readAbout.has(subject?.name ?? ""));
    cases.push({
      verb,
      subject,
      target,
      facts: placing ? relate(target) : situation,
      outcome,
      tried: true,
      placing,
      unread,
    });
    if (!placing || outcome !== "paid") return;
    placed.add(subject.name);
    const triedPlaces = new Set(
      steps.map((other) =>
        other.sighting?.subject?.name === subject.name ? other.sighting.target?.name : null,
      ),
    );
    for (const { profile } of episode.places) {
      if (triedPlaces.has(profile.name)) continue;
      cases.push({
        verb: null,
        subject,
        target: profile,
        facts: relate(profile),
        outcome: "needless",
        tried: false,
        placing,
        unread,
      });
    }
  });

  for (const sighting of episode.offered) {
    const { verb, subject, target, situation, step } = sighting;
    const key = actionKey(sighting);
    const settled = episode.won || (subject !== null && placed.has(subject.name));
    if (!settled || triedAs.has(`${key}\n${subject?.id}`) || (lastUse.get(key) ?? -1) >= step) continue;
    if (target && placed.has(subject?.name ?? "")) continue;
    cases.push({
      verb,
      subject,
      target,
      facts: situation,
      outcome: "needless",
      tried: false,
      placing: false,
      unread: isUnread(sighting),
    });
  }
  return cases;
}

function revealedSomethingUsed({ steps }: Replay, index: number, credited: ReadonlySet<number>): boolean {
  const revealed = steps[index]?.effect.revealed ?? [];
  return steps.some(
    ({ effect }, at) => credited.has(at) && effect.action.args.some((name) => revealed.includes(name)),
  );
}
