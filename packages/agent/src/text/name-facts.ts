import type { Ontology, Sense } from "@explorer/core";
import type { Knowledge } from "./knowledge.js";
import type { Likeness } from "./likeness.js";
import { kindOf, nounOf, wordsIn } from "./names.js";
import type { Filter, Row } from "./predicates.js";
import type { Texts } from "./texts.js";

export interface NameParts {
  readonly texts: Texts;
  readonly ontology?: Ontology;
  /** How far above a name its hypernyms go. */
  readonly distance?: number;
  readonly likeness?: Likeness;
  /** The names that `like` may speak of. */
  readonly anchors?: readonly string[];
}

/** The cosine from which one name is like another, and the tenths that `goes_with` tells. */
const ALIKE = 0.35;
const TENTHS = [2, 3, 4, 5, 6];
/** How far up a thing's hypernyms a place's name or definition may point. */
const MEANT = 3;

/** What names tell by themselves: their words, their kinds, and what they are like. */
export class NameFacts {
  private readonly rows = [false, true].map(() => new Map<string, readonly Row[]>());
  private readonly senses = [false, true].map(() => new Map<string, Sense | null>());

  constructor(
    private readonly parts: NameParts,
    private readonly keep: Filter,
  ) {}

  /** Must come before the facts of new names are asked for. */
  async prepare({ names }: Knowledge): Promise<void> {
    const { likeness, anchors = [] } = this.parts;
    await likeness?.prepare([...anchors, ...names.map(kindOf)]);
  }

  rowsOf(name: string, isPortable: boolean): readonly Row[] {
    const cache = this.rows[Number(isPortable)] as Map<string, readonly Row[]>;
    if (!cache.has(name)) cache.set(name, [...this.wordsOf(name), ...this.kindsOf(name, isPortable)]);
    return cache.get(name) as Row[];
  }

  /** How a thing in hand goes with a thing that cannot be carried. */
  rowsOfPair(thing: string, place: string): Row[] {
    const cosine = this.keep.predicates("goes_with")
      ? (this.parts.likeness?.between(kindOf(thing), kindOf(place)) ?? 0)
      : 0;
    const rows = TENTHS.flatMap((tenths): Row[] =>
      10 * cosine >= tenths ? [["goes_with", thing, place, tenths]] : [],
    );
    return this.keep("meant_for") && this.isMeantFor(thing, place)
      ? [...rows, ["meant_for", thing, place]]
      : rows;
  }

  isMeantFor(thing: string, place: string): boolean {
    const kinds = this.senseOf(thing, true)?.hypernyms.filter(({ distance }) => distance <= MEANT) ?? [];
    const said = [...wordsIn(place), ...(this.senseOf(place, false)?.mentions ?? [])];
    return [nounOf(thing), ...kinds.map(({ concept }) => concept)].some((one) => said.includes(one));
  }

  senseOf(name: string, portable: boolean): Sense | null {
    const cache = this.senses[Number(portable)] as Map<string, Sense | null>;
    if (!cache.has(name)) {
      const sense = nounOf(name).length > 2 && this.parts.ontology?.lookup(kindOf(name), { portable });
      cache.set(name, sense || null);
    }
    return cache.get(name) ?? null;
  }

  private wordsOf(name: string): Row[] {
    const { keep } = this;
    const rows = wordsIn(name).flatMap((word): Row[] =>
      keep("called", word) ? [["called", word, name]] : [],
    );
    if (!keep("word") && !keep("amount", "name")) return rows;
    const sentences = this.parts.texts.parse(name, { names: [], isValue: () => true });
    for (const { referents, quantity } of sentences.flatMap(({ phrases }) => phrases)) {
      // The number that ends a name only tells it from others of its kind.
      if (keep("word") && !(quantity && name.endsWith(` ${quantity.value}`)))
        for (const word of referents) if (word !== name) rows.push(["word", name, word]);
      if (quantity && keep("amount", "name")) rows.push(["amount", "name", name, quantity.value]);
    }
    return rows;
  }

  private kindsOf(name: string, isPortable: boolean): Row[] {
    const { distance: most = Number.POSITIVE_INFINITY, likeness, anchors = [] } = this.parts;
    const hypernyms = (this.keep.predicates("is_a") && this.senseOf(name, isPortable)?.hypernyms) || [];
    return [
      ...hypernyms.flatMap(({ concept, distance }): Row[] =>
        distance <= most && this.keep("is_a", concept) ? [["is_a", name, concept]] : [],
      ),
      ...anchors.flatMap((anchor): Row[] =>
        (likeness?.between(kindOf(name), anchor) ?? 0) >= ALIKE ? [["like", name, anchor]] : [],
      ),
    ];
  }
}
