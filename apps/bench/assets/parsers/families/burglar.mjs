// Find a safe and its combination in a sleeping house, and leave with one valuable.
import { list, ME } from "../world.mjs";

const ROOMS =
  "Parlour, Library, Dining Room, Study, Pantry, Gallery, Conservatory, Billiard Room, Nursery, Drawing Room";
const HANGINGS = "portrait, mirror, tapestry, map, calendar, seascape, banner, barometer, sampler, shield";
const FURNITURE = "desk, sofa, bureau, armchair, basket, dresser, ottoman, bookcase, sideboard, cabinet";
const NOISY = "gong, parrot, music box, drum, cuckoo clock, harp, handbell, cockatoo";
const LOOT = "necklace, will, tiara, ruby, ledger, brooch, deed, emerald, medal, bracelet";

/** @type {import("../game.mjs").Family} */
export const burglar = (w, dice) => {
  w.voice = {
    unknown: "That's not a verb I recognise.",
    unseen: "You can't see any such thing.",
    plain: "You see nothing special about the %.",
    wall: "You can't go that way.",
    taken: "Taken.",
    cannot: "That's hardly worth the strain.",
    already: "You have done that already.",
    opened: "You ease the % open, revealing",
  };
  const rooms = dice.draw(ROOMS, 3);
  w.lay(rooms);
  const hangings = dice.draw(HANGINGS, 3).map((name, i) => w.add(name, rooms[i], { fixed: true }));
  const furniture = dice.draw(FURNITURE, 3).map((name, i) => w.add(name, rooms[i], { fixed: true }));
  const [cover, cache] = [dice.choose(hangings), dice.choose(furniture)];
  const noisy = w.add(dice.draw(NOISY, 1)[0], dice.choose(rooms), {
    text: "One touch and it would wake the house.",
  });
  const code = `${dice.roll(100, 999)}`;
  const paper = w.add(dice.choose(["note", "card", "diary"]), null, {
    text: `Pencilled on it: "Safe, ${code}."`,
  });
  const safe = w.add("safe", null, {
    fixed: true,
    shut: true,
    locked: true,
    text: "It has a dial for a number of three figures.",
  });
  const [loot] = dice.draw(LOOT, 2).map((name) => w.add(name, "safe"));
  cover.text = "The wall beside it is scuffed, as if it were often moved.";
  cache.text = "A corner of paper pokes out. It might repay a search.";
  /** @param {(o: import("../world.mjs").Thing) => string} deed Is fatal when done to the noisy thing. */
  const quietly = (deed) => (o) =>
    o === noisy ? w.lose(`The ${o.name} makes an appalling din.\n\n*** You have been arrested ***`) : deed(o);
  w.walk(cache.at, "");
  w.plan(`search ${cache.name}`, `examine ${paper.name}`);
  w.walk(cover.at, "");
  w.plan(`move ${cover.name}`, `dial ${code}`, "open safe", `take ${loot.name}`);
  w.walk(rooms[0], "");
  w.plan("climb out");
  return {
    objective: `Steal the ${loot.name} from the hidden safe and climb out the way you came, without a sound.`,
    opening: "Two in the morning. Upstairs, somebody snores.",
    maxScore: 5,
    look: () => {
      const i = rooms.indexOf(w.here);
      return [
        `${w.here}\nYour lantern picks out the ${furniture[i].name} and, on the wall, the ${hangings[i].name}${hangings[i] === cover ? ", slightly askew" : ""}.`,
        safe.at === w.here &&
          (safe.shut ? "A closed safe is set in the wall." : `The open safe holds ${w.tell("safe")}.`),
        noisy.at === w.here && `You give the ${noisy.name} a wide berth.`,
        i === 0 && "The window you forced stands ajar.",
        `You could tiptoe ${w.ways().join(" or ")}.`,
      ]
        .filter(Boolean)
        .join(" ");
    },
    inventory: () => `Your swag bag contains ${list(w.at(ME).map((name) => `the ${name}`))}.`,
    verbs: {
      ...w.moves(""),
      "examine {o}": (o) => w.examine(o),
      "take {o}": quietly((o) => (o === loot ? w.point("loot", w.take(o)) : w.take(o))),
      "open {o}": quietly((o) => (o.locked ? "It seems to be locked." : w.open(o))),
      "search {o}": quietly((o) => {
        if (o !== cache || paper.at) return "You find nothing of interest.";
        paper.at = ME;
        cache.text = undefined;
        return w.point("paper", `You turn up a ${paper.name}, and pocket it.`);
      }),
      "move {o}": quietly((o) => {
        if (o !== cover || safe.at) return "Only dust.";
        safe.at = w.here;
        return w.point("safe", `Behind the ${o.name} is a safe!`);
      }),
      "dial {w}": (number) => {
        if (safe.at !== w.here) return "There is nothing here to dial.";
        if (number !== code) return "The dial spins, to no effect.";
        safe.locked = false;
        return w.point("code", "The tumblers fall with a soft click.");
      },
      "climb out": () => {
        if (w.here !== rooms[0]) return "The windows here are barred.";
        return loot.at === ME
          ? w.win("You drop into the flower bed and are gone.\n\n*** You have won ***")
          : `Not without the ${loot.name}.`;
      },
      listen: () => "The snoring continues.",
    },
  };
};
