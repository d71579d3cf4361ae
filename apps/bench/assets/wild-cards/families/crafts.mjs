// Games about skilled work at a bench.
import { an, lines, paragraph, series, upper } from "../prose.mjs";
import { AWAY, CARRIED } from "../stage.mjs";

const IRONWORK = "horseshoe, hinge, poker, chisel, rivet, dagger, latch, stirrup, trivet, ploughshare";
const GLOWS = "cherry, straw, plum, amber, salmon, white, crimson, lemon, violet, bronze, peach, gold";

/** Repeat an action while watching for the sign that a text names, and stop before it has gone by. */
export function smithy(stage, dice) {
  const glows = dice.draw(GLOWS, 5);
  const kinds = dice.draw(IRONWORK, 4).map((name) => ({ name, heat: dice.roll(1, glows.length) }));
  let hot = null;
  let heat = 0;

  function fire() {
    if (!hot) return "The forge is empty.";
    if (heat === 0) return `The ${hot.name} lies dark on the coals.`;
    const glow = glows[heat - 1];
    return dice.phrase(`The ${hot.name} is glowing ${glow}.`, `The glow of the ${hot.name} is now ${glow}.`);
  }
  stage.room("smithy", () => paragraph("Soot furs the rafters above the bellows.", fire()));
  stage.thing("anvil");
  const advice = dice.deal(kinds).map((kind) => {
    const [piece, glow] = [an(kind.name), glows[kind.heat - 1]];
    return dice.phrase(
      `Hammer ${piece} when it glows ${glow}.`,
      `${upper(glow)} is the right heat for ${piece}.`,
      `Keep pumping until ${piece} turns ${glow}, and hammer it then.`,
    );
  });
  stage.thing("slate", { reads: lines(advice, "Sweep up before you go home.") });
  const pieces = kinds
    .slice(0, 2)
    .map((kind) =>
      stage.thing(kind.name, { loose: true, heat: kind.heat, shown: `an unfinished ${kind.name}` }),
    );

  function load(piece) {
    piece.place = AWAY;
    hot = piece;
    heat = 0;
    return fire();
  }
  function pump() {
    if (heat === glows.length) return stage.defeat(`The ${hot.name} burns up in a fountain of sparks.`);
    heat += 1;
    return `The coals roar. ${fire()}`;
  }
  function hammer() {
    const piece = hot;
    hot = null;
    if (heat !== piece.heat) return stage.defeat(`The heat was wrong, and the ${piece.name} cracks in two.`);
    return stage.award(2, `The ${piece.name} rings true and takes its shape.`);
  }
  stage.rule((offer) => {
    if (hot) {
      offer("pump bellows", pump);
      offer(`hammer ${hot.name}`, hammer);
    } else {
      for (const piece of stage.contents(CARRIED)) offer(`put ${piece.name} in forge`, () => load(piece));
    }
  });

  const both = series(pieces.map(({ name }) => `the ${name}`));
  return {
    objective: dice.phrase(`Finish ${both} while the smith is out.`, `Heat and hammer ${both} into shape.`),
    narrator: "chapter",
    maxScore: 4,
    solution: [
      "read slate",
      ...pieces.flatMap((piece) => [
        `take ${piece.name}`,
        `put ${piece.name} in forge`,
        ...Array.from({ length: piece.heat }, () => "pump bellows"),
        `hammer ${piece.name}`,
      ]),
    ],
  };
}

const POWDERS = "madder, woad, alum, ochre, sumac, indigo, weld, cochineal, turmeric, logwood";
const SHADES = "russet, mauve, teal, olive, maroon, lilac, umber, coral";
const CLOTHS = "shawl, curtain, scarf, pennant, tunic, bedspread, cravat, tablecloth";
const SCOOPS = ["no scoops", "one scoop", "two scoops", "three scoops"];

