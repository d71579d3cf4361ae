// Hear what each caller needs and put the call through to the subscriber of the right trade.
import { EVERYWHERE, fields, list } from "../world.mjs";

const TRADES = `dentist/My tooth aches dreadfully, plumber/A pipe has burst, baker/I need six loaves, vet/My dog is poorly, florist/I want a dozen roses,
  tailor/My suit needs taking in, fireman/The barn is ablaze, butcher/I want some sausages, optician/I have broken my spectacles, locksmith/My key is stuck in the lock,
  mechanic/My car will not start, barber/I need a haircut, lawyer/I wish to make my will, glazier/My window pane is smashed`;
const NAMES =
  "Abbott, Birch, Crane, Dobbs, Eames, Finch, Grubb, Hobday, Innes, Judd, Keane, Lowry, Mudge, Nash, Orme, Pruitt";
const LINES = "vicarage, manor, farm, school, inn, mill, hotel, cottage, lodge, abbey";

/** @type {import("../game.mjs").Family} */
export const switchboard = (w, dice) => {
  w.voice = {
    unknown: "[The Operator's Handbook has no such procedure.]",
    unseen: '[Nothing on the board is marked "%".]',
    plain: "[Only the label: %.]",
  };
  const trades = dice.draw(TRADES, 5).map(fields);
  const subscribers = dice
    .draw(NAMES, 5)
    .map((name, i) => w.add(name, EVERYWHERE, { trade: trades[i][0], need: trades[i][1] }));
  const lines = dice.draw(LINES, 4).map((name) => w.add(name, EVERYWHERE, { line: true }));
  const calls = dice.deal(subscribers, dice.roll(2, 3)).map((wanted, i) => ({ wanted, line: lines[i] }));
  const total = calls.length;
  w.add("directory", EVERYWHERE, {
    text: subscribers
      .map(({ name, trade }) => `${name} ..... ${trade}`)
      .sort()
      .join("\n"),
  });
  w.here = "Exchange";
  let answered = false;
  let holding = null;
  let warned = false;
  const labels = (things) => list(things.map(({ name }) => name).sort());
  const lamp = () =>
    calls[0]
      ? `The ${calls[0].line.name} lamp is ${answered ? "steady" : "flashing"}.`
      : "All the lamps are dark.";
  w.plan("consult directory");
  for (const { line, wanted } of calls)
    w.plan(`answer ${line.name}`, `ring ${wanted.name}`, `connect ${line.name} to ${wanted.name}`);
  return {
    objective: `Put ${total} calls through: answer the caller, ring whoever can help, and connect the two. A second wrong number means dismissal.`,
    opening: "SUPERVISOR: Headset on, please. The board is yours.",
    maxScore: total,
    look: () =>
      `The Village Exchange.\nIncoming lines: ${labels(lines)}. Subscribers: ${labels(subscribers)}. A directory hangs on a string. ${lamp()}${holding ? ` ${holding.name} is holding.` : ""}`,
    inventory: () => "[One headset, property of the Post Office.]",
    things: () => w.names().map((name) => name.toLowerCase()),
    verbs: {
      "consult {o}": (o) => w.examine(o),
      "answer {o}": (o) => {
        if (o !== calls[0].line) return "[Nobody is calling there.]";
        answered = true;
        return `CALLER: Operator? ${calls[0].wanted.need}. Do put me through to someone!`;
      },
      "ring {o}": (o) => {
        if (!o.trade) return "[Only subscribers can be rung.]";
        holding = o;
        return `${o.name.toUpperCase()}: ${o.name} speaking, the ${o.trade}. Yes, I'll hold.`;
      },
      "connect {o} to {o}": (...ends) => {
        const callee = ends.find(({ trade }) => trade);
        if (!callee || !ends.includes(calls[0].line))
          return "[A cord must join a calling line to a subscriber.]";
        if (!answered) return "[Answer the caller first.]";
        if (callee !== holding) return `[Ring ${callee.name} first.]`;
        holding = null;
        if (callee !== calls[0].wanted) {
          if (warned) return w.lose("SUPERVISOR: That makes two. Collect your coat.");
          warned = true;
          return `CALLER: What use is the ${callee.trade} to me?\nSUPERVISOR: A wrong number. Let it be the last.`;
        }
        calls.shift();
        answered = false;
        return calls.length > 0
          ? w.point(callee.name, `[Connected.] ${lamp()}`)
          : w.win("SUPERVISOR: Board clear. Nicely done.");
      },
      "unplug {o}": (o) => {
        if (o !== holding) return "[There is no cord to pull there.]";
        holding = null;
        return `[${o.name} rings off.]`;
      },
      "eavesdrop on {o}": () => "SUPERVISOR: We do not listen in.",
      knit: () => "SUPERVISOR: In your own time, please.",
    },
  };
};
