// Carry a letter to the town on its envelope, with the right ticket and perhaps a change of trains.
import { list, ME } from "../world.mjs";

const TOWNS = `Ashby, Brill, Colne, Dunmow, Elstow, Frome, Goole, Hythe, Ilkley, Jarrow,
  Kelso, Louth, Malton, Newent, Oakham, Penryn, Ripon, Selby, Thirsk, Ulting`;
const TRAINS =
  "express, railcar, sleeper, milk train, shuttle, flyer, pullman, mail train, excursion, boat train";
const POST = "letter, postcard, packet, summons, invitation, invoice, telegram, manuscript";

/** @type {import("../game.mjs").Family} */
export const commuter = (w, dice) => {
  w.voice = {
    unknown: "We regret that this request is not understood.",
    unseen: "We regret that no % is available here.",
    plain: "The % bears no information for passengers.",
  };
  const towns = dice.draw(TOWNS, 7);
  const junction = towns[dice.roll(1, 4)];
  const routes = [
    [towns[0], towns[1], towns[2]],
    [towns[0], towns[3], towns[4]],
    [junction, towns[5], towns[6]],
  ];
  const trains = dice.draw(TRAINS, 3).map((name, i) => ({ name, stops: routes[i] }));
  const goal = towns[dice.roll(1, 6)];
  const letter = w.add(dice.draw(POST, 1)[0], ME, {
    text: `It is addressed to the stationmaster at ${goal}.`,
  });
  const timetable = dice
    .deal(trains)
    .map(({ name, stops }) => `The ${name} calls at ${stops.join(" - ")}, and back again.`);
  w.add("timetable", ME, { text: timetable.join("\n") });
  const ticket = w.add("ticket", null);
  w.here = towns[0];
  let aboard = null;
  let heading = 1;
  const waiting = () => trains.filter(({ stops }) => stops.includes(w.here));
  const look = () =>
    aboard
      ? `Aboard the ${aboard.name}, halted at ${w.here}.\nPassengers may alight, or wait for the next stop.`
      : `${w.here} station.\nNow boarding: ${list(
          waiting()
            .map(({ name }) => `the ${name}`)
            .sort(),
        )}. The booking office is open, and the stationmaster is on the platform.`;
  w.plan(`read ${letter.name}`, "read timetable", `buy ticket to ${goal}`);
  for (const stop of towns.indexOf(goal) > 4 ? [junction, goal] : [goal]) {
    const { name, stops } = trains.find((train) => train.stops.indexOf(stop) > 0);
    w.plan(`board ${name}`, ...Array(stops.indexOf(stop)).fill("wait"), "alight");
  }
  w.plan(`deliver ${letter.name}`);
  return {
    objective: `Travel by rail and deliver the ${letter.name} where it is addressed.`,
    opening: `You have the ${letter.name}, a pocket timetable, and the fare for one ticket.`,
    maxScore: 3,
    look,
    inventory: () => `Luggage: ${w.at(ME).join("; ")}.`,
    things: () =>
      [...w.names(), ...towns, ...waiting().map(({ name }) => name)].map((name) => name.toLowerCase()),
    verbs: {
      "read {o}": (o) => w.examine(o),
      "buy ticket to {w}": (name) => {
        const town = towns.find((other) => other.toLowerCase() === name);
        if (aboard) return "Tickets are not sold on the train.";
        if (!town) return "There is no station of that name.";
        if (ticket.at) return "Your fare is spent. Unwanted tickets may be refunded.";
        Object.assign(ticket, { at: ME, text: `Valid to ${town} by any route.` });
        const text = `The clerk issues a ticket to ${town}.`;
        return town === goal ? w.point("ticket", text) : text;
      },
      "refund {o}": (o) => {
        if (o !== ticket || aboard) return "Refunds are given for tickets only, and only at stations.";
        ticket.at = null;
        return "The clerk sighs and returns your fare.";
      },
      "board {w}": (name) => {
        const train = waiting().find((other) => other.name === name);
        if (aboard) return "You are on a train already.";
        if (!train) return "No such service calls here.";
        if (!ticket.at) return "Passengers must hold a ticket before boarding.";
        [aboard, heading] = [train, 1];
        return look();
      },
      wait: () => {
        if (!aboard) return "A pigeon walks the length of the platform.";
        const stop = aboard.stops.indexOf(w.here);
        if (!aboard.stops[stop + heading]) heading = -heading;
        w.here = aboard.stops[stop + heading];
        return `Fields slide past. "${w.here}! This is ${w.here}!"`;
      },
      alight: () => {
        if (!aboard) return "You are not on a train.";
        if (w.here === goal && !ticket.text.includes(goal))
          return "The collector turns you back: your ticket is for somewhere else.";
        aboard = null;
        return w.here === goal ? w.point("arrived", look()) : look();
      },
      "deliver {o}": (o) => {
        if (aboard) return "Kindly alight first.";
        if (o !== letter || w.here !== goal) return '"That is not addressed to me," says the stationmaster.';
        return w.win("The stationmaster signs for it. Thank you for travelling with us.");
      },
      "pull cord": () =>
        aboard
          ? w.lose("The alarm shrieks. You are taken off in disgrace.")
          : "Alarm cords are found on trains only.",
      complain: () => "Your comments have been noted.",
    },
  };
};
