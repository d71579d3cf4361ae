// Dress an employer for the day's engagement and, over that, for the weather.
import { fields, ME } from "../world.mjs";

const OUTINGS = `go swimming/bathing suit, attend a funeral/black suit, play tennis/tennis shirt, ride my horse/riding jacket, dine at the palace/dinner jacket,
  go to a masquerade/clown costume, sail my yacht/sailor suit, play cricket/cricket jumper, review my regiment/army uniform, tend my bees/beekeeping smock`;
const SKIES = `Rain is falling steadily/raincoat, Snow lies deep/fur coat, The sun is blazing/straw hat,
  There is a downpour/waterproof cape, There is a bitter frost/woollen overcoat, It is a scorching day/sun hat`;
const STORES = "wardrobe, trunk, closet, chest, armoire, cupboard, tallboy, portmanteau";
const MASTERS = "earl, colonel, baron, bishop, duke, admiral, viscount, judge";
const FLAWS = [
  ["dusty", "brush"],
  ["creased", "iron"],
  ["torn", "mend"],
];

/** @type {import("../game.mjs").Family} */
export const valet = (w, dice) => {
  w.voice = {
    unknown: "One does not quite follow.",
    unseen: "One looks in vain for any %.",
    unheld: "One would need to fetch the % first.",
    taken: "One drapes the % over one's arm.",
    cannot: "One would not presume.",
    already: "That has been attended to.",
    opened: "The % proves to contain",
  };
  w.here = "Dressing Room";
  const outings = dice.draw(OUTINGS, 3).map(fields);
  const skies = dice.draw(SKIES, 3).map(fields);
  const master = w.add(dice.draw(MASTERS, 1)[0], w.here, { fixed: true });
  const stores = dice.draw(STORES, 2).map((name) => w.add(name, w.here, { fixed: true, shut: true }));
  const window = w.add("window", w.here, { fixed: true });
  const clothes = dice
    .deal([...outings, ...skies])
    .map(([, name], i) => w.add(name, stores[i % 2].name, { garment: true }));
  const outfit = [outings[0], skies[0]].map(([, name]) => clothes.find((o) => o.name === name));
  for (const o of [dice.choose(outfit), dice.choose(clothes)]) o.flaw = dice.choose(FLAWS);
  const state = (o) => o.flaw?.[0] ?? "immaculate";
  /** @param {string} verb One way of putting a garment right. */
  const tend = (verb) => (o) => {
    if (!o.garment) return w.voice.cannot;
    if (o.at !== ME) return w.unheld(o);
    if (o.flaw?.[1] !== verb) return `There is no call to ${verb} the ${o.name}, which is ${state(o)}.`;
    o.flaw = null;
    return `A moment's work, and the ${o.name} is immaculate.`;
  };
  w.plan(`greet ${master.name}`, "look through window", ...new Set(outfit.map(({ at }) => `open ${at}`)));
  for (const { name, flaw } of outfit)
    w.plan(`fetch ${name}`, ...(flaw ? [`${flaw[1]} ${name}`] : []), `dress ${master.name} in ${name}`);
  w.plan("summon carriage");
  return {
    objective: `Dress the ${master.name} for today's engagement, add something for the weather, and summon the carriage.`,
    opening: "Nine o'clock. One's employer has risen, and has not yet been wished good morning.",
    maxScore: 3,
    look: () =>
      `The Dressing Room.\nThe ${master.name} stands by the window, wearing ${w.tell(master.name, "his underthings")}. ${stores.map(({ name, shut }) => `The ${name} ${shut ? "is closed" : `holds ${w.tell(name)}`}.`).join(" ")} One does not leave while on duty.`,
    inventory: () => `One has about one's person ${w.tell(ME, "merely a brush, an iron and a needle")}.`,
    verbs: {
      ...Object.fromEntries(FLAWS.map(([, verb]) => [`${verb} {o}`, tend(verb)])),
      "greet {o}": (o) =>
        o === master
          ? `"Morning! I mean to ${outings[0][0]} today."`
          : "One is not on speaking terms with it.",
      "look through {o}": (o) => (o === window ? `${skies[0][0]}.` : `The ${o.name} affords no view.`),
      "open {o}": (o) => w.open(o),
      "fetch {o}": (o) => (o.garment && !o.fixed ? `${w.take(o)} It is ${state(o)}.` : w.take(o)),
      "dress {o} in {o}": (wearer, o) => {
        if (wearer !== master || !o.garment) return "The notion is absurd.";
        if (o.at === master.name) return w.voice.already;
        if (o.at !== ME) return w.unheld(o);
        if (!outfit.includes(o)) return `"The ${o.name}? Today? Do think, man."`;
        if (o.flaw) return `"I can't be seen in that. It's ${state(o)}!"`;
        if (o === outfit[1] && !outfit[0].fixed) return '"That goes on last, surely."';
        Object.assign(o, { at: master.name, fixed: true });
        return w.point(o.name, `One eases the ${master.name} into the ${o.name}. "Capital."`);
      },
      "summon carriage": () =>
        outfit[1].fixed
          ? w.win("He departs, a credit to one. Most satisfactory.")
          : "The horses cannot be kept standing while he is half dressed.",
      "wear {o}": () => "One knows one's place.",
      cough: () => "One coughs discreetly. It goes unremarked.",
    },
  };
};
