import type { Observation } from "@explorer/core";
import { type Grammar, HELD, LOOSE } from "./grammar.js";
import { isIn, kindOf, nounOf } from "./names.js";
import { OPEN } from "./scene.js";

/** The states that are known before any game has shown its own. */
const OPENNESS = ["closed", "open"];

/** The names that a description gives as places: with "the" where it brings in things with "a", or else after "to". */
function placesIn(description: string, names: readonly string[]): string[] {
  const after = (words: string): string[] =>
    names.filter((name) =>
      new RegExp(`${words} ${name.replace(/[^\p{L}\p{N}]/gu, ".")}(?![\\p{L}\\p{N}])`, "iu").test(
        description,
      ),
    );
  const things = after("\\ban?( (?!the )[\\w-]+)*");
  const definite = after("[\\w,] the").filter((name) => !things.includes(name));
  return things.length > 0 && definite.length > 0 ? definite : after("\\bto( the)?");
}

/** Gives the indefinite article to all that may be a thing: what has "the" within a sentence, and the bare entries of a list. */
const withArticles = (text: string): string =>
  text
    .replace(/(?<=[\w,] )the (?=\p{Ll})/gu, "a ")
    .replace(/(?<=[:;|] |\n +|: [^.\n]*(,| and) )(?!(an?|and|some|the) )(?=\p{Ll})/gu, "a ")
    .replace(/ [|>]/g, ",");

/** Finds the things of a game that lists no commands, in its text unless it names them itself. */
export class Sightings {
  /** The names of what cannot be carried, as far as the grammar knows. */
  readonly fixtures: ReadonlySet<string>;
  private readonly nouns: ReadonlySet<string>;
  /** What the game's opening words name, and what answers have shown at each place. */
  private opening: string[] | undefined;
  private readonly shown = new Map<string, Set<string>>();
  /** The fixture at which each of those things was last shown. */
  readonly sources = new Map<string, string>();
  private held: string[] = [];
  private readonly states = new Map<string, string[]>();
  /** The answers so far, which name a thing without its states. Kept only where no list of commands has shown the grammar what is a name. */
  private spoken = "";

  constructor(
    private readonly grammar: Grammar,
    private readonly phrasesIn: (text: string) => string[],
    /** Whether an answer may show a thing that the description leaves out. */
    private readonly isShownInAnswers: boolean,
  ) {
    const names = [...grammar.fillers.values()].flat().flatMap((some) => [...some]);
    this.fixtures = new Set(names.filter((name) => name !== HELD && name !== LOOSE));
    this.nouns = new Set(Array.from(this.fixtures, nounOf));
  }

  isFixed(name: string): boolean {
    return this.nouns.has(nounOf(name));
  }

  /** The words that were last printed before a name. */
  statesOf(name: string): readonly string[] {
    return this.states.get(name) ?? [];
  }

  see({ description, inventory, feedback, things }: Observation, command: string | undefined) {
    const place = description.trim().split(/\n|(?<=\.) /, 1)[0] as string;
    // Until a list has shown which nouns are things, any may be one.
    const isUnsure = this.grammar.notThings.size + this.grammar.seenAfter.size === 0;
    if (command !== undefined && !things && isUnsure)
      this.spoken += ` ${feedback.replace(description.trim(), "")}`;
    const thingsIn = (text: string): string[] => this.namesIn(isUnsure ? withArticles(text) : text);
    const [before, held] = [
      this.held,
      things?.filter((name) => isIn(inventory.slice(inventory.indexOf(":") + 1), name)) ??
        this.namesIn(withArticles(inventory)),
    ];
    this.held = held;
    if (things) {
      const present = things.filter((name) => !held.includes(name));
      const places = present.filter((name) => !isIn(place, name));
      return { held, present, place, places, signposted: placesIn(description, places) };
    }
    const described = thingsIn(description);
    this.opening ??= this.namesIn(feedback);
    const shown = this.shown.get(place) ?? new Set<string>();
    this.shown.set(place, shown);
    // An answer about a fixture or an opened thing tells what is there, and one about a thing that is carried may speak of anything.
    const isSource = (name: string): boolean =>
      this.isFixed(name) || (isUnsure && !!command?.startsWith(`${OPEN} `));
    const fixture = described.find((name) => isSource(name) && isIn(command ?? "", name));
    for (const name of fixture ? [...this.namesIn(feedback), ...before] : []) {
      shown.add(name);
      this.sources.set(name, fixture as string);
    }
    for (const some of this.shown.values()) for (const name of held) some.delete(name);
    const present = [...new Set([...described, ...(this.isShownInAnswers ? shown : [])])].filter(
      (name) => !held.includes(name),
    );
    return {
      held,
      present,
      place,
      places: this.opening.filter((name) => !described.includes(name)),
      signposted: [],
    };
  }

  /** The noun phrases without their states, and the fixtures that stand outside them. */
  private namesIn(text: string): string[] {
    const { states, notThings } = this.grammar;
    const found = [...this.fixtures].flatMap((name) => {
      const pattern = name.split(" ").join("[^\\p{L}\\p{N}.]+");
      return Array.from(
        text.matchAll(new RegExp(`(?<![\\p{L}-])${pattern}( \\d+)?(?![\\p{L}-])`, "giu")),
        ([spelt]) => spelt,
      );
    });
    const names = this.phrasesIn(text).map((phrase) => {
      // What never names a thing only counts one, as "pair" does in "a pair of boots".
      const words = (notThings.has(nounOf(phrase)) ? phrase.replace(/^.*? of (?=.*s$)/, "") : phrase).split(
        " ",
      );
      const start = Math.max(
        0,
        words.findIndex((word) => !states.has(word) && (notThings.size > 0 || !OPENNESS.includes(word))),
        words.findLastIndex((_, place) => isIn(this.spoken, `the ${words.slice(place).join(" ")}`)),
      );
      this.states.set(words.slice(start).join(" "), words.slice(0, start));
      return words.slice(start).join(" ");
    });
    const isCut = (name: string): boolean =>
      !this.fixtures.has(kindOf(name)) &&
      found.some((one) => one.startsWith(`${name} `) && text.split(one).length === text.split(name).length);
    const isDescribing = (name: string): boolean =>
      !this.fixtures.has(kindOf(name)) &&
      (notThings.size > 0 ? names : found).some(
        (other) => this.fixtures.has(kindOf(other)) && name.endsWith(` ${other}`),
      );
    const phrases = names.filter(
      (name) => !notThings.has(nounOf(name)) && !isDescribing(name) && !isCut(name),
    );
    const isNumbered = (name: string): boolean => /\d$/.test(name);
    const all = [...new Set([...phrases, ...found])].filter(
      (name, _, others) =>
        isNumbered(name) || !others.some((other) => isNumbered(other) && kindOf(other) === kindOf(name)),
    );
    const isPart = (name: string): boolean =>
      all.some(
        (other) =>
          other !== name &&
          ` ${kindOf(other)} `.includes(` ${kindOf(name)} `) &&
          kindOf(other) !== kindOf(name),
      );
    return all.filter((name) => phrases.includes(name) || !isPart(name));
  }
}
