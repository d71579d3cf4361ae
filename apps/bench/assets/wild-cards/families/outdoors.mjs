// Games about finding a safe way through wild places.
import { an, lines, paragraph, series, upper } from "../prose.mjs";
import { AWAY, CARRIED, reverse } from "../stage.mjs";

const COMPASS = ["north", "east", "south", "west"];

const FUNGI = `elfcap, bogbell, mossbutton, dewhorn, stumpear, foxbonnet, ashfrill,
  mooncap, fenball, owlfoot, duskgill, barkcup, impstool, rainplume`;
const TRAITS = `hollow stalk, spotted cap, ragged collar, milky sap, swollen base,
  sticky skin, scaly stem, sour smell, curled rim, powdery crown`;
const WOODS = "beech grove, glade, hazel copse, pine hollow, thicket, birch dell";

/** Learn the signs of danger, and gather only the things that show none of them. */
export function forager(stage, dice) {
  const woods = dice.draw(WOODS, 2).map((name) => stage.room(name, "Wet leaves muffle your steps."));
  const way = dice.choose(COMPASS);
  stage.join(woods[0], way, woods[1]);
  const traits = dice.draw(TRAITS, 5).map(an);
  const [bad, harmless] = [traits.slice(0, 2), traits.slice(2)];
  const specimens = dice.deal([
    ...harmless.map((trait) => harmless.filter((other) => other !== trait)),
    ...[...bad, ...bad].map((trait) => [trait, dice.choose(harmless)]),
  ]);
  const fungi = dice.draw(FUNGI, specimens.length).map((name, index) => {
    const [first, second] = dice.deal(specimens[index]);
    return stage.thing(name, {
      place: woods[index % 2],
      safe: !bad.includes(first) && !bad.includes(second),
      looks: dice.phrase(
        `The ${name} has ${first} and ${second}.`,
        `Kneeling by the ${name}, you note ${first}, and also ${second}.`,
      ),
    });
  });
  const warnings = bad.map((trait) =>
    dice.phrase(
      `Anything with ${trait} is poisonous.`,
      `${upper(trait)} is a sure sign of poison.`,
      `Never pick one that has ${trait}.`,
    ),
  );
  const comfort = dice.phrase(`${upper(harmless[0])} is no cause for alarm.`, `Do not fear ${harmless[0]}.`);
  stage.thing("field guide", {
    place: CARRIED,
    loose: true,
    reads: paragraph(dice.deal([...warnings, comfort]), "Whatever shows no bad sign is good to eat."),
  });

  function pick(fungus) {
    fungus.place = AWAY;
    if (fungus.safe) return stage.award(1, `The ${fungus.name} will go nicely in the pan.`);
    return stage.defeat(`Your fingers go numb around the ${fungus.name}. It is poisonous.`);
  }
  stage.rule((offer) => {
    for (const fungus of fungi) {
      if (fungus.place === stage.here) offer(`pick ${fungus.name}`, () => pick(fungus));
    }
  });

  const comb = (start) =>
    fungi
      .filter(({ place }) => place === start)
      .flatMap(({ name, safe }) => (safe ? [`examine ${name}`, `pick ${name}`] : [`examine ${name}`]));
  const tour = ["read field guide", ...comb(woods[0]), `go ${way}`, ...comb(woods[1])];
  return {
    objective: dice.phrase(
      "Pick three mushrooms that are safe to eat.",
      "Supper needs three mushrooms, and not one of them may be poisonous.",
    ),
    narrator: "storyteller",
    maxScore: 3,
    templates: ["pick {thing}"],
    solution: tour.slice(0, tour.findLastIndex((command) => command.startsWith("pick ")) + 1),
  };
}

const CAVES = `grotto, crystal hall, bat roost, narrow rift, echo chamber,
  dripping vault, fossil gallery, sandy crawl, chalk dome, mud cavern`;

