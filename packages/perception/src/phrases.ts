import type { Quantity } from "@explorer/core";
import { DETERMINERS, DIRECTIONS, isNominal, isPreposition, singularOf, tagsOf } from "./english.js";
import { quantityAt } from "./numbers.js";
import type { Referents } from "./referents.js";
import { spell, type Token } from "./tokens.js";

/** A noun phrase, direction or command. */
export interface Phrase {
  readonly kind: "phrase";
  readonly name: string;
  readonly referents: readonly string[];
  readonly count: number | null;
  readonly adjectives: readonly string[];
  /** Its own words, unless it is a known name. */
  readonly words: readonly string[];
  readonly quantity: Quantity | null;
  readonly definite: boolean;
}

/** A sentence is a row of these. */
export type Part =
  | Phrase
  | { readonly kind: "word" | "break"; readonly text: string }
  | { readonly kind: "number"; readonly quantity: Quantity };

const BREAKS = new Set([",", ";", ":", '"', "and", "or", "nor", "but", "then", "while", "whereas"]);
const QUANTIFIERS = new Set(["every", "each", "all", "both", "any"]);
const STARTERS = new Set([...DETERMINERS, ...QUANTIFIERS, "my", "his", "her", "its", "their", "our", "this"]);
const ANY_NOUN = new Set(["one", "ones", "thing", "item", "object"]);

const can = (word: string, tag: RegExp): boolean => tagsOf(word).some((one) => tag.test(one));
const mostly = (word: string, tag: RegExp): boolean => tag.test(tagsOf(word)[0] ?? "");

