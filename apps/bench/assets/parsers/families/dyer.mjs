// Dye two pieces of cloth as ordered from three primary colours, and hang them out.
import { ME } from "../world.mjs";

const CLOTHS = "shawl, apron, tunic, scarf, bonnet, sash, cloak, smock, kerchief, blanket, hood, petticoat";
const VESSELS =
  "copper vat, oak tub, stone basin, iron cauldron, clay crock, tin bath, brass kettle, elm barrel, slate cistern, pewter pan";
const PRIMARIES = ["blue", "red", "yellow"];
const MIXES = {
  white: [],
  blue: ["blue"],
  red: ["red"],
  yellow: ["yellow"],
  purple: ["blue", "red"],
  green: ["blue", "yellow"],
  orange: ["red", "yellow"],
  brown: PRIMARIES,
};
const DOORS = [["inside", "outside"]];

/** @type {import("../game.mjs").Family} */
export const dyer = (w, dice) => {
  w.voice = {
    unknown: "Thy meaning is lost on me.",
    unseen: "Thou seest no % here.",
    unheld: "First take up the %.",
    wall: "Thou art there already.",
    taken: "Thou takest up the %.",
    cannot: "The % stays where it is.",
    already: "'Tis in thy hands already.",
  };
  w.rooms.set("Dye House", { outside: "Drying Green" }).set("Drying Green", { inside: "Dye House" });
  w.here = "Dye House";
  w.add("line", "Drying Green", { fixed: true });
  const dyes = dice.deal(PRIMARIES);
  const vats = dice.draw(VESSELS, 3).map((name, i) => w.add(name, w.here, { fixed: true, dye: dyes[i] }));
  const cloths = dice.draw(CLOTHS, 3).map((name) => w.add(name, w.here, { dyes: [] }));
  const wanted = dice.deal([dice.choose(PRIMARIES), dice.choose(["purple", "green", "orange"])]);
  const orders = wanted.map((colour, i) => Object.assign(cloths[i], { colour }));
  const hue = (cloth) => Object.keys(MIXES).find((colour) => `${MIXES[colour]}` === `${cloth.dyes}`);
  const show = (place) =>
    w
      .at(place)
      .map((name) => cloths.find((cloth) => cloth.name === name))
      .filter(Boolean)
      .map((cloth) => `the ${cloth.name} (${hue(cloth)}${cloth.wet ? ", dripping" : ""})`)
      .join(", ") || "naught";
  /** @param {(...things: import("../world.mjs").Thing[]) => string} deed Can be done only to cloth in hand. */
  const handle = (deed) => (o, other) =>
    o.dyes ? (w.unheld(o) ?? deed(o, other)) : `The ${o.name} is no cloth.`;
  for (const { name, colour } of orders) {
    w.plan(
      `take ${name}`,
      ...MIXES[colour].map((dye) => `dip ${name} in ${vats[dyes.indexOf(dye)].name}`),
      `wring ${name}`,
    );
  }
  w.plan("step outside", ...orders.map(({ name }) => `hang ${name}`));
  return {
    objective: `Dye ${orders.map(({ name, colour }) => `the ${name} ${colour}`).join(" and ")}, and hang them out to dry. A wrong colour may be rinsed away, but once hung it is fast for ever.`,
    opening: "Up, prentice! The mistress is gone to market and hath left thee work.",
    maxScore: 4,
    look: () =>
      w.here === "Dye House"
        ? `The Dye House, thick with steam.\n${vats.map(({ name, dye }) => `The ${name} brims with ${dye}.`).join(" ")} Upon the bench: ${show(w.here)}. The drying green lies outside.`
        : `The Drying Green, all wind and sun.\nUpon the line: ${show(w.here)}. The dye house waits inside.`,
    inventory: () => `Over thine arm: ${show(ME)}.`,
    things: () => w.names(),
    verbs: {
      ...w.moves("step ", undefined, DOORS),
      "take {o}": (o) => w.take(o),
      "dip {o} in {o}": handle((o, vat) => {
        if (!vat.dye) return `There is no dye in the ${vat.name}.`;
        Object.assign(o, {
          wet: true,
          dyes: PRIMARIES.filter((dye) => dye === vat.dye || o.dyes.includes(dye)),
        });
        const text = `The ${o.name} comes up ${hue(o)} and dripping.`;
        return hue(o) === o.colour ? w.point(o.name, text) : text;
      }),
      "rinse {o}": handle((o) => {
        Object.assign(o, { wet: true, dyes: [] });
        return `Under the pump the ${o.name} runs white again.`;
      }),
      "wring {o}": handle((o) => {
        if (!o.wet) return "Not a drop is to be had from it.";
        o.wet = false;
        return `Thou wringest the ${o.name} till it drips no more.`;
      }),
      "hang {o}": handle((o) => {
        if (w.here === "Dye House") return "Naught will dry in this steam.";
        if (o.wet) return "Dripping so, it would streak. Wring it.";
        if (!o.colour || hue(o) === "white") return "Nobody bade thee hang that as it is.";
        if (hue(o) !== o.colour)
          return w.lose(`The ${o.name} dries ${hue(o)} for ever. Thou art turned out of doors.`);
        Object.assign(o, { at: w.here, fixed: true });
        return orders.every(({ fixed }) => fixed)
          ? w.win("Both pieces fly bravely. Thou shalt make a dyer yet!")
          : w.point("hung", `The ${o.name} flaps upon the line.`);
      }),
      "stir {o}": (o) => (o.dye ? "It swirls, and is as it was." : "That wants no stirring."),
      "fold {o}": handle(() => "Neatly done, and to no purpose."),
      "taste {o}": () => "Fie! Spit that out.",
    },
  };
};
