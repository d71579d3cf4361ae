// Twelve families of small text games, asked for as FAMILY:train:COUNT or FAMILY:test:COUNT.
import { Dice } from "./dice.mjs";
import { bazaar } from "./families/bazaar.mjs";
import { catapult } from "./families/catapult.mjs";
import { crossroads } from "./families/crossroads.mjs";
import { deckhand } from "./families/deckhand.mjs";
import { diver } from "./families/diver.mjs";
import { fairground } from "./families/fairground.mjs";
import { ferry } from "./families/ferry.mjs";
import { inquest } from "./families/inquest.mjs";
import { interpreter } from "./families/interpreter.mjs";
import { procession } from "./families/procession.mjs";
import { stevedore } from "./families/stevedore.mjs";
import { tavern } from "./families/tavern.mjs";
import { Stage } from "./stage.mjs";

const families = new Map(
  Object.entries({
    bazaar,
    catapult,
    crossroads,
    deckhand,
    diver,
    fairground,
    ferry,
    inquest,
    interpreter,
    procession,
    stevedore,
    tavern,
  }),
);

/** Splits a request or the name of a game into its three parts. */
function parse(text) {
  const parts = text.match(/^(?<family>[a-z]+):(?<split>train|test):(?<number>\d+)$/)?.groups;
  if (parts && families.has(parts.family)) return parts;
  const known = [...families.keys()].join(", ");
  throw new Error(`Expected FAMILY:train|test:COUNT but got "${text}". The families are ${known}.`);
}

/** The games that one request stands for, numbered from zero. */
function expand(request) {
  const { family, split, number } = parse(request);
  return [...Array(Number(number)).keys()].map((serial) => {
    const id = [family, split, serial].join(":");
    return { id, name: id, hash: `long-shots-1:${id}` };
  });
}

/** The named game, at its very beginning. */
function build(id) {
  const { family, split } = parse(id);
  return new Stage(families.get(family), new Dice(id, split));
}

export default {
  interfaceVersion: "environment-provider-v1",
  name: "long-shots",

  /** Lists the games for some requests. */
  find(requests) {
    return { games: requests.flatMap(expand), warnings: [] };
  },

  /** Makes a game ready for play. Every reset starts that same game afresh. */
  open(game) {
    let stage = build(game.id);
    return {
      interfaceVersion: "environment-v1",
      reset() {
        stage = build(game.id);
        return stage.begin();
      },
      step(command) {
        return stage.perform(command);
      },
      close() {},
    };
  },

  /** How a careful player would win. This is for measuring play, and is off limits to the player. */
  solution(game) {
    return build(game.id).plot.solution;
  },

  close() {},
};
