import type { Action } from "@explorer/core";
import { DIRECTIONS, isPreposition } from "./english.js";
import { occurrences } from "./noun-phrases.js";

/** One way to read a command. `types[i]` is the slot of argument i, or null where templates disagree on it. */
export interface Reading {
  readonly action: Action;
  readonly types: readonly (string | null)[];
}

const SLOT = /\{([^{}]*)\}/;

/** Every way to fill a template's slots, given as alternating fixed text and slot names, to get `text`. */
function fillings(parts: readonly string[], text: string): string[][] {
  const [fixed = "", slot, next, ...others] = parts;
  if (!text.startsWith(fixed)) return [];
  const rest = text.slice(fixed.length);
  if (slot === undefined || next === undefined) return rest === "" ? [[]] : [];
  if (next === "" && others.length === 0) return rest === "" ? [] : [[rest]];
  const found: string[][] = [];
  for (let at = rest.indexOf(next, 1); at > 0 && at < rest.length; at = rest.indexOf(next, at + 1)) {
    for (const later of fillings([next, ...others], rest.slice(at)))
      found.push([rest.slice(0, at), ...later]);
  }
  return found;
}

function readingsByTemplates(command: string, templates: readonly string[]): Reading[] {
  const readings = new Map<string, Reading>();
  for (const template of templates) {
    const parts = template.split(SLOT);
    for (const args of fillings(parts, command)) {
      const verb = (parts[0] ?? "").trim().toLowerCase();
      const key = JSON.stringify([verb, args]);
      const earlier = readings.get(key);
      const slots = args.map((_, place) => (parts[2 * place + 1] ?? "").replaceAll("'", ""));
      const types = slots.map((slot, place) => (!earlier || earlier.types[place] === slot ? slot : null));
      readings.set(key, { action: { command, verb, args }, types });
    }
  }
  return [...readings.values()];
}

/** The templates that English suggests: a verb and its particle, then nothing, an object, or two joined by a preposition. */
function inferTemplates(command: string): string[] {
  const words = command.split(" ");
  const verbLength = isPreposition(words[1] ?? "") ? 2 : 1;
  const verb = words.slice(0, verbLength).join(" ");
  const joints = words.slice(verbLength + 1, -1).filter(isPreposition);
  return [command, `${verb} {object}`, ...joints.map((joint) => `${verb} {object} ${joint} {target}`)];
}

/** The readings of a command: a move, or whatever fits the game's templates or, failing those, inferred ones. */
export function readingsOf(command: string, templates: readonly string[]): Reading[] {
  const words = command.toLowerCase().split(" ");
  const last = words.at(-1) ?? "";
  if (
    DIRECTIONS.has(last) &&
    (words.length === 1 || (words.length === 2 && (words[0] === "go" || !isPreposition(last))))
  ) {
    return [{ action: { command, verb: "go", args: [last] }, types: [null] }];
  }
  const declared = readingsByTemplates(command, templates);
  if (declared.length > 0) return declared;
  const inferred = readingsByTemplates(command, inferTemplates(command));
  // A name that ends in a direction, such as that of a door, is never printed as it is typed.
  const oneObject = inferred.filter(({ action }) => action.args.length === 1);
  if (DIRECTIONS.has(last) && oneObject.length > 0) return oneObject;
  return inferred.length > 0
    ? inferred
    : [{ action: { command, verb: command.toLowerCase(), args: [] }, types: [] }];
}

export function isMove({ verb, args }: Action): boolean {
  return verb === "go" && args.length === 1 && DIRECTIONS.has(args[0] ?? "");
}

/**
 * Settles where a command splits when a name holds a preposition. Names already known beat names that are
 * merely printed; a whole that is printed beats its parts; a name that is neither is no name.
 */
export function bestReading(
  readings: readonly Reading[],
  isKnown: (name: string) => boolean,
  text: string,
): Reading {
  const merit = ({ action: { args } }: Reading): number => {
    if (args.length === 0) return 0;
    if (args.every(isKnown)) return 20 - args.length;
    const found = args.filter((name) => isKnown(name) || occurrences(text, name).length > 0).length;
    return found === args.length ? 10 - args.length : found - 0.5;
  };
  return readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}
