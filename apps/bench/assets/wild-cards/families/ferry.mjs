import { paragraph, series } from "../prose.mjs";

const BEASTS = `goat, gander, ram, terrier, donkey, tomcat, boar, turkey,
  llama, swan, mastiff, baboon, emu, pony, jackal, peacock`;
const BANKS = "jetty, meadow, slipway, mill bank, quay, pasture, shingle, reed bank";
const VIEWS = ["The river slides by.", "Midges dance over the water.", "It is muddy here."];

/**
 * Carry a party over one at a time, never leaving enemies together, even if one must come back.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function ferry(stage, dice) {
  const [near, far] = dice.draw(BANKS, 2).map((name) => stage.room(name, dice.choose(VIEWS)));
  const beasts = dice.draw(BEASTS, dice.roll(3, 4)).map((name) => stage.thing(name));
  const [middle, one, other, bystander] = beasts;
  // With one feud nobody need be brought back, and with two somebody must.
  const foes = dice.roll(0, 2) === 0 ? [one] : [one, other];

  const warnings = foes.map((foe) => {
    const [x, y] = dice.deal([middle.name, foe.name]);
    return dice.phrase(
      `Never leave the ${x} and the ${y} together unwatched.`,
      `The ${x} goes for the ${y} as soon as your back is turned.`,
      `There is bad blood between the ${x} and the ${y}.`,
    );
  });
  const gossip = dice.phrase(
    `The ${one.name} and the ${other.name} get on well.`,
    `The ${other.name} won a ribbon last year.`,
  );
  stage.thing("drover's note", { reads: paragraph(dice.deal([...warnings, gossip])) });

  const cross = (passenger) => {
    const from = stage.here;
    const to = from === near ? far : near;
    stage.here = to;
    if (passenger) passenger.place = to;
    const voyage = passenger
      ? dice.phrase(`You put the ${passenger.name} ashore.`, `Over you go with the ${passenger.name}.`)
      : `You row to the ${to.name} by yourself.`;
    const foe = middle.place === from && foes.find(({ place }) => place === from);
    if (foe) return stage.defeat(`${voyage} Behind you, the ${foe.name} and the ${middle.name} fight.`);
    const finished = beasts.every(({ place }) => place === far);
    return finished ? stage.award(1, `${voyage} All are across, and none the worse.`) : voyage;
  };
  stage.rule((offer) => {
    offer(`go to the ${(stage.here === near ? far : near).name}`, () => cross());
    const waiting = beasts.filter(({ place }) => place === stage.here);
    for (const beast of waiting) offer(`ferry ${beast.name}`, () => cross(beast));
  });

  const back = `go to the ${near.name}`;
  const carry = ({ name }) => `ferry ${name}`;
  const extra = bystander ? [back, carry(bystander)] : [];
  const crossings =
    foes.length === 1
      ? [carry(middle), ...extra, back, carry(other), back, carry(one)]
      : [carry(middle), back, carry(one), carry(middle), carry(other), ...extra, back, carry(middle)];
  const party = series(dice.deal(beasts).map(({ name }) => `the ${name}`));
  return {
    objective: dice.phrase(
      `Get ${party} over to the ${far.name} unharmed. The punt takes you and one animal.`,
      `You are paid to land ${party} at the ${far.name}, one to a trip.`,
    ),
    narrator: "storyteller",
    maxScore: 1,
    templates: ["ferry {animal}"],
    solution: ["read drover's note", ...crossings],
  };
}
