import { type Atom, textOf } from "@explorer/core";
import { asAtom } from "../state/facts.js";
import { wordsIn } from "./names.js";

/** `means(W, V(N))`: an objective with the word W asks for the verb V with a thing whose noun is N. */
export const MEANS = "means";

/** The chance that a word asks for a noun, before any game has shown it: if it is the noun, its end, or its start. */
const SPELT = { whole: 0.8, end: 0.5, start: 0.35 };
/** The chance from which an objective is taken to ask for something. */
export const LIKELY = 0.3;
/** What is left of the chance of a thing that has not been seen yet. */
const UNSEEN = 0.6;

/** A verb with the noun of its last thing. */
export interface Need {
  readonly verb: string;
  readonly noun: string;
}

/** Where a thing comes from, which says nothing of where it should go. */
const SOURCE = /\b(from|off)\b.*?(?=\b(in|on|into|onto|to|inside|at|and|then)\b|[,.]|$)/gi;

/**
 * The words of an objective, each once and without a plural's s. The last has a full stop and so counts apart, since
 * an order tends to end with its aim.
 */
export const cuesIn = (objective: string): string[] => [
  ...new Set(
    wordsIn(objective.replace(SOURCE, "")).map(
      (word, place, all) => word.replace(/(?<=..[^s])s$/, "") + (place === all.length - 1 ? "." : ""),
    ),
  ),
];

export function spelling(cue: string, noun: string): number {
  const word = cue.endsWith(".") ? cue.slice(0, -1) : cue;
  if (word === noun) return SPELT.whole;
  if (word.length < 3 || noun.length < 3) return 0;
  return noun.endsWith(word) ? SPELT.end : noun.startsWith(word) || word.startsWith(noun) ? SPELT.start : 0;
}

/** Each word has its own chance of being right. */
export const anyOf = (chances: readonly number[]): number =>
  1 - chances.reduce((none, chance) => none * (1 - chance), 1);

/** What the words of objectives ask for, where they do not simply name it. */
export class Meanings {
  /** By verb, noun and word. */
  private readonly chances = new Map<string, Map<string, Map<string, number>>>();
  private last: { objective: string; needs: (Need & { chance: number })[] } | undefined;

  add({ args: [word, asked] }: Atom, chance: number): void {
    const { predicate: verb, args: [noun] = [] } = (asked && asAtom(asked)) ?? {};
    if (!word || !verb || !noun) return;
    const nouns = this.chances.get(verb) ?? new Map<string, Map<string, number>>();
    const words = nouns.get(textOf(noun)) ?? new Map<string, number>();
    this.chances.set(verb, nouns.set(textOf(noun), words.set(textOf(word), chance)));
  }

  get verbs(): string[] {
    return [...this.chances.keys()];
  }

  /** All that an objective may well ask for, of the nouns that training has seen. */
  likelyIn(objective: string): readonly (Need & { chance: number })[] {
    if (this.last?.objective !== objective) {
      const words = cuesIn(objective);
      const needs = [...this.chances].flatMap(([verb, nouns]) =>
        Array.from(nouns.keys(), (noun) => ({ verb, noun, chance: this.chanceOf(words, { verb, noun }) })),
      );
      this.last = { objective, needs: needs.filter(({ chance }) => chance >= LIKELY) };
    }
    return this.last.needs;
  }

  /**
   * The noun that an objective most likely asks a verb for. It is `offered` with the verb or known from training, and
   * has been `seen` unless there is still hope of finding it.
   */
  bestFor(
    objective: string,
    verb: string,
    { offered, seen, mayFind }: { offered: readonly string[]; seen: ReadonlySet<string>; mayFind: boolean },
  ): string | undefined {
    const words = cuesIn(objective);
    const known = this.likelyIn(objective).flatMap((need) => (need.verb === verb ? need.noun : []));
    const rivals = [...new Set([...known, ...offered])]
      .map((noun) => ({ noun, chance: this.chanceOf(words, { verb, noun }) }))
      .filter(({ noun, chance }) => chance >= LIKELY && (mayFind || seen.has(noun)))
      .map(({ noun, chance }) => ({ noun, chance: seen.has(noun) ? chance : UNSEEN * chance }));
    return rivals.sort((one, other) => other.chance - one.chance)[0]?.noun;
  }

  private chanceOf(words: readonly string[], { verb, noun }: Need): number {
    const listed = this.chances.get(verb)?.get(noun);
    const moved = (cue: string): string => (cue.endsWith(".") ? cue.slice(0, -1) : `${cue}.`);
    return anyOf(words.map((cue) => listed?.get(cue) ?? listed?.get(moved(cue)) ?? spelling(cue, noun)));
  }
}
