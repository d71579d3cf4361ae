import type { Action, EpisodeReader, Exit, Observation, Percept, Thing } from "@explorer/core";
import { bestReading, isMove, type Reading, readingsOf } from "./commands.js";
import { isNominal, isParticipleOf, sentencesOf, wordsOf } from "./english.js";
import { ordersAbout, readLists } from "./instructions.js";
import { analyseName, indefinitePhrases, mentionsOf, occurrences, statesAt } from "./noun-phrases.js";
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

/** Reads one episode, and remembers the things it has met and the texts it has read. */
export class Reader implements EpisodeReader {
  private things = new Map<string, Thing>();
  private readonly parsed = new Map<string, Action>();
  /** The names that commands have used. Only these are looked for in the text. */
  private readonly commanded = new Set<string>();
  private readonly visited = new Set<string>();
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
    if (observation.objective !== this.last?.objective) {
      this.objective = observation.objective.toLowerCase();
      this.objectiveWords = [...new Set(wordsOf(this.objective))].filter(isNominal);
      this.readText(readLists(observation.objective, observation.commandTemplates).entries, "");
    }
    const room = roomOf(description);
    const actions = this.parse(observation);
    const present = new Set<string>();
    for (const action of actions) if (!isMove(action)) for (const name of action.args) present.add(name);

    const wasHeld = this.held;
    if (inventory !== this.last?.inventory) {
      this.held = mentionsOf(inventory, this.commanded);
      for (const [name, places] of this.held)
        this.update(name, { states: statesAt(inventory, places) ?? [] });
    }
    for (const name of wasHeld.keys()) {
      if (this.held.has(name)) continue;
      const stillHere = present.has(name) || occurrences(description, name).length > 0;
      this.update(name, { held: false, room: stillHere ? room : null });
    }
    for (const name of this.held.keys()) this.update(name, { held: true, room });
    for (const name of present) this.update(name, { room });

    if (description !== this.last?.description) this.readRoom(description, room, present);
    if (
      description !== this.last?.description ||
      !same(observation.admissibleCommands, this.last.admissibleCommands)
    ) {
      this.exits = exitsOf(description, actions, present);
    }
    if (command !== null) this.readFeedback(observation, this.parsed.get(command)?.args ?? []);
    this.last = observation;
    return { room, things: this.things, actions, exits: this.exits, objectiveWords: this.objectiveWords };
  }

  /** Commands with one reading go first: the names that they give settle the others. */
  private parse({ admissibleCommands, commandTemplates, description, inventory }: Observation): Action[] {
    const fresh = admissibleCommands.filter((command) => !this.parsed.has(command));
    const readings = fresh.map((command) => readingsOf(command, commandTemplates));
    const text = `${description}\n${inventory}`;
    for (const choices of readings.sort((one, other) => one.length - other.length)) {
      this.accept(bestReading(choices, (name) => this.commanded.has(name), text));
    }
    return admissibleCommands.flatMap((command) => this.parsed.get(command) ?? []);
  }

  private accept({ action, types }: Reading): void {
    this.parsed.set(action.command, action);
    if (isMove(action)) return;
    action.args.forEach((name, place) => {
      this.commanded.add(name);
      const known = this.meet(name).types;
      const type = types[place];
      if (type && !known.includes(type)) this.update(name, { types: [...known, type].sort() });
    });
  }

  private readRoom(description: string, room: string, present: ReadonlySet<string>): void {
    for (const [name, places] of mentionsOf(description, present)) {
      if (!this.held.has(name)) this.update(name, { states: statesAt(description, places) ?? [] });
    }
    if (this.visited.has(room)) return;
    this.visited.add(room);
    // Some games offer no command for furniture until there is something to do with it.
    for (const phrase of indefinitePhrases(description)) {
      const covered = [...present].some((name) => phrase.includes(name) || name.includes(phrase));
      if (!covered && !this.things.has(phrase)) this.update(phrase, { room });
    }
  }

  private readFeedback(
    { feedback, description, inventory, commandTemplates }: Observation,
    about: readonly string[],
  ): void {
    const rest = feedback.replace(description.trim(), "").replace(inventory.trim(), "");
    const { entries, prose } = readLists(rest, commandTemplates);
    // What the answer says of the command's own things describes them; it does not set a task.
    const others = sentencesOf(prose).filter((sentence) => !about.some((name) => sentence.includes(name)));
    this.readText(entries, others.join("\n").toLowerCase());
  }

  private readText(entries: readonly { name: string; verb: string | null }[], prose: string): void {
    for (const entry of entries) {
      const name =
        [...this.things.keys()].find((known) => known.toLowerCase() === entry.name.toLowerCase()) ??
        entry.name;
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
      const lower = name.toLowerCase();
      const orders = ordersAbout(this.prose, lower);
      thing = {
        name,
        ...analyseName(name),
        states: [],
        types: [],
        room: null,
        held: false,
        inObjective: occurrences(this.objective, lower).length > 0,
        named: orders.length > 0,
        told: union(ordersAbout(this.objective, lower), orders),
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