/** Finds the phrases, numbers and breaks of one sentence. */
class Chunker {
  readonly parts: Part[] = [];
  private at = 0;
  /** The determiner and the number that stand before the next phrase. */
  private determiner: string | null = null;
  private quantity: Quantity | null = null;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly known: Referents,
  ) {
    while (this.at < tokens.length) {
      if (this.determine() || this.command() || this.direction() || this.name(this.at)) continue;
      if (this.number() || this.nounPhrase()) continue;
      const text = this.word(this.at++);
      this.push({ kind: BREAKS.has(text) ? "break" : "word", text });
    }
    this.flush();
  }

  private word(at: number): string {
    return this.tokens[at]?.text ?? "";
  }

  private endsAt(at: number): boolean {
    return at >= this.tokens.length || BREAKS.has(this.word(at));
  }

  private flush(): void {
    if (this.quantity) this.parts.push({ kind: "number", quantity: this.quantity });
    [this.determiner, this.quantity] = [null, null];
  }

  private push(part: Part): void {
    this.flush();
    this.parts.push(part);
  }

  private phrase(end: number, found: Partial<Phrase> & Pick<Phrase, "name">, plural = false): true {
    const { determiner, quantity } = this;
    const many = plural || QUANTIFIERS.has(determiner ?? "");
    const count = quantity?.measure === "" ? quantity.value : many ? null : 1;
    const definite = determiner === "the" || (end > 1 && this.tokens[end - 1]?.capital === true);
    [this.determiner, this.quantity, this.at] = [null, null, end];
    const plain = { referents: [], adjectives: [], words: [] };
    this.parts.push({ kind: "phrase", ...plain, count, quantity, definite, ...found });
    return true;
  }

  private determine(): boolean {
    const word = this.word(this.at);
    const partitive = word === "of" && (this.quantity !== null || this.determiner !== null);
    if ((!STARTERS.has(word) && !partitive) || this.known.nameAt(this.tokens, this.at)) return false;
    if (!partitive && this.word(this.at - 1) !== "of" && this.quantity) this.flush();
    // "One of the pegs" is a peg, and gives no number.
    if (partitive && this.word(this.at - 1) === "one") this.quantity = null;
    if (!QUANTIFIERS.has(this.determiner ?? "")) this.determiner = word;
    this.at++;
    return true;
  }

  /** A command without arguments counts where a clause ends with it. */
  private command(): boolean {
    if (this.determiner !== null || this.endsAt(this.at)) return false;
    let end = this.at;
    while (!this.endsAt(end) && (end === this.at || !quantityAt(this.tokens, end))) end++;
    const verb = this.known.command(this.tokens.slice(this.at, end));
    return verb !== undefined && this.phrase(end, { name: verb, referents: [verb] });
  }

  private direction(): boolean {
    const word = this.word(this.at).replace(/-|wards?$/g, "");
    if (!DIRECTIONS.has(word) || (this.known.nameAt(this.tokens, this.at)?.end ?? 0) > this.at + 1)
      return false;
    if (isPreposition(word) && !(this.known.directions.has(word) && this.endsAt(this.at + 1))) return false;
    return this.phrase(this.at + 1, { name: word, referents: [word] });
  }

  /** A known name at `from`, after the adjectives that stand before it. */
  private name(from: number): boolean {
    const found = this.known.nameAt(this.tokens, from);
    if (!found) return false;
    const { referents, end, plural } = found;
    const next = this.word(end);
    const isVerb = this.determiner === null && STARTERS.has(next) && can(this.word(from), /^VB$/);
    const goesOn = /^\p{L}/u.test(next) && !can(next, /^[^N]|NNS/) && !DIRECTIONS.has(next);
    if (isVerb || (goesOn && !this.known.nameAt(this.tokens, end) && !quantityAt(this.tokens, end)))
      return false;
    const name = spell(this.tokens.slice(from, end));
    const own = quantityAt(this.tokens, from);
    const adjectives = this.tokens.slice(this.at, from).map(({ text }) => text);
    // A name that is a number is that number too.
    const number = own?.end === end ? { quantity: { value: own.value, measure: own.measure } } : {};
    if (own) this.flush();
    return this.phrase(end, { name, referents, adjectives, ...number }, plural);
  }

  private number(): boolean {
    const found = quantityAt(this.tokens, this.at);
    if (!found) return false;
    if (this.quantity) this.flush();
    this.quantity = { value: found.value, measure: found.measure };
    this.at = found.end;
    return true;
  }

  /** Whether a word that follows a noun is its verb. */
  private isVerbAt(at: number): boolean {
    const word = this.word(at);
    if (!can(this.word(at - 1), /^NN/)) return false;
    if (mostly(word, /^(VB[DGNZ]|MD)/) || STARTERS.has(this.word(at + 1))) return true;
    if (this.endsAt(at + 1) || mostly(this.word(at + 1), /^(VB[PD]?|MD)$/)) return false;
    return can(word, /^VB[ZP]/) && (word.endsWith("s") || mostly(this.word(at - 1), /^NNS/));
  }

  /** Without a determiner, whether the first word is a verb rather than the start of a name. */
  private opensWithVerb(): boolean {
    const word = this.word(this.at);
    const last = this.parts.at(-1);
    if (
      word === "i" ||
      this.word(this.at - 1) === "you" ||
      this.word(this.at - 2) === "your" ||
      this.word(this.at - 1) === "your"
    )
      return true;
    if (last?.kind === "phrase") return !this.tokens[this.at]?.capital;
    if (STARTERS.has(this.word(this.at + 1))) return !this.tokens[this.at]?.capital || !last;
    const before = last?.kind === "word" ? last.text : "";
    if (before !== "" && before !== "to" && !mostly(before, /^(PRP|MD|RB|W)/))
      return mostly(word, /^(VB|MD)/);
    const isProper = this.tokens[this.at]?.capital && (last !== undefined || this.isVerbAt(this.at + 1));
    return !isProper && can(word, /^(VB|MD)/) && !this.endsAt(this.at + 1);
  }

  private nounPhrase(): boolean {
    const { tokens, known, at } = this;
    const bare = this.determiner === null && this.quantity === null;
    if (bare && this.opensWithVerb()) return false;
    let end = at;
    for (; !this.endsAt(end); end++) {
      const word = this.word(end);
      if (end > at && known.nameAt(tokens, end)) return !bare && this.name(end);
      const fits = isNominal(word) || (end === at && this.determiner === "the" && !isPreposition(word));
      if (!fits || STARTERS.has(word) || DIRECTIONS.has(word)) break;
      if (end > at && ((quantityAt(tokens, end) && !ANY_NOUN.has(word)) || this.isVerbAt(end))) break;
    }
    while (end > at + 1 && !can(this.word(end - 1), /^NN/) && !ANY_NOUN.has(this.word(end - 1))) end--;
    const words = tokens.slice(at, end).map(({ text }) => text);
    const last = words.at(-1);
    if (last === undefined) return false;
    const modifiers = words.slice(0, -1);
    // The lexicon lacks many singulars, and a name may be a plural itself.
    const forms = [singularOf(last), last, last.replace(/s$/, ""), last.replace(/es$/, "")];
    const head = forms.find((form) => known.described(form, modifiers).length > 0) ?? singularOf(last);
    let referents = known.described(ANY_NOUN.has(head) && modifiers.length > 0 ? null : head, modifiers);
    // "Red, blue, then green" speaks of the things with those words in their names.
    const isShort = referents.length === 0 && words.length === 1 && this.endsAt(end);
    if (isShort) referents = known.described(null, words);
    if (referents.length === 0 && !bare) referents = known.holding(last);
    const isObject = this.quantity !== null || (isPreposition(this.word(at - 1)) && this.endsAt(end));
    const isNoun = (isObject ? can : mostly)(last, /^NN/) || tokens[end - 1]?.capital;
    // "Your task" and "your hands" are no things of the game.
    if (referents.length === 0 && (this.determiner === null ? !isNoun : this.determiner === "your"))
      return false;
    const numbered = /^\d+$/.test(this.word(end)) && this.endsAt(end + 1) && !can(last, /^VB/);
    if (numbered) return this.phrase(end + 1, { name: spell(tokens.slice(at, end + 1)), words });
    const adjectives = referents.length === 0 ? modifiers : [];
    return this.phrase(
      end,
      { name: words.join(" "), referents, words, adjectives },
      head !== last || (isShort && referents.length > 0),
    );
  }
}

export function partsOf(tokens: readonly Token[], known: Referents): Part[] {
  return new Chunker(tokens, known).parts;
}
