// Games about getting things to where they belong.
import { an, lines, paragraph, series, upper } from "../prose.mjs";
import { AWAY, CARRIED, reverse } from "../stage.mjs";

const BAGS = `satchel, valise, holdall, knapsack, briefcase, hatbox, handbag,
  suitcase, duffel, purse, haversack, portfolio, pannier, kitbag`;
const LININGS = "silk, felt, canvas, corduroy, satin, tweed, flannel, denim";
const BADGES = "swan, stag, dolphin, rose, lion, owl, griffin, tortoise";
const GUESTS = "colonel, duchess, bishop, surgeon, poet, judge, admiral, soprano, banker, professor";

/** Give each owner the one thing that agrees with both details of their description. */
export function cloakroom(stage, dice) {
  stage.room("cloakroom", "The play is over, and a draught has blown all the tickets off their pegs.");
  const badges = dice.draw(BADGES, 2);
  const kinds = dice.draw(LININGS, 3).flatMap((lining) => badges.map((badge) => ({ lining, badge })));
  const names = dice.draw(BAGS, kinds.length);
  const bags = dice.deal(kinds).map(({ lining, badge }, index) => {
    const name = names[index];
    const facts = dice.phrase(
      `The ${name} is lined with ${lining} and has ${an(badge)} on its clasp.`,
      `There is ${an(badge)} on the clasp of the ${name}, and the lining is ${lining}.`,
      `Inside the ${name} you feel ${lining}. Its clasp shows ${an(badge)}.`,
    );
    const aside = dice.choose(["It has seen better days.", "It smells of peppermint.", ""]);
    return stage.thing(name, { loose: true, lining, badge, looks: paragraph(facts, aside) });
  });
  const guests = dice.draw(GUESTS, 3).map((name, index) => {
    const bag = bags[index];
    const claim = dice.phrase(
      `Mine has ${an(bag.lining)} lining and ${an(bag.badge)} on the clasp.`,
      `Look for the ${bag.badge} clasp. The inside is all ${bag.lining}.`,
      `You will know it by the ${bag.lining} within and the ${bag.badge} without.`,
    );
    const chat = dice.choose(["What a dreary last act.", "My cab is waiting.", "Do hurry."]);
    return stage.thing(name, { bag, speaks: `"${chat} ${claim}"` });
  });

  function handOver(bag, guest) {
    if (bag !== guest.bag) return stage.blunder(`The ${guest.name} pushes the ${bag.name} back at you.`);
    bag.place = AWAY;
    guest.place = AWAY;
    return stage.award(1, `The ${guest.name} thanks you and sweeps out with the ${bag.name}.`);
  }
  stage.rule((offer) => {
    for (const guest of guests.filter(({ place }) => place === stage.here)) {
      for (const bag of stage.contents(CARRIED)) {
        offer(`hand ${bag.name} to ${guest.name}`, () => handOver(bag, guest));
      }
    }
  });

  return {
    objective: dice.phrase(
      "Three playgoers want their bags back. See that each leaves with the right one.",
      "Return to every waiting guest the bag that is really theirs.",
    ),
    narrator: "storyteller",
    maxScore: 3,
    forgiven: 1,
    templates: ["hand {thing} to {person}"],
    solution: [
      ...dice.deal(names).map((name) => `examine ${name}`),
      ...guests.flatMap(({ name, bag }) => [
        `talk to ${name}`,
        `take ${bag.name}`,
        `hand ${bag.name} to ${name}`,
      ]),
    ],
  };
}

const HOUSES = `vicarage, windmill, dairy, tannery, almshouse, inn,
  boathouse, manor, brewery, lodge, schoolhouse, granary`;
const SURNAMES = "Abbott, Crane, Hollis, Marsh, Quill, Benning, Dunmore, Fairley, Oakes, Tarrant";
const MAIL = "parcel, postcard, telegram, magazine, packet, invoice, catalogue, envelope";

