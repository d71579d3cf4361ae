// Win over a runaway animal with the food it is known to like, and lead it home.
import { a, fields, list, ME } from "../world.mjs";

const ANIMALS = `rabbit/carrot, puppy/bone, mouse/cheese, squirrel/acorn, monkey/banana, kitten/sardine, sheep/grass,
  pony/hay, panda/bamboo, bear/honey, hen/corn, penguin/herring, koala/eucalyptus, lion/steak`;
const PLACES =
  "picnic lawn, duck bridge, rose garden, bandstand, sandpit, orchard, boating lake, hedge maze, fountain, puppet theatre";
const HOMES = "pen, hutch, cage, shed, paddock, enclosure, stall, den";

/** @type {import("../game.mjs").Family} */
export const menagerie = (w, dice) => {
  w.voice = {
    unknown: "Oops! Try saying that another way.",
    unseen: "Hmm, you can't spot any % here.",
    unheld: "Oops! You haven't picked up the %.",
    wall: "Whoops, there's a fence that way!",
    taken: "You pop the % in your bucket.",
    cannot: "The % is much too hard to carry!",
    already: "It's in your bucket, silly!",
  };
  const places = ["keeper's yard", ...dice.draw(PLACES, 3)];
  w.lay(places);
  const kinds = dice.draw(ANIMALS, 4).map(fields);
  const animals = kinds
    .slice(0, 3)
    .map(([name, food]) => w.add(name, dice.choose(places.slice(1)), { fixed: true, food }));
  const foods = kinds.map(([, food]) => w.add(food, dice.choose([places[0], ...places]), { edible: true }));
  const [[runaway], [treat]] = [animals, foods];
  const home = w.add(dice.draw(HOMES, 1)[0], places[0], { fixed: true, shut: true });
  let follower = null;
  const here = (things) =>
    things
      .filter(({ at }) => at === w.here)
      .map(({ name }) => name)
      .sort();
  w.walk(treat.at, "skip ");
  w.plan(`pick up ${treat.name}`);
  w.walk(runaway.at, "skip ");
  w.plan(`show ${treat.name} to ${runaway.name}`);
  w.walk(places[0], "skip ");
  w.plan(`open ${home.name}`, `lead ${runaway.name} into ${home.name}`, `close ${home.name}`);
  return {
    objective: `The ${runaway.name} has run away! Tempt it with its favourite food and shut it safely in the ${home.name}.`,
    opening: "It's your first day at the Little Zoo, and oh dear, what a muddle!",
    maxScore: 3,
    look: () =>
      [
        `Here you are at the ${w.here}!`,
        w.here === home.at &&
          `The ${home.name} is ${home.shut ? "closed" : "open"}, with ${w.tell(home.name, "nobody")} in it.`,
        ...here(animals).map((name) =>
          name === follower?.name ? `The ${name} is right behind you.` : `Look, ${a(name)}!`,
        ),
        here(foods).length > 0 && `Somebody has left food here: ${list(here(foods))}.`,
        ...w.exits().map(([way, place]) => `The ${place} is ${way} of here.`),
      ]
        .filter(Boolean)
        .join(" "),
    inventory: () =>
      w.at(ME).length > 0 ? `What's in your bucket? Why, ${list(w.at(ME))}!` : "Your bucket is empty.",
    things: () => w.names(),
    verbs: {
      ...w.moves("skip ", (way) => {
        if (follower) follower.at = w.rooms.get(w.here)[way] ?? w.here;
        return w.go(way);
      }),
      "pick up {o}": (o) => w.take(o),
      "show {o} to {o}": (o, animal) => {
        if (o.at !== ME) return w.unheld(o);
        if (!animal.food || animal.at === home.name) return `The ${animal.name} takes no notice.`;
        if (animal.food !== o.name) return `The ${animal.name} turns up its nose. Yuck!`;
        follower = animal;
        const text = `Yum! Now the ${animal.name} will follow you anywhere.`;
        return animal === runaway ? w.point("tempted", text) : text;
      },
      "open {o}": (o) => {
        if (o !== home || !home.shut) return "That doesn't need opening!";
        home.shut = false;
        return `Creak! The ${home.name} is open.`;
      },
      "lead {o} into {o}": (o, place) => {
        if (o !== follower) return `The ${o.name} isn't following you.`;
        if (place !== home || o !== runaway) return `The ${o.name} doesn't live there!`;
        if (home.shut) return `Bonk! The ${home.name} is closed.`;
        [o.at, follower] = [home.name, null];
        return w.point("home", `In goes the ${o.name}. Quick, before it gets out again!`);
      },
      "close {o}": (o) => {
        if (o !== home || home.shut) return "That doesn't need closing!";
        home.shut = true;
        return runaway.at === home.name
          ? w.win("Click! Safe and sound. Hooray for you!")
          : "Click! But there's nobody inside.";
      },
      "tickle {o}": (o) => (o.food ? `The ${o.name} wriggles away.` : "That isn't ticklish."),
      "eat {o}": (o) => (o.edible ? "No, no, that's for the animals!" : "What a silly idea!"),
      whistle: () => "Tweet! Nobody comes.",
    },
  };
};
