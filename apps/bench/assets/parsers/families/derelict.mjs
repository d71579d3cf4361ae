// Replace the failed part in one of a ship's machines, with the power off while hands are inside.
import { ME } from "../world.mjs";

const AXES = [
  ["fore", "aft"],
  ["port", "starboard"],
];
const DECKS =
  "BRIDGE, GALLEY, CARGO HOLD, MED BAY, AIRLOCK, HYDROPONICS, OBSERVATORY, CREW BERTHS, HANGAR, LABORATORY";
const MACHINES =
  "scrubber, reactor, beacon, gyroscope, heater, recycler, thruster, radar, condenser, autopilot";
const PARTS = "fuse, relay, valve, coil, filter, diode, gasket, rotor, capacitor, sensor";

/** @type {import("../game.mjs").Family} */
export const derelict = (w, dice) => {
  w.voice = {
    unknown: "INPUT NOT RECOGNISED.",
    unseen: "NO MATCH FOR '%' IN THIS COMPARTMENT.",
    unheld: "DENIED: % not in hand.",
    wall: "DENIED: solid bulkhead.",
    taken: "STOWED: %.",
    cannot: "DENIED: not possible with %.",
    already: "NO CHANGE.",
    opened: "Cover of % released. Fitted:",
  };
  const decks = dice.draw(DECKS, 4);
  w.lay(decks, { axes: AXES });
  const parts = dice.draw(PARTS, 3);
  const homes = dice.deal(decks);
  const machines = dice
    .draw(MACHINES, 3)
    .map((name, i) => w.add(name, homes[i], { fixed: true, shut: true, machine: true, live: true }));
  const fitted = machines.map(({ name }, i) =>
    w.add(`${i ? "sound" : "burnt"} ${parts[i]}`, name, { fixed: true }),
  );
  const [spare] = parts.map((part) => w.add(`spare ${part}`, dice.choose(decks)));
  const [[broken], [burnt]] = [machines, fitted];
  const mended = () => spare.at === broken.name;
  const shock = () => w.lose("Contact with live circuit. CREW REMAINING: 0.");
  const label = (name) => {
    const { machine, live, shut } = w.items.find((thing) => thing.name === name);
    return machine
      ? `${name} (${live ? "on" : "off"}, ${shut ? "closed" : `open: ${w.at(name).join(", ") || "socket empty"}`})`
      : name;
  };
  w.plan("diagnose");
  w.walk(spare.at, "move ");
  w.plan(`stow ${spare.name}`);
  w.walk(broken.at, "move ");
  w.plan(
    `deactivate ${broken.name}`,
    `open ${broken.name}`,
    `extract ${burnt.name}`,
    `install ${spare.name} in ${broken.name}`,
    `activate ${broken.name}`,
  );
  return {
    objective:
      "Diagnose the ship's fault, replace the failed part and restart the unit. Never reach into a unit that is on.",
    opening: "CRYOSLEEP ENDED. REASON: MAINTENANCE REQUIRED.",
    maxScore: 4,
    look: () =>
      `LOCATION: ${w.here}\nDETECTED: ${w.at(w.here).map(label).join(" | ") || "none"}\nHATCHES: ${w
        .exits()
        .map(([way, deck]) => `${way} > ${deck}`)
        .join(" | ")}`,
    inventory: () => `TOOL BELT: ${w.at(ME).join(" | ") || "empty"}`,
    verbs: {
      ...w.moves("move ", undefined, AXES),
      diagnose: () =>
        mended()
          ? `Part accepted. Restart ${broken.name}.`
          : `FAULT: ${broken.name}, ${broken.at}. Needs new ${parts[0]}. Spare last logged in ${spare.at === ME ? "TOOL BELT" : spare.at}.`,
      "stow {o}": (o) => {
        if (fitted.includes(o) && o.fixed) return "DENIED: part is fitted. Extraction required.";
        return o === spare ? w.point("spare", w.take(o)) : w.take(o);
      },
      "open {o}": (o) => w.open(o),
      "deactivate {o}": (o) => {
        if (!o.live) return w.say(o.machine ? "already" : "cannot", o);
        o.live = false;
        return `POWER OFF: ${o.name}.`;
      },
      "activate {o}": (o) => {
        if (!o.machine || o.live) return w.say(o.machine ? "already" : "cannot", o);
        o.live = true;
        return o === broken && mended()
          ? w.win("ALL SYSTEMS NOMINAL. Mission continues.")
          : `POWER ON: ${o.name}. Ship fault persists.`;
      },
      "extract {o}": (o) => {
        const host = machines.find(({ name }) => name === o.at);
        if (!host) return `DENIED: ${o.name} is not fitted in a unit.`;
        if (host.live) return shock();
        if (o !== burnt) return "DENIED: part is serviceable.";
        Object.assign(o, { at: ME, fixed: false });
        return w.point("extracted", `EXTRACTED: ${o.name}. Socket empty.`);
      },
      "install {o} in {o}": (o, host) => {
        if (o.at !== ME) return w.unheld(o);
        if (!host.machine) return w.say("cannot", host);
        if (host.shut) return "DENIED: cover closed.";
        if (host.live) return shock();
        if (w.at(host.name).length > 0) return "DENIED: socket occupied.";
        if (o !== spare) return "DENIED: part unsuitable.";
        Object.assign(o, { at: host.name, fixed: true });
        return w.point("installed", `INSTALLED: ${o.name}.`);
      },
      "kick {o}": () => "Percussive maintenance logged. No effect.",
      "send mayday": () => "SENT. Reply expected in 41 years.",
    },
  };
};
