import { paragraph, upper } from "../prose.mjs";

const COVERS = "cup, hat, bowl, tin, mitten, slipper, mug, bonnet, tumbler, gourd, sock, flowerpot";
const TRINKETS = "pea, marble, button, die, bead, acorn, cherry, ring";
const SHOWMEN = "conjuror, juggler, clown, magician, trickster, mountebank";
const ROUNDS = 2;

/**
 * Keep track of a hidden thing while the contents of its hiding places are exchanged.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function fairground(stage, dice) {
  const covers = dice.draw(COVERS, 4);
  const [trinket] = dice.draw(TRINKETS, 1);
  const [showman] = dice.draw(SHOWMEN, 1);
  const he = `the ${showman}`;

  const exchange = (one, other) =>
    dice.phrase(
      `${upper(he)} swaps whatever is under the ${one} with whatever is under the ${other}.`,
      `In a blur, the ${one} and the ${other} exchange their contents.`,
      `What the ${one} hid is now under the ${other}, and the other way about.`,
    );
  const feint = (cover) =>
    dice.choose([`He taps the ${cover} and winks.`, `A child points at the ${cover}.`, "A drum rolls.", ""]);
  const rounds = Array.from({ length: ROUNDS }, () => {
    let place = dice.choose(covers);
    const moves = [
      dice.phrase(
        `${upper(he)} slips the ${trinket} under the ${place}.`,
        `Down comes the ${place} over the ${trinket}.`,
      ),
    ];
    for (let left = dice.roll(2, 4); left > 0; left--) {
      const others = dice.deal(
        covers.filter((cover) => cover !== place),
        2,
      );
      // Most exchanges involve the trinket, or staying put would be a good enough guess.
      const moved = dice.roll(0, 2) > 0;
      const pair = moved ? dice.deal([place, others[0]]) : others;
      if (moved) place = others[0];
      moves.push(paragraph(exchange(...pair), feint(dice.choose(covers))));
    }
    return { moves, place };
  });
  let [round, seen] = [0, 0];

  const settled = () => round < ROUNDS && seen === rounds[round].moves.length;
  const question = `"Now, where is the ${trinket}?"`;
  stage.room("sideshow", () => (settled() ? `${upper(he)} is waiting. ${question}` : "A crowd looks on."));
  for (const cover of covers) stage.thing(cover, { looks: `The ${cover} is upside down on the table.` });
  stage.thing(showman, { speaks: '"The hand is quicker than the eye, friend. Only watch me!"' });

  const watch = () => {
    if (settled()) return `His hands are still. ${question}`;
    const move = rounds[round].moves[seen++];
    return paragraph(move, settled() && `He folds his arms. ${question}`);
  };
  const lift = (cover) => {
    const { place } = rounds[round];
    if (cover !== place) return stage.defeat(`Nothing! The ${trinket} rolls out from under the ${place}.`);
    [round, seen] = [round + 1, 0];
    const sequel = round < ROUNDS ? '"Luck! Watch again."' : "He pays up with a scowl.";
    return stage.award(1, `There under the ${cover} is the ${trinket}. ${sequel}`);
  };
  stage.rule((offer) => {
    offer(`watch ${showman}`, watch);
    if (settled()) covers.forEach((cover) => void offer(`lift ${cover}`, () => lift(cover)));
  });

  return {
    objective: dice.phrase(
      `Beat ${he} by finding the ${trinket} twice running.`,
      `You have bet your fare home that ${he} cannot hide the ${trinket} from you in two tries.`,
    ),
    narrator: "chapter",
    maxScore: ROUNDS,
    templates: ["watch {person}", "lift {thing}"],
    solution: rounds.flatMap(({ moves, place }) => [...moves.map(() => `watch ${showman}`), `lift ${place}`]),
  };
}
