import { InputError, type Ontology, type Sense, type SenseContext } from "@explorer/core";
import { openedUp } from "./compounds.js";
import { headPlaces, spansAround } from "./heads.js";
import { singularsOf } from "./plurals.js";
import { type Pair, readPairs } from "./taxonomy-file.js";
import { MAX_NAME_LENGTH, parentsWithin } from "./wordnet.js";
import { isContentWord, wordsOf } from "./words.js";

/** A concept on the way up, with the base's sense that it was reached through, if any. */
interface Step {
  readonly concept: string;
  readonly within: Sense | null;
}

class Taxonomy implements Ontology {
  readonly interfaceVersion = "ontology-v1";
  readonly name: string;
  readonly warnings: readonly string[];
  readonly #base: Ontology | undefined;
  readonly #pairs = new Map<string, Pair[]>();
  /** The file's names by each spelling that finds them: as written, and in the singular. */
  readonly #children = new Map<string, string>();
  readonly #parents = new Set<string>();

  constructor(file: string, base: Ontology | undefined) {
    this.name = base ? `taxonomy over ${base.name}` : "taxonomy";
    this.#base = base;
    const { pairs, warnings } = readPairs(file);
    this.warnings = warnings;
    for (const pair of pairs) {
      const siblings = this.#pairs.get(pair.child) ?? [];
      siblings.push(pair);
      this.#pairs.set(pair.child, siblings);
      if (pair.parent !== null) this.#parents.add(pair.parent);
      for (const singular of singularsOf(pair.child)) this.#children.set(singular, pair.child);
    }
    for (const child of this.#pairs.keys()) this.#children.set(child, child);
    this.#refuseCycles(file);
  }

  lookup(name: string, context?: SenseContext): Sense | null {
    if (name.length > MAX_NAME_LENGTH) return null;
    const words = wordsOf(name);
    const known = this.#base?.lookup(name, context) ?? null;
    const listed = this.#headOf(words, known) ?? this.#headOf(openedUp(words), known);
    const start = listed
      ? { concept: listed, within: null }
      : known && { concept: known.concept, within: known };
    if (!start) return null;
    const steps = [{ ...start, distance: 0, child: null as string | null }];
    const seen = new Set([start.concept]);
    for (const step of steps) {
      for (const parent of this.#above(step)) {
        if (seen.has(parent.concept)) continue;
        seen.add(parent.concept);
        steps.push({ ...parent, distance: step.distance + 1, child: step.concept });
      }
    }
    const hypernyms = steps.map(({ concept, distance, child }) => ({ concept, distance, child }));
    const named = words.filter(isContentWord).flatMap((word) => this.#concept(word) ?? []);
    // The base's gloss is about the sense that the file has replaced, so only the name's other words remain.
    const others = words.filter((word) => isContentWord(word) && !listed?.split(" ").includes(word));
    const inherited = (known?.mentions ?? []).filter(
      (mention) => !listed || others.some((word) => [word, ...singularsOf(word)].includes(mention)),
    );
    const kinds = hypernyms.filter(({ distance }) => distance === 1).map(({ concept }) => concept);
    return {
      concept: start.concept,
      gloss: listed ? (kinds.length > 0 ? `a kind of ${kinds.join(" and ")}` : "") : (known?.gloss ?? ""),
      hypernyms,
      mentions: [...new Set([...named, ...inherited])].filter((mention) => !seen.has(mention)),
    };
  }

  #child(phrase: string): string | undefined {
    return [phrase, ...singularsOf(phrase)].map((form) => this.#children.get(form)).find(Boolean);
  }

  #concept(phrase: string): string | undefined {
    return this.#child(phrase) ?? [phrase, ...singularsOf(phrase)].find((form) => this.#parents.has(form));
  }

  /** The longest of the file's names that ends in the name's head. A mere parent yields to the base. */
  #headOf(words: readonly string[], known: Sense | null): string | undefined {
    const phrases = headPlaces(words)
      .flatMap((place) => spansAround(words, place))
      .map(([start, end]) => words.slice(start, end).join(" "));
    phrases.unshift(words.join(" "));
    return phrases.map((phrase) => (known ? this.#child(phrase) : this.#concept(phrase))).find(Boolean);
  }

  /** A concept's parents: the file's if it lists any, and otherwise the base's. */
  #above({ concept, within }: Step): Step[] {
    const pairs = this.#pairs.get(this.#child(concept) ?? concept);
    if (pairs) return pairs.flatMap(({ parent }) => (parent === null ? [] : this.#stepTo(parent)));
    const sense = within ?? this.#base?.lookup(concept) ?? null;
    if (!sense) return [];
    // The base may know the word by another name, which is then a step up, unless the file has it below.
    const below = this.#pairs.get(sense.concept)?.some(({ parent }) => parent === concept);
    if (!within && sense.concept !== concept && !below) return [{ concept: sense.concept, within: sense }];
    return parentsWithin(sense, within ? concept : sense.concept).map((parent) => ({
      concept: parent,
      within: sense,
    }));
  }

  /** A parent written in the plural gets the name that the same concept has everywhere else. */
  #stepTo(parent: string): Step {
    const listed = this.#child(parent);
    const sense = listed ? null : this.#base?.lookup(parent);
    if (sense && singularsOf(parent).includes(sense.concept))
      return { concept: sense.concept, within: sense };
    return { concept: listed ?? parent, within: null };
  }

  /** Depth first, on a stack of its own, because a chain may be longer than the call stack. */
  #refuseCycles(file: string): void {
    const done = new Set<string>();
    const open = new Set<string>();
    const stack = [...this.#pairs.keys()].reverse().map((concept) => ({ concept, within: null }) as Step);
    const entered = new Set<Step>();
    for (let step = stack.at(-1); step; step = stack.at(-1)) {
      const { concept } = step;
      if (entered.delete(step)) {
        open.delete(concept);
        done.add(concept);
      }
      if (done.has(concept)) stack.pop();
      else if (open.has(concept)) throw this.#cycleError(file, [...open].slice([...open].indexOf(concept)));
      else {
        open.add(concept);
        entered.add(step);
        for (const parent of this.#above(step)) stack.push(parent);
      }
    }
  }

  #cycleError(file: string, cycle: readonly string[]): InputError {
    const line = cycle
      .flatMap((concept) => this.#pairs.get(this.#child(concept) ?? concept) ?? [])
      .at(-1)?.line;
    const shown = cycle.length > 12 ? [...cycle.slice(0, 12), "..."] : cycle;
    return new InputError(
      `${file}${line ? `, line ${line}` : ""}: "${cycle[0]}" is a kind of itself (${[...shown, cycle[0]].join(" > ")}).`,
      "Remove one of these pairs, or check that the child comes first.",
    );
  }
}

/** A user's is-a pairs. A child's parents replace those that `base` gives it; all else comes from `base`. */
export function loadTaxonomy(file: string, base?: Ontology): Ontology {
  return new Taxonomy(file, base);
}
