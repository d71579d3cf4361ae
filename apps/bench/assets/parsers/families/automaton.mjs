// Steer a robot by radio: find the dangerous load, leave it in the disposal bay, get clear and fire.
import { EVERYWHERE, ME } from "../world.mjs";

const BAYS =
  "Loading Dock, Cold Store, Pump Hall, Sorting Floor, Boiler Annex, Paint Shop, Test Cell, Freight Tunnel, Tool Crib, Mixing Hall";
const LOADS = "drum, crate, canister, carton, keg, suitcase, barrel, flask, parcel, cylinder, hamper, sack";
const DANGERS = "radioactive, explosive, toxic, corrosive, infectious, unstable";

/** @type {import("../game.mjs").Family} */
export const automaton = (w, dice) => {
  w.voice = {
    unknown: 'The radio crackles: "Please rephrase."',
    unseen: '"My camera shows no %."',
    unheld: '"The % is not in my claw."',
    wall: '"Bump. That is a wall."',
    taken: '"I have the %."',
    dropped: '"I have set the % down."',
    cannot: '"The % is on your desk, operator."',
  };
  const bays = dice.draw(BAYS, 3);
  const [danger] = dice.draw(DANGERS, 1);
  const pit = dice.choose(["Furnace", "Crusher", "Blast Chamber"]);
  const [fire, horn] = dice.deal(["red button", "black button", "white button", "yellow button"], 2);
  w.lay([bays[0], ...dice.deal([...bays.slice(1), pit])]);
  const loads = dice.draw(LOADS, 4).map((name) => w.add(name, dice.choose(bays)));
  const [bad] = loads;
  for (const name of [fire, horn]) w.add(name, EVERYWHERE, { fixed: true });
  const desk = dice
    .deal([`the ${fire} is labelled ${pit.toUpperCase()}`, `the ${horn} is labelled HORN`])
    .join("; ");
  w.walk(bad.at, "robot, go ");
  w.plan(`robot, scan ${bad.name}`, `robot, grab ${bad.name}`);
  w.walk(pit, "robot, go ");
  w.plan(`robot, release ${bad.name}`, `robot, go ${Object.keys(w.rooms.get(pit))[0]}`, `press ${fire}`);
  return {
    objective: `One load in the plant is ${danger}. Have the robot leave it in the ${pit}, then set that going. Destroy neither the robot nor good stock.`,
    opening: 'You settle into the control booth. "Ready for orders," says the radio.',
    maxScore: 3,
    look: () =>
      `Camera feed: ${w.here}.\n"I can see ${w.tell(w.here, "no loads")}. I could roll ${w.ways().join(" or ")}."\nOn your desk ${desk}.`,
    inventory: () => `"My claw holds ${w.tell(ME)}."`,
    things: () => w.names(),
    verbs: {
      ...w.moves("robot, go "),
      "robot, scan {o}": (o) => {
        if (o.fixed) return w.say("cannot", o);
        return o === bad
          ? w.point("scan", `"Warning! The ${o.name} is ${danger}."`)
          : `"The ${o.name} is harmless."`;
      },
      "robot, grab {o}": (o) => (w.at(ME).length > 0 ? '"My claw is full."' : w.take(o)),
      "robot, release {o}": (o) => {
        const text = w.drop(o);
        return bad.at === pit ? w.point("placed", text) : text;
      },
      "robot, shake {o}": (o) =>
        w.unheld(o) ??
        (o === bad
          ? w.lose("The screen flashes white and the sirens start. You have failed.")
          : '"It rattles."'),
      "robot, dance": () => '"I was not built for joy."',
      "take {o}": () => "You are sealed in the booth. Only the robot can carry things.",
      "press {o}": (o) => {
        if (!o.fixed) return "You only smudge the screen.";
        if (o.name === horn) return "A horn blares through the plant.";
        if (w.here === pit)
          return w.lose('"Operator, I am still insi-" The feed goes dead. You have failed.');
        if (loads.some((load) => load !== bad && load.at === pit))
          return w.lose("Good stock is destroyed, and your career with it.");
        return bad.at === pit
          ? w.win(`The ${pit} roars, and the ${bad.name} is no more. The plant is safe.`)
          : `The ${pit} runs empty for a moment.`;
      },
    },
  };
};
