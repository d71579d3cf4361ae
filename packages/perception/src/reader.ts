import type { Action, EpisodeReader, Exit, Observation, Percept, Thing } from "@explorer/core";
import {
  bestReading,
  isMove,
  isTrip,
  parseTemplates,
  type Reading,
  readingsOf,
  type Template,
} from "./commands.js";
import { isNominal, isParticipleOf, sentencesOf, wordsOf } from "./english.js";
import { ordersAbout, readLists } from "./instructions.js";
import {
  analyseName,
  indefinitePhrases,
  mentionsOf,
  nounFollows,
  occurrences,
  references,
  statesAt,
} from "./noun-phrases.js";
import { numberIn } from "./numbers.js";
import { exitsOf, roomOf } from "./rooms.js";

const same = (one: unknown, other: unknown): boolean =>
  one === other ||
  (Array.isArray(one) &&
    Array.isArray(other) &&
    one.length === other.length &&
    one.every((item, at) => item === other[at]));

const union = (one: readonly string[], other: readonly string[]): string[] => [
  ...new Set([...one, ...other]),
];

/** Reads one episode, and remembers the things it has met. */
export class Reader implements EpisodeReader {
  private things = new Map<string, Thing>();
  private readonly parsed = new Map<string, Action>();
  /** The names that commands have used. Only these are looked for in the text. */
  private readonly commanded = new Set<string>();
  private readonly visited = new Set<string>();
  private templateTexts: readonly string[] = [];
  private templates: readonly Template[] = [];
  private objective = "";
  private objectiveWords: readonly string[] = [];
  /** Prose that was read, in lower case. It may give orders about things that are met later. */
  private prose = "";
  private held: ReadonlyMap<string, number[]> = new Map();
  private exits: readonly Exit[] = [];
  private last: Observation | null = null;

  read(observation: Observation, command: string | null): Percept {
    const { description, inventory } = observation;
    this.things = new Map(this.things);
    if (observation.objective !== this.last?.objective) this.readObjective(observation);
    const room = roomOf(description);
    const knownBefore = this.commanded.size;
    const actions = this.parse(observation);
    const learnedNames = this.commanded.size > knownBefore;
    const present = new Set<string>();
    for (const action of actions)
      if (!isMove(action) && !isTrip(action)) for (const name of action.args) present.add(name);

    const wasHeld = this.held;
    if (inventory !== this.last?.inventory || learnedNames) {
      this.held = mentionsOf(inventory, this.commanded);
      for (const [name, places] of this.held) this.update(name, { states: statesAt(inventory, places) });
    }
    for (const name of wasHeld.keys()) {
      if (this.held.has(name)) continue;
      const stillHere = present.has(name) || mentionsOf(description, this.commanded).has(name);
      this.update(name, { held: false, room: stillHere ? room : null });
    }
    for (const name of this.held.keys()) if (!this.meet(name).held) this.update(name, { held: true });
    for (const name of [...this.held.keys(), ...present])
      if (this.meet(name).room !== room) this.update(name, { room });

    if (description !== this.last?.description || learnedNames) this.readRoom(description, room, present);
    if (
      description !== this.last?.description ||
      !same(observation.admissibleCommands, this.last.admissibleCommands)
    ) {
      this.exits = exitsOf(description, actions, present);
    }
    if (command !== null) this.readFeedback(observation, this.parsed.get(command)?.args ?? []);
    const { things, exits, objectiveWords } = this;
    this.last = observation;
    return { room, things, actions, exits, objectiveWords };
  }

  private readObjective({ objective, commandTemplates }: Observation): void {
    this.objective = objective.toLowerCase();
    this.objectiveWords = [...new Set(wordsOf(this.objective))].filter(isNominal);
    for (const { name, told } of this.things.values()) {
      const said = this.saidInObjective(name);
      this.update(name, { inObjective: said.inObjective, told: union(told, said.told) });
    }
    this.readText(readLists(objective, commandTemplates).entries, "");
  }

  private saidInObjective(name: string): Pick<Thing, "inObjective" | "told"> {
    const lower = name.toLowerCase();
    return {
      inObjective: references(this.objective, lower).length > 0,
      told: ordersAbout(this.objective, lower),
    };
  }

