import type { Action, Observation, Percept, Thing, Transition } from "@explorer/core";
import { RoomMap } from "./room-map.js";

/** What a step did, as far as the agent can tell. */
export interface Effect {
  readonly action: Action;
  readonly reward: number;
  readonly won: boolean;
  readonly lost: boolean;
  /** Whether the first argument was in hand beforehand. */
  readonly inHand: boolean;
  readonly moved: boolean;
  /** False for a refusal or a mere look. */
  readonly changed: boolean;
  readonly acquired: readonly string[];
  /** Whether the first argument left the hands for somewhere in the room. */
  readonly released: boolean;
  /** Things that a command names for the first time. */
  readonly revealed: readonly string[];
  /** Things that the answer named or gave instructions about. */
  readonly informed: readonly string[];
  /** Things that were in hand and are now nowhere. */
  readonly consumed: readonly string[];
  /** Commands that became admissible for the first time. */
  readonly enabled: readonly Action[];
}

/** What has happened to one thing. */
export interface History {
  /** Counts the changes, for caching. */
  revision: number;
  /** Null until it is found: a rule or a text may name it before that. */
  firstRoom: string | null;
  /** True once held; false once it has been opened or had something applied to it where it stands. */
  portable: boolean | undefined;
  /** Where a rewarded action put it, while it stays there. */
  placedAt: string | null;
  /** The verbs of the actions done on it that did not move it. */
  readonly done: Set<string>;
  /** The rewards that it earned while in hand. */
  rewards: number;
  /** The places where it lay without earning anything. */
  readonly rejected: Set<string>;
  /** The verb and second argument of each action done with it in hand. */
  readonly applied: Set<string>;
  /** The verbs offered with it as the first argument, and as the second. */
  readonly offered: Set<string>;
  readonly accepts: Set<string>;
}

/** A refused command gets another try after some progress, this many times in all. */
const TRIES_WHEN_REFUSED = 4;

/** Everything that the agent remembers within an episode, beyond what perception does. */
export class EpisodeMemory {
  readonly map = new RoomMap();
  readonly verbs = new Set<string>();
  commands: ReadonlySet<string> = new Set();
  held: readonly Thing[] = [];
  last: Effect | null = null;
  private readonly histories = new Map<string, History>();
  private readonly tries = new Map<string, { count: number; againAfter: number }>();
  /** The verbs that have put something in hand. */
  private readonly takingVerbs = new Set<string>();
  private readonly everOffered = new Set<string>();
  /** Where each command without arguments was last offered. */
  private readonly offeredIn = new Map<string, string>();
  private readonly read = new Set<string>();
  /** Counts the rewards and the changes of what is in hand. */
  progress = 0;

  constructor(
    public observation: Observation,
    public percept: Percept,
  ) {
    this.absorb(percept.actions, null);
  }

  history(name: string): History {
    let history = this.histories.get(name);
    if (!history) {
      history = {
        revision: 0,
        firstRoom: this.percept.things.get(name)?.room ?? null,
        portable: undefined,
        placedAt: null,
        done: new Set(),
        rewards: 0,
        rejected: new Set(),
        applied: new Set(),
        offered: new Set(),
        accepts: new Set(),
      };
      this.histories.set(name, history);
    }
    return history;
  }

  isHeld(name: string | undefined): boolean {
    return name !== undefined && this.percept.things.get(name)?.held === true;
  }

  /** Whether some command has named the thing. Other things are known only from the text. */
  isTangible(name: string): boolean {
    const history = this.histories.get(name);
    return history !== undefined && history.offered.size + history.accepts.size > 0;
  }

  /** Whether a thing might be a place for others: it has not been held, and is no door. */
  isFixed(name: string): boolean {
    return this.isTangible(name) && this.history(name).portable !== true && !this.map.doors.has(name);
  }

  /** Whether the verb picks things up, or might: with full hands from the start it is never offered. */
  mayPickUp(verb: string): boolean {
    return this.takingVerbs.has(verb) || (!this.verbs.has(verb) && verb !== "open");
  }

  whereOffered(verb: string): string | null {
    const room = this.offeredIn.get(verb);
    const tried = this.tries.get(`${room}\n${verb}`);
    return room === undefined || (tried && this.progress <= tried.againAfter) ? null : room;
  }

  get hasReadAnything(): boolean {
    return this.read.size > 0;
  }

  hasRead(name: string): boolean {
    return this.read.has(name);
  }

  hasApplied(verb: string, name: string, target: string | undefined): boolean {
    const { rejected, applied } = this.history(name);
    return rejected.has(target ?? "") || (applied.size > 0 && applied.has(`${verb}\n${target}`));
  }

  timesTried(action: Action): number {
    return this.tries.get(this.keyOf(action))?.count ?? 0;
  }

  /** Whether doing this again would only repeat what was tried. */
  isSpent(action: Action): boolean {
    const [first = "", second] = action.args;
    if (second !== undefined && this.isHeld(first) && this.history(first).rejected.has(second)) return true;
    const tried = this.tries.get(this.keyOf(action));
    return tried !== undefined && this.progress <= tried.againAfter;
  }

