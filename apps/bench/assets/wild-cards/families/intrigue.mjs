// Games about getting into places where you are not welcome.
import { an, paragraph, series, upper } from "../prose.mjs";
import { AWAY, CARRIED } from "../stage.mjs";

const BRUTES = "bull, gander, mastiff, boar, ram, turkey, ostrich, mule";
const TITBITS = "turnip, apple, bun, carrot, pear, cabbage, parsnip, muffin, radish, melon, pancake, beet";
const STRAYS = "football, boomerang, cricket bat, hoop, shuttlecock, toy glider, skipping rope, arrow";

/** Draw a guard away with the bait that it likes, and shut it in before going where it was. */
export function orchard(stage, dice) {
  const [beast] = dice.draw(BRUTES, 1);
  const [toy] = dice.draw(STRAYS, 1);
  const foods = dice.draw(TITBITS, 5);
  const [loved, hated, eaten] = foods.map(an);
  let lured = false;
  let bolted = false;

  function whereabouts() {
    if (bolted) return `The ${beast} is bolted inside the pen.`;
    if (lured) return `The ${beast} is feeding in the pen, whose gate still hangs open.`;
    return `The pen stands open and empty. To the north, ${an(beast)} prowls the orchard.`;
  }
  const yard = stage.room("farmyard", whereabouts);
  const larder = stage.room("larder", "Flies circle under the ceiling.");
  const trees = stage.room("orchard", "The grass is long under the trees.", () =>
    bolted ? undefined : stage.defeat(`The ${beast} comes charging, and runs you off the farm.`),
  );
  stage.join(yard, "north", trees);
  stage.join(yard, "west", larder);
  for (const food of foods) stage.thing(food, { place: larder, loose: true });
  const prize = stage.thing(toy, { place: trees, loose: true });
  const gossip = dice.deal([
    dice.phrase(
      `That ${beast} would go anywhere for ${loved}.`,
      `Only ${loved} will tempt the ${beast} into the pen.`,
      `Nothing pleases the ${beast} like ${loved}.`,
    ),
    dice.phrase(`It cannot abide ${hated}.`, `Offer it ${hated} and it flies into a rage.`),
    dice.phrase(`I had ${eaten} for lunch myself.`, `I am partial to ${eaten}, personally.`),
  ]);
  const caution = dice.phrase("Bolt it in before you go north.", "You are safe only once the pen is bolted.");
  stage.thing("farmhand", { speaks: `"${paragraph(`Trouble with the ${beast}?`, gossip, caution)}"` });

  function toss(food) {
    food.place = AWAY;
    if (food.name !== foods[0]) {
      return stage.defeat(`The ${beast} smells the ${food.name} and, in its fury, tramples your ${toy}.`);
    }
    lured = true;
    return stage.award(1, `The ${beast} hurries into the pen after the ${food.name}.`);
  }
  function bolt() {
    if (!lured) return "There is no sense in bolting an empty pen.";
    bolted = true;
    return "The bolt shoots home.";
  }
  function recover() {
    prize.place = CARRIED;
    return stage.award(1, `You have your ${toy} back, none the worse.`);
  }
  stage.rule((offer) => {
    if (prize.place === stage.here) offer(`take ${toy}`, recover);
    if (stage.here !== yard || bolted) return;
    offer("bolt pen", bolt);
    if (lured) return;
    for (const food of stage.contents(CARRIED)) offer(`toss ${food.name} into pen`, () => toss(food));
  });

  return {
    objective: dice.phrase(
      `Your ${toy} has landed in the orchard. Get it back unharmed.`,
      `Rescue your ${toy} from the orchard without meeting the ${beast}.`,
    ),
    narrator: "storyteller",
    maxScore: 2,
    solution: [
      "talk to farmhand",
      "go west",
      `take ${foods[0]}`,
      "go east",
      `toss ${foods[0]} into pen`,
      "bolt pen",
      "go north",
      `take ${toy}`,
    ],
  };
}

const SYMBOLS = "moon, star, fish, bell, leaf, wheel, sun, heart, snake, tower, feather, diamond";
const CHAMBERS = "library, bedroom, pantry, conservatory, nursery, study, music room, laundry";
const PAPERS = "receipt, napkin, bookmark, playbill, coaster, diary page, blotter, menu";
const POSITIONS = [
  ["first", "opens"],
  ["second", "is in the middle of"],
  ["third", "closes"],
];

