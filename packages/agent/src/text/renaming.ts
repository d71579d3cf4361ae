// A thing may get another name: an egg in hand hatches, or a "map" that is picked up proves to be a "map of the bay".
import type { Event, Memory } from "./memory.js";
import { isIn, nounOf } from "./names.js";
import type { Scene } from "./scene.js";

const knows = ({ held, things }: Scene, name: string): boolean => held.has(name) || things.has(name);

/** The new names of the things that are in hand after an event. */
function renamedBy(event: Event, after: Scene): Map<string, string> {
  const { before, args } = event;
  const come = [...after.held].filter((name) => !knows(before, name));
  const gone = [...new Set([...before.held, ...args.slice(0, 1)])].filter((name) => !knows(after, name));
  const lost = gone.filter((name) => before.held.has(name));
  // What a command uses up is not what it makes, and its answer tells of that.
  const isUnprompted = (from: string, to: string): boolean =>
    come.length + lost.length === 2 &&
    lost[0] === from &&
    !args.includes(from) &&
    !isIn(event.answer, nounOf(to));
  return new Map(
    gone.flatMap((from) => {
      const heirs = come.filter((to) => isIn(to, from) || isIn(from, to) || isUnprompted(from, to));
      return heirs.length === 1 ? [[from, heirs[0] as string]] : [];
    }),
  );
}

/** Gives for the name that a thing had at an event the one that it has now. A list of commands keeps to its names. */
export function renamingIn({ events, scene }: Memory): (name: string, then: Event) => string {
  const changes = events.flatMap((event, at) => {
    const names = event.isComposed ? renamedBy(event, events[at + 1]?.before ?? scene) : undefined;
    return names?.size ? [{ names, at }] : [];
  });
  return (name, then) =>
    changes.reduce((now, { names, at }) => (at >= events.indexOf(then) && names.get(now)) || now, name);
}