  advance({ command, reward, observation }: Transition, percept: Percept): Effect {
    const [before, seen, admissible] = [this.percept, this.observation, this.commands];
    const action = before.actions.find((offered) => offered.command === command) ?? {
      command,
      verb: command,
      args: [],
    };
    const [first] = action.args;
    const key = this.keyOf(action);
    const inHand = this.isHeld(first);
    const wasHeld = this.held.map(({ name }) => name);
    this.observation = observation;
    this.percept = percept;
    const enabled = percept.actions.filter((offered) => !admissible.has(offered.command));
    const revealed = [...new Set(enabled.flatMap(({ args }) => args))].filter(
      (name) => percept.things.has(name) && !this.isTangible(name),
    );
    const firstTime = this.absorb(enabled, command);
    const informed: string[] = [];
    for (const thing of percept.things.values()) {
      const earlier = before.things.get(thing.name);
      if (
        thing.named &&
        (earlier ? !earlier.named || earlier.told.length < thing.told.length : thing.room === null)
      )
        informed.push(thing.name);
    }
    const altered =
      enabled.length > 0 ||
      admissible.size !== this.commands.size ||
      seen.inventory !== observation.inventory ||
      seen.description !== observation.description;
    const effect: Effect = {
      action,
      reward,
      won: observation.won,
      lost: observation.lost,
      inHand,
      moved: percept.room !== before.room,
      changed: reward !== 0 || altered,
      acquired: this.held.map(({ name }) => name).filter((name) => !before.things.get(name)?.held),
      released: inHand && !this.isHeld(first) && percept.things.get(first ?? "")?.room !== null,
      revealed,
      informed,
      consumed: wasHeld.filter((name) => percept.things.get(name)?.room === null),
      enabled: firstTime,
    };
    this.noteHistory(effect);
    this.noteTry(key, effect, altered);
    this.last = effect;
    return effect;
  }

  /** The same words do something else in another room when they name no thing, or a door. */
  private keyOf({ command, args: [first] }: Action): string {
    const local = first === undefined || !this.percept.things.has(first) || this.map.doors.has(first);
    return local ? `${this.percept.room}\n${command.toLowerCase()}` : command;
  }

  /** Takes in the commands that have just become admissible, and returns those never offered before. */
  private absorb(fresh: readonly Action[], command: string | null): Action[] {
    const { percept } = this;
    this.commands = new Set(this.observation.admissibleCommands);
    this.map.update(percept, this.commands, command);
    this.held = [...percept.things.values()].filter((thing) => thing.held);
    for (const { name } of this.held) this.classify(name, true);
    for (const { verb, args } of fresh) {
      const [first = "", second] = args;
      this.verbs.add(verb);
      if (args.length === 0) this.offeredIn.set(verb, percept.room);
      if (!percept.things.has(first)) continue;
      for (const name of args) this.locate(name);
      this.history(first).offered.add(verb);
      if (verb === "open") this.classify(first, false);
      if (second === undefined) continue;
      if (this.isHeld(first)) this.history(second).accepts.add(verb);
      if (!this.isHeld(second)) this.classify(second, false);
    }
    const firstTime = fresh.filter((action) => !this.everOffered.has(this.keyOf(action)));
    for (const action of firstTime) this.everOffered.add(this.keyOf(action));
    return firstTime;
  }

  private locate(name: string): void {
    const history = this.history(name);
    if (history.firstRoom !== null) return;
    history.firstRoom = this.percept.room;
    history.revision++;
  }

  private classify(name: string, portable: boolean): void {
    const history = this.history(name);
    if (history.portable === true || history.portable === portable) return;
    history.portable = portable;
    history.revision++;
  }

  private noteHistory({
    action,
    reward,
    inHand,
    changed,
    acquired,
    released,
    moved,
    informed,
  }: Effect): void {
    const [first, second] = action.args;
    if (first === undefined || moved) return;
    const history = this.history(first);
    history.revision++;
    if (informed.length > 0) this.read.add(first);
    if (inHand && !released) history.applied.add(`${action.verb}\n${second}`);
    if (acquired.includes(first)) {
      this.takingVerbs.add(action.verb);
      if (second !== undefined && history.placedAt === null) history.rejected.add(second);
      history.placedAt = null;
    } else if (released) {
      if (reward > 0) history.placedAt = second ?? this.percept.room;
      else if (second !== undefined) history.rejected.add(second);
    } else if (changed) {
      history.done.add(action.verb);
      if (inHand && reward > 0) history.rewards++;
    }
  }

  private noteTry(key: string, effect: Effect, altered: boolean): void {
    const count = (this.tries.get(key)?.count ?? 0) + 1;
    const [first = ""] = effect.action.args;
    let againAfter = Number.POSITIVE_INFINITY;
    // What paid and left everything as it was may pay again.
    const repeatable = effect.released || first === "" || (!altered && effect.action.args.length === 1);
    if (effect.acquired.includes(first) || (effect.reward > 0 && repeatable)) againAfter = -1;
    else if (!effect.changed && effect.informed.length === 0 && count < TRIES_WHEN_REFUSED)
      againAfter = this.progress;
    this.tries.set(key, { count, againAfter });
    if (effect.reward > 0 || effect.acquired.length > 0 || effect.released) this.progress++;
  }
}
