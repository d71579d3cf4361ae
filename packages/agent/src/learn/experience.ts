import type { Episode, Perceiver } from "@explorer/core";
import type { Describer } from "../episode/describer.js";
import { type Case, casesOf } from "./cases.js";
import { assignCredit, noteTools, type Tools } from "./credit.js";
import { replay } from "./replay.js";

/** The games that share an objective. */
export interface Family {
  readonly id: number;
  readonly words: readonly string[];
  episodes: number;
  /** Whether reading something has helped in them. */
  reads: boolean;
}

/** Identical cases, counted. */
export interface CountedCase extends Case {
  readonly family: Family;
  count: number;
}

/** All that training has shown. It grows with the variety of the games, not with the number of episodes. */
export class Experience {
  readonly verbs = new Set<string>();
  /** The verbs that go with each place. */
  readonly placeVerbs = new Map<string, Set<string>>();
  /** For each verb, the words between its two arguments. */
  readonly links = new Map<string, string>();
  private readonly knownFamilies = new Map<string, Family>();
  private readonly counted = new Map<string, CountedCase>();
  private readonly tools: Tools = new Map();

  constructor(
    private readonly perceiver: Perceiver,
    private readonly describer: Describer,
  ) {}

  get families(): Family[] {
    return [...this.knownFamilies.values()];
  }

  /** Where reading matters, what was done in ignorance says nothing about the rules. */
  get cases(): CountedCase[] {
    return [...this.counted.values()].filter(({ unread, family }) => !unread || !family.reads);
  }

  record(episode: Episode): void {
    const replayed = replay(episode, this.perceiver, this.describer);
    const { steps, objectiveWords: words } = replayed;
    noteTools(steps, this.tools);
    const credited = assignCredit(steps, this.tools);
    const family = this.knownFamilies.get(words.join(" ")) ?? {
      id: this.knownFamilies.size,
      words,
      episodes: 0,
      reads: false,
    };
    this.knownFamilies.set(words.join(" "), family);
    family.episodes++;
    family.reads ||= steps.some(({ effect }, index) => credited.has(index) && effect.informed.length > 0);
    for (const verb of replayed.verbs) this.verbs.add(verb);
    for (const {
      effect: { action, inHand },
    } of steps) {
      const [first = "", second] = action.args;
      if (!inHand || second === undefined || this.links.has(action.verb)) continue;
      const link = action.command.slice(action.verb.length + first.length + 1, -second.length).trim();
      if (/^[a-z]+( [a-z]+)?$/.test(link)) this.links.set(action.verb, link);
    }
    for (const { profile, verbs } of replayed.places) {
      this.placeVerbs.set(profile.name, new Set([...(this.placeVerbs.get(profile.name) ?? []), ...verbs]));
    }
    for (const found of casesOf(replayed, credited, this.describer)) {
      const { verb, subject, target, facts, outcome, tried, placing, unread } = found;
      const key = [
        family.id,
        verb,
        subject?.id,
        target?.id,
        outcome,
        tried,
        placing,
        unread,
        facts.map(({ predicate }) => predicate),
      ].join("\n");
      const known = this.counted.get(key);
      if (known) known.count++;
      else this.counted.set(key, { ...found, family, count: 1 });
    }
  }
}
