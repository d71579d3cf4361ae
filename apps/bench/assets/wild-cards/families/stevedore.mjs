import { paragraph } from "../prose.mjs";

const CARGO = `crate, bale, trunk, keg, hamper, chest, sack,
  pallet, coffer, drum, carton, locker, cask, bundle`;
const SPARE_LIFTS = 2;

/** @typedef {Map<string, string | undefined>} Piles What each load rests on, if not the ground. */

/** The load that rests on this one, if any. */
const above = (piles, load) => [...piles.keys()].find((other) => piles.get(other) === load);

/** The command for one lift. */
const wording = (load, base) => (base ? `hoist ${load} onto ${base}` : `set down ${load}`);

/** Lifts that build the tower from the bottom up, setting down whatever is in the way. */
function plan(start, [top, middle, bottom]) {
  const piles = new Map(start);
  const lifts = [];
  const move = (load, base) => {
    if (base) uncover(base);
    uncover(load);
    piles.set(load, base);
    lifts.push(wording(load, base));
  };
  const uncover = (load) => above(piles, load) && move(above(piles, load));
  // The top load is freed first, or the tower might be begun on top of it.
  uncover(top);
  move(middle, bottom);
  move(top, middle);
  return lifts;
}

/**
 * Rebuild piles into a given tower, clearing things first and working from the bottom up.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function stevedore(stage, dice) {
  const loads = dice.draw(CARGO, 5);
  const split = dice.roll(2, 3);
  /** @type {Piles} */
  const piles = new Map(loads.map((load, at) => [load, at === split ? undefined : loads[at - 1]]));
  let tower;
  do tower = dice.deal(loads, 3);
  while (piles.get(tower[1]) === tower[2]);
  const [top, middle, bottom] = tower;
  const solution = plan(piles, tower);
  const listed = dice.deal(loads);
  let steam = solution.length + SPARE_LIFTS;

  const position = (load) => {
    const base = piles.get(load);
    if (!base) return dice.phrase(`The ${load} is on the ground.`, `The ${load} stands on the cobbles.`);
    return dice.phrase(
      `The ${load} rests on the ${base}.`,
      `Under the ${load} is the ${base}.`,
      `The ${base} has the ${load} on top of it.`,
    );
  };
  stage.room("wharf", () => paragraph(listed.map(position), `Lifts left in the boiler: ${steam}.`));
  stage.thing("foreman", { speaks: '"One thing on the hook at a time, and never pull from under a pile."' });

  const lift = (load, base) => {
    const rider = above(piles, load);
    if (rider) return stage.defeat(`As the ${load} rises, the ${rider} slides off it into the harbour.`);
    steam -= 1;
    const blocker = base && above(piles, base);
    if (!blocker) piles.set(load, base);
    const report = blocker
      ? `The ${blocker} is in the way, so you swing the ${load} back.`
      : `The chain rattles. ${position(load)}`;
    const built = piles.get(top) === middle && piles.get(middle) === bottom;
    if (built) return stage.award(1, `${report} The foreman chalks it off.`);
    return steam > 0 ? report : stage.defeat(`${report} The crane wheezes to a halt.`);
  };
  stage.rule((offer) => {
    for (const load of loads) {
      const bases = [undefined, ...loads].filter((base) => base !== load && base !== piles.get(load));
      for (const base of bases) offer(wording(load, base), () => lift(load, base));
    }
  });

  return {
    objective: dice.phrase(
      `Use the crane to get the ${top} onto the ${middle}, and the ${middle} onto the ${bottom}.`,
      `The foreman wants the ${bottom} right under the ${middle}, with the ${top} next above them.`,
    ),
    narrator: "ledger",
    maxScore: 1,
    templates: ["hoist {thing} onto {thing}", "set down {thing}"],
    solution,
  };
}
