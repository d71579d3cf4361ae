import type { Action, Exit, Mention, Observation, Percept, Text, Thing, Transition } from "@explorer/core";
import { Agenda } from "./agenda.js";
import { type Effect, isDeed, isPaid, prepares } from "./effect.js";
import { isNews } from "./news.js";
import { isDirection, RoomMap } from "./room-map.js";
import { Tries } from "./tries.js";

/** What has happened to one thing. */
export interface History {
  /** Null until it is found: a rule or a text may name it before that. */
  firstRoom: string | null;
  /** Where a command last named it, apart from one that leads to it. */
  room: string | null;
  /** True once held; false once it has been opened, gone to, or had something applied to it where it stands. */
  portable: boolean | undefined;
  /** Where a rewarded action put it, while it stays there. */
  placedAt: string | null;
  /** Whether something has been done with it that was no mere preparation, and has not been undone. */
  settled: boolean;
  /** The verbs of the actions on it that changed something and did not move it. */
  readonly done: Set<string>;
  /** How often each verb was tried on it. */
  readonly times: Map<string, number>;
  /** The rewards that it earned while in hand. */
  rewards: number;
  /** The verbs offered with it as the first argument, and as the second with the first in hand. */
  readonly offered: Set<string>;
  readonly accepts: Set<string>;
}

