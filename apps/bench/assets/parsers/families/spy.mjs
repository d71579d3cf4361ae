// Know a contact by one detail, give the password, and leave what is handed over in the right drop.
import { a, fields, list, ME } from "../world.mjs";

const SPOTS = `cafe/urn, park/hedge, station/locker, museum/vase, docks/crate, cinema/bin,
  casino/planter, chapel/font, market/barrow, library/globe, baths/hamper, arcade/jukebox`;
const PEOPLE =
  "waiter, nun, sailor, student, florist, banker, tourist, nurse, priest, painter, widow, porter, dentist, cyclist";
const SIGNS =
  "red carnation, silver ring, green scarf, eye patch, folded newspaper, yellow glove, pearl pin, black armband, ivory cane, pocket watch";
const WORDS =
  "nightingale, snowfall, lighthouse, marzipan, tango, juniper, avalanche, porcelain, zeppelin, saffron";
const GOODS = "microfilm, cassette, codebook, blueprint, photograph, passport";

/** @type {import("../game.mjs").Family} */
export const spy = (w, dice) => {
  w.voice = {
    unknown: "That made no sense, even to me.",
    unseen: "I looked around. No %.",
    unheld: "I didn't have the %.",
    plain: "The % told me nothing.",
  };
  const spots = dice.draw(SPOTS, 4).map(fields);
  const places = spots.map(([place]) => place);
  const drop = dice.choose(spots.map(([place, name]) => w.add(name, place, { drop: true })));
  const signs = dice.draw(SIGNS, 4);
  const meeting = dice.choose(places.slice(1));
  const people = dice.draw(PEOPLE, 4).map((name, i) =>
    w.add(name, i < 3 ? meeting : dice.choose(places), {
      person: true,
      text: `I gave the ${name} the once-over and noted ${a(signs[i])}.`,
    }),
  );
  const [contact] = people;
  const [password] = dice.draw(WORDS, 1);
  const goods = w.add(dice.draw(GOODS, 1)[0], null, {
    text: `Scratched on it: the ${drop.name} at the ${drop.at}.`,
  });
  const orders = w.add(dice.choose(["telegram", "matchbook", "dossier"]), ME, {
    text: `It said my contact would be at the ${meeting} with ${a(signs[0])}. The password was "${password}".`,
  });
  w.here = places[0];
  const look = () =>
    `I was at the ${w.here}. Rain, as usual. I made out ${w.tell(w.here)}. A cab would get me to ${list(
      places
        .filter((place) => place !== w.here)
        .sort()
        .map((place) => `the ${place}`),
    )}.`;
  w.plan(
    `study ${orders.name}`,
    `go to ${meeting}`,
    `study ${contact.name}`,
    `whisper ${password} to ${contact.name}`,
  );
  w.plan(...(drop.at === meeting ? [] : [`go to ${drop.at}`]), `hide ${goods.name} in ${drop.name}`);
  return {
    objective:
      "Find your contact, whisper the password, and hide what you get where you are told. The wrong ear or the wrong hiding place is fatal.",
    opening: `The city smelled of wet coal. My orders were in the ${orders.name} in my pocket.`,
    maxScore: 3,
    look,
    inventory: () => `I patted my trench coat: ${w.tell(ME)}.`,
    verbs: {
      "go to {w}": (place) => {
        if (place === w.here) return "I was there already.";
        if (!places.includes(place)) return "The cabbie had never heard of it.";
        w.here = place;
        return look();
      },
      "study {o}": (o) => (o === contact ? w.point("spotted", o.text) : w.examine(o)),
      "whisper {w} to {o}": (word, o) => {
        if (!o.person) return `I wasn't yet so far gone as to talk to the ${o.name}.`;
        if (word !== password) return `The ${o.name} gave me a blank stare.`;
        if (o !== contact)
          return w.lose(`The ${o.name} smiled and blew a police whistle. That was the end of me.`);
        goods.at = ME;
        return w.point(
          "met",
          `The ${o.name} slipped me ${a(goods.name)}. "Hide it in the ${drop.name} at the ${drop.at}."`,
        );
      },
      "hide {o} in {o}": (o, place) => {
        if (o.at !== ME) return w.unheld(o);
        if (!place.drop) return "That was no hiding place.";
        if (o !== goods) return "I figured I'd better hang on to that.";
        return place === drop
          ? w.win("By dawn it was over the border, and so was I.")
          : w.lose("The other side found it first. I was finished.");
      },
      "follow {o}": (o) => `The ${o.name} wasn't going anywhere.`,
      "bribe {o}": () => "On my expenses? Not a chance.",
      "show {o} to {o}": (o) => w.unheld(o) ?? "In my trade you don't flash things around.",
      smoke: () => "I'd quit. It hadn't helped.",
    },
  };
};
