import type { Quantity, Text, Thing } from "@explorer/core";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Sheet } from "./sheet.js";

/** A fact whose last argument is a number. */
type Figure = readonly [predicate: string, args: readonly string[], value: number];

const NUMBER_FACTS = ["amount", "numbered", "stated", "stated_count", "result", "wanted"];
const OPERATIONS: Record<string, (greater: number, lesser: number) => number> = {
  sum: (greater, lesser) => greater + lesser,
  difference: (greater, lesser) => greater - lesser,
  product: (greater, lesser) => greater * lesser,
  quotient: (greater, lesser) => greater / lesser,
};

function resultsOf(values: readonly number[]): Figure[] {
  const sorted = values.toSorted((one, other) => other - one);
  const operations = values.length < 2 ? [] : Object.entries(OPERATIONS);
  return operations.map(([name, apply]) => [
    "result",
    [name],
    sorted.reduce((total, next) => apply(total, next)),
  ]);
}

/** A number that is said once of several things is one number. */
const valuesOf = (owned: readonly [string, Quantity][]): number[] =>
  Array.from(new Set(owned.map(([, quantity]) => quantity)), ({ value }) => value);

/** The numbers of a text: those of the things that it describes, and those that stand alone. */
function readNumbers(text: Text, memory: EpisodeMemory): { owned: [string, Quantity][]; loose: Quantity[] } {
  const owned: [string, Quantity][] = [];
  const loose: Quantity[] = [];
  const numbered = text.clauses.filter(({ quantities }) => quantities.length > 0);
  for (const { groups, quantities } of numbered) {
    const group = groups.find((one) => one.some(({ referents }) => referents.length > 0)) ?? groups[0] ?? [];
    const isKnown = group.some(({ referents }) => referents.length > 0);
    // One number in a text is a limit or a count, whatever it stands beside. A list of them describes its things.
    if (numbered.length === 1 || !isKnown)
      loose.push(...quantities.filter(({ measure }) => measure !== "place"));
    if (!isKnown && numbered.length === 1) continue;
    for (const name of group.flatMap((one) => memory.resolve(one)))
      for (const quantity of quantities) owned.push([name, quantity]);
  }
  return { owned, loose };
}

function figuresOf(memory: EpisodeMemory, things: readonly Thing[], texts: readonly Text[]): Figure[] {
  const figures: Figure[] = [];
  const amounts: [string, Quantity][] = [];
  for (const { name, kind, quantity } of things) {
    if (quantity && kind === undefined) amounts.push([name, quantity]);
    else if (quantity) figures.push(["numbered", [name], quantity.value]);
  }
  const read = texts.map((text) => ({ text, ...readNumbers(text, memory) }));
  // The answers to the same question about several things are their measures, and no limits.
  const isMeasuring = ({ text, owned }: (typeof read)[number]): boolean => owned[0]?.[0] === text.speaker;
  const measured = read.filter(isMeasuring).length > 1;
  const given: number[] = [];
  for (const one of read) {
    const { text, owned } = one;
    const loose =
      measured && isMeasuring(one) && owned.length === 1 ? [] : one.loose.map(({ value }) => value);
    const counted = owned.filter(([, { measure }]) => measure !== "place");
    for (const [name, { value }] of counted) figures.push(["wanted", [name], value]);
    if (text.source === "text" || (loose.length === 0 && counted.length > 0)) amounts.push(...owned);
    for (const value of loose) figures.push(["stated", [text.source], value]);
    const values = loose.length > 1 ? loose : valuesOf(counted);
    if (values.length <= 3) figures.push(...resultsOf(values));
    given.push(...loose);
  }
  const objective = texts.find(({ source }) => source === "objective");
  const asked = new Set(
    objective?.clauses.flatMap(({ groups }) => groups.flat().flatMap((one) => one.referents)),
  );
  const ofAsked = valuesOf(amounts.filter(([name]) => asked.has(name)));
  const probed = measured
    ? read.filter(isMeasuring).flatMap(({ owned }) => owned.map(([, { value }]) => value))
    : [];
  for (const values of [given, ofAsked, probed]) if (values.length <= 3) figures.push(...resultsOf(values));
  for (const [name, { measure, value }] of amounts) {
    const isSole = amounts.every(([other, one]) => other !== name || one.measure === measure);
    figures.push(["amount", [isSole || measure === "" ? "any" : measure, name], value]);
  }
  return figures.filter(([, , value]) => Number.isFinite(value));
}

const MOST = 2 ** 31 - 1;
const clamped = (value: number): number => Math.max(-MOST, Math.min(MOST, value));
/** Without the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
const cleaned = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

/** ASP has only 32-bit integers. Each number gets the nearest one that keeps all of them in order and apart. */
function integersFor(values: readonly number[]): Map<number, number> {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  const whole = sorted.map((value) => clamped(Math.round(value)));
  const at = (place: number, otherwise: number): number => whole[place] ?? otherwise;
  // A fraction makes way for the whole number above it, if there is room below.
  for (let place = whole.length - 1; place >= 0; place--)
    if (sorted[place] !== whole[place]) whole[place] = Math.min(at(place, 0), at(place + 1, MOST + 1) - 1);
  for (let place = 0; place < whole.length; place++)
    whole[place] = Math.max(at(place, 0), at(place - 1, -MOST - 1) + 1);
  for (let place = whole.length - 1; place >= 0; place--)
    whole[place] = Math.min(at(place, 0), at(place + 1, MOST + 1) - 1);
  return new Map(sorted.map((value, place) => [value, at(place, 0)]));
}

/** The numbers in names and texts. */
export function writeNumbers(
  sheet: Sheet,
  memory: EpisodeMemory,
  things: readonly Thing[],
  texts: readonly Text[],
): void {
  if (!NUMBER_FACTS.some((predicate) => sheet.uses(predicate))) return;
  const all = figuresOf(memory, things, texts);
  // A result is only ever tested for equality, so one that is no integer needs no place of its own.
  const placed = all.filter(([predicate, , value]) => predicate !== "result" || (value | 0) === value);
  const integers = integersFor(placed.map(([, , value]) => cleaned(value)));
  for (const [predicate, args, value] of all) {
    // Counts are compared with how often something was done, and not with the other numbers.
    const count = clamped(Math.ceil(value));
    const integer = predicate === "wanted" ? count : integers.get(cleaned(value));
    if (integer !== undefined) sheet.add(predicate, ...args, integer);
    if (predicate === "stated") sheet.add("stated_count", count);
  }
}
