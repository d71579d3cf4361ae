// Repeatable chance: everything that varies in a game follows from the game's name.
import { createHash } from "node:crypto";

const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48271;

/** Boils a text down to a whole number. */
const digest = (text) => createHash("sha256").update(text).digest().readUInt32BE(0);

/** The source of every random choice in one game. */
export class Dice {
  #seed;
  #split;
  #state;

  /**
   * @param {string} seed Equal seeds give equal choices.
   * @param {"train" | "test"} split Decides which half of each pool is used.
   */
  constructor(seed, split) {
    this.#seed = seed;
    this.#split = split;
    this.#state = 1 + (digest(seed) % (MODULUS - 1));
  }

  /** A whole number from `least` to `most`, both included. */
  roll(least, most) {
    this.#state = (this.#state * MULTIPLIER) % MODULUS;
    return least + Math.floor((this.#state / MODULUS) * (most - least + 1));
  }

  /** One of the options. */
  choose(options) {
    return options[this.roll(0, options.length - 1)];
  }

  /** The options in a random order, or only the first `count` of that order. */
  deal(options, count = options.length) {
    if (count > options.length) throw new RangeError(`Cannot deal ${count} out of ${options.length}.`);
    const deck = [...options];
    return Array.from({ length: count }, () => deck.splice(this.roll(0, deck.length - 1), 1)[0]);
  }

  /**
   * Deals from the front half of a pool in training, and from the back half in testing.
   * @param {string | any[]} pool An array, or a text with commas between its entries.
   * @param {number} count
   */
  draw(pool, count) {
    const entries = Array.isArray(pool) ? pool : pool.trim().split(/,\s*/);
    const middle = Math.floor(entries.length / 2);
    return this.deal(this.#split === "train" ? entries.slice(0, middle) : entries.slice(middle), count);
  }

  /** One way of putting a sentence. It uses up no roll, so a sentence reads alike each time it is shown. */
  phrase(...versions) {
    return versions[digest([this.#seed, ...versions].join("|")) % versions.length];
  }
}
