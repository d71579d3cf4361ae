import { paragraph } from "../prose.mjs";

const COUNTERS = "walnuts, corks, pebbles, straws, olives, nails, chestnuts, shells, raisins, tacks";
const RIVALS = "sergeant, smuggler, blacksmith, curate, highwayman, fiddler, bargeman, exciseman";
const ASIDES = ["The fire spits.", "Somebody calls for more ale.", "A dog scratches itself.", "", ""];
const MOST = 3;
// Whatever one player removes, the other can make it up to this many.
const CYCLE = MOST + 1;

/**
 * Outplay an opponent at taking from a heap, by always leaving a multiple of four.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function tavern(stage, dice) {
  const [counters] = dice.draw(COUNTERS, 1);
  const [rival] = dice.draw(RIVALS, 1);
  const opening = dice.roll(1, MOST);
  // The rival's moves from a hopeless position are settled beforehand, so that the solution is known.
  const stalls = Array.from({ length: dice.roll(2, 4) }, () => dice.roll(1, MOST));
  const asides = dice.deal(ASIDES);
  let heap = opening + CYCLE * stalls.length;
  let turn = 0;

  const tally = () =>
    dice.phrase(
      `The heap of ${counters} stands at ${heap}.`,
      `Of the ${counters}, you count ${heap} on the table.`,
      `Still to be taken: ${heap} of the ${counters}.`,
    );
  stage.room("taproom", tally);
  stage.thing(rival, { speaks: '"One, two or three at a go, and the last one wins. After you."' });
  stage.thing("potboy", {
    speaks: dice.phrase(
      `"The ${rival} counts them in fours, and hates to be left with none over."`,
      `"Leave the ${rival} four and you cannot lose. The same goes for eight, come to think of it."`,
    ),
  });

  const remove = (count) => {
    heap -= count;
    if (heap === 0) return stage.award(1, `You sweep up the last of the ${counters}. The ${rival} pays.`);
    const reply = heap % CYCLE || stalls[turn];
    const mine = `You remove ${count}, which leaves ${heap}.`;
    const theirs = dice.phrase(`The ${rival} pockets ${reply}.`, `The ${rival} picks up ${reply}.`);
    heap -= reply;
    turn += 1;
    if (heap === 0) return stage.defeat(`${mine} ${theirs} The table is bare, and the bill is yours.`);
    return paragraph(mine, theirs, asides[turn % asides.length], tally());
  };
  stage.rule((offer) => {
    for (let count = 1; count <= Math.min(MOST, heap); count++) offer(`remove ${count}`, () => remove(count));
  });

  return {
    objective: dice.phrase(
      `You and the ${rival} take turns at a heap of ${counters}. Be the one who takes the last.`,
      `Whoever gets the last of the ${counters} drinks for nothing. See that it is not the ${rival}.`,
    ),
    narrator: "chapter",
    maxScore: 1,
    templates: ["remove {number}"],
    solution: [opening, ...stalls.map((stall) => CYCLE - stall)].map((count) => `remove ${count}`),
  };
}