/** Measure out stated amounts, keeping count, and commit only when every amount is exact. */
export function dyeworks(stage, dice) {
  stage.room("dye shed", "Steam drips from the beams, and the floor is every colour at once.");
  const powders = dice.draw(POWDERS, 4);
  const [cloth] = dice.draw(CLOTHS, 1);
  const pairs = powders.flatMap((first, index) => powders.slice(index + 1).map((second) => [first, second]));
  const mixtures = dice.deal(pairs, 3);
  const recipes = dice.draw(SHADES, 3).map((shade, index) => ({
    shade,
    doses: mixtures[index].map((powder) => ({ powder, scoops: dice.roll(1, 3) })),
  }));
  const order = dice.choose(recipes);
  const vat = new Map();

  const measure = ({ powder, scoops }) => `${SCOOPS[scoops] ?? `${scoops} scoops`} of ${powder}`;
  const entries = recipes.map(({ shade, doses }) => {
    const amounts = series(doses.map(measure));
    return dice.phrase(
      `${upper(shade)} takes ${amounts}.`,
      `With ${amounts} you get ${shade}.`,
      `To dye a thing ${shade}, use ${amounts}.`,
    );
  });
  stage.thing("pattern book", { reads: paragraph("Level every scoop.", entries, "Never taste the vat.") });
  stage.thing(cloth, { loose: true, looks: `The ${cloth} has not been dyed yet.` });
  for (const powder of powders) stage.thing(powder, { shown: `a bin of ${powder}` });
  stage.thing("vat", {
    looks() {
      const amounts = [...vat].map(([powder, scoops]) => measure({ powder, scoops }));
      return `The vat holds ${series(["hot water", ...amounts])}.`;
    },
  });

  function scoop(powder) {
    vat.set(powder, (vat.get(powder) ?? 0) + 1);
    return dice.phrase(`A scoop of ${powder} clouds the water.`, `You stir in one scoop of ${powder}.`);
  }
  function drain() {
    vat.clear();
    return "You let the vat run out, and fill it with clean water.";
  }
  function dip() {
    const exact = vat.size === 2 && order.doses.every(({ powder, scoops }) => vat.get(powder) === scoops);
    if (exact) return stage.award(1, `The ${cloth} comes up a flawless ${order.shade}.`);
    return stage.defeat(`The ${cloth} comes up spoiled. No one would call that ${order.shade}.`);
  }
  stage.rule((offer) => {
    for (const powder of powders) offer(`scoop ${powder} into vat`, () => scoop(powder));
    if (vat.size > 0) offer("drain vat", drain);
    if (stage.contents(CARRIED).length > 0) offer(`dip ${cloth}`, dip);
  });

  return {
    objective: dice.phrase(
      `Dye the ${cloth} ${order.shade}. It can be dipped only once.`,
      `A client wants her ${cloth} turned ${order.shade}, and the first dip is final.`,
    ),
    narrator: "outline",
    maxScore: 1,
    templates: ["scoop {powder} into vat", "drain vat", "dip {thing}"],
    solution: [
      "read pattern book",
      ...order.doses.flatMap(({ powder, scoops }) => new Array(scoops).fill(`scoop ${powder} into vat`)),
      `take ${cloth}`,
      `dip ${cloth}`,
    ],
  };
}

const SILVER = `goblet, tankard, platter, tureen, candlestick, snuffbox, thimble, inkwell,
  chalice, brooch, locket, salver, bangle, pitcher, buckle, medallion`;
const HALLMARKS = "crown, castle, leopard, wheatsheaf, harp, galleon, falcon, beehive";
const CABINETS = "showroom, back parlour, mezzanine, saleroom, annexe, window bay";

/** Inspect things that ought to be alike, and single out the one that differs from the rest. */
export function assayer(stage, dice) {
  const names = dice.draw(SILVER, 8);
  const sets = dice.draw(CABINETS, 2).map((title, index) => {
    const about = "The pieces laid out here are all said to come from one maker.";
    const room = stage.room(title, about);
    const members = names.slice(index * 4, index * 4 + 4);
    const fake = dice.choose(members);
    const [usual, odd] = dice.draw(HALLMARKS, 2);
    const pieces = members.map((name) => {
      const mark = an(name === fake ? odd : usual);
      const fact = dice.phrase(
        `The ${name} is stamped with ${mark}.`,
        `Under the glass, the hallmark of the ${name} proves to be ${mark}.`,
        `${upper(mark)} has been punched into the ${name}.`,
      );
      const aside = dice.choose(["It could do with a polish.", "It is cold to the touch.", ""]);
      return stage.thing(name, { place: room, looks: paragraph(fact, aside) });
    });
    return { room, pieces, fake, settled: false };
  });

  function condemn(piece, set) {
    if (piece.name !== set.fake) return stage.defeat(`Your file ruins a perfectly genuine ${piece.name}.`);
    piece.place = AWAY;
    set.settled = true;
    return stage.award(1, `One stroke of the file shows lead. The ${piece.name} is carried off.`);
  }
  stage.rule((offer) => {
    const set = sets.find(({ room }) => room === stage.here);
    if (set.settled) return;
    for (const piece of set.pieces) offer(`condemn ${piece.name}`, () => condemn(piece, set));
  });

  const inspect = ({ pieces, fake }) => [...pieces.map(({ name }) => `examine ${name}`), `condemn ${fake}`];
  return {
    objective: dice.phrase(
      "In each room one piece has a hallmark unlike its neighbours'. Condemn both forgeries.",
      "Each of the two rooms hides one fake, betrayed by a hallmark that does not match. Condemn the fakes.",
    ),
    narrator: "parser",
    maxScore: 2,
    solution: [...inspect(sets[0]), `go to the ${sets[1].room.name}`, ...inspect(sets[1])],
  };
}
