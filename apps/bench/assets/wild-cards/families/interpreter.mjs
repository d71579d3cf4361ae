import { lines, paragraph } from "../prose.mjs";
import { CARRIED } from "../stage.mjs";

const WORDS = `mavo, tesk, olun, brisa, kodu, nefi, zarn, pilu, gorem, ushti,
  dravi, selko, yumba, fenz, wiro, anzu, jotu, rilma, ebzo, hathi`;
const THINGS = `plate, boot, saucepan, vase, ladle, stirrup, jug,
  tureen, clog, samovar, helmet, tray, bugle, goblet`;
const HOSTS = "innkeeper, landlady, steward, abbot, matron, farmer";
const DEEDS = ["wash", "polish", "wrap", "weigh"];

/**
 * Work out both the deed and its object from orders given in a foreign tongue.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function interpreter(stage, dice) {
  const [host] = dice.draw(HOSTS, 1);
  const deeds = dice.deal(DEEDS, 3);
  const things = dice.draw(THINGS, 4);
  const foreign = dice.draw(WORDS, 9);
  const meanings = [...deeds, ...things, "goodbye", "tomorrow"];
  const translate = (meaning) => foreign[meanings.indexOf(meaning)];
  const orders = dice.deal(things, dice.roll(2, 4)).map((thing) => {
    const deed = dice.choose(deeds);
    // The language puts the object first, so that copying the word order does not work.
    const speech = `${translate(thing)} ${translate(deed)}`;
    const text = dice.phrase(
      `"${speech}," says the ${host}, and waits.`,
      `The ${host} tells you slowly and loudly: "${speech}."`,
      `With a wave at the shelves, the ${host} says "${speech}".`,
    );
    return { command: `${deed} ${thing}`, text };
  });
  let done = 0;

  stage.room("scullery", () => orders[done]?.text ?? "The work is finished.");
  for (const thing of things) stage.thing(thing);
  stage.thing(host, { speaks: () => `You are not understood. ${orders[done].text}` });
  const entries = dice.deal(meanings).map((meaning) => {
    const word = translate(meaning);
    return dice.phrase(
      `"${word}" means ${meaning}.`,
      `For ${meaning}, the locals say "${word}".`,
      `The word for ${meaning} is "${word}".`,
    );
  });
  const reads = lines("Shouting does not help.", entries);
  stage.thing("phrasebook", { place: CARRIED, loose: true, reads });

  const work = (deed, thing) => {
    const effort = `You ${deed} the ${thing}.`;
    if (`${deed} ${thing}` !== orders[done].command) return stage.blunder(`${effort} The ${host} groans.`);
    done += 1;
    const praise = dice.phrase(`${effort} The ${host} beams.`, `${effort} That earns you a nod.`);
    return stage.award(1, paragraph(praise, orders[done]?.text ?? "You are handed a bowl of soup."));
  };
  stage.rule((offer) => {
    for (const deed of deeds)
      things.forEach((thing) => void offer(`${deed} ${thing}`, () => work(deed, thing)));
  });

  return {
    objective: dice.phrase(
      `You are stranded abroad. Earn your supper by doing what the ${host} asks.`,
      `The ${host} has jobs for you, but not a word of your language. Do them all.`,
    ),
    narrator: "outline",
    maxScore: orders.length,
    forgiven: 1,
    templates: DEEDS.map((deed) => `${deed} {thing}`),
    solution: ["read phrasebook", ...orders.map(({ command }) => command)],
  };
}
