import type { Parser, Phrase, Quantity, TextContext } from "@explorer/core";
import { DIRECTIONS, isPreposition, partsOfCompound, singularOf, tagsOf } from "./english.js";
import { quantityAt } from "./numbers.js";
import { type Token, tokensOf } from "./tokens.js";

const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));

const DETERMINERS = words("a an the some your this that these those");
const BEING = words("is are was were be been am has have had");
const PRONOUNS = words("it its they them their he him his she her");
const JOINERS = words(", and or nor");
/** These end a clause, and are no part of the next. */
const MARKS = words("; ) -");
/** These begin a clause. */
const OPENERS = words("but then when if while whereas because unless until although though so except");
const SILENT = words('" ( : you there here');

/** A token that has been looked up. */
interface Part {
  readonly text: string;
  readonly referents: readonly string[];
  readonly isThing: boolean;
  readonly quantity?: Quantity;
}

const forms = new Map<string, string>();

function formOf(word: string): string {
  let form = forms.get(word);
  if (form === undefined) {
    form = BEING.has(word) || PRONOUNS.has(word) || DETERMINERS.has(word) ? word : singularOf(word);
    // The lexicon lacks many nouns, and takes them for singulars.
    if (form === word && /^.{2,}[^isu]s$/.test(word) && /^NNS?$/.test(tagsOf(word).join()))
      form = word.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss|o)es$|s$/, "");
    forms.set(word, form);
  }
  return form;
}

/** Hyphens part words, and brackets and clock times are kept. */
function cut(text: string): Token[] {
  return text
    .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
    .split(/([()]|\b\d{1,2}:\d\d\b)/)
    .flatMap((piece, place) => (place % 2 === 1 ? [{ text: piece, capital: false }] : tokensOf(piece)));
}

interface Spelling {
  readonly tokens: readonly string[];
  readonly referents: string[];
  readonly extent: number;
}

/** How much of a name a spelling has. The fullest wins, and a value before any but a whole one would make it another thing's. */
const [PART, SHORT, WHOLE] = [0, 1, 2];

const spelt = new Map<string, string[]>();

/** The ways to name each thing, by their first word and longest first: in full, without its number, or by its head noun. */
function spellingsOf(names: readonly string[]): Map<string, Spelling[]> {
  const all = new Map<string, Spelling>();
  const add = (tokens: readonly string[], name: string, extent: number): void => {
    const known = all.get(tokens.join(" "));
    if (!known || known.extent < extent) all.set(tokens.join(" "), { tokens, referents: [name], extent });
    else if (known.extent === extent) known.referents.push(name);
  };
  for (const name of names) {
    const tokens = spelt.get(name) ?? cut(name).map(({ text }) => formOf(text));
    spelt.set(name, tokens);
    const kind = tokens.length > 1 && /^\d+$/.test(tokens.at(-1) as string) ? tokens.slice(0, -1) : tokens;
    if (tokens.length > 0) add(tokens, name, WHOLE);
    if (kind !== tokens) add(kind, name, SHORT);
    if (kind.length > 1) add([headOf(kind)], name, SHORT);
    const [first, last] = partsOfCompound(headOf(kind) ?? "");
    if (first && last)
      for (const some of [[first, last], [last], [first]]) add(some, name, some.length > 1 ? SHORT : PART);
  }
  const byFirst = new Map<string, Spelling[]>();
  for (const one of [...all.values()].sort((one, other) => other.tokens.length - one.tokens.length))
    byFirst.set(one.tokens[0] as string, [...(byFirst.get(one.tokens[0] as string) ?? []), one]);
  return byFirst;
}

function headOf(tokens: readonly string[]): string {
  const named = tokens.filter((token) => !/^\d/.test(token));
  return named[named.indexOf("of") - 1] ?? named.at(-1) ?? (tokens[0] as string);
}

function numberAt(tokens: readonly Token[], at: number): (Quantity & { end: number }) | null {
  const clock = /^(\d+):(\d+)$/.exec(tokens[at]?.text ?? "");
  return clock
    ? { value: 3600 * Number(clock[1]) + 60 * Number(clock[2]), measure: "time", end: at + 1 }
    : quantityAt(tokens, at);
}

const isNounOrAdjective = (word: string): boolean => /^(NN|JJ)/.test(tagsOf(word)[0] ?? "");

const isCompassPoint = (word: string): boolean => DIRECTIONS.has(word) && !isPreposition(word);

const isGrammar = (word: string): boolean =>
  [DETERMINERS, BEING, JOINERS, MARKS, SILENT].some((set) => set.has(word));