/** Get out by retracing a recorded route, last step first and with every direction turned about. */
export function caverns(stage, dice) {
  const caves = dice.draw(CAVES, 4).map((name) => stage.room(name, "One tunnel looks much like another."));
  const mouth = stage.room("cave mouth", "Daylight slants in.", () => stage.award(1, "You are out."));
  const sump = stage.room("flooded pit", "The water is black.", () => stage.defeat("You cannot climb back."));

  // Using only one direction from each axis keeps the route from crossing itself.
  const headings = [dice.choose(["north", "south"]), dice.choose(["east", "west"]), "up"];
  const outward = dice.deal([...headings, dice.choose(headings)]);
  caves.forEach((cave, index) => void stage.join(cave, outward[index], caves[index + 1] ?? mouth));
  for (const cave of caves) {
    const unused = [...COMPASS, "up", "down"].filter((way) => !cave.exits.has(way));
    for (const way of dice.deal(unused, 4 - cave.exits.size)) cave.exits.set(way, sump);
  }

  const [first, second, third, last] = outward.map(reverse).reverse();
  const route = dice.phrase(
    [`From the cave mouth I went ${first}.`, `Next I went ${second}.`, `Then ${third}.`, `Lastly ${last}.`],
    [`My way in: ${first}, then ${second},`, `then ${third}, and finally ${last}.`],
    [`Coming in, I headed ${first} and then ${second}.`, `After a rest I carried on ${third}, then ${last}.`],
  );
  const aside = dice.choose(["The sandwiches are damp.", "I wish I had brought string."]);
  stage.thing("logbook", {
    place: CARRIED,
    loose: true,
    reads: paragraph(route, `That brought me to the ${caves[0].name}.`, aside),
  });
  stage.thing("stalagmite", { place: dice.choose(caves) });

  return {
    objective: dice.phrase(
      "Leave the caves by the way you came in. Every other tunnel ends in deep water.",
      "The water is rising. Retrace your steps to the cave mouth without one wrong turn.",
    ),
    narrator: "parser",
    maxScore: 1,
    templates: [],
    solution: ["read logbook", ...outward.map((way) => `go ${way}`)],
  };
}

const REMEDIES = [
  ["bramble hedge", "sickle"],
  ["snowdrift", "shovel"],
  ["ditch", "plank"],
  ["iron chain", "hacksaw"],
  ["wasp swarm", "smoker"],
  ["giant cobweb", "feather duster"],
  ["boulder", "crowbar"],
  ["high wall", "ladder"],
  ["moat", "coracle"],
  ["fallen oak", "axe"],
];
const STRETCHES = "causeway, terrace, old avenue, courtyard, sunken lane, rampart, cloister, forecourt";

/** Bring the tool that suits each obstacle, and clear a path one obstacle at a time. */
export function ruins(stage, dice) {
  const kit = dice.draw(REMEDIES, 5).map(([obstacle, tool]) => ({ obstacle, tool }));
  const legs = kit.slice(0, 3).map((leg) => ({ ...leg, way: dice.choose(["north", "east"]), open: false }));
  const status = ({ obstacle, way, open }) =>
    open
      ? `The ${obstacle} no longer holds you up.`
      : dice.phrase(`${upper(an(obstacle))} bars the way ${way}.`, `To the ${way} is ${an(obstacle)}.`);
  const titles = ["camp", ...dice.draw(STRETCHES, 2)];
  const rooms = legs.map((leg, index) => stage.room(titles[index], () => status(leg)));
  const shrine = stage.room("shrine", "Ivy hangs from the roof.", () => stage.award(1, "You have arrived."));
  legs.forEach(({ way }, index) => void stage.join(rooms[index], way, rooms[index + 1] ?? shrine));

  for (const { obstacle, tool } of kit) {
    const looks = dice.phrase(
      `The ${tool} is just the thing for ${an(obstacle)}.`,
      `With this ${tool}, ${an(obstacle)} would be no trouble.`,
      `Should you meet ${an(obstacle)}, the ${tool} will get you past.`,
    );
    stage.thing(tool, { loose: true, looks });
  }
  const ahead = series(legs.map(({ obstacle }) => an(obstacle)));
  const warning = dice.phrase(`Expect ${ahead}.`, `On the path I came up against ${ahead}.`);
  stage.thing("survey", { reads: lines(warning, "The view from the top is said to be splendid.") });

  function apply(tool, leg) {
    if (tool.name !== leg.tool) return stage.blunder(`The ${tool.name} is no help with the ${leg.obstacle}.`);
    leg.open = true;
    return stage.award(1, `Thanks to the ${tool.name}, the way ${leg.way} is open.`);
  }
  stage.rule((offer) => {
    const leg = legs[rooms.indexOf(stage.here)];
    if (!leg || leg.open) return;
    offer(`go ${leg.way}`, () => `You must deal with the ${leg.obstacle} first.`);
    for (const tool of stage.contents(CARRIED)) {
      offer(`use ${tool.name} on ${leg.obstacle}`, () => apply(tool, leg));
    }
  });

  return {
    objective: dice.phrase("Force a path to the shrine.", "Reach the shrine at the far end of the ruins."),
    narrator: "chapter",
    maxScore: 4,
    forgiven: 1,
    templates: ["use {tool} on {obstacle}"],
    solution: [
      "read survey",
      ...legs.flatMap(({ tool }) => [`examine ${tool}`, `take ${tool}`]),
      ...legs.flatMap(({ tool, obstacle, way }) => [`use ${tool} on ${obstacle}`, `go ${way}`]),
    ],
  };
}
