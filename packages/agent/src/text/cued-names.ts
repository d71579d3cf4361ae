import type { Observation } from "@explorer/core";
import { tokensOf, wordsAfter } from "./cues.js";
import { type Grammar, HELD, LOOSE, slotOf } from "./grammar.js";
import type { KnowHow } from "./know-how.js";
import { answerIn } from "./memory.js";
import { kindOf, nounOf, wordsIn } from "./names.js";

/** Finds the names of one episode where the lists of the training games had theirs, whether or not it has met them before. */
export class CuedNames {
  private described: string[] = [];
  private readonly texts = new Set<string>();
  private readonly heard: string[] = [];
  /** The slots for which this game has shown a name that training had. */
  private readonly familiar = new Set<string>();
  private readonly carried = new Set<string>();

  constructor(
    private readonly grammar: Grammar,
    private readonly knowHow: KnowHow,
    private readonly fixtures: ReadonlySet<string>,
    private readonly phrasesIn: (text: string) => string[],
  ) {}

  see(observation: Observation, held: readonly string[]): void {
    this.described = tokensOf(observation.description);
    for (const text of [observation.objective, answerIn(observation)])
      if (this.texts.size < this.texts.add(text).size) this.heard.push(...tokensOf(text), ".");
    for (const name of held) this.carried.add(name);
  }

  /** What the description brings in as it did the things that could be picked up. */
  get loose(): string[] {
    return this.knowHow
      .verbsThat("take")
      .flatMap((verb) => this.namesAfter(this.described, this.grammar.seenAfter.get(slotOf(verb, 0))))
      .filter((name) => this.isNew(name));
  }

  /** What may fill a slot and cannot be carried. New names are offered only while the game has shown none of the old ones. */
  of(verb: string, place: number): string[] {
    const [{ grammar }, slot] = [this, slotOf(verb, place)];
    const fillers = grammar.fillers.get(verb)?.[place] ?? [];
    const known = [...fillers].filter((one) => one !== HELD && one !== LOOSE);
    if (known.length === 0) return [];
    const told = this.knowHow.does(verb, "take") ? undefined : grammar.heardAfter.get(slot);
    const found = [
      ...this.namesAfter(this.described, grammar.seenAfter.get(slot)),
      ...this.namesAfter(this.heard, told),
    ];
    const old = found.filter((name) => known.includes(kindOf(name)));
    if (old.length > 0) this.familiar.add(slot);
    const fresh = this.familiar.has(slot) ? [] : this.likeThese(known, found);
    const unprinted = fresh.length > 0 ? [] : (grammar.unprinted.get(slot) ?? []);
    return [...new Set([...old, ...fresh, ...unprinted])].filter((name) => !this.carried.has(name));
  }

  /** The new names that resemble the `known` ones: no longer, and with their noun if they share one. A lone name has no likes. */
  private likeThese(known: readonly string[], found: readonly string[]): string[] {
    const [nouns, longest] = [
      new Set(known.map(nounOf)),
      Math.max(...known.map((one) => wordsIn(one).length)),
    ];
    return (known.length > 1 ? found : [])
      .filter((name) => this.isNew(name) && (nouns.size > 1 || nouns.has(nounOf(name))))
      .map((name) => name.split(" ", longest + Number(/\d$/.test(name))).join(" "));
  }

  private isNew(name: string): boolean {
    const isWording = wordsIn(name).every((word) => this.knowHow.wording.has(word));
    return !isWording && !this.fixtures.has(kindOf(name)) && !this.grammar.notThings.has(nounOf(name));
  }

  private namesAfter(tokens: readonly string[], cues: ReadonlySet<string> | undefined): string[] {
    return (cues ? wordsAfter(tokens, cues) : []).flatMap((run) => this.nameAt(run) || []);
  }

  /** The name with which a run of words begins. */
  private nameAt(run: string): string {
    const isKnown = (name: string): boolean => this.fixtures.has(kindOf(name));
    const [words, [phrase = ""]] = [run.split(" "), this.phrasesIn(`a ${run}.`)];
    const own = run.startsWith(phrase) ? phrase.split(" ") : [];
    // A known name may reach beyond the noun phrase, or have more words before it.
    const longer = words.map((_, last) => words.slice(0, last + 1).join(" ")).slice(own.length);
    const shorter = own.map((_, first) => own.slice(first).join(" "));
    return longer.findLast(isKnown) ?? shorter.find(isKnown) ?? shorter[0] ?? "";
  }
}
