import { TUNING } from "../tuning.js";
import { type Effect, type Intent, isDeed, isPaid, subjectOf } from "./effect.js";
import type { EpisodeMemory } from "./memory.js";

/** The last try of an action. The counters are as they stood after it. */
export interface Try {
  readonly count: number;
  readonly effect: Effect;
  readonly turn: number;
  readonly progress: number;
  readonly deeds: number;
  readonly moves: number;
}

/** What has been tried in an episode, and whether trying it again could come out differently. */
export class Tries {
  /** Counts the rewards and the changes of what is in hand. */
  progress = 0;
  deeds = 0;
  private moves = 0;
  private readonly tries = new Map<string, Try>();
  /** For each thing, the places where it lay without earning anything, and whether the agent put it there. */
  private readonly rejected = new Map<string, Map<string, boolean>>();
  /** For each name that several things share, the verb that picks them up and the places where one has paid. */
  private readonly twins = new Map<string, { verb: string; paidAt: string[] }>();

  constructor(private readonly memory: EpisodeMemory) {}

  /** The same words do something else in another room when they name no thing, or a door. */
  keyOf({ verb, args }: Intent): string {
    const { percept, map } = this.memory;
    const [first, second = ""] = args;
    const local = first === undefined || !percept.things.has(first) || map.doors.has(first);
    return `${local ? percept.room : ""}\n${verb}\n${first}\n${second}${args.length > 2 ? args.join() : ""}`;
  }

  lastOf(intent: Intent): Try | undefined {
    return this.tries.get(this.keyOf(intent));
  }

  /**
   * Whether doing this again would only repeat what was tried. An action that shows no effect is taken as refused,
   * unless it is `quiet`: known to work without paying.
   */
  isSpent(intent: Intent, quiet = false): boolean {
    const [first = "", second] = intent.args;
    if (this.takesWrongTwin(intent)) return true;
    const byAgent = second === undefined ? undefined : this.rejected.get(first)?.get(second);
    const lies = !this.memory.isHeld(first) && this.memory.mayPickUp(intent.verb);
    if (byAgent !== undefined && !lies && (byAgent || !quiet)) return true;
    const tried = this.lastOf(intent);
    if (!tried) return false;
    const { effect, count, progress } = tried;
    if (this.wasTriedOnTheWay(intent)) return false;
    if (effect.acquired.includes(first) || effect.moved) return false;
    if (effect.released) return effect.reward <= 0 && second === undefined;
    // What paid and left everything as it was may pay again.
    if (effect.reward > 0) return intent.args.length > 0 && (effect.altered || second !== undefined);
    if (effect.altered || effect.informed || (quiet && !effect.idle)) return true;
    return (
      count >= TUNING.retries ||
      (quiet || effect.idle ? this.progress <= progress : this.hasStoodStill(tried))
    );
  }

  /** Whether the thing last picked up under this name left another of the same name lying in view. */
  hasTwin(name: string): boolean {
    return this.twins.has(name);
  }

  /** Things of one name are handled one at a time, and one that has paid stays where it is. */
  private takesWrongTwin({ verb, args: [first = "", second] }: Intent): boolean {
    const twin = this.twins.get(first);
    return twin?.verb === verb && (this.memory.isHeld(first) || twin.paidAt.includes(second ?? ""));
  }

  private noteTwins({ action: { verb, args }, acquired, released, reward }: Effect): void {
    const [first = "", second] = args;
    const { percept, observation } = this.memory;
    const paidAt = this.twins.get(first)?.paidAt ?? [];
    if (released && reward > 0 && second !== undefined) paidAt.push(second);
    if (!acquired.includes(first)) return;
    const isLeft =
      percept.actions.some(
        (one) => one.verb === verb && one.args[0] === first && !paidAt.includes(one.args[1] ?? ""),
      ) && observation.description.includes(first);
    if (isLeft || paidAt.length > 0) this.twins.set(first, { verb, paidAt });
    else this.twins.delete(first);
  }

  /** Whether this is where a text's directions end, and the action has only been tried, in vain, somewhere else. */
  wasTriedOnTheWay(intent: Intent): boolean {
    const { memory } = this;
    const { room } = memory.percept;
    const effect = this.lastOf(intent)?.effect;
    if (!effect || effect.room === room || effect.altered || effect.informed || isPaid(effect)) return false;
    return memory.texts.some((text) => memory.agendaOf(text).destination === room);
  }

  private hasStoodStill({ progress, deeds }: Try): boolean {
    return this.progress <= progress && this.deeds <= deeds;
  }

  /** Whether a text has come to a step about the action's thing since it was last tried. */
  isAskedAgain(intent: Intent): boolean {
    const { memory } = this;
    const turn = this.lastOf(intent)?.turn ?? -1;
    return memory.texts.some((text) => {
      const agenda = memory.agendaOf(text);
      const { next, due } = agenda;
      const { room } = memory.percept;
      if (agenda.headingFrom(room) === subjectOf(intent)) return true;
      return [next, due].some(
        (pending) =>
          pending &&
          pending.since > turn &&
          pending.step.mentions.some(({ referents }) => referents.includes(subjectOf(intent))),
      );
    });
  }

  /** What has happened since an action was last tried that could make it say something else. */
  since(intent: Intent): "deed" | "move" | null {
    const tried = this.lastOf(intent);
    if (!tried) return null;
    return this.deeds > tried.deeds ? "deed" : this.moves > tried.moves ? "move" : null;
  }

  note(key: string, effect: Effect): void {
    const { action, acquired, released, reward } = effect;
    const [first = "", second] = action.args;
    this.noteTwins(effect);
    const count = (this.tries.get(key)?.count ?? 0) + 1;
    if (reward > 0 || acquired.length > 0 || released) this.progress++;
    if (isDeed(effect) && (isPaid(effect) || count === 1)) this.deeds++;
    if (effect.moved) this.moves++;
    const { progress, deeds, moves } = this;
    const tried = { count, effect, turn: this.memory.effects.length, progress, deeds, moves };
    this.tries.set(key, tried);
    // A wish may leave out the second argument.
    if (second !== undefined && !released)
      this.tries.set(this.keyOf({ verb: action.verb, args: [first] }), tried);
    const places = this.rejected.get(first) ?? new Map<string, boolean>();
    this.rejected.set(first, places);
    if (second !== undefined && released && reward <= 0) places.set(second, true);
    else if (second !== undefined && acquired.includes(first) && count === 1 && !places.has(second))
      places.set(second, false);
    // A thing that has been treated may now be welcome where it was not.
    else if (isDeed(effect) && !released && count === 1 && acquired.length === 0) places.clear();
  }
}
