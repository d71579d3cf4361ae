import type { Observation } from "@explorer/core";
import { placeOf, tokensOf, wordsAfter } from "./cues.js";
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
    const known = [...(grammar.fillers.get(verb)?.[place] ?? [])].filter((one) => one !== HELD && one !== LOOSE);
    if (known.length === 0) return [];
    const longest = Math.max(...known.map((name) => wordsIn(name).length));
    const found = [
      ...this.namesAfter(this.described, grammar.seenAfter.get(slot)),
      ...this.namesAfter(this.heard, this.knowHow.does(verb, "take") ? undefined : grammar.heardAfter.get(slot)),
    ];
    const old = [
      ...found.filter((name) => known.includes(kindOf(name))),
      ...(grammar.heardAfter.has(slot) && !this.knowHow.does(verb, "take")
        ? known.filter((name) => placeOf(this.heard, name) >= 0 && !found.some((one) => kindOf(one) === name))
        : []),
    ];
    if (old.length > 0) this.familiar.add(slot);
    const nouns = new Set(known.map(nounOf));
    const isAlike = (name: string): boolean => this.isNew(name) && (nouns.size > 1 || nouns.has(nounOf(name)));
    const fresh = this.familiar.has(slot) || known.length < 2 ? [] : found.filter(isAlike);
    const cut = fresh.map((name) => name.split(" ").slice(0, longest + Number(/\d$/.test(name))).join(" "));
    const unprinted = cut.length > 0 ? [] : (grammar.unprinted.get(slot) ?? []);
    return [...new Set([...old, ...cut, ...unprinted])].filter((name) => !this.carried.has(name));
  }

  private isNew(name: string): boolean {
    const isWording = wordsIn(name).every((word) => this.knowHow.wording.has(word));
    return !isWording && !this.fixtures.has(kindOf(name)) && !this.grammar.notThings.has(nounOf(name));
  }

  private namesAfter(tokens: readonly string[], cues: ReadonlySet<string> | undefined): string[] {
    return (cues ? wordsAfter(tokens, cues, this.grammar.states) : []).flatMap((run) => {
      const words = wordsIn(run);
      const known = words.map((_, end) => words.slice(0, end + 1).join(" ")).findLast((one) => this.fixtures.has(one));
      const [phrase = ""] = this.phrasesIn(`a ${run}.`);
      if (known && kindOf(phrase) !== known && !phrase.includes(`${known} `)) return run.slice(0, known.length);
      const own = run.startsWith(phrase) ? phrase.split(" ") : [];
      const start = own.findIndex((word) => !this.grammar.states.has(word));
      return own.slice(Math.max(start, 0)).join(" ") || [];
    });
  }
}