/** Collect the numbered parts of a combination from several rooms, and enter them in their order. */
export function strongroom(stage, dice) {
  const vault = stage.room("strongroom", () => `The safe has a row of buttons: ${series(buttons)}.`);
  const buttons = dice.draw(SYMBOLS, 5);
  const code = dice.deal(buttons, 3);
  const rooms = dice.draw(CHAMBERS, 3).map((name) => stage.room(name, "The shutters are closed."));
  const parts = dice.deal(code.map((symbol, index) => ({ symbol, position: POSITIONS[index] })));
  const papers = dice.draw(PAPERS, 3).map((name, index) => {
    const {
      symbol,
      position: [ordinal, role],
    } = parts[index];
    const clue = dice.phrase(
      `The ${ordinal} button for the safe is the ${symbol}.`,
      `The ${symbol} ${role} the safe's combination.`,
      `Safe: press the ${symbol} ${ordinal}.`,
    );
    const memo = dice.choose([
      "Order more coal.",
      "Dentist on the ninth.",
      `The new wallpaper has ${an(dice.choose(buttons))} pattern.`,
    ]);
    return stage.thing(name, { place: rooms[index], loose: true, reads: paragraph(dice.deal([clue, memo])) });
  });
  const pressed = [];
  stage.thing("safe", { looks: () => `It takes three presses. So far: ${series(pressed) || "none"}.` });

  function press(symbol) {
    pressed.push(symbol);
    if (pressed.length < code.length) return `The ${symbol} button goes in with a tick.`;
    const attempt = pressed.splice(0);
    if (attempt.join() === code.join()) return stage.award(1, "The bolts draw back, and the safe is open.");
    return stage.blunder("A buzzer sounds, and all the buttons spring out again.");
  }
  stage.rule((offer) => {
    if (stage.here !== vault) return;
    for (const symbol of buttons) offer(`press ${symbol}`, () => press(symbol));
  });

  return {
    objective: dice.phrase(
      "Open the safe. Its forgetful owner has left reminders all over the house.",
      "The three buttons that open the safe are noted down in three rooms. Get it open.",
    ),
    narrator: "ledger",
    maxScore: 1,
    forgiven: 1,
    templates: ["press {button}"],
    solution: [
      ...papers.flatMap(({ name, place }) => [`go to the ${place.name}`, `read ${name}`]),
      "go to the strongroom",
      ...code.map((symbol) => `press ${symbol}`),
    ],
  };
}

const TRADES = "footman, juggler, florist, fiddler, waiter, acrobat, coachman, piper";
const HATS = "beret, turban, top hat, bowler, fez, tricorn, boater, skullcap";
const COATS = "cape, waistcoat, smock, tailcoat, blazer, jerkin, poncho, doublet";

/** Find out who is let in, see how such a person dresses, and copy the outfit exactly. */
export function masquerade(stage, dice) {
  const gate = stage.room("palace yard", "Dance music drifts through the door to the north.");
  const wagon = stage.room("costume wagon", "It reeks of mothballs.");
  const ballroom = stage.room("ballroom", "Chandeliers blaze overhead.", () => {
    const dressed = worn.size === 2 && model.outfit.every((name) => worn.has(name));
    if (dressed) return stage.award(1, `The usher takes you for ${an(model.name)} and waves you on.`);
    return stage.defeat(`"No ${model.name} dresses like that." The usher has you thrown out.`);
  });
  stage.join(gate, "north", ballroom);
  stage.join(gate, "east", wagon);
  const worn = new Set();
  const [hats, coats] = [dice.draw(HATS, 3), dice.draw(COATS, 3)];
  for (const name of [...hats, ...coats]) {
    const shown = () => (worn.has(name) ? `${an(name)} (worn)` : an(name));
    stage.thing(name, { place: wagon, loose: true, shown });
  }
  const [model, ...others] = dice.draw(TRADES, 3).map((name, index) => {
    const outfit = dice.deal([hats[index], coats[index]]);
    const clothes = series(outfit.map(an));
    const looks = dice.phrase(
      `The ${name} is dressed in ${clothes}.`,
      `${upper(clothes)} make up the uniform of the ${name}.`,
      `Like all of that trade, the ${name} wears ${clothes}.`,
    );
    return stage.thing(name, { outfit, looks });
  });
  const [wanted, unwanted] = [model.name, others[0].name];
  const remarks = dice.deal([
    dice.phrase(
      `I am to let in one more ${wanted} and nobody else.`,
      `Unless you are dressed as ${an(wanted)}, you stay outside.`,
      `They are ${an(wanted)} short in there, so send me one.`,
    ),
    dice.phrase(`We have no use for another ${unwanted}.`, `That ${unwanted} can wait all night.`),
  ]);
  stage.thing("usher", { speaks: `"${paragraph(remarks)}"` });

  function change(name) {
    if (worn.delete(name)) return `You slip out of the ${name}.`;
    worn.add(name);
    return dice.phrase(`The ${name} fits well enough.`, `You are now wearing the ${name}.`);
  }
  stage.rule((offer) => {
    for (const { name } of stage.contents(CARRIED)) {
      offer(`${worn.has(name) ? "remove" : "wear"} ${name}`, () => change(name));
      if (worn.has(name)) offer(`drop ${name}`, () => `You would have to remove the ${name} first.`);
    }
  });

  return {
    objective: dice.phrase(
      "Get into the ballroom in disguise. The usher will not give you a second chance.",
      "You have no invitation, so dress as someone the usher will admit, and enter the ballroom.",
    ),
    narrator: "chapter",
    maxScore: 1,
    templates: ["wear {thing}", "remove {thing}"],
    solution: [
      "talk to usher",
      `examine ${model.name}`,
      "go east",
      ...model.outfit.flatMap((name) => [`take ${name}`, `wear ${name}`]),
      "go west",
      "go north",
    ],
  };
}
