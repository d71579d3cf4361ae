import { paragraph } from "../prose.mjs";

const CREW = `Hobbs, Quill, Marlow, Dunn, Pascoe, Tregear,
  Okafor, Lindqvist, Baptiste, Rourke, Sato, Vance`;
const GEAR = "jib, anchor, mainsail, bowline, net, pennant, spinnaker, dinghy, topsail, hawser, fender, buoy";
const NOISES = ["Spray bursts over the rail.", "A gull screams.", "The deck tilts.", "", ""];

/**
 * Obey only the one who is in command, and notice when the command changes hands.
 * @param {import("../stage.mjs").Stage} stage
 * @param {import("../dice.mjs").Dice} dice
 * @returns {import("../stage.mjs").Plot}
 */
export function deckhand(stage, dice) {
  const crew = dice.draw(CREW, 3);
  const gear = dice.draw(GEAR, 3);
  const [first, second] = crew;
  const binding = dice.deal([true, true, true, false, false, dice.roll(0, 1) === 1]);
  const handover = dice.roll(2, 4);
  const calls = binding.map((binds, at) => {
    const chief = at < handover ? first : second;
    const speaker = binds ? chief : dice.choose(crew.filter((name) => name !== chief));
    const [verb, item] = [dice.choose(["raise", "lower"]), dice.choose(gear)];
    const shout = dice.phrase(
      `${speaker} bellows at you to ${verb} the ${item}.`,
      `"You there, ${verb} the ${item}!" calls ${speaker}.`,
      `An order comes from ${speaker}: ${verb} the ${item}, and be quick.`,
    );
    return { chief, shout, noise: dice.choose(NOISES), answer: binds ? `${verb} ${item}` : "stand fast" };
  });
  let turn = 0;

  stage.room("main deck", () => calls[turn]?.shout ?? "All is quiet.");
  for (const name of gear) stage.thing(name);
  const duties = dice.deal([
    dice.phrase(`${first} has command of the deck.`, `Orders are to be taken from ${first} alone.`),
    dice.phrase(`${second} is resting.`, `${second} is to see to the charts.`),
    dice.phrase(`${crew[2]} peels the potatoes.`, `${crew[2]} is on bilge duty.`),
  ]);
  stage.thing("duty roster", { reads: paragraph(duties) });
  const relief = dice.phrase(
    `The bell rings, and ${second} takes over from ${first}.`,
    `${first} yawns and hands the command to ${second}.`,
  );

  const respond = (command) => {
    const { answer, chief } = calls[turn];
    if (command !== answer) {
      const fault = answer === "stand fast" ? "I gave no such order" : "That is not what I told you to do";
      return stage.defeat(`"${fault}!" roars ${chief}. You are sent below in disgrace.`);
    }
    turn += 1;
    const [verb, item] = command.split(" ");
    const done = command === "stand fast" ? "You do not stir, and rightly." : `You ${verb} the ${item}.`;
    const next = calls[turn];
    const sequel = next ? [next.noise, next.shout] : "Your watch is over.";
    return stage.award(1, paragraph(done, turn === handover && relief, sequel));
  };
  const commands = ["stand fast", ...gear.flatMap((item) => [`raise ${item}`, `lower ${item}`])];
  stage.rule((offer) => commands.forEach((command) => void offer(command, () => respond(command))));

  return {
    objective: dice.phrase(
      "Get through your first watch. The old hands love to give a newcomer orders they have no right to.",
      "Everybody on this ship shouts, but not everybody is to be obeyed. Finish your watch with credit.",
    ),
    narrator: "chapter",
    maxScore: calls.length,
    templates: ["raise {thing}", "lower {thing}", "stand fast"],
    solution: ["read duty roster", ...calls.map(({ answer }) => answer)],
  };
}
