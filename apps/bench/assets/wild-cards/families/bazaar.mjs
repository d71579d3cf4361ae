import { an, lines, series, upper } from "../prose.mjs";
import { CARRIED } from "../stage.mjs";

const WARES = `kettle, shawl, basket, comb, candlestick, pillow, whistle, bucket,
  skillet, waistcoat, hamper, razor, inkwell, hammock, tambourine, trowel`;
const SHOPS = "arcade, bakehouse yard, corn hall, booth, kiosk, emporium, colonnade, cloth mart, depot, tent";
const BUSTLE = [
  "Somebody is haggling at the top of his voice.",
  "A cat sleeps on the counter.",
  "The shopkeeper swears that nobody sells for less.",
  "There is a strong smell of frying onions.",
  "A boy is rolling up the awning.",
];

/**
 * Compare the prices of several shops, and buy each thing where it is cheapest.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function bazaar(stage, dice) {
  const wares = dice.draw(WARES, 4);
  const wanted = wares.slice(0, dice.roll(2, 3));
  const bustle = dice.deal(BUSTLE, 3);
  const shops = dice.draw(SHOPS, 3).map((name, at) => stage.room(name, bustle[at]));
  // No two shops ask the same for a thing, so that there is one right place to buy it.
  const prices = new Map(wares.map((ware) => [ware, dice.deal([2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 14], 3)]));
  const price = (ware, shop) => prices.get(ware)[shops.indexOf(shop)];
  const least = (ware) => Math.min(...prices.get(ware));
  const bargains = (shop) => wanted.filter((ware) => price(ware, shop) === least(ware));
  const bought = new Set();

  const quote = (ware, cost) =>
    dice.phrase(
      `${upper(an(ware))} costs ${cost} pence.`,
      `Only ${cost} pence for ${an(ware)}!`,
      `We ask ${cost} pence per ${ware}.`,
    );
  for (const shop of shops) {
    const quotes = dice.deal(wares).map((ware) => quote(ware, price(ware, shop)));
    const footer = dice.choose(["No refunds.", "Closed from 1 to 2.", "Trading here for 40 years."]);
    stage.thing("price board", { place: shop, reads: lines(quotes, footer) });
  }

  const buy = (ware) => {
    const paid = `You count out ${price(ware, stage.here)} pence for the ${ware}.`;
    bought.add(ware);
    stage.thing(ware, { place: CARRIED, loose: true });
    if (!wanted.includes(ware)) return stage.blunder(`${paid} Nobody asked you for one.`);
    if (bargains(stage.here).includes(ware)) return stage.award(1, `${paid} It could not be had for less.`);
    return stage.defeat(`${paid} A neighbour got hers cheaper, and your aunt will hear of it.`);
  };
  stage.rule((offer) => {
    for (const ware of wares) if (!bought.has(ware)) offer(`buy ${ware}`, () => buy(ware));
  });

  const list = series(dice.deal(wanted).map(an));
  const purchases = (shop) => bargains(shop).map((ware) => `buy ${ware}`);
  const revisited = shops.slice(0, 2).filter((shop) => bargains(shop).length > 0);
  return {
    objective: dice.phrase(
      `Your thrifty aunt has sent you for ${list}. Do not spend a penny more than you must.`,
      `Buy ${list} for your aunt, who cannot bear to be overcharged.`,
    ),
    narrator: "outline",
    maxScore: wanted.length,
    forgiven: 1,
    templates: ["buy {thing}"],
    solution: [
      "read price board",
      ...shops.slice(1).flatMap(({ name }) => [`go to the ${name}`, "read price board"]),
      ...purchases(shops[2]),
      ...revisited.flatMap((shop) => [`go to the ${shop.name}`, ...purchases(shop)]),
    ],
  };
}
