// Reads a typed command as TextWorld's parser does: with its other verbs, and with parts of names.
import type { Entity } from "../engine/world.js";

/** A command as the game's own templates and names spell it. */
export interface Reading {
  readonly command: string;
  readonly verb: string;
  readonly things: readonly Entity[];
}

const SLOT = /\{[^{}]*\}/g;
const DIRECTIONS = ["north", "south", "east", "west"];
/** Inform cuts longer input short. The ways to read a command multiply with its words. */
const MOST_WORDS = 32;
const MOST_READINGS = 64;

/** Inform's other wordings, each with the one that TextWorld's templates have. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^l$/, "look"],
  [/^(i|inv)$/, "inventory"],
  [/^z$/, "wait"],
  [/^(x|read|look at) /, "examine "],
  [/^(get|pick up) /, "take "],
  [/^put down /, "drop "],
  [/^shut /, "close "],
  [/^(?:put|insert) (.+?) (?:in|into|inside) /, "insert $1 into "],
  [/^put (.+?) onto /, "put $1 on "],
  ...DIRECTIONS.map((way) => [new RegExp(`^(go )?(${way[0]}|${way})$`), `go ${way}`] as const),
];

export function normalise(command: string): string {
  return command.normalize("NFC").toLowerCase().trim().split(/\s+/).join(" ");
}

/** A normalised command in the templates' wording. */
export function standardise(command: string): string {
  const synonym = SYNONYMS.find(([pattern]) => pattern.test(command));
  return synonym ? command.replace(...synonym) : command;
}

/** The things that a phrase may mean: those with just that name, or else all whose name has its words. */
export function thingsCalled(phrase: string, things: readonly Entity[]): Entity[] {
  const bare = phrase.replace(/^(the|an?) /, "");
  const exact = things.filter(({ name }) => [phrase, bare].includes(normalise(name)));
  if (exact.length > 0) return exact;
  return things.filter(({ name }) => {
    const words = normalise(name).split(" ");
    return bare.split(" ").every((word) => words.includes(word));
  });
}

/** Every way to read a normalised command as one of the templates, filled with things that are in sight. */
export function readingsOf(
  command: string,
  templates: readonly string[],
  visible: readonly Entity[],
): Reading[] {
  if (command.split(" ").length > MOST_WORDS) return [];
  const readings = new Map<string, Reading>();
  for (const template of templates) {
    for (const things of fillings(command, normalise(template).split(SLOT), visible)) {
      const names = things.map(({ name }) => name);
      const spelled = template.replace(SLOT, () => names.shift() as string);
      readings.set(spelled, { command: spelled, verb: verbOf(normalise(template)), things });
      if (readings.size === MOST_READINGS) return [...readings.values()];
    }
  }
  return [...readings.values()];
}

export function verbOf(command: string): string {
  return command.split(" ", 1)[0] as string;
}

/** `fixed` is the text before, between and after a template's slots. */
function* fillings(text: string, fixed: readonly string[], visible: readonly Entity[]): Generator<Entity[]> {
  const [first = "", ...later] = fixed;
  if (!text.startsWith(first)) return;
  const rest = text.slice(first.length);
  if (later.length === 0) {
    if (rest === "") yield [];
    return;
  }
  for (const { index: end } of rest.matchAll(/ |$/g)) {
    if (!rest.startsWith(later[0] as string, end)) continue;
    for (const thing of thingsCalled(rest.slice(0, end), visible)) {
      for (const others of fillings(rest.slice(end), later, visible)) yield [thing, ...others];
    }
  }
}
