import { paragraph } from "../prose.mjs";

const TARGETS = `haystack, scarecrow, dovecote, wagon, signpost, woodpile,
  windmill, rowboat, beehive, flagpole, henhouse, snowman`;
const MISSILES = "turnip, cabbage, brick, melon, coconut, cobble, swede, sandbag";
const NOTCHES = 15;
// Halving the range finds any of fifteen notches in four shots, and one more allows for a slip.
const SHOTS = 5;

/** The notches tried by a player who halves the range each time. */
function halving(notch, low = 1, high = NOTCHES) {
  const guess = Math.floor((low + high) / 2);
  if (guess === notch) return [guess];
  return [guess, ...(guess < notch ? halving(notch, guess + 1, high) : halving(notch, low, guess - 1))];
}

/**
 * Close in on a hidden number from reports of too much and too little.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function catapult(stage, dice) {
  const targets = dice.draw(TARGETS, dice.roll(2, 3)).map((name) => ({ name, notch: dice.roll(1, NOTCHES) }));
  const [missile] = dice.draw(MISSILES, 1);
  let [hits, left] = [0, SHOTS];

  const aim = () => {
    if (hits === targets.length) return "Nothing is left standing.";
    const { name } = targets[hits];
    return paragraph(
      dice.phrase(`The engine is pointed at the ${name}.`, `The mark to be hit now is the ${name}.`),
      dice.phrase(`Shots remaining: ${left}.`, `Your pile of ${missile}s stands at ${left}.`),
    );
  };
  stage.room("proving ground", aim);
  stage.thing("winch", { looks: `Its notches run from 1, which is slack, to ${NOTCHES}, which is taut.` });
  stage.thing("engineer", { speaks: '"I only build them. Watch where it comes down, and think."' });

  const miss = (notch, target) => {
    const start = `From notch ${notch} the ${missile}`;
    const endings =
      notch < target.notch
        ? ["falls short of", "thuds down in front of", "does not get as far as"]
        : ["sails over", "comes down beyond", "overshoots"];
    return dice.phrase(...endings.map((ending) => `${start} ${ending} the ${target.name}.`));
  };
  const asides = ["Some crows fly up.", "", "The engineer makes a note.", "", "A spectator titters."];
  const shoot = (notch) => {
    const target = targets[hits];
    if (notch === target.notch) {
      [hits, left] = [hits + 1, SHOTS];
      const hit = dice.phrase(`The ${target.name} flies to bits!`, `Full on the ${target.name}!`);
      return stage.award(1, paragraph(hit, aim()));
    }
    left -= 1;
    const report = paragraph(miss(notch, target), asides[(notch + left) % asides.length]);
    return left > 0 ? report : stage.defeat(`${report} That was your last ${missile}.`);
  };
  stage.rule((offer) => {
    for (let notch = 1; notch <= NOTCHES; notch++) offer(`shoot from notch ${notch}`, () => shoot(notch));
  });

  return {
    objective: dice.phrase(
      `Show the duke what the new catapult can do: knock down ${targets.length} marks.`,
      `There are ${targets.length} marks to hit with the catapult, and few shots to spare.`,
    ),
    narrator: "ledger",
    maxScore: targets.length,
    templates: ["shoot from notch {number}"],
    solution: targets.flatMap(({ notch }) => halving(notch)).map((notch) => `shoot from notch ${notch}`),
  };
}
