import { atom, constant } from "@explorer/core";
import { asTerm } from "../state/facts.js";
import { meantIn } from "../text/describer.js";
import type { Counted, KnowHow } from "../text/know-how.js";
import { anyOf, cuesIn, LIKELY, MEANS, type Meanings, spelling } from "../text/meanings.js";
import { nounOf } from "../text/names.js";
import { type Deed, GO } from "../text/scene.js";
import { Tallies } from "./tallies.js";
import type { Goal, TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

const { meanings: MEANINGS } = TUNING;

/** What a won game shows of its objective's words. `things` are all that were seen in it. */
export function goalOf(
  game: number,
  objective: string,
  steps: readonly Deed[],
  things: Iterable<string>,
): Goal[] {
  const words = cuesIn(objective);
  const needs = steps.flatMap(({ verb, args }): [string, string][] =>
    verb === GO || args.length === 0 ? [] : [[verb, nounOf(args.at(-1) as string)]],
  );
  const nouns = new Set([...Array.from(things, nounOf), ...needs.map(([, noun]) => noun)]);
  return words.length > MEANINGS.longest ? [] : [{ game, words, needs, nouns: [...nouns] }];
}

/**
 * Whether objectives are freely worded, and come from no templates: many have a word that no other has, and that is
 * not the noun of a thing. That share is Good and Turing's estimate of how many new games will have an unknown word.
 */
export function areFreelyWorded(all: readonly Goal[]): boolean {
  const goals = all.slice(0, MEANINGS.sample);
  const uses = new Tallies(new Map());
  for (const word of goals.flatMap(({ words }) => words)) uses.count(word);
  const hasOwnWord = ({ words, nouns }: Goal): boolean =>
    words.some((word) => uses.tally(word) === 1 && nouns.every((noun) => spelling(word, noun) === 0));
  return goals.filter(hasOwnWord).length > MEANINGS.free * goals.length;
}

/** The games that needed another noun than their words most likely ask for. No rule can mend that, so none should try. */
export function misreadAmong(goals: readonly Goal[], meanings: Meanings): Set<number> {
  const isMisread = ({ words, needs, nouns }: Goal): boolean => {
    const known = { offered: [], seen: new Set(nouns), mayFind: false };
    return needs.some(
      ([verb, noun]) =>
        meanings.verbs.includes(verb) && meanings.bestFor(words.join(" "), verb, known) !== noun,
    );
  };
  return new Set(goals.filter(isMisread).map(({ game }) => game));
}

/** The same for one lesson, in which less may have been seen. */
export function isUnderstood(
  { game, knowledge }: TextLesson,
  goals: readonly Goal[],
  knowHow: KnowHow,
): boolean {
  const { needs = [] } = goals.find((goal) => goal.game === game) ?? {};
  return needs.every(
    ([verb, noun]) => !knowHow.meanings.verbs.includes(verb) || meantIn(knowledge, verb, knowHow) === noun,
  );
}

/** Stands for no word in particular. */
const ALWAYS = "";

/** For one verb: how often each word came with each noun that a game had, and how often the verb was needed with it. */
class Cooccurrence {
  private tallies: Tallies;
  /** By game and noun, the words that are not counted. */
  private readonly outdone = new Map<string, string[]>();
  private readonly nouns: ReadonlySet<string>;

  constructor(
    readonly verb: string,
    private readonly goals: readonly Goal[],
  ) {
    this.nouns = new Set(goals.flatMap((goal) => this.neededIn(goal)));
    this.tallies = this.counted();
    // A word shows what it means only in the games where no surer word has asked for the noun already.
    for (const goal of goals)
      for (const noun of this.neededIn(goal)) {
        const isSure = (word: string): boolean => this.chanceOf(word, noun) >= MEANINGS.sure;
        if (goal.words.some(isSure))
          this.outdone.set(
            `${goal.game} ${noun}`,
            goal.words.filter((word) => !isSure(word)),
          );
      }
    this.tallies = this.counted();
    // Only a game's most telling word gets the credit, or every word would come to mean something.
    for (const goal of goals)
      for (const noun of this.neededIn(goal)) this.tallies.count("told", this.tellerOf(goal, noun), noun);
  }

  /** Whether games need one noun at most, so that the likeliest is all there is to know. */
  get isSingle(): boolean {
    const needing = this.goals.map((goal) => this.neededIn(goal).length).filter(Boolean);
    return needing.filter((count) => count === 1).length >= MEANINGS.single * needing.length;
  }

  /** The games whose noun is mistaken: by what the other games show, and by the best guess that learns no word. */
  get mistakes(): { learned: number; plain: number } {
    const countFor = (chanceOf: (goal: Goal, noun: string) => number): number =>
      this.goals.filter((goal) => {
        const [best] = this.rivalsIn(goal)
          .map((noun) => ({ noun, chance: chanceOf(goal, noun) }))
          .filter(({ chance }) => chance >= LIKELY)
          .sort((one, other) => other.chance - one.chance);
        return best?.noun !== this.neededIn(goal)[0];
      }).length;
    return {
      learned: countFor((goal, noun) => anyOf(goal.words.map((word) => this.listed(word, noun, goal) ?? 0))),
      plain: Math.min(
        countFor(() => 0),
        countFor((_, noun) => this.chanceOf(ALWAYS, noun)),
        countFor(({ words }, noun) => anyOf(words.map((word) => spelling(word, noun)))),
      ),
    };
  }

  get facts(): Counted[] {
    return this.tallies.counted("seen").flatMap(([word = "", noun = ""]) => {
      const chance = word === ALWAYS ? undefined : this.listed(word, noun);
      const head = atom(MEANS, constant(word), asTerm(atom(this.verb, constant(noun))));
      return chance === undefined ? [] : { head, confidence: Math.max(0.01, Math.floor(100 * chance) / 100) };
    });
  }

  private counted(): Tallies {
    const tallies = new Tallies(new Map());
    for (const goal of this.goals)
      for (const word of [ALWAYS, ...goal.words]) {
        for (const noun of this.rivalsIn(goal))
          if (this.counts(goal, word, noun)) tallies.count("seen", word, noun);
        for (const noun of this.neededIn(goal))
          if (this.counts(goal, word, noun)) tallies.count("needed", word, noun);
      }
    return tallies;
  }

  private counts({ game }: Goal, word: string, noun: string): boolean {
    return !this.outdone.get(`${game} ${noun}`)?.includes(word);
  }

  /** The chance of a pair that is worth listing, `without` what one game has added. */
  private listed(word: string, noun: string, without?: Goal): number | undefined {
    const isSpelt = spelling(word, noun) > 0;
    const told = this.tallies.tally("told", word, noun);
    if (!isSpelt && told === 0) return undefined;
    const chance = this.chanceOf(word, noun, without);
    const isOwn = without && this.neededIn(without).includes(noun) && this.tellerOf(without, noun) === word;
    const isTelling = told > Number(isOwn ?? 0) && chance > this.chanceOf(ALWAYS, noun) + MEANINGS.margin;
    return isSpelt || isTelling ? chance : undefined;
  }

  /** Spelling counts as one game. */
  private chanceOf(word: string, noun: string, without?: Goal): number {
    if (without && !this.counts(without, word, noun)) return this.chanceOf(word, noun);
    const needed =
      this.tallies.tally("needed", word, noun) - Number(!!without && this.neededIn(without).includes(noun));
    return (needed + spelling(word, noun)) / (this.tallies.tally("seen", word, noun) + Number(!without));
  }

  private tellerOf({ words }: Goal, noun: string): string {
    return words.reduce(
      (best, word) => (this.chanceOf(word, noun) > this.chanceOf(best, noun) ? word : best),
      ALWAYS,
    );
  }

  private neededIn({ needs }: Goal): string[] {
    return [...new Set(needs.flatMap(([verb, noun]) => (verb === this.verb ? noun : [])))];
  }

  private rivalsIn({ nouns }: Goal): string[] {
    return nouns.filter((noun) => this.nouns.has(noun));
  }
}

/**
 * The facts of `means`. Any table fits the games that it was counted in, so there are none unless it also foretells
 * each game from the others.
 */
export function meaningsOf(goals: readonly Goal[]): Counted[] {
  const verbs = [...new Set(goals.flatMap(({ needs }) => needs.map(([verb]) => verb)))].sort();
  const tables = verbs
    .map((verb) => new Cooccurrence(verb, goals))
    .filter(({ isSingle }) => isSingle)
    .map((table) => ({ table, ...table.mistakes }));
  const total = (key: "learned" | "plain"): number => tables.reduce((sum, one) => sum + one[key], 0);
  if (total("learned") + MEANINGS.fewest > MEANINGS.better * total("plain")) return [];
  return tables.flatMap(({ table, learned, plain }) =>
    plain > TUNING.verbs.never * goals.length && learned <= MEANINGS.mistaken * goals.length
      ? table.facts
      : [],
  );
}
