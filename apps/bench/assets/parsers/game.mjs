// The parser: matches typed commands to a story's templates and reports the state of play.

/**
 * @typedef {object} Story
 * @property {string} objective
 * @property {string} opening
 * @property {number} maxScore
 * @property {() => string} look
 * @property {() => string} inventory
 * @property {Record<string, (...slots: any[]) => string>} verbs By template. {o} is a thing in reach, {w} any words.
 * @property {() => string[]} [things] Left out where names must be found in the prose.
 */

/** @typedef {(w: import("./world.mjs").World, dice: import("../wild-cards/dice.mjs").Dice) => Story} Family */

const SLOT = /\{[ow]\}/g;
const SHORT = new Map(Object.entries({ l: "look", i: "inventory", x: "examine", z: "wait", get: "take" }));

/**
 * A command in lower case, without articles or abbreviations.
 * @param {string} command
 */
function tidy(command) {
  const words = command
    .toLowerCase()
    .replace(/[.!?"]/g, " ")
    .split(/\s+/);
  const [verb, ...rest] = words.filter((word) => !["", "a", "an", "the", "some"].includes(word));
  return [SHORT.get(verb) ?? verb, ...rest].join(" ");
}

/** One game in play. */
export class Game {
  /**
   * @param {import("./world.mjs").World} world
   * @param {Story} story
   */
  constructor(world, story) {
    this.world = world;
    this.story = story;
    world.look = story.look;
    this.verbs = { look: story.look, inventory: story.inventory, ...story.verbs };
    // Templates with more fixed text are tried first, so "look in {o}" comes before "look {o}".
    this.grammar = Object.keys(this.verbs)
      .sort((a, b) => b.replace(SLOT, "").length - a.replace(SLOT, "").length)
      .map((template) => ({ template, pattern: new RegExp(`^${template.replace(SLOT, "(.+?)")}$`) }));
  }

  /** The state before the first command. */
  begin() {
    return this.#state(`${this.story.opening}\n\n${this.story.look()}`);
  }

  /** @param {string} command */
  perform(command) {
    const over = this.world.won || this.world.lost;
    return this.#state(over ? "The story is over." : this.#answer(tidy(command)));
  }

  /** @param {string} command */
  #answer(command) {
    const { voice } = this.world;
    const rule = this.grammar.find(({ pattern }) => pattern.test(command));
    if (!rule) return voice.unknown;
    const slots = command.match(rule.pattern).slice(1);
    for (const [place, kind] of (rule.template.match(SLOT) ?? []).entries()) {
      if (kind === "{w}") continue;
      const found = this.world.match(slots[place]);
      if (found.length === 0) return voice.unseen.replace("%", () => slots[place]);
      if (found.length > 1) return `Which do you mean: ${found.map(({ name }) => name).join(" or ")}?`;
      slots[place] = found[0];
    }
    return this.verbs[rule.template](...slots);
  }

  /** @param {string} feedback */
  #state(feedback) {
    const { objective, maxScore, look, inventory, things } = this.story;
    const { score, won, lost } = this.world;
    return {
      objective,
      feedback,
      description: look(),
      inventory: inventory(),
      admissibleCommands: [],
      commandTemplates: Object.keys(this.verbs).sort(),
      ...(things && { things: [...new Set(things())].sort() }),
      score: won ? maxScore : score,
      maxScore,
      won,
      lost,
    };
  }
}