/** Finds the names, numbers and values. `antecedent` is what a pronoun stands for until the sentence has named a thing. */
function partsOf(
  sentence: string,
  spellings: ReadonlyMap<string, Spelling[]>,
  { isValue }: TextContext,
  antecedent: Part | undefined,
): Part[] {
  const tokens = cut(sentence);
  const texts = tokens.map(({ text }) => formOf(text));
  const parts: Part[] = [];
  for (let at = 0; at < texts.length; ) {
    const [text, last] = [texts[at] as string, parts.at(-1)];
    const isQualified = last !== undefined && !last.isThing && !last.quantity && last.referents.length > 0;
    const name = spellings.get(text)?.find(
      (one) =>
        one.tokens.every((token, place) => token === texts[at + place]) &&
        // Before an article, a lone noun is a verb.
        !(
          one.extent < WHOLE &&
          /^(the|an?)$/.test(texts[at + one.tokens.length] ?? "") &&
          (!last || JOINERS.has(last.text))
        ) &&
        !(one.extent < WHOLE && isQualified && one.referents.every((full) => !/\d$/.test(full))),
    );
    const number = numberAt(tokens, at);
    if (name && !(number && number.end > at + name.tokens.length)) {
      const own = number?.end === at + name.tokens.length ? { quantity: number } : {};
      parts.push({ text: headOf(name.tokens), referents: name.referents, isThing: true, ...own });
      at += name.tokens.length;
    } else if (number) {
      const spelling = text.includes(":") ? text : String(number.value);
      parts.push({ text, referents: [spelling], isThing: false, quantity: number });
      at = number.end;
    } else {
      const meant = PRONOUNS.has(text) ? (parts.findLast(({ isThing }) => isThing) ?? antecedent) : undefined;
      const isWording =
        isGrammar(text) ||
        PRONOUNS.has(text) ||
        OPENERS.has(text) ||
        !(
          isCompassPoint(text) ||
          (isValue ? isValue(text) : isNounOrAdjective(text) || DETERMINERS.has(last?.text ?? ""))
        );
      parts.push(
        meant ? { ...meant, text: "it" } : { text, referents: isWording ? [] : [text], isThing: false },
      );
      at++;
    }
  }
  return parts;
}

const isMention = (part: Part | undefined): boolean => (part?.referents.length ?? 0) > 0;

function isFiniteVerb(part: Part | undefined): boolean {
  if (!part || isMention(part)) return false;
  return BEING.has(part.text) || /^(VB[ZPD]|MD)$/.test(tagsOf(part.text)[0] ?? "");
}

/** The places of the mentions that commas and conjunctions join to the one at `start`. */
function listFrom(parts: readonly Part[], start: number): number[] {
  const items = [start];
  for (let at = start + 1, isJoined = false; at < parts.length; at++) {
    const part = parts[at] as Part;
    if (isMention(part)) {
      // A count or an adjective may stand before an item.
      if (isJoined && isMention(parts[at + 1])) continue;
      if (!isJoined || part.text === "it") break;
      items.push(at);
      isJoined = false;
    } else if (JOINERS.has(part.text)) isJoined = true;
    else if (!isJoined || !(DETERMINERS.has(part.text) || part.text === '"')) break;
  }
  return items;
}

/** Numbers the clauses and the lists, and drops the words of grammar. */
function phrasesOf(parts: readonly Part[], first: number): Phrase[] {
  const phrases: Phrase[] = [];
  const lists = new Map<number, number>();
  let [clause, hasVerb, listEnd] = [first, false, -1];
  for (const [at, part] of parts.entries()) {
    if (isMention(part) && at > listEnd) {
      const items = listFrom(parts, at);
      // In "A is on and B is off", a second verb shows that the conjunction joins clauses.
      const own = hasVerb && isFiniteVerb(parts[(items.at(-1) as number) + 1]) ? [at] : items;
      for (const item of own) lists.set(item, at);
      listEnd = own.at(-1) as number;
    }
    const word = isMention(part) ? "" : part.text;
    if (MARKS.has(word) || OPENERS.has(word) || (JOINERS.has(word) && at > listEnd))
      [clause, hasVerb] = [clause + 1, false];
    hasVerb ||= isFiniteVerb(part) || (word !== "" && tagsOf(word)[0] === "VB");
    if (!isGrammar(word) || word === "or") phrases.push({ ...part, clause, list: lists.get(at) ?? at });
  }
  return phrases;
}

export const parse: Parser = (text, context) => {
  const spellings = spellingsOf(context.names);
  const subject = context.subject && { text: "it", referents: [context.subject], isThing: true };
  const sentences: ReturnType<Parser> = [];
  let [heading, antecedent]: [Part[], Part | undefined] = [[], subject || undefined];
  for (const line of text.split("\n").map((one) => one.trim().replace(/^[-*•] /, ""))) {
    if (line === "") heading = [];
    for (const sentence of line.split(/(?<=[.!?]["”']?)\s+/).filter(Boolean)) {
      const parts = partsOf(sentence, spellings, context, antecedent);
      const mentions = parts.filter((part) => isMention(part) && !part.quantity);
      antecedent = mentions.find(({ isThing }) => isThing) ?? (subject || mentions.at(-1) || antecedent);
      if (sentence.endsWith(":")) heading = parts;
      else sentences.push({ text: sentence, phrases: phrasesOf([...heading, ...parts], 0) });
    }
  }
  return sentences.filter(({ phrases }) => phrases.length > 0);
};
