// Rooms, things, points and the everyday deeds that the families share.

/** @typedef {{ name: string, at: string | null, text?: string, fixed?: boolean, shut?: boolean, [trait: string]: any }} Thing */

/**
 * A family's stock replies. A % stands for the name of the thing.
 * @typedef {Record<string, string>} Voice unknown, unseen, unheld, plain, wall, taken, dropped, cannot, already, opened
 */

/** The place of what is carried. */
export const ME = "@me";
/** The place of what is in reach from every room. */
export const EVERYWHERE = "@everywhere";
/** Pairs of opposite directions. */
export const COMPASS = [
  ["north", "south"],
  ["east", "west"],
];

/** @param {string} name Gets its indefinite article. */
export const a = (name) => `${/[^s]s$/.test(name) ? "some" : /^[aeiou]/.test(name) ? "an" : "a"} ${name}`;

/**
 * Words as an English list.
 * @param {string[]} words
 * @param {string} [none] Stands for an empty list.
 */
export const list = (words, none = "nothing") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : (words[0] ?? none);

/** @param {string} entry An entry of a pool, with slashes between its fields. */
export const fields = (entry) => entry.split("/");

/** Everything that can change in one game. */
export class World {
  /** @type {Map<string, Record<string, string>>} The exits of each room. */
  rooms = new Map();
  /** @type {Thing[]} */
  items = [];
  /** @type {Voice} */
  voice = {};
  /** @type {string[]} */
  solution = [];
  /** @type {() => string} */
  look;
  here = "";
  score = 0;
  won = false;
  lost = false;
  #dice;
  #earned = new Set();
  #planned;

  /** @param {import("../wild-cards/dice.mjs").Dice} dice */
  constructor(dice) {
    this.#dice = dice;
  }

  /**
   * Joins rooms at random on a grid, without loops. Play starts in the first.
   * @param {string[]} names
   * @param {{ axes?: string[][], chain?: boolean }} [shape] In a chain each room leads on from the one before.
   */
  lay(names, { axes = COMPASS, chain = false } = {}) {
    const spots = new Map([[names[0], axes.map(() => 0)]]);
    this.here = names[0];
    this.rooms.set(names[0], {});
    while (spots.size < names.length) {
      const name = names[spots.size];
      const from = chain ? names[spots.size - 1] : this.#dice.choose([...spots.keys()]);
      const axis = this.#dice.roll(0, axes.length - 1);
      const side = this.#dice.roll(0, 1);
      const spot = spots.get(from).map((value, i) => (i === axis ? value + 2 * side - 1 : value));
      if ([...spots.values()].some((other) => `${other}` === `${spot}`)) continue;
      spots.set(name, spot);
      this.rooms.get(from)[axes[axis][side]] = name;
      this.rooms.set(name, { [axes[axis][1 - side]]: from });
    }
  }

  /** The ways out of this room, each as a direction and the room it leads to. */
  exits() {
    return Object.entries(this.rooms.get(this.here)).sort();
  }

  /** The directions that lead out of this room. */
  ways() {
    return this.exits().map(([way]) => way);
  }

  /**
   * A verb for each direction.
   * @param {string} prefix
   * @param {(way: string) => string} [go]
   * @param {string[][]} [axes]
   */
  moves(prefix, go = (way) => this.go(way), axes = COMPASS) {
    return Object.fromEntries(axes.flat().map((way) => [prefix + way, () => go(way)]));
  }

  /** @param {string} way */
  go(way) {
    const next = this.rooms.get(this.here)[way];
    if (!next) return this.voice.wall;
    this.here = next;
    return this.look();
  }

  /**
   * Makes a thing.
   * @param {string} name
   * @param {string | null} at A room, another thing, ME, EVERYWHERE, or null for out of play.
   * @param {Partial<Thing>} [traits]
   * @returns {Thing}
   */
  add(name, at, traits = {}) {
    this.items.push({ name, at, ...traits });
    return this.items.at(-1);
  }

  /** @param {string} place The names of what is there, in alphabetical order. */
  at(place) {
    return this.items
      .filter(({ at }) => at === place)
      .map(({ name }) => name)
      .sort();
  }

  /**
   * What is there, as an English list.
   * @param {string} place
   * @param {string} [none]
   */
  tell(place, none) {
    return list(this.at(place).map(a), none);
  }

  /** @param {Thing} thing Is it in reach? */
  near({ at }) {
    if ([ME, EVERYWHERE, this.here].includes(at)) return true;
    const holder = this.items.find(({ name }) => name === at);
    return Boolean(holder && !holder.shut && this.near(holder));
  }

  /** The names of all that is in reach. */
  names() {
    return this.items.filter((thing) => this.near(thing)).map(({ name }) => name);
  }

  /** @param {string} typed A whole name, or some of its words. Gives the things in reach that it may mean. */
  match(typed) {
    const near = this.items.filter((thing) => this.near(thing));
    const exact = near.filter(({ name }) => name.toLowerCase() === typed);
    if (exact.length > 0) return exact;
    return near.filter(({ name }) =>
      typed.split(" ").every((word) => name.toLowerCase().split(" ").includes(word)),
    );
  }

  /**
   * A stock reply about a thing.
   * @param {string} reply
   * @param {Thing} thing
   */
  say(reply, thing) {
    return this.voice[reply].replace("%", thing.name);
  }

  /** @param {Thing} thing Gives a refusal unless it is carried. */
  unheld(thing) {
    return thing.at === ME ? undefined : this.say("unheld", thing);
  }

  /** @param {Thing} thing */
  examine(thing) {
    return thing.text ?? this.say("plain", thing);
  }

  /** @param {Thing} thing */
  take(thing) {
    if (thing.fixed) return this.say("cannot", thing);
    if (thing.at === ME) return this.say("already", thing);
    thing.at = ME;
    return this.say("taken", thing);
  }

  /** @param {Thing} thing */
  drop(thing) {
    if (thing.at !== ME) return this.say("unheld", thing);
    thing.at = this.here;
    return this.say("dropped", thing);
  }

  /** @param {Thing} thing */
  open(thing) {
    if (!thing.shut) return this.say(thing.shut === false ? "already" : "cannot", thing);
    thing.shut = false;
    return `${this.say("opened", thing)} ${this.tell(thing.name)}.`;
  }

  /**
   * Gives a point, once for each deed, and hands the text back.
   * @param {string} deed
   * @param {string} text
   */
  point(deed, text) {
    this.score = this.#earned.add(deed).size;
    return text;
  }

  /** @param {string} text Tells of the win, which brings all the points that are left. */
  win(text) {
    this.won = true;
    return text;
  }

  /** @param {string} text */
  lose(text) {
    this.lost = true;
    return text;
  }

  /** @param {...string} commands Are added to the solution. */
  plan(...commands) {
    this.solution.push(...commands.map((command) => command.toLowerCase()));
  }

  /**
   * Adds to the solution the moves to a room, from where it last stood.
   * @param {string} goal
   * @param {string} [prefix]
   */
  walk(goal, prefix = "go ") {
    const routes = new Map([[this.#planned ?? this.here, []]]);
    for (const [room, route] of routes) {
      for (const [way, next] of Object.entries(this.rooms.get(room))) {
        if (!routes.has(next)) routes.set(next, [...route, prefix + way]);
      }
    }
    this.plan(...routes.get(goal));
    this.#planned = goal;
  }
}
