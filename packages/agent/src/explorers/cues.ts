import type { Parser } from "@explorer/core";
import type { Experience } from "../study/experience.js";
import { TUNING } from "../study/tuning.js";
import type { Memory } from "../text/memory.js";
import { kindOf, nounOf } from "../text/names.js";
import type { Deed } from "../text/scene.js";

const { cues: CUES, distrust: DISTRUST } = TUNING.online;
/** Marks the mention that comes after as many as there have been rewards. */
const IN_TURN = "in turn:";

/**
 * A naive Bayes estimate of whether a deed will do no harm and pay. Its cues are the words before its thing in the
 * objective and in what was read, and the verbs that have been done to that thing.
 */
export class Cues {
  private readonly cues = new Map<string, Set<string>>();
  private readonly paid: readonly Deed[];
  private readonly isUnlisted: boolean;

  constructor(
    private readonly experience: Experience,
    parse: Parser,
    { scene, events, names, isUnlisted }: Memory,
  ) {
    this.isUnlisted = isUnlisted;
    const add = (thing: string, cue: string): void =>
      void this.cues.set(thing, (this.cues.get(thing) ?? new Set()).add(cue));
    const texts = new Map([["", scene.objective]]);
    for (const { verb, args, command, answer, reward } of events) {
      if (experience.knowHow.does(verb, "inform")) texts.set(command, answer);
      else if (args[0] && reward > 0) add(args[0], `after ${verb}`);
    }
    this.paid = events.filter(({ reward }) => reward > 0);
    const turn = this.paid.length;
    for (const text of texts.values()) {
      const mentions = parse(text, { names, isValue: () => false }).flatMap(({ phrases }) =>
        phrases.flatMap(({ referents, isThing }, place) => {
          const before = phrases.slice(0, place).findLast((one) => !one.isThing)?.text ?? "";
          return isThing ? [{ referents, before }] : [];
        }),
      );
      for (const [place, { referents, before }] of mentions.entries())
        for (const thing of referents) {
          add(thing, before);
          if (place === turn) add(thing, `${IN_TURN} ${before}`);
        }
    }
  }

  chanceOf(deed: Deed): number {
    const rate = (prior: number, ...key: string[]): number =>
      (this.experience.tally("cue paid", ...key) + CUES.doubt * prior) /
      (this.experience.tally("cued", ...key) + CUES.doubt);
    const [goal, cues] = [goalOf(deed), this.cuesOf(deed)];
    const base = Math.max(CUES.prior, rate(CUES.prior, goal));
    const rates = cues.map((cue) =>
      rate(cue === deed.verb ? 1 : cue.startsWith(IN_TURN) ? Math.sqrt(base) : base, goal, cue),
    );
    // Until a goal has paid, no cue can be blamed, and the least tried one may be what asks for it.
    if (this.experience.tally("cue paid", goal) === 0) return Math.max(...rates);
    const lifts = rates.map((one) => one / base);
    // Cues come together, so only the best and the worst count.
    return Math.min(1, base * Math.max(1, ...lifts) * Math.min(1, ...lifts));
  }

  /**
   * Without a list of commands, only its name tells anything of a thing that no text mentions. Far below 1 if that
   * has been tried and has never paid.
   */
  trustIn(deed: Deed): number {
    const key = this.nameOf(deed);
    if (!key) return 1;
    const tries = this.experience.tally("named", ...key);
    const paid = this.experience.tally("name paid", ...key);
    return paid > 0 ? paid / tries : DISTRUST.each ** Math.min(tries, DISTRUST.most);
  }

  /** Call it on the cues from before the deed. */
  note(deed: Deed, hasPaid: boolean): void {
    const key = this.nameOf(deed);
    for (const what of hasPaid ? ["named", "name paid"] : ["named"])
      if (key) this.experience.count(what, ...key);
    for (const what of hasPaid ? ["cued", "cue paid"] : ["cued"])
      for (const cue of [[], ...this.cuesOf(deed).map((one) => [one])])
        this.experience.count(what, goalOf(deed), ...cue);
  }

  /** A verb may be due several times, each with another thing. */
  private nameOf(deed: Deed): string[] | undefined {
    const [thing = ""] = deed.args;
    const turn = this.paid.filter(({ verb }) => verb === deed.verb).length;
    return this.isUnlisted && !this.cues.has(thing) ? [goalOf(deed), String(turn), kindOf(thing)] : undefined;
  }

  private cuesOf({ args }: Deed): string[] {
    return [...(this.cues.get(args[0] ?? "") ?? [""])];
  }
}

const goalOf = ({ verb, args: [, second] }: Deed): string =>
  second === undefined ? verb : `${verb} ${nounOf(second)}`;
