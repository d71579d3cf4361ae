import { an, paragraph, upper } from "../prose.mjs";
import { AWAY, CARRIED } from "../stage.mjs";

const LOCALS = `shepherd, milkmaid, carter, reaper, beekeeper, tanner,
  woodcutter, laundress, thatcher, poacher, piper, mason`;
const PATHS = `towpath, causeway, avenue, footbridge, cutting, stile, ford, cart track, lane,
  bridleway, boardwalk, tunnel, viaduct, gully, staircase, ridgeway, ravine, turnpike`;
const TOKENS = "feather, sash, earring, rosette, brooch, cravat, armband, medal";
const TOWNS = "Ashby, Melton, Oakham, Thirsk, Ludlow, Kendal, Frome, Hexham";
const FORKS = 4;

/**
 * Tell liars from honest folk by what they wear, and do the opposite of what a liar advises.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function crossroads(stage, dice) {
  const [town] = dice.draw(TOWNS, 1);
  const [honest, lying] = dice.draw(TOKENS, 2);
  const paths = dice.draw(PATHS, 2 * FORKS);
  const lies = dice.deal([true, false, dice.roll(0, 1) === 1, dice.roll(0, 1) === 1]);
  let passed = 0;

  const choice = () => {
    if (passed === FORKS) return `The roofs of ${town} lie just ahead.`;
    const [one, other] = forks[passed].ways;
    return dice.phrase(
      `Here the road divides into the ${one} and the ${other}.`,
      `You must choose between the ${one} and the ${other}. The fingerpost has blown down.`,
    );
  };
  const moor = stage.room("open country", choice);
  const forks = dice.draw(LOCALS, FORKS).map((name, at) => {
    const [good, bad] = paths.slice(2 * at);
    const [praised, blamed] = lies[at] ? [bad, good] : [good, bad];
    const advice = dice.phrase(
      `The ${praised} will bring you to ${town}.`,
      `For ${town} you want the ${praised}.`,
      `Keep off the ${blamed}, it ends in a bog.`,
    );
    const chat = dice.choose(["Trust me.", "I was born here.", "Rain before night, I think.", ""]);
    const token = an(lies[at] ? lying : honest);
    const local = stage.thing(name, {
      place: at === 0 ? moor : AWAY,
      shown: dice.phrase(`${an(name)} wearing ${token}`, `${an(name)} with ${token}`),
      speaks: `"${paragraph(advice, chat)}"`,
    });
    return { local, good, ways: dice.deal([good, bad]) };
  });
  const customs = dice.deal([
    dice.phrase(`Whoever wears ${an(lying)} always lies.`, `${upper(an(lying))} is the sign of a liar.`),
    dice.phrase(`You may believe anyone with ${an(honest)}.`, `Honest people put on ${an(honest)}.`),
    dice.choose(["The local cheese is overrated.", "Beds are damp throughout the district."]),
  ]);
  stage.thing("guidebook", { place: CARRIED, loose: true, reads: paragraph(customs) });

  const follow = (way) => {
    const { local, good } = forks[passed];
    if (way !== good) return stage.defeat(`The ${way} peters out, and you sink to the waist in mud.`);
    local.place = AWAY;
    passed += 1;
    const next = forks[passed]?.local;
    if (next) next.place = moor;
    const meeting = next && `You come upon ${next.shown}.`;
    return stage.award(Number(!next), paragraph(`The ${way} is firm underfoot.`, choice(), meeting));
  };
  stage.rule((offer) => forks[passed]?.ways.forEach((way) => void offer(`follow ${way}`, () => follow(way))));

  return {
    objective: dice.phrase(`Ask your way to ${town}.`, `Reach ${town} without ending up in a bog.`),
    narrator: "storyteller",
    maxScore: 1,
    templates: ["follow {way}"],
    solution: [
      "read guidebook",
      ...forks.flatMap(({ local, good }) => [`talk to ${local.name}`, `follow ${good}`]),
    ],
  };
}
