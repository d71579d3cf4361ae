// Get past what blocks a tomb, each thing with the tool that suits it, and take the treasure.
import { a, fields, list, ME } from "../world.mjs";

// Each entry is a barrier, its verb and its tool.
const BARRIERS = `thick vine/cut/machete, earth mound/dig/shovel, glass wall/smash/hammer, iron gate/unlock/iron key, giant cobweb/burn/torch, rope net/cut/knife,
  thorn hedge/cut/sickle, sand drift/dig/spade, clay slab/smash/mallet, bronze door/unlock/bronze key, straw screen/burn/candle, leather curtain/cut/dagger`;
const JUNK = "feather, spoon, sandal, flute, comb, goblet, ribbon, thimble, mirror, bowl";
const HALLS =
  "Hall of Bones, Dripping Gallery, Painted Vault, Low Crawl, Pillared Crypt, Echoing Nave, Urn Chamber, Serpent Stair, Black Rotunda, Robing Cell";
const TREASURES = "crown, sceptre, torc, chalice, mask, orb, diadem, amulet";

/** @type {import("../game.mjs").Family} */
export const barrow = (w, dice) => {
  w.voice = {
    unknown: "I don't understand that.",
    unseen: "I see no % here.",
    unheld: "You aren't carrying it!",
    plain: "I can tell you no more about the %.",
    wall: "There is no way to go in that direction.",
    taken: "OK.",
    dropped: "OK.",
    cannot: "You can't be serious!",
    already: "You are already carrying it!",
  };
  const kinds = dice
    .draw(BARRIERS, 6)
    .map(fields)
    .filter(([, verb], i, all) => all.findIndex((kind) => kind[1] === verb) === i);
  const depth = dice.roll(2, 3);
  const halls = dice.draw(HALLS, depth + 1);
  w.lay(halls, { chain: true });
  const barriers = kinds.slice(0, depth).map(([name, verb, tool], i) => {
    const [way] = Object.entries(w.rooms.get(halls[i])).find(([, room]) => room === halls[i + 1]);
    return w.add(name, halls[i], {
      fixed: true,
      verb,
      way,
      tool: w.add(tool, halls[dice.roll(Math.max(0, i - 1), i)]),
    });
  });
  for (const name of [kinds[depth][2], ...dice.draw(JUNK, 2)]) w.add(name, dice.choose(halls));
  const treasure = w.add(`golden ${dice.draw(TREASURES, 1)[0]}`, halls[depth]);
  const blocker = () => barriers.find(({ at }) => at === w.here);
  for (const { name, at, verb, way, tool } of barriers) {
    w.plan(...barriers.filter((other) => other.tool.at === at).map((other) => `take ${other.tool.name}`));
    w.plan(`${verb} ${name} with ${tool.name}`, `go ${way}`);
  }
  w.plan(`take ${treasure.name}`);
  /** @param {string} verb One way of attacking a barrier. */
  const attack = (verb) => (o, tool) => {
    if (tool.at !== ME) return w.unheld(tool);
    if (o.verb !== verb) return `Trying to ${verb} the ${o.name} gets you nowhere.`;
    if (o.tool !== tool) return `A good idea, but the ${tool.name} is no tool for it.`;
    o.at = null;
    return w.point(o.name, `The ${o.name} yields to your ${tool.name}! The way ${o.way} is clear.`);
  };
  return {
    objective: `Find the ${treasure.name} in the depths of the barrow and take it.`,
    opening: "The entrance has fallen in behind you. Others have come this way, and left things lying about.",
    maxScore: depth + 1,
    look: () =>
      [
        `You are in the ${w.here}. Passages lead ${list(w.ways())}.`,
        ...w
          .at(w.here)
          .map((name) =>
            name === blocker()?.name
              ? `The way ${blocker().way} is blocked by ${a(name)}.`
              : `There is ${a(name)} here.`,
          ),
      ].join("\n"),
    inventory: () =>
      w.at(ME).length > 0
        ? ["You are currently holding the following:", ...w.at(ME)].join("\n  ")
        : "You're not carrying anything.",
    things: () => w.names(),
    verbs: {
      ...w.moves("go ", (way) =>
        blocker()?.way === way ? `You can't get by the ${blocker().name}.` : w.go(way),
      ),
      ...Object.fromEntries(
        ["cut", "dig", "smash", "unlock", "burn"].map((verb) => [`${verb} {o} with {o}`, attack(verb)]),
      ),
      "take {o}": (o) =>
        o === treasure
          ? w.win(`You lift the ${o.name}, and daylight breaks in overhead. You have won!`)
          : w.take(o),
      "drop {o}": (o) => w.drop(o),
      "rub {o}": (o) => `Rubbing the ${o.name} is not particularly rewarding.`,
      pray: () => "The gods of this place died long ago.",
    },
  };
};
