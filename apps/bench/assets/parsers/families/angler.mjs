// Land one kind of fish, with the right bait in the right water, and have it weighed.
import { a, fields, list, ME } from "../world.mjs";

const FISH =
  "perch, roach, tench, pike, carp, bream, chub, dace, trout, barbel, rudd, grayling, zander, gudgeon";
const BAITS = "worm, maggot, crust, minnow, slug, pea, shrimp, grub, cricket, mayfly, cherry, snail";
const WATERS = `Mill Race/Quick water chatters by, Willow Pool/Leaves drift in slow circles, Reed Bed/A warbler scolds you, Old Lock/The water lies deep and green,
  Weir Foot/Spray cools your face, Lily Pond/Dragonflies patrol, Gravel Shallows/Sunlight ripples over stones, Alder Bend/The bank is soft and shady`;

/** @type {import("../game.mjs").Family} */
export const angler = (w, dice) => {
  w.voice = {
    unknown: "That's not a thing anglers do.",
    unseen: "There's no % hereabouts.",
    unheld: "You'd want the % in your hand first.",
    plain: "Just an everyday %.",
    wall: "Nothing that way but nettles.",
    taken: "You pick up the %.",
    cannot: "Best leave the % as it is.",
    already: "You've seen to that already.",
    opened: "The lid of the % comes off. Inside you find",
  };
  const moods = new Map(dice.draw(WATERS, 3).map(fields));
  const waters = [...moods.keys()];
  const baits = dice.draw(BAITS, 3);
  const kinds = dice.draw(FISH, 3).map((name, i) => ({ name, water: waters[i], bait: baits[i] }));
  const prize = dice.choose(kinds);
  const tin = dice.choose(["tin", "tub", "jar"]);
  const patience = dice.roll(1, 2);
  w.lay(["Club Hut", ...waters]);
  const lore = kinds.map(({ name, water, bait }) => `The ${name} lies in the ${water} and takes ${a(bait)}.`);
  w.add("chart", w.here, { fixed: true, text: lore.join(" ") });
  w.add(tin, w.here, { shut: true, text: "It is marked BAIT." });
  const rod = w.add("rod", w.here);
  for (const bait of baits) w.add(bait, tin, { bait: true });
  // `soak` counts the waits since the cast, and is null while the line is out of the water.
  let hooked = null;
  let soak = null;
  const feeding = () => kinds.find(({ water, bait }) => water === w.here && bait === hooked);
  w.plan("examine chart", "take rod", `open ${tin}`, `bait rod with ${prize.bait}`);
  w.walk(prize.water);
  w.plan("cast rod", ...Array(patience).fill("wait"), "reel in");
  w.walk("Club Hut");
  w.plan(`weigh ${prize.name}`);
  return {
    objective: `Today's match is for ${prize.name}. Catch one and weigh it at the Club Hut. Weighing any other fish disqualifies you.`,
    opening: "A soft grey morning, and not a breath of wind.",
    maxScore: 3,
    look: () =>
      `${w.here}\n${moods.get(w.here) ?? "The steward dozes beside his scales"}. You notice ${w.tell(w.here, "nothing else")}. The footpath wanders ${list(w.exits().map(([way, room]) => `${way} to the ${room}`))}.`,
    inventory: () =>
      `You've brought along ${w.tell(ME, "only your hopes")}.${hooked ? ` On the hook is ${a(hooked)}.` : ""}`,
    verbs: {
      ...w.moves("go ", (way) => {
        if (w.ways().includes(way)) soak = null;
        return w.go(way);
      }),
      "examine {o}": (o) => w.examine(o),
      "take {o}": (o) => w.take(o),
      "open {o}": (o) => w.open(o),
      "bait {o} with {o}": (o, bait) => {
        if (o !== rod) return `The ${o.name} has no hook.`;
        if (!bait.bait) return "No fish would look twice at that.";
        if (rod.at !== ME) return w.unheld(rod);
        [hooked, soak] = [bait.name, null];
        const text = `You thread ${a(hooked)} on the hook, ready to cast.`;
        return hooked === prize.bait ? w.point("bait", text) : text;
      },
      "cast {o}": (o) => {
        if (o !== rod || rod.at !== ME)
          return "You need to be holding a rod to cast, and it's the rod you cast.";
        if (!moods.has(w.here)) return "Not indoors!";
        if (!hooked) return "With a bare hook? Bait it first.";
        soak = 0;
        return "Plop. The float settles. Now for some patience.";
      },
      wait: () => {
        if (soak === null) return "The morning wears on.";
        if (!feeding()) return "Not a nibble. Wrong bait for this water, perhaps.";
        return ++soak < patience ? "The float trembles. Not yet..." : "The float goes right under!";
      },
      "reel in": () => {
        if (soak === null) return "Your line isn't in the water.";
        const fish = soak >= patience && feeding();
        soak = null;
        if (!fish || w.at(ME).includes(fish.name)) return "The line comes back with no fish on it.";
        w.add(fish.name, ME, { fish: true });
        const text = `After a fine tussle you land ${a(fish.name)}!`;
        return fish === prize ? w.point("fish", text) : text;
      },
      "weigh {o}": (o) => {
        if (moods.has(w.here)) return "The scales are back at the hut.";
        if (!o.fish) return '"Fish only," mumbles the steward.';
        return o.name === prize.name
          ? w.win("Three pounds two ounces. The cup is yours!")
          : w.lose(`"That's no ${prize.name}." You are disqualified.`);
      },
      swim: () => "And scare every fish for a mile?",
    },
  };
};
