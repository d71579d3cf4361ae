import { portableIn } from "../text/knowledge.js";
import { type Event, wayOf } from "../text/memory.js";
import { nounOf } from "../text/names.js";
import { EXPLORE, type Option, optionOf, pursue } from "../text/options.js";
import { lastReading } from "../text/pilot.js";
import { type Deed, GO, keyOf, OPEN } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { mayChange } from "./answers.js";
import type { Experience } from "./experience.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

export interface Browsing {
  /** The most moves, and openings of containers. */
  readonly moves: number;
  readonly containers: boolean;
  wants(deed: Deed, isPortable: boolean): boolean;
  /** Called before each step into the unknown. */
  onFrontier?(spot: Spot): Promise<void>;
}

/** Whether some reading needs such a thing in hand. */
export function isInstrument(thing: string, { knowHow }: Experience): boolean {
  return knowHow.verbsThat("inform").some((verb) => {
    const [places, nouns] = [knowHow.heldBy(verb), knowHow.nounsFor(verb)];
    return (
      places.includes(0) || (places.includes(1) && (nouns.length === 0 || nouns.includes(nounOf(thing))))
    );
  });
}

function nextReading(travel: Travel, { experience }: Walk, { wants }: Browsing): Option | undefined {
  const { memory, knowHow, lastChange } = travel;
  const portable = new Set(portableIn(memory.scene, knowHow));
  return memory.scene.acts
    .map((act) => optionOf(act, memory.room, knowHow))
    .find((option) => {
      const [thing = ""] = option.args;
      const isTaking = knowHow.does(option.verb, "take") && isInstrument(thing, experience);
      if (!(isTaking || knowHow.does(option.verb, "inform")) || !wants(option, portable.has(thing)))
        return false;
      if (isTaking)
        return !memory.events.some((event) => keyOf(optionOf(event, null, knowHow)) === keyOf(option));
      const last = lastReading(memory, option);
      return last < 0 || (last < lastChange && mayChange(option, experience));
    });
}

/**
 * Reads what is to be read and looks into the rooms that have not been seen, as a player would that knew nothing of
 * the game. A command that does harm or ends the game is taken back, unless the game does not repeat.
 */
export async function browse(walk: Walk, start: Spot, browsing: Browsing): Promise<Spot> {
  const { experience } = walk;
  const shunned = new Set<string>();
  let spot = start;
  const moved = start.memory.events.filter(({ isExit, verb }) => isExit || verb === OPEN).length;
  for (let [moves, commands] = [moved, 0]; commands < TUNING.tour.commands; commands++) {
    const travel = new Travel(spot.memory, experience.knowHow, undefined, shunned);
    const reading = nextReading(travel, walk, browsing);
    const option = reading ?? { verb: EXPLORE, args: [browsing.containers ? OPEN : GO], room: null };
    const move = reading || moves < browsing.moves ? pursue(option, travel) : undefined;
    if (!move) break;
    if (!reading && move.isLast) await browsing.onFrontier?.(spot);
    const next = await walk.step(spot, move.command);
    const event = next.memory.events.at(-1) as Event;
    if (isHurt(next) || next.memory.sight.isOver) {
      if (!walk.simulator.repeats) return next;
      if (!travel.isMove(event)) break;
      shunned.add(wayOf(event.room, event.isExit ? (event.args[0] as string) : event.command));
      continue;
    }
    [spot, moves] = [next, moves + Number(!reading)];
  }
  return spot;
}
