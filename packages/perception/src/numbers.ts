import type { Quantity, Thing } from "@explorer/core";
import { type Token, tokensOf } from "./tokens.js";

const counted = (words: string, first: number, step = 1): [string, number][] =>
  words.split(" ").map((word, place) => [word, first + place * step]);

const CARDINALS = new Map([
  ...counted("zero one two three four five six seven eight nine ten eleven twelve", 0),
  ...counted("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ...counted("twice thrice", 2),
]);
const ORDINALS = new Map(counted("first second third fourth fifth sixth seventh eighth ninth tenth", 1));
const MULTIPLES = new Map([
  ["pair", 2],
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1000],
]);

/** For each measure, the names of its units and their size in the smallest. */
const MEASURES: Record<string, Record<string, number>> = {
  mass: {
    "mg milligram": 1,
    "g gram gramme": 1e3,
    "oz ounce": 28_350,
    "lb pound": 453_600,
    "kg kilo kilogram": 1e6,
    "ton tonne": 1e9,
  },
  length: {
    "mm millimetre millimeter": 1,
    "cm centimetre centimeter": 10,
    "inch inches": 25.4,
    "ft foot feet": 304.8,
    "yd yard": 914.4,
    "m metre meter": 1e3,
    "km kilometre kilometer": 1e6,
    mile: 1_609_344,
  },
  volume: {
    "ml millilitre milliliter": 1,
    "cl centilitre centiliter": 10,
    "dl decilitre deciliter": 100,
    pint: 568,
    quart: 1136,
    "l litre liter": 1e3,
    gallon: 4544,
  },
  time: {
    "s sec second": 1,
    "min minute": 60,
    "h hr hour": 3600,
    day: 86_400,
    week: 604_800,
    month: 2_628_000,
    year: 31_536_000,
  },
};

const UNITS = new Map(
  Object.entries(MEASURES).flatMap(([measure, units]) =>
    Object.entries(units).flatMap(([names, size]) =>
      names
        .split(" ")
        .flatMap((name) => [name, `${name}s`].map((form) => [form, { measure, size }] as const)),
    ),
  ),
);

function cardinalOf(word: string): number | undefined {
  if (/^-?\d[\d,.]*$/.test(word)) return Number(word.replaceAll(",", ""));
  const [tens = "", ones] = word.split("-");
  const value = CARDINALS.get(tens);
  return ones === undefined || value === undefined ? value : value + (CARDINALS.get(ones) ?? 0);
}

/** The number that starts at a place, with its unit, and where it ends. "2 kg 300 g" is one number. */
export function quantityAt(tokens: readonly Token[], at: number): (Quantity & { end: number }) | null {
  const word = (place: number): string => tokens[place]?.text ?? "";
  const ordinal = /^\d+[a-z]{2}$/.test(word(at)) ? Number.parseInt(word(at), 10) : ORDINALS.get(word(at));
  if (ordinal !== undefined) return { value: ordinal, measure: "place", end: at + 1 };
  let value = cardinalOf(word(at)) ?? MULTIPLES.get(word(at));
  if (value === undefined) return null;
  let end = at + 1;
  for (; MULTIPLES.has(word(end)); end++) value *= MULTIPLES.get(word(end)) as number;
  // "Two hundred and five" and "twenty five" go on with a smaller number in words.
  const next = end + (word(end) === "and" && MULTIPLES.has(word(end - 1)) ? 1 : 0);
  const room = MULTIPLES.get(word(end - 1)) ?? (/^[a-z]+ty$/.test(word(at)) ? 10 : 0);
  const part = room >= 10 && CARDINALS.has(word(next).split("-")[0] ?? "") ? quantityAt(tokens, next) : null;
  const size = UNITS.get(word((part?.end ?? 0) - 1))?.size ?? 1;
  if (part && part.value / size < room) return { ...part, value: value * size + part.value };
  const unit = UNITS.get(word(end));
  if (!unit) return { value, measure: "", end };
  const rest = quantityAt(tokens, end + (word(end + 1) === "and" ? 2 : 1));
  const adds = rest?.measure === unit.measure && rest.value < unit.size;
  return {
    value: value * unit.size + (adds ? rest.value : 0),
    measure: unit.measure,
    end: adds ? rest.end : end + 1,
  };
}

/** The number in a name. One at the end, without a unit, only tells things of a kind apart. */
export function numberIn(name: string): Pick<Thing, "kind" | "quantity"> {
  const tokens = tokensOf(name);
  for (const at of tokens.keys()) {
    const found = quantityAt(tokens, at);
    if (!found) continue;
    const quantity = { value: found.value, measure: found.measure };
    const kind = /^(.*\p{L}) \d+$/u.exec(name)?.[1];
    return kind === undefined ? { quantity } : { kind, quantity };
  }
  return {};
}
