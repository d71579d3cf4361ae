import { paragraph } from "../prose.mjs";
import { AWAY } from "../stage.mjs";

const GUESTS = `admiral, bishop, judge, consul, mayor, professor, colonel, poet,
  ambassador, dean, sheriff, envoy, provost, surgeon, brigadier, astronomer`;
const OCCASIONS = "banquet, coronation, ball, wedding, concert, christening";
const CHATTER = ["These shoes pinch.", "I hope there will be oysters.", "How draughty it is!", "", ""];

/**
 * Piece a complete order together from comparisons of two, and act in that order.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function procession(stage, dice) {
  const [occasion] = dice.draw(OCCASIONS, 1);
  // The order is drawn anew for each game, so that the titles themselves tell nothing.
  const names = dice.draw(GUESTS, dice.roll(4, 5));
  const remarks = names.map(() => []);
  names.slice(1).forEach((junior, at) => {
    const senior = names[at];
    const boast = dice.phrase(
      `I go in ahead of the ${junior}.`,
      `The ${junior} must wait until I have gone in.`,
      `Naturally I outrank the ${junior}.`,
    );
    const sigh = dice.phrase(
      `My place is behind the ${senior}.`,
      `The ${senior} goes in before I do.`,
      `I have to give way to the ${senior}.`,
    );
    const teller = dice.roll(0, 1);
    remarks[at + teller].push([boast, sigh][teller]);
  });
  let admitted = 0;

  stage.room("anteroom", dice.phrase("The great doors stand open.", "Music drifts in from the hall."));
  const guests = names.map((name, at) => {
    const said = paragraph(dice.deal([...remarks[at], dice.choose(CHATTER)])) || "I leave all that to you.";
    return stage.thing(name, { speaks: `"${said}"` });
  });

  const announce = (guest) => {
    if (guest !== guests[admitted]) {
      return stage.defeat(`"The ${guest.name}, before me?" The ${names[admitted]} storms out of the house.`);
    }
    guest.place = AWAY;
    admitted += 1;
    const entrance = dice.phrase(`The ${guest.name} sweeps in.`, `In goes the ${guest.name}, smiling.`);
    return stage.award(1, entrance);
  };
  stage.rule((offer) => {
    for (const guest of guests.slice(admitted)) offer(`announce ${guest.name}`, () => announce(guest));
  });

  return {
    objective: dice.phrase(
      `You are the usher at the ${occasion}. Announce every guest in the proper order.`,
      `Send the guests in to the ${occasion} one by one. They are very touchy about precedence.`,
    ),
    narrator: "storyteller",
    maxScore: names.length,
    templates: ["announce {person}"],
    solution: [
      ...[...names].sort().map((name) => `talk to ${name}`),
      ...names.map((name) => `announce ${name}`),
    ],
  };
}