  /** Commands with one reading go first: the names that they give settle the others. */
  private parse({ admissibleCommands, commandTemplates, description, inventory }: Observation): Action[] {
    const fresh = admissibleCommands.filter((command) => !this.parsed.has(command));
    if (fresh.length > 0) {
      if (!same(commandTemplates, this.templateTexts))
        [this.templateTexts, this.templates] = [commandTemplates, parseTemplates(commandTemplates)];
      // "Face west" is no move where the room speaks of no such way, or `go` takes it.
      const mayLead = (command: string): boolean => {
        const last = command.slice(command.lastIndexOf(" ") + 1);
        return (
          /^(move|walk) /.test(command) ||
          (description.toLowerCase().includes(last) && !admissibleCommands.includes(`go ${last}`))
        );
      };
      const readings = fresh.map((command) => readingsOf(command, this.templates, mayLead(command)));
      const text = `${description}\n${inventory}`.toLowerCase();
      for (const choices of readings.sort((one, other) => one.length - other.length))
        this.accept(bestReading(choices, (name) => this.commanded.has(name), text));
    }
    return admissibleCommands
      .map((command) => this.parsed.get(command))
      .filter((action) => action !== undefined);
  }

  private accept({ action, types }: Reading): void {
    this.parsed.set(action.command, action);
    if (isMove(action)) return;
    action.args.forEach((name, place) => {
      if (!this.commanded.has(name)) this.adopt(name);
      const known = this.meet(name).types;
      const type = types[place];
      if (type && !known.includes(type)) this.update(name, { types: [...known, type].sort() });
    });
  }

  /** Takes a name from a command. Until then, a list or a description may have spelled it in another letter case. */
  private adopt(name: string): void {
    const earlier = this.spellingOf(name);
    if (earlier !== name && !this.commanded.has(earlier)) {
      this.things.set(name, { ...this.meet(earlier), name });
      this.things.delete(earlier);
    }
    this.commanded.add(name);
  }

  /** The known name that differs from this one in letter case at most, or else this one. */
  private spellingOf(name: string): string {
    if (this.things.has(name)) return name;
    const lower = name.toLowerCase();
    return [...this.things.keys()].find((known) => known.toLowerCase() === lower) ?? name;
  }

  private readRoom(description: string, room: string, present: ReadonlySet<string>): void {
    const mentions = mentionsOf(description, present);
    for (const [name, places] of mentions) {
      if (!this.held.has(name)) this.update(name, { states: statesAt(description, places) });
    }
    if (this.visited.has(room)) return;
    this.visited.add(room);
    // Some games offer no command for furniture until there is something to do with it.
    const spans = [...mentions].flatMap(([{ length }, places]) =>
      places.map((at) => [at, at + length] as const),
    );
    for (const { phrase, end } of indefinitePhrases(description)) {
      const covered = spans.some(
        ([from, to]) =>
          from < end && to > end - phrase.length && (to >= end || !nounFollows(description, to)),
      );
      const name = this.spellingOf(phrase);
      if (!covered && !this.commanded.has(name) && this.meet(name).room === null) this.update(name, { room });
    }
  }

  private readFeedback(
    { feedback, description, inventory, commandTemplates }: Observation,
    about: readonly string[],
  ): void {
    const rest = feedback.replace(description.trim(), "").replace(inventory.trim(), "");
    const { entries, prose } = readLists(rest, commandTemplates);
    // What the answer says of the command's own things describes them; it does not set a task.
    const others = sentencesOf(prose).filter(
      (sentence) => !about.some((name) => occurrences(sentence, name).length > 0),
    );
    this.readText(entries, others.join("\n").toLowerCase());
  }

  private readText(entries: readonly { name: string; verb: string | null }[], prose: string): void {
    for (const entry of entries) {
      const name = this.spellingOf(entry.name);
      this.update(name, {
        named: true,
        told: union(this.meet(name).told, entry.verb === null ? [] : [entry.verb]),
      });
    }
    if (prose === "" || this.prose.includes(prose)) return;
    this.prose += `\n${prose}`;
    for (const name of this.commanded) {
      const orders = ordersAbout(prose, name.toLowerCase());
      if (orders.length > 0) this.update(name, { named: true, told: union(this.meet(name).told, orders) });
    }
  }

  private meet(name: string): Thing {
    let thing = this.things.get(name);
    if (!thing) {
      const orders = ordersAbout(this.prose, name.toLowerCase());
      const { inObjective, told } = this.saidInObjective(name);
      thing = {
        name,
        ...analyseName(name),
        ...numberIn(name),
        states: [],
        types: [],
        room: null,
        held: false,
        inObjective,
        named: orders.length > 0,
        told: union(told, orders),
        shown: [],
      };
      this.things.set(name, thing);
    }
    return thing;
  }

  /** Replaces a thing only if it changes, so that callers can cache by identity. */
  private update(name: string, changes: Partial<Thing>): void {
    const thing = this.meet(name);
    if (Object.entries(changes).every(([key, value]) => same(thing[key as keyof Thing], value))) return;
    const next = { ...thing, ...changes };
    const shown = next.told.filter((verb) => next.states.some((state) => isParticipleOf(state, verb)));
    this.things.set(name, { ...next, shown });
  }
}
