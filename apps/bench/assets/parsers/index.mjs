// Twelve families of parser games that list no commands, asked for as FAMILY:train:COUNT or FAMILY:test:COUNT.
import { Dice } from "../wild-cards/dice.mjs";
import { angler } from "./families/angler.mjs";
import { automaton } from "./families/automaton.mjs";
import { barrow } from "./families/barrow.mjs";
import { burglar } from "./families/burglar.mjs";
import { commuter } from "./families/commuter.mjs";
import { derelict } from "./families/derelict.mjs";
import { dyer } from "./families/dyer.mjs";
import { menagerie } from "./families/menagerie.mjs";
import { sorcerer } from "./families/sorcerer.mjs";
import { spy } from "./families/spy.mjs";
import { switchboard } from "./families/switchboard.mjs";
import { valet } from "./families/valet.mjs";
import { Game } from "./game.mjs";
import { World } from "./world.mjs";

const LONGEST_SOLUTION = 12;
const families = new Map(
  Object.entries({
    angler,
    automaton,
    barrow,
    burglar,
    commuter,
    derelict,
    dyer,
    menagerie,
    sorcerer,
    spy,
    switchboard,
    valet,
  }),
);

/**
 * Splits a request or the name of a game into its three parts.
 * @param {string} text
 */
function parse(text) {
  const parts = text.match(/^(?<family>[a-z]+):(?<split>train|test):(?<number>\d+)$/)?.groups;
  if (parts && families.has(parts.family)) return parts;
  const known = [...families.keys()].join(", ");
  throw new Error(`Expected FAMILY:train|test:COUNT but got "${text}". The families are ${known}.`);
}

/**
 * The games that one request stands for, numbered from zero.
 * @param {string} request
 */
function expand(request) {
  const { family, split, number } = parse(request);
  return Array.from({ length: Number(number) }, (_, serial) => {
    const id = [family, split, serial].join(":");
    return { id, name: id, hash: `parsers-1:${id}` };
  });
}

/**
 * The named game, at its very beginning. A deal that takes too long to win is dealt again.
 * @param {string} id
 */
function build(id) {
  const { family, split } = parse(id);
  const dice = new Dice(id, split);
  for (;;) {
    const world = new World(dice);
    const story = families.get(family)(world, dice);
    if (world.solution.length <= LONGEST_SOLUTION) return new Game(world, story);
  }
}

export default {
  interfaceVersion: "environment-provider-v1",
  name: "parsers",

  /** @param {string[]} requests */
  find(requests) {
    return { games: requests.flatMap(expand), warnings: [] };
  },

  /** @param {{ id: string }} game Every reset starts this same game afresh. */
  open({ id }) {
    let game = build(id);
    return {
      interfaceVersion: "environment-v1",
      reset() {
        game = build(id);
        return game.begin();
      },
      /** @param {string} command */
      step(command) {
        return game.perform(command);
      },
      close() {},
    };
  },

  /**
   * How a careful player would win. This is for measuring play, and is off limits to the player.
   * @param {{ id: string }} game
   * @returns {string[]}
   */
  solution({ id }) {
    return build(id).world.solution;
  },

  close() {},
};
