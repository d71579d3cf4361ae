import type { Mention, Step, Text } from "@explorer/core";
import { type Effect, isPaid, prepares, subjectOf } from "./effect.js";
import { isDirection } from "./room-map.js";

/** A step that is waiting to be carried out, and the number of commands that had been given when its turn came. */
export interface Pending {
  readonly step: Step;
  readonly since: number;
}

const covers = ({ referents }: Mention, names: readonly string[]): boolean =>
  referents.some((name) => names.includes(name));

/** A step about nothing that is known may be mere chatter. */
const isVague = ({ mentions }: Step): boolean => mentions.every(({ referents }) => referents.length === 0);

/**
 * How far the steps of one text have been carried out. Whether picking a thing up carries out a step about it
 * depends on the game, so there are two counts, and the learner chooses: `next` moves on with any action on the
 * step's things, and `due` only with one that pays or is no mere preparation.
 */
export class Agenda {
  private place = 0;
  private placeSince = 0;
  private open: Step[] = [];
  private openSince = 0;
  private taken = 0;
  /** Where the last step left off. A direction means something only there. */
  private room: string | undefined;
  /** The directions that are left, and the room that the others have led to. */
  private readonly route: string[];
  private readonly hasRoute: boolean;
  private reached: string | undefined;

  /** `isThing` tells things from rooms, and `verbs` are those of the game. */
  constructor(
    readonly text: Text,
    private readonly isThing: (name: string) => boolean,
    private readonly verbs: ReadonlySet<string>,
  ) {
    this.restart(text.since);
    this.route = text.steps.flatMap(
      ({ mentions }) => mentions.find(({ name }) => isDirection(name))?.name ?? [],
    );
    this.hasRoute = this.route.length > 0;
  }

  get next(): Pending | undefined {
    const step = this.text.steps[this.place];
    return step && { step, since: this.placeSince };
  }

  get due(): Pending | undefined {
    return this.open[0] && { step: this.open[0], since: this.openSince };
  }

  get final(): Step | undefined {
    return this.open.at(-1);
  }

  /** The first of its directions that has not been followed, whatever other steps come before, if it leads on from here. */
  headingFrom(here: string): string | undefined {
    return here === this.reached ? this.route[0] : undefined;
  }

  /** The room that its directions lead to, once they have all been followed. */
  get destination(): string | undefined {
    return this.hasRoute && this.route.length === 0 ? this.reached : undefined;
  }

  /** Whether a name means here what the text meant by it. */
  applies(name: string, here: string): boolean {
    return !isDirection(name) || here === this.room;
  }

  /** Takes in the effects that it has not seen. */
  follow(effects: readonly Effect[], here: string): void {
    this.room ??= effects[this.taken]?.room ?? here;
    this.reached ??= this.room;
    for (; this.taken < effects.length; this.taken++) {
      const effect = effects[this.taken] as Effect;
      if (effect.moved && subjectOf(effect.action) === this.headingFrom(effect.room)) {
        this.route.shift();
        this.reached = effects[this.taken + 1]?.room ?? here;
      }
      // A text that says the same again after all of it was done asks for it again.
      if (this.taken + 1 === this.text.turn && this.open.length === 0) this.restart(this.text.turn, -1);
      else if (
        !effect.idle &&
        !(effect.moved && isDirection(subjectOf(effect.action)) && effect.room !== this.room)
      )
        this.note(effect);
      if (Math.max(this.placeSince, this.openSince) === this.taken + 1)
        this.room = effects[this.taken + 1]?.room ?? here;
    }
  }

  private restart(turn: number, offset = 0): void {
    [this.place, this.placeSince, this.openSince, this.taken] = [0, turn, turn, turn + offset];
    this.open = [...this.text.steps];
  }

  private note(effect: Effect): void {
    const { steps } = this.text;
    const paid = isPaid(effect);
    const isReachable = (place: number): boolean =>
      place >= this.place && (paid || steps.slice(this.place, place).every(isVague));
    const reached = steps.findIndex((step, place) => isReachable(place) && this.carriesOut(effect, step));
    if (reached >= 0) [this.place, this.placeSince] = [reached + 1, this.taken + 1];
    if (!paid && prepares(effect) && !effect.moved) return;
    const settled = this.open.findIndex((step) => this.carriesOut(effect, step));
    if (settled < 0 || (settled > 0 && effect.moved)) return;
    this.open.splice(settled, 1);
    if (settled === 0) this.openSince = this.taken + 1;
  }

  private carriesOut(effect: Effect, { mentions, words }: Step): boolean {
    const { verb, args } = effect.action;
    const names = [subjectOf(effect.action), ...args];
    if (isPaid(effect) || (effect.moved && args.length > 0))
      return mentions.some((one) => covers(one, names));
    const things = mentions.filter((one) => covers(one, names) || one.referents.some(this.isThing));
    if (!things.some((one) => covers(one, names.slice(0, 1)))) return false;
    if (!prepares(effect))
      return things.length > 1 && args.length > 1
        ? things.filter((one) => covers(one, names)).length > 1
        : true;
    const spellsAnother = !words.includes(verb) && words.some((word) => this.verbs.has(word));
    return !spellsAnother && things.every((one) => covers(one, names));
  }
}