/** Chase an addressee from one forwarding notice to the next, and deliver only where the trail ends. */
export function courier(stage, dice) {
  stage.room("sorting office", "Empty sacks hang along the wall.");
  const houses = dice.draw(HOUSES, 5).map((name) => stage.room(name, "The front door has a brass slot."));
  const people = dice.draw(SURNAMES, 4).map((surname, index) => ({
    name: `${dice.choose(["Mr", "Mrs", "Dr"])} ${surname}`,
    trail: dice.deal(houses, index % 2 === 0 ? 3 : 2),
  }));

  function notice({ name, trail }, house) {
    if (!trail.includes(house)) return "";
    const next = trail[trail.indexOf(house) + 1]?.name;
    if (!next) return dice.phrase(`${name} now lives here.`, `Post for ${name} is taken in at this door.`);
    return dice.phrase(
      `${name} has moved to the ${next}.`,
      `Try the ${next} if you want ${name}.`,
      `Kindly send anything for ${name} on to the ${next}.`,
    );
  }
  for (const house of houses) {
    const notices = dice.deal(people).map((person) => notice(person, house));
    const aside = dice.choose(["No hawkers.", "Mind the step.", "The bell is out of order."]);
    stage.thing("door card", { place: house, reads: lines(notices, aside) });
  }
  const mail = dice.draw(MAIL, 2).map((name, index) => {
    const { name: addressee, trail } = people[index];
    const reads = dice.phrase(
      `The ${name} is addressed to ${addressee} at the ${trail[0].name}.`,
      `On the ${name} is written: ${addressee}, care of the ${trail[0].name}.`,
    );
    return stage.thing(name, { place: CARRIED, loose: true, trail, reads });
  });

  function deliver(item) {
    item.place = AWAY;
    if (stage.here === item.trail.at(-1)) return stage.award(1, `"At last, my ${item.name}!" cries a voice.`);
    return stage.defeat(`The ${item.name} vanishes through the wrong door, beyond recall.`);
  }
  stage.rule((offer) => {
    if (!houses.includes(stage.here)) return;
    for (const item of stage.contents(CARRIED)) offer(`deliver ${item.name}`, () => deliver(item));
  });

  const both = series(mail.map(({ name }) => `the ${name}`));
  return {
    objective: dice.phrase(
      `Deliver ${both}. Bear in mind that people here often move house.`,
      `${upper(both)} must reach their owners, though the addresses may be out of date.`,
    ),
    narrator: "ledger",
    maxScore: 2,
    templates: ["deliver {thing}"],
    solution: mail.flatMap(({ name, trail }, index) => {
      const visits = trail.flatMap((house) => [`go to the ${house.name}`, "read door card"]);
      const alreadyThere = mail[index - 1]?.trail.at(-1) === trail[0];
      return [`read ${name}`, ...visits.slice(alreadyThere ? 1 : 0), `deliver ${name}`];
    }),
  };
}

const GEAR = `compass, kettle, hammock, whistle, telescope, canteen, tarpaulin, mallet, skillet,
  sextant, stove, groundsheet, flare, barometer, penknife, towel, harpoon, almanac`;
const STORES = "attic, porch, workshop, loft, lumber room, stable";

/** Compare a list with what is packed already, and fetch only what is still missing. */
export function outfitter(stage, dice) {
  const hall = stage.room("front hall", "The carter is due at noon.");
  const store = stage.room(dice.draw(STORES, 1)[0], "Odds and ends cover every shelf.");
  const way = dice.choose(["north", "east"]);
  stage.join(hall, way, store);
  const gear = dice.draw(GEAR, 8);
  const required = gear.slice(0, 6);
  const missing = dice.deal(required, dice.roll(2, 3));
  const packed = dice.deal(required.filter((name) => !missing.includes(name)));
  for (const name of gear) stage.thing(name, { place: store, loose: true });

  const wanted = series(dice.deal(required).map(an));
  stage.thing("checklist", {
    reads: paragraph(
      dice.phrase(`We shall need ${wanted}.`, `Do not set out without ${wanted}.`),
      dice.phrase(`Last year's ${gear[6]} was dead weight.`, `We can do without the ${gear[6]}.`),
      "One of each is plenty.",
    ),
  });
  stage.thing("trunk", {
    looks() {
      const inside = series(packed.map(an));
      return dice.phrase(`So far the trunk holds ${inside}.`, `Someone has already put in ${inside}.`);
    },
  });

  function pack(item) {
    const { name } = item;
    if (packed.includes(name)) return stage.blunder(`There is ${an(name)} in there already.`);
    if (!required.includes(name)) return stage.blunder(`Nobody asked for ${an(name)}.`);
    item.place = AWAY;
    packed.push(name);
    return stage.award(1, dice.phrase(`In goes the ${name}.`, `You wedge the ${name} into a corner.`));
  }
  stage.rule((offer) => {
    if (stage.here !== hall) return;
    for (const item of stage.contents(CARRIED)) offer(`pack ${item.name}`, () => pack(item));
  });

  return {
    objective: dice.phrase(
      "Finish packing the trunk for the expedition, with nothing extra and nothing twice.",
      "The trunk is only partly packed. Add what it lacks, and no more than that.",
    ),
    narrator: "outline",
    maxScore: missing.length,
    forgiven: 1,
    solution: [
      "read checklist",
      "examine trunk",
      `go ${way}`,
      ...missing.map((name) => `take ${name}`),
      `go ${reverse(way)}`,
      ...missing.map((name) => `pack ${name}`),
    ],
  };
}