const REFUSAL = /\b(no|not|nothing|cannot)\b|n['’]t\b/i;

/** Everything that the agent remembers within an episode, beyond what perception does. */
export class EpisodeMemory {
  readonly map = new RoomMap();
  readonly tries = new Tries(this);
  readonly effects: Effect[] = [];
  /** The verbs that have been offered. */
  readonly verbs = new Set<string>();
  /** The actions that were admissible at the start. */
  readonly opening: readonly Action[];
  commands: ReadonlySet<string> = new Set();
  held: readonly Thing[] = [];
  exits: readonly Exit[] = [];
  /** Whether picking something up has seemed to keep other things from being picked up. */
  handsWereFull = false;
  /** Whether some answer has told of other things. */
  hasRead = false;
  private readonly histories = new Map<string, History>();
  private readonly takingVerbs = new Set<string>();
  private readonly movingVerbs: Set<string>;
  private readonly everOffered = new Set<string>();
  /** Where each verb was last offered. */
  private readonly offeredIn = new Map<string, string>();
  /** The things that have been picked up or used as a place, in that order. */
  private readonly handled = new Set<string>();
  private readonly agendas = new WeakMap<Text, Agenda>();

  /** `movingVerbs` are known to lead to the place that they name. */
  constructor(
    public observation: Observation,
    public percept: Percept,
    movingVerbs: Iterable<string> = [],
  ) {
    this.movingVerbs = new Set([...movingVerbs].filter((verb) => !/^go\b/.test(verb)));
    this.opening = this.absorb(percept.actions, null);
  }

  get last(): Effect | undefined {
    return this.effects.at(-1);
  }

  /** The verbs of the game's templates, if it gives any. */
  get declaredVerbs(): Set<string> {
    return new Set(
      this.observation.commandTemplates.map((one) => one.split("{", 1)[0]?.trim().toLowerCase() ?? ""),
    );
  }

  get texts(): readonly Text[] {
    return this.percept.texts ?? [];
  }

  history(name: string): History {
    let history = this.histories.get(name);
    if (!history) {
      const firstRoom = this.percept.things.get(name)?.room ?? null;
      const sets = { done: new Set<string>(), offered: new Set<string>(), accepts: new Set<string>() };
      const unknown = { room: null, portable: undefined, placedAt: null };
      history = { firstRoom, ...unknown, ...sets, settled: false, times: new Map(), rewards: 0 };
      this.histories.set(name, history);
    }
    return history;
  }

  isHeld(name: string | undefined): boolean {
    return name !== undefined && this.percept.things.get(name)?.held === true;
  }

  /** Whether some command has named the thing. Other things are known only from the text. */
  isMet(name: string): boolean {
    const history = this.histories.get(name);
    return history !== undefined && history.offered.size + history.accepts.size > 0;
  }

  /** Whether a thing might be a place for others: it has not been held, and is no door. */
  isFixed(name: string): boolean {
    return this.isMet(name) && this.history(name).portable !== true && !this.map.doors.has(name);
  }

  isMove({ verb }: Pick<Action, "verb">): boolean {
    return verb === "go" || verb.startsWith("go ") || this.movingVerbs.has(verb);
  }

  /** Whether the verb picks things up, or might: with full hands from the start it is never offered. */
  mayPickUp(verb: string): boolean {
    return this.takingVerbs.has(verb) || (!this.verbs.has(verb) && verb !== "open");
  }

  whereOffered(verb: string): string | undefined {
    return this.offeredIn.get(verb);
  }

  /** Null for a thing that has not been found, or is gone. */
  roomOf(name: string): string | null {
    const thing = this.percept.things.get(name);
    if (!thing || thing.held || thing.room === null || this.movingVerbs.size === 0)
      return thing?.room ?? null;
    return this.history(name).room;
  }

  /** Whether a thing that a command has named is nowhere now. */
  isGone(name: string): boolean {
    const thing = this.percept.things.get(name);
    return thing?.room === null && this.history(name).portable === true;
  }

  kindOf(name: string): string {
    return this.percept.things.get(name)?.kind ?? name;
  }

  /**
   * What a mention stands for now. "Some box" is any box until one has been used, and then that one. While too few
   * are known, it also stands for one that is yet to be found, under its own name.
   */
  resolve({ name, referents, count }: Mention): readonly string[] {
    if (referents.length === 0) return [name];
    if (count === null || (count === 1 && referents.length === 1)) return referents;
    const used = [...this.handled].filter((one) => referents.includes(one));
    if (used.length >= count) return used.slice(0, count);
    const isOneOfMany = !name.startsWith(referents[0] ?? "");
    return used.length === referents.length && isOneOfMany ? [...referents, name] : referents;
  }

  agendaOf(text: Text): Agenda {
    const agenda = this.agendas.get(text) ?? new Agenda(text, (name) => this.isMet(name), this.verbs);
    this.agendas.set(text, agenda);
    agenda.follow(this.effects, this.percept.room);
    return agenda;
  }

  advance({ command, reward, observation }: Transition, percept: Percept): Effect {
    const [before, seen, admissible] = [this.percept, this.observation, this.commands];
    const action = before.actions.find((one) => one.command === command) ?? {
      command,
      verb: command,
      args: [],
    };
    const [first] = action.args;
    const key = this.tries.keyOf(action);
    const held = this.held.map(({ name }) => name);
    const moved = percept.room !== before.room;
    const isLook = this.isOfferedForAll(action) && !observation.feedback.toLowerCase().includes(action.verb);
    this.observation = observation;
    this.percept = percept;
    const fresh = percept.actions.filter((one) => !admissible.has(one.command));
    const revealed = [...new Set(fresh.flatMap(({ args }) => args))].filter(
      (name) => percept.things.has(name) && !this.isMet(name),
    );
    if (moved && action.args.length === 1 && !this.isMove(action))
      this.learnToMove(action, before, admissible);
    const trips = moved
      ? this.exits.flatMap((exit) => (isDirection(exit.direction) ? [] : (exit.command ?? [])))
      : [];
    const enabled = this.absorb(fresh, command);
    const altered =
      fresh.length > 0 ||
      admissible.size !== this.commands.size ||
      seen.inventory !== observation.inventory ||
      seen.description !== observation.description;
    const text =
      this.texts.findLast(({ turn, source }) => source === "text" && turn > this.effects.length) ?? null;
    const acquired = this.held.map(({ name }) => name).filter((name) => !held.includes(name));
    const effect: Effect = {
      action,
      reward,
      won: observation.won,
      lost: observation.lost,
      room: before.room,
      held,
      moved,
      altered,
      idle:
        reward === 0 &&
        !observation.won &&
        !altered &&
        (isLook || this.isMove(action) || REFUSAL.test(observation.feedback)),
      acquired,
      trips,
      isOffered: admissible.has(command),
      filledHands: this.noteHands({ action, acquired, altered, held }, before),
      released:
        held.includes(first ?? "") && !this.isHeld(first) && percept.things.get(first ?? "")?.room !== null,
      consumed: held.filter((name) => percept.things.get(name)?.room === null),
      revealed,
      enabled,
      undid: moved
        ? []
        : this.effects.flatMap(({ action: { command: given } }) =>
            this.commands.has(given) && !admissible.has(given) ? [given] : [],
          ),
      text,
      informed: isNews(text, action, before, percept),
    };
    this.hasRead ||= effect.informed;
    this.noteHistory(effect);
    this.tries.note(key, effect);
    this.effects.push(effect);
    if ((isDeed(effect) || (altered && acquired.length === 0)) && !effect.released && !moved)
      this.map.retry();
    return effect;
  }

  /** A verb that goes with everything in the room only looks at things. */
  private isOfferedForAll({ verb, args }: Action): boolean {
    if (args.length !== 1) return /^(look|inventory)\b/.test(verb);
    const named = this.percept.actions.filter((one) => !this.isMove(one)).flatMap((one) => one.args);
    const things = [...new Set(named)];
    const heads = new Set(
      things.flatMap((name) =>
        this.history(name).offered.has(verb) ? [this.percept.things.get(name)?.head] : [],
      ),
    );
    const lacking = things.filter(
      (name) => !this.history(name).offered.has(verb) && !this.map.doors.has(name),
    );
    return (heads.size > 1 || things.length === 1) && lacking.length <= things.length / 8;
  }

  /** A verb has turned out to lead to the place that it names, so the room just left had such exits. */
  private learnToMove({ verb }: Action, before: Percept, admissible: ReadonlySet<string>): void {
    this.movingVerbs.add(verb);
    this.map.update(before.room, this.exitsOf(before), admissible, null);
  }

  private exitsOf({ exits, actions }: Percept): readonly Exit[] {
    const more = actions.filter(({ verb, args }) => this.movingVerbs.has(verb) && args.length === 1);
    const known = new Set(exits.map(({ command }) => command));
    const named = more.filter(({ command }) => !known.has(command));
    return [
      ...exits,
      ...named.map(({ command, args }) => ({ direction: args[0] ?? "", command, door: null })),
    ];
  }

  /** Takes in the commands that have just become admissible, and returns those never offered before. */
  private absorb(fresh: readonly Action[], command: string | null): Action[] {
    const { percept } = this;
    this.commands = new Set(this.observation.admissibleCommands);
    this.exits = this.movingVerbs.size > 0 ? this.exitsOf(percept) : percept.exits;
    this.map.update(percept.room, this.exits, this.commands, command);
    this.held = [...percept.things.values()].filter((thing) => thing.held);
    for (const { name } of this.held) this.classify(name, true);
    for (const action of fresh) {
      const { verb, args } = action;
      const [first = "", second] = args;
      this.verbs.add(verb);
      this.offeredIn.set(verb, percept.room);
      if (!percept.things.has(first)) continue;
      this.history(first).offered.add(verb);
      if (verb === "open" || this.isMove(action)) this.classify(first, false);
      if (!this.isMove(action)) for (const name of args) this.locate(name);
      if (second === undefined) continue;
      if (this.isHeld(first)) this.history(second).accepts.add(verb);
      if (!this.isHeld(second)) this.classify(second, false);
    }
    return fresh.filter((action) => {
      const key = this.tries.keyOf(action);
      return !this.everOffered.has(key) && this.everOffered.add(key);
    });
  }

  private locate(name: string): void {
    const history = this.history(name);
    history.room = this.percept.room;
    history.firstRoom ??= history.room;
    if (history.portable === false && !isDirection(name)) this.map.locate(name, history.room);
  }

  private classify(name: string, portable: boolean): void {
    this.history(name).portable ||= portable;
  }

  private noteHands(
    { action, acquired, altered, held }: Pick<Effect, "action" | "acquired" | "altered" | "held">,
    before: Percept,
  ): number | null {
    const [first = ""] = action.args;
    const rivals = before.actions.filter(({ verb, args }) => verb === action.verb && args[0] !== first);
    const took = acquired.includes(first);
    if (took) this.takingVerbs.add(action.verb);
    const isFull = took
      ? rivals.length > 0 && rivals.every(({ command }) => !this.commands.has(command))
      : !altered && held.length > 0 && this.takingVerbs.has(action.verb);
    this.handsWereFull ||= isFull;
    return isFull ? this.held.length : null;
  }

  private noteHistory(effect: Effect): void {
    const { action, reward, held, altered, acquired, released, moved } = effect;
    const [first, second] = action.args;
    if (first === undefined) return;
    const history = this.history(first);
    history.times.set(action.verb, (history.times.get(action.verb) ?? 0) + 1);
    if (moved) return;
    for (const name of acquired) this.handled.add(name);
    if (isDeed(effect)) for (const name of action.args) this.handled.add(name);
    // The name goes on to stand for the twin, with which nothing has been done.
    if (released && this.tries.hasTwin(first)) return;
    const left = released || effect.consumed.includes(first);
    if (isPaid(effect) || left) history.settled = true;
    else if (prepares(effect) && acquired.includes(first)) history.settled = false;
    if (acquired.includes(first)) history.placedAt = null;
    else if (released) {
      history.room = this.percept.room;
      if (reward > 0) history.placedAt = second ?? this.percept.room;
    } else if (altered || reward !== 0) {
      history.done.add(action.verb);
      if (held.includes(first) && reward > 0) history.rewards++;
    }
  }
}
