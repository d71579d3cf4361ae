import type { Action } from "@explorer/core";
import { DETERMINERS, DIRECTIONS, isPreposition } from "./english.js";
import { occurrences } from "./noun-phrases.js";

/** One way to read a command. `types[i]` is the slot of argument i, or null where templates disagree on it. */
export interface Reading {
  readonly action: Action;
  readonly types: readonly (string | null)[];
}

/** Fixed text and slot names, in turns. */
export type Template = readonly string[];

const SLOT = /\{([^{}]*)\}/;
/** The ways to split a command multiply with each slot, so both are bounded. */
const MOST_SLOTS = 4;
const MOST_SPLITS = 8;

/** Every way to fill a template's slots, from part `from` on, to get `text`. */
function fillings(parts: Template, text: string, from = 0): string[][] {
  const fixed = parts[from] ?? "";
  const next = parts[from + 2];
  if (!text.startsWith(fixed)) return [];
  const rest = text.slice(fixed.length);
  if (next === undefined) return rest === "" ? [[]] : [];
  if (next === "" && parts.length === from + 3) return rest === "" ? [] : [[rest]];
  const found: string[][] = [];
  let at = rest.indexOf(next, 1);
  for (let splits = 0; splits < MOST_SPLITS && at > 0 && at < rest.length; splits++) {
    for (const later of fillings(parts, rest.slice(at), from + 2)) found.push([rest.slice(0, at), ...later]);
    at = rest.indexOf(next, at + 1);
  }
  return found;
}

export function parseTemplates(texts: readonly string[]): Template[] {
  return texts.map((text) => text.split(SLOT)).filter((parts) => parts.length <= 2 * MOST_SLOTS + 1);
}

/** "The red ball" and "red ball" are one thing. A capital marks a name's own first word, as in "A block". */
function withoutDeterminer(name: string): string {
  const [first = "", ...rest] = name.split(" ");
  return (DETERMINERS.has(first) && rest.join(" ")) || name;
}

function readingsByTemplates(command: string, templates: readonly Template[]): Reading[] {
  const readings = new Map<string, Reading>();
  for (const parts of templates) {
    for (const filling of fillings(parts, command)) {
      const args = filling.map(withoutDeterminer);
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
function inferTemplates(command: string): Template[] {
  const words = command.split(" ");
  // What looks like a particle may start a name instead, unless it stands alone.
  const verbLengths = !isPreposition(words[1] ?? "") ? [1] : words.length > 2 ? [2, 1] : [];
  const withObjects = verbLengths.flatMap((length) => {
    const start = [`${words.slice(0, length).join(" ")} `, "object"];
    const joints = new Set(words.slice(length + 1, -1).filter(isPreposition));
    return [[...start, ""], ...[...joints].map((joint) => [...start, ` ${joint} `, "target", ""])];
  });
  return [[command], ...withObjects];
}

/** The readings of a command: a move, or whatever fits the game's templates or, failing those, inferred ones.
 * Any verb before a direction is taken for a move if it `mayLead` somewhere. */
export function readingsOf(command: string, templates: readonly Template[], mayLead = true): Reading[] {
  const words = command.toLowerCase().split(" ");
  const last = words.at(-1) ?? "";
  if (
    DIRECTIONS.has(last) &&
    (words.length === 1 || (words.length === 2 && (words[0] === "go" || (mayLead && !isPreposition(last)))))
  ) {
    return [{ action: { command, verb: "go", args: [last] }, types: [null] }];
  }
  if (DIRECTIONS.has(last) && words.length === 2 && !isPreposition(last))
    return [{ action: { command, verb: words[0] ?? "", args: [last] }, types: [null] }];
  const declared = readingsByTemplates(command, templates);
  if (declared.length > 0) return declared;
  const inferred = readingsByTemplates(command, inferTemplates(command));
  // A name that ends in a direction, such as that of a door, is never printed as it is typed.
  const oneObject = inferred.filter(({ action }) => action.args.length === 1);
  return DIRECTIONS.has(last) && oneObject.length > 0 ? oneObject : inferred;
}

export function isMove({ verb, args }: Action): boolean {
  return verb === "go" && args.length === 1 && DIRECTIONS.has(args[0] ?? "");
}

/** `go to` a place that has a name. */
export function isTrip(action: Action): boolean {
  return /^go\b/.test(action.verb) && action.args.length === 1 && !isMove(action);
}

/**
 * Settles where a command splits when a name holds a preposition. Names already known beat names that are
 * merely printed; a whole that is printed beats its parts; a name that is neither is no name. `text` is in lower case.
 */
export function bestReading(
  readings: readonly Reading[],
  isKnown: (name: string) => boolean,
  text: string,
): Reading {
  const merit = ({ action: { args } }: Reading): number => {
    if (args.length === 0) return 0;
    const found = args.filter((name) => isKnown(name) || occurrences(text, name.toLowerCase()).length > 0);
    if (found.length < args.length) return found.length - 0.5;
    // Between a particle and a longer name, the name wins.
    const length = args.join("").length;
    return (args.every(isKnown) ? 20 : 10) - args.length + length / (length + 1);
  };
  return readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}
