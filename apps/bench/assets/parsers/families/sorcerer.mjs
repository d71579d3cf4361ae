// Chain spells of transformation to make what the master wants. A spell is forgotten once cast.
import { a, ME } from "../world.mjs";

const FORMS = `pebble, frog, teapot, candle, turnip, slipper, quill, moth, button, lute,
  walnut, newt, goblet, lantern, radish, mitten, inkwell, beetle, buckle, trumpet`;
const SPELLS =
  "zorbo, plim, vexa, gruntle, oshka, nibnab, quell, fazzle, umbrix, drool, skree, womba, tazzit, yurn, hexil, blorp";
const BEASTS = "tiger, dragon, crocodile, basilisk, werewolf, manticore";
const STAIRS = [["up", "down"]];

/** @type {import("../game.mjs").Family} */
export const sorcerer = (w, dice) => {
  w.voice = {
    unknown: "Impressive-sounding, but meaningless.",
    unseen: "If there is any % here, it is invisible.",
    unheld: "It is traditional to be holding the % first.",
    plain: "The % is disappointingly free of writing.",
    wall: "The tower has run out of stairs in that direction.",
    taken: "You acquire the %.",
    cannot: "The % would never forgive you.",
    already: "You have it. Do try to keep up.",
  };
  const floors = dice.deal(["Scriptorium", "Lumber Room", "Alchemy Loft", "Owlery", "Map Room"], 3);
  w.lay(floors, { axes: STAIRS });
  const forms = dice.draw(FORMS, 7);
  const [beast] = dice.draw(BEASTS, 1);
  const steps = dice.roll(1, 3);
  // The first links lead to the goal. The others lead to a beast or to a dead end.
  const links = [
    ...forms.slice(0, steps).map((form, i) => [form, forms[i + 1]]),
    [forms[dice.roll(0, steps - 1)], beast],
    [forms[4], forms[5]],
  ];
  const spells = dice
    .draw(SPELLS, links.length)
    .map((word, i) => ({ word, from: links[i][0], to: links[i][1] }));
  const pages = dice.deal(spells).map(({ word, from, to }) => `"${word}" turns ${a(from)} into ${a(to)}.`);
  const book = w.add("grimoire", ME, { text: pages.join("\n") });
  const [stuff] = [forms[0], forms[4], forms[6]].map((name) => w.add(name, dice.choose(floors)));
  const master = w.add(dice.choose(["wizard", "witch", "archmage"]), dice.choose(floors), { fixed: true });
  let learnt = null;
  w.plan("read grimoire");
  w.walk(stuff.at, "climb ");
  w.plan(
    `take ${stuff.name}`,
    ...spells.slice(0, steps).flatMap(({ word, from }) => [`memorise ${word}`, `cast ${word} on ${from}`]),
  );
  w.walk(master.at, "climb ");
  w.plan(`give ${forms[steps]} to ${master.name}`);
  return {
    objective: `The ${master.name} wants ${a(forms[steps])}, and there is none in the tower. Make one and hand it over.`,
    opening:
      "You have been lent a grimoire. An apprentice's head holds one spell at a time, and only until it is cast.",
    maxScore: steps + 1,
    look: () =>
      `-- ${w.here} --\nAmid the usual cobwebs you make out ${w.tell(w.here, "more cobwebs")}. A staircase of doubtful character winds ${w.ways().join(" and ")}.`,
    inventory: () =>
      `Your sleeves conceal ${w.tell(ME)}. Your head contains ${learnt ? `the spell "${learnt.word}"` : "very little"}.`,
    verbs: {
      ...w.moves("climb ", undefined, STAIRS),
      "read {o}": (o) => w.examine(o),
      "take {o}": (o) => w.take(o),
      "memorise {w}": (word) => {
        const spell = spells.find((other) => other.word === word);
        if (!spell) return `The ${book.name} has no such spell.`;
        learnt = spell;
        return `The spell "${word}" squeezes into your head.`;
      },
      "cast {w} on {o}": (word, o) => {
        if (learnt?.word !== word) return "You have no such spell memorised.";
        const { from, to } = learnt;
        learnt = null;
        if (o.name !== from) return `The spell slides off the ${o.name} and is forgotten.`;
        if (to === beast) return w.lose(`The ${from} becomes ${a(beast)}. You become lunch.`);
        o.name = to;
        const text = `With a smell of burnt toast, the ${from} becomes ${a(to)}.`;
        return o === stuff ? w.point(to, text) : text;
      },
      "give {o} to {o}": (o, taker) => {
        if (taker !== master) return `The ${taker.name} is not accepting gifts.`;
        return (
          w.unheld(o) ??
          (o.name === forms[steps]
            ? w.win('"Adequate." You have never been so proud.')
            : `"I asked for ${a(forms[steps])}."`)
        );
      },
      "wave {o}": (o) => w.unheld(o) ?? "You create a slight draught.",
      "kiss {o}": () => "That only works in stories.",
      meditate: () => "You think about supper.",
    },
  };
};
