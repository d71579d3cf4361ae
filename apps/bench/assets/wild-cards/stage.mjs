// Rooms, things, the commands that all games share, and the keeping of the score.
import { an, lines, narrators } from "./prose.mjs";

/** The place of a thing that the player holds. */
export const CARRIED = Symbol("carried");

/** The place of a thing that is out of play. */
export const AWAY = Symbol("away");

const AXES = [
  ["north", "south"],
  ["east", "west"],
  ["up", "down"],
];

/** The direction that undoes this one. */
export const reverse = (way) => AXES.find((axis) => axis.includes(way)).find((end) => end !== way);

/** @typedef {string | (() => string)} Text Fixed, or worked out whenever it is shown. */
const render = (text) => (typeof text === "function" ? text() : text);

/**
 * @typedef {object} Thing
 * @property {string} name
 * @property {object | symbol} place A room, CARRIED or AWAY.
 * @property {boolean} [loose] Whether it can be taken.
 * @property {Text} [shown] How it is listed, when not simply by its name.
 * @property {Text} [looks] The answer to "examine".
 * @property {Text} [reads] The answer to "read".
 * @property {Text} [speaks] The answer to "talk to".
 */

/**
 * What a family returns once it has furnished the stage.
 * @typedef {object} Plot
 * @property {string} objective
 * @property {keyof narrators} narrator
 * @property {number} maxScore The game is won when this many points are awarded, penalties aside.
 * @property {string[]} solution Commands that win, including those that uncover the clues.
 * @property {string[]} [templates] Patterns of the game's own commands. If absent, none at all are shown.
 * @property {number} [forgiven] How many blunders the player survives.
 */

/** One game in progress. */
export class Stage {
  #dice;
  #rooms = [];
  #things = [];
  #rules = [];
  #points = 0;
  #blunders = 0;
  #lost = false;

  /**
   * @param {(stage: Stage, dice: import("./dice.mjs").Dice) => Plot} family
   * @param {import("./dice.mjs").Dice} dice
   */
  constructor(family, dice) {
    this.#dice = dice;
    this.plot = family(this, dice);
    this.#things = dice.deal(this.#things);
  }

  /**
   * Adds a room. The player begins in the first. If no rooms are joined, all are reached by name.
   * @param {string} name
   * @param {Text} [about]
   * @param {() => string | undefined} [onEntry] Runs whenever the player walks in.
   */
  room(name, about, onEntry) {
    const room = { name, about, onEntry, exits: new Map() };
    this.#rooms.push(room);
    this.here ??= room;
    return room;
  }

  /** Joins two rooms, so that `way` leads from the first to the second and its reverse leads back. */
  join(first, way, second) {
    first.exits.set(way, second);
    second.exits.set(reverse(way), first);
  }

  /**
   * Adds a thing, in the first room unless it is given another place.
   * @returns {Thing}
   */
  thing(name, traits = {}) {
    const thing = { name, place: this.#rooms[0], ...traits };
    this.#things.push(thing);
    return thing;
  }

  /**
   * Adds a rule, which is asked on every turn for commands. These win over shared commands of equal text.
   * @param {(offer: (command: string, outcome: () => string) => void) => void} rule
   */
  rule(rule) {
    this.#rules.push(rule);
  }

  /** The things in a place. */
  contents(place) {
    return this.#things.filter((thing) => thing.place === place);
  }

  /** Gives points, and passes the message on. */
  award(points, message) {
    this.#points += points;
    return message;
  }

  /** Ends the game in a loss, and passes the message on. */
  defeat(message) {
    this.#lost = true;
    return message;
  }

  /** Takes a point away, and ends the game if this is one blunder too many. */
  blunder(message) {
    this.#blunders += 1;
    if (this.#blunders <= (this.plot.forgiven ?? 0)) return message;
    return this.defeat(`${message} That was one mistake too many.`);
  }

  /** What the player is told before the first command. */
  begin() {
    return this.#report(this.#scene());
  }

  /** Carries out one command. */
  perform(command) {
    if (this.#lost || this.#won) return this.#report("The story has already ended.");
    const outcome = this.#menu().get(command);
    return this.#report(outcome ? outcome() : "You see no way of doing that just now.");
  }

  get #won() {
    return !this.#lost && this.#points >= this.plot.maxScore;
  }

  get #joined() {
    return this.#rooms.some((room) => room.exits.size > 0);
  }

  #ways() {
    if (this.#joined) return new Map([...this.here.exits].sort(([x], [y]) => (x < y ? -1 : 1)));
    const elsewhere = this.#rooms.filter((room) => room !== this.here);
    return new Map(elsewhere.map((room) => [`to the ${room.name}`, room]));
  }

  #listing(place) {
    return this.contents(place).map((thing) => render(thing.shown) ?? an(thing.name));
  }

