import type { Parser } from "@explorer/core";
import type { Experience } from "../study/experience.js";
import { TUNING } from "../study/tuning.js";
import type { Memory } from "../text/memory.js";
import { kindOf, nounOf } from "../text/names.js";
import type { Deed } from "../text/scene.js";

const { cues: CUES } = TUNING.online;
/** Marks the mention that comes after as many as there have been rewards. */
const IN_TURN = "in turn:";
/** The cues of a thing that no text mentions. */
const [UNTOLD, BY_KIND, CALLED] = ["", "by its kind:", "called:"];

/**
 * A naive Bayes estimate of whether a deed will do no harm and pay. Its cues are the words before its thing in the
 * objective and in what was read, and the verbs that have been done to that thing.
 */
export class Cues {
  private readonly cues = new Map<string, Set<string>>();
  private readonly paid: readonly Deed[];

  constructor(
    private readonly experience: Experience,
    parse: Parser,
    { scene, events, names }: Memory,
    private readonly isAsked: (thing: string) => boolean,
  ) {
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
    const [chance, name] = [this.byCues(deed), this.nameOf(deed)];
    // What only sounds like the kind that is asked for does so in every game, so one loss is enough.
    const doubt = this.isAsked(deed.args[0] ?? "") ? CUES.mistaken : CUES.doubt;
    return name === undefined ? chance : this.rate(chance, [goalOf(deed), name], doubt);
  }

  private rate(prior: number, key: readonly string[], doubt: number = CUES.doubt): number {
    const tally = (what: string): number => this.experience.tally(what, ...key);
    return (tally("cue paid") + doubt * prior) / (tally("cued") + doubt);
  }

  private byCues(deed: Deed): number {
    const [goal, cues] = [goalOf(deed), this.cuesOf(deed)];
    const base = Math.max(CUES.prior, this.rate(CUES.prior, [goal]));
    const rates = cues.map((cue) =>
      this.rate(cue === deed.verb ? 1 : cue.startsWith(IN_TURN) ? Math.sqrt(base) : base, [goal, cue]),
    );
    // Until a goal has paid, no cue can be blamed, and the least tried one may be what asks for it.
    if (this.experience.tally("cue paid", goal) === 0) return Math.max(...rates);
    const lifts = rates.map((one) => one / base);
    // Cues come together, so only the best and the worst count.
    return Math.min(1, base * Math.max(1, ...lifts) * Math.min(1, ...lifts));
  }

  /** Call it on the cues from before the deed. */
  note(deed: Deed, hasPaid: boolean): void {
    const cues = this.cuesOf(deed).concat(this.nameOf(deed) ?? []);
    for (const what of hasPaid ? ["cued", "cue paid"] : ["cued"])
      for (const cue of [[], ...cues.map((one) => [one])]) this.experience.count(what, goalOf(deed), ...cue);
  }

  private cuesOf({ args: [thing = ""] }: Deed): string[] {
    return [...(this.cues.get(thing) ?? [this.isAsked(thing) ? BY_KIND : UNTOLD])];
  }

  /** Where no text mentions a thing, its name is all that tells it from others. A verb may be due several times, each with another. */
  private nameOf(deed: Deed): string | undefined {
    const [thing = ""] = deed.args;
    const turn = this.paid.filter(({ verb }) => verb === deed.verb).length;
    return this.cues.has(thing) ? undefined : `${this.cuesOf(deed)} ${turn} ${CALLED} ${kindOf(thing)}`;
  }
}

const goalOf = ({ verb, args: [, second] }: Deed): string =>
  second === undefined ? verb : `${verb} ${nounOf(second)}`;
