import { an, paragraph } from "../prose.mjs";
import { AWAY, CARRIED } from "../stage.mjs";

const FINDS = `goblet, sextant, amphora, cutlass, bracelet, compass, ingot,
  chalice, spyglass, statuette, musket, tiara, astrolabe, doubloon`;
const DEPTHS = `kelp bed, reef, ledge, sandbank, wreck, grotto,
  coral garden, shelf, trench, gravel slope, sunken barge, chasm`;
const SIGHTS = ["A shoal flickers past.", "The water is cold and green.", "An eel eyes you.", "Silt swirls."];

/**
 * Budget a supply that every effort drains, turning back in time to renew it.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function diver(stage, dice) {
  const finds = dice.draw(FINDS, 5);
  const depths = [dice.roll(2, 3), dice.roll(1, 2)];
  // The deepest errand takes a whole breath, unless the game allows just enough for one more grab.
  const oneDive = dice.roll(0, 2) === 0;
  const lungs = 2 * depths[0] + (oneDive ? 2 : 1);
  let air = lungs;

  const gauge = () => dice.phrase(`You have air for ${air} more.`, `Your air is down to ${air}.`);
  const strain = () => {
    air -= 1;
    return air > 0 ? gauge() : stage.defeat("Your air is gone. They haul you up senseless on the line.");
  };
  const surface = () => {
    air = lungs;
    const landed = wanted.filter(({ place }) => place === CARRIED);
    for (const thing of landed) thing.place = AWAY;
    const thanks = landed.map(({ name }) => `The skipper takes the ${name} from you with a grin.`);
    return stage.award(landed.length, paragraph(thanks, `You fill your lungs: air for ${lungs} efforts.`));
  };
  const limit = `One breath lasts you ${lungs} efforts, be they strokes or grabs.`;
  const levels = [stage.room("boat", limit, surface)];
  const sights = dice.deal(SIGHTS);
  for (const name of dice.draw(DEPTHS, 3)) {
    const level = stage.room(name, sights.pop(), strain);
    stage.join(levels.at(-1), "down", level);
    levels.push(level);
  }
  const things = finds.map((name, at) =>
    stage.thing(name, { place: levels[depths[at] ?? at - 1], loose: true }),
  );
  const wanted = things.slice(0, 2);
  const soundings = dice
    .deal([0, 1])
    .map((at) =>
      dice.phrase(
        `The ${finds[at]} lies at depth ${depths[at]}.`,
        `Go down ${depths[at]} and you will see the ${finds[at]}.`,
      ),
    );
  stage.thing("skipper", { speaks: `"${paragraph(soundings)} Remember that coming up takes air too."` });

  const grab = (thing) => {
    thing.place = CARRIED;
    return paragraph(`You tug the ${thing.name} out of the sand.`, strain());
  };
  stage.rule((offer) => {
    if (stage.here === levels[0]) return;
    for (const thing of stage.contents(stage.here)) offer(`take ${thing.name}`, () => grab(thing));
  });

  const swim = (way, count) => Array(count).fill(`go ${way}`);
  const [takeDeep, takeShallow] = wanted.map(({ name }) => `take ${name}`);
  const between = oneDive
    ? swim("up", depths[0] - depths[1])
    : [...swim("up", depths[0]), ...swim("down", depths[1])];
  const [one, other] = dice.deal(wanted).map(({ name }) => an(name));
  return {
    objective: dice.phrase(
      `Dive for ${one} and ${other}, and bring them up to the boat.`,
      `The skipper has buyers for ${one} and ${other}. Fetch both from the sea without drowning.`,
    ),
    narrator: "parser",
    maxScore: 2,
    templates: [],
    solution: [
      "talk to skipper",
      ...swim("down", depths[0]),
      takeDeep,
      ...between,
      takeShallow,
      ...swim("up", depths[1]),
    ],
  };
}