  #scene() {
    const scene = {
      title: this.here.name,
      details: [render(this.here.about)],
      sights: this.#listing(this.here),
      ways: [...this.#ways().keys()],
    };
    return narrators[this.plot.narrator].scene(scene, this.#dice);
  }

  #load() {
    return narrators[this.plot.narrator].load(this.#listing(CARRIED));
  }

  #enter(room) {
    this.here = room;
    const event = room.onEntry?.();
    return lines(this.#scene(), event);
  }

  #move(thing, place, ...messages) {
    thing.place = place;
    return this.#dice.phrase(...messages);
  }

  #offerHandling(thing, offer) {
    const { name, looks, reads, speaks } = thing;
    if (reads) offer(`read ${name}`, () => render(reads));
    if (speaks) offer(`talk to ${name}`, () => render(speaks));
    if (looks || !(reads || speaks)) {
      offer(`examine ${name}`, () => render(looks) ?? `A closer look at the ${name} teaches you nothing.`);
    }
    if (thing.place === CARRIED) {
      const messages = [`You let go of the ${name}.`, `You leave the ${name} here.`];
      offer(`drop ${name}`, () => this.#move(thing, this.here, ...messages));
    } else if (thing.loose) {
      const messages = [`You now have the ${name}.`, `You help yourself to the ${name}.`];
      offer(`take ${name}`, () => this.#move(thing, CARRIED, ...messages));
    }
  }

  #menu() {
    const menu = new Map();
    const offer = (command, outcome) => void menu.set(command, outcome);
    offer("look", () => this.#scene());
    offer("inventory", () => this.#load());
    this.#ways().forEach((room, way) => void offer(`go ${way}`, () => this.#enter(room)));
    for (const place of [this.here, CARRIED]) {
      this.contents(place).forEach((thing) => void this.#offerHandling(thing, offer));
    }
    this.#rules.forEach((rule) => void rule(offer));
    return menu;
  }

  #templates() {
    if (!this.plot.templates) return [];
    const any = (trait) => this.#things.some((thing) => thing[trait]);
    const directions = AXES.flat().filter((way) => this.#rooms.some((room) => room.exits.has(way)));
    const shared = ["look", "inventory", "examine {thing}", ...directions.map((way) => `go ${way}`)];
    if (!this.#joined && this.#rooms.length > 1) shared.push("go to the {place}");
    if (any("reads")) shared.push("read {thing}");
    if (any("speaks")) shared.push("talk to {thing}");
    if (any("loose")) shared.push("take {thing}", "drop {thing}");
    return shared.concat(this.plot.templates);
  }

  #report(feedback) {
    return {
      objective: this.plot.objective,
      feedback,
      description: this.#scene(),
      inventory: this.#load(),
      admissibleCommands: Array.from(this.#menu().keys()).sort(),
      commandTemplates: this.#templates(),
      score: this.#points - this.#blunders,
      maxScore: this.plot.maxScore,
      won: this.#won,
      lost: this.#lost,
    };
  }
}
