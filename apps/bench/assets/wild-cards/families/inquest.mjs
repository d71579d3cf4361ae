import { paragraph, series } from "../prose.mjs";

const SUSPECTS = `Agnes, Bertram, Clara, Desmond, Edith, Felix, Greta, Hugo, Iris, Jasper,
  Kitty, Lionel, Mabel, Nigel, Olive, Percy, Rosalind, Silas, Tabitha, Victor`;
const STAFF = "butler, gardener, cook, groom, nanny, chauffeur, valet, housekeeper, gamekeeper, footman";
const ROOMS = "library, parlour, pantry, study, conservatory, ballroom, nursery, boathouse";
const LOOT = "necklace, violin, snuffbox, miniature, manuscript, trophy, cameo, chessboard";
const HOURS = ["six", "seven", "eight", "nine", "ten", "eleven"];

/**
 * Rule out everyone who has an alibi for the hour that matters, and accuse whoever is left.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function inquest(stage, dice) {
  const suspects = dice.draw(SUSPECTS, 7);
  const [culprit, ...innocents] = suspects;
  const [loot] = dice.draw(LOOT, 1);
  const [hour, ...otherHours] = dice.deal(HOURS);
  const guests = series([...suspects].sort());
  const [first, second] = dice.draw(ROOMS, 2);
  const rooms = [
    stage.room(first, dice.phrase(`${guests} sit in uneasy silence.`, `The guests are ${guests}.`)),
    stage.room(second, dice.choose(["The servants stop whispering.", "A tea tray has gone cold."])),
  ];

  const alibi = (name, time) =>
    dice.phrase(
      `${name} was with me at ${time}.`,
      `When the clock struck ${time} I was chatting to ${name}.`,
      `At ${time} I had ${name} right under my eye.`,
    );
  // The thief is vouched for too, but at the wrong hour, so that a mention alone clears nobody.
  const idle = dice.deal([culprit, ...dice.deal(innocents, 2)]);
  const witnesses = dice.draw(STAFF, 3).map((name, at) => {
    const remarks = dice.deal([
      ...innocents.slice(2 * at, 2 * at + 2).map((guest) => alibi(guest, hour)),
      alibi(idle[at], otherHours[at]),
      dice.choose([`I never liked ${dice.choose(suspects)}.`, "Such a thing has never happened here.", ""]),
    ]);
    return stage.thing(name, { place: rooms[Math.min(at, 1)], speaks: `"${paragraph(remarks)}"` });
  });
  const finding = dice.phrase(
    `The ${loot} was taken at ${hour}, by one guest acting alone.`,
    `Glass was heard to break at ${hour}, and that is when the ${loot} went.`,
  );
  stage.thing("police report", { reads: `${finding} The constable had his supper at ${otherHours[3]}.` });

  const accuse = (name) =>
    name === culprit
      ? stage.award(1, `${name} turns pale, and draws the ${loot} from behind a cushion.`)
      : stage.defeat(`${name} has a witness for ${hour} o'clock. You are taken off the case.`);
  stage.rule((offer) => {
    if (stage.here === rooms[0]) suspects.forEach((name) => void offer(`accuse ${name}`, () => accuse(name)));
  });

  const [nearest, ...rest] = witnesses.map(({ name }) => `talk to ${name}`);
  return {
    objective: dice.phrase(
      `One of the guests has stolen the ${loot}. Name the thief.`,
      `Find out who made off with the ${loot}. You may accuse only once.`,
    ),
    narrator: "parser",
    maxScore: 1,
    templates: ["accuse {person}"],
    solution: [
      "read police report",
      nearest,
      `go to the ${second}`,
      ...rest,
      `go to the ${first}`,
      `accuse ${culprit}`,
    ],
  };
}
