import type { Clause, Mention, Text } from "@explorer/core";
import type { Draft } from "./draft.js";
import { DIRECTIONS, isPreposition, singularOf, tagsOf } from "./english.js";
import { type Part, type Phrase, partsOf } from "./phrases.js";
import type { Referents } from "./referents.js";
import { stepsOf } from "./steps.js";
import { tokensOf } from "./tokens.js";

const EMPTY_WORDS = new Set("is are was were be been that which who you there here".split(" "));
const THINGS_MEANT = new Set(["it", "them", "they"]);
const PERSONS_MEANT = new Set(["i", "me", "he", "she", "him", "we"]);
/** A phrase that starts so belongs to the clause after its comma. */
const FRONTED = new Set("if when whenever unless for to in into on at from with whoever".split(" "));
/** One that starts so may only recall an earlier step. */
const RECALLING = new Set("if when once after with having now".split(" "));
const LISTING = new Set([",", "and", "or", "nor"]);

export const isKnown = ({ referents }: Pick<Phrase, "referents">): boolean => referents.length > 0;

export function mentionOf({ name, referents, count, adjectives }: Phrase, lead: readonly string[]): Mention {
  return { name, referents, count, lead: [...lead, ...adjectives] };
}

const phraseFor = (name: string): Phrase => {
  const plain = { count: 1, adjectives: [], words: [], quantity: null, definite: true };
  return { kind: "phrase", name, referents: [name], ...plain };
};

/** Cuts the sentences of one text into clauses. */
class ClauseReader {
  readonly drafts: Draft[] = [];
  private draft: Draft = { sentence: "", after: "", groups: [], words: [], quantities: [] };
  private lead: string[] = [];
  private opening = "";
  private listing = false;

  /** `speaker` is what "it" means before anything else is named. */
  constructor(private readonly speaker: string | null) {}

  /** `heading` is the line above a list, which each of its items continues. */
  read(sentence: string, parts: readonly Part[], heading: readonly Part[]): void {
    const all = [...heading, ...parts];
    this.open(sentence, "", false);
    all.forEach((part, at) => {
      if (part.kind === "phrase") this.addPhrase(part);
      else if (part.kind === "number") this.draft.quantities.push(part.quantity);
      else if (part.kind === "word") this.addWord(part.text);
      else if (all[at - 1]?.kind !== "break") this.addBreak(all, at);
    });
    this.close();
  }

  private open(sentence: string, after: string, carries: boolean): void {
    const words = carries ? this.draft.words : [];
    const quantities = carries ? this.draft.quantities : [];
    this.draft = { sentence, after, groups: [], words, quantities };
    [this.lead, this.opening, this.listing] = [[], "", false];
  }

  private close(): void {
    const { groups, words, quantities } = this.draft;
    if (groups.length + words.length + quantities.length > 0) this.drafts.push(this.draft);
  }

  private addPhrase(phrase: Phrase): void {
    const { groups, words, quantities } = this.draft;
    const { quantity, name } = phrase;
    // In "weighs 5 marks" the noun is only the measure of its number.
    const isMeasure =
      quantity?.measure === "" && !isKnown(phrase) && (groups.length > 0 || this.speaker !== null);
    if (quantity) quantities.push(isMeasure ? { ...quantity, measure: singularOf(name) } : quantity);
    if (isMeasure) return;
    words.push(...phrase.words);
    if (this.listing) groups.at(-1)?.phrases.push(phrase);
    else groups.push({ lead: this.lead, phrases: [phrase] });
    [this.lead, this.listing] = [[], false];
  }

  private addWord(word: string): void {
    const { groups, words, after } = this.draft;
    const isFirst = this.opening === "" && groups.length === 0;
    if (isFirst) this.opening = word;
    const meant = this.antecedent(word);
    if (meant && groups.length === 0) groups.push({ lead: this.lead.splice(0), phrases: meant });
    else if (isFirst && /^(and|but|,)$/.test(after) && tagsOf(word).includes("VBZ")) {
      // "... and weighs 5 kg" has the subject of the clause before.
      const subject = this.antecedent("it");
      if (subject) groups.push({ lead: [], phrases: subject });
    }
    // "After that" goes on to the next step, where "after the bell" goes back.
    if (/^(that|which|this)$/.test(word) && this.lead.at(-1) === "after") {
      this.lead.splice(-1, 1, "followed");
      if (this.opening === "after") this.opening = "followed";
    }
    if (EMPTY_WORDS.has(word) || THINGS_MEANT.has(word) || PERSONS_MEANT.has(word)) return;
    words.push(word);
    this.lead.push(word);
  }

  private antecedent(word: string): Phrase[] | undefined {
    const speaker = this.speaker === null ? undefined : [phraseFor(this.speaker)];
    if (!THINGS_MEANT.has(word)) return PERSONS_MEANT.has(word) ? speaker : undefined;
    const earlier = this.drafts.findLast(({ groups }) => groups.length > 0);
    // At the start of a sentence, an objective's "it" is mostly that of "it would be good if".
    if (!earlier || (!speaker && earlier.sentence !== this.draft.sentence)) return speaker;
    const { groups } = earlier;
    const group =
      groups.find(({ phrases }) => phrases.some(isKnown)) ??
      groups.find(({ lead }) => lead.length > 0) ??
      groups[0];
    return [...(group?.phrases ?? [])];
  }

  private addBreak(parts: readonly Part[], at: number): void {
    const { groups, sentence } = this.draft;
    let next = at;
    const marks: string[] = [];
    for (let part = parts[next]; part?.kind === "break"; part = parts[++next]) marks.push(part.text);
    const joinsNumbers = parts[at - 1]?.kind === "number" && parts[next]?.kind === "number";
    if (next === parts.length || (joinsNumbers && marks.every((mark) => LISTING.has(mark)))) return;
    const after = marks.includes("then") ? "then" : (marks[0] ?? "");
    const phrases = groups.flatMap((group) => group.phrases);
    const isFronted = groups.length > 0 && marks[0] === ",";
    if (isFronted && RECALLING.has(this.opening) && this.recalls(phrases)) {
      this.open(sentence, after, false);
      return;
    }
    const hasOwnVerb =
      groups.length > 1 && parts[next + 1] !== undefined && parts[next + 1]?.kind !== "break";
    const isList =
      parts[at - 1]?.kind === "phrase" && parts[next]?.kind === "phrase" && this.lead.length === 0;
    if (isFronted && FRONTED.has(this.opening) && after !== "then") this.opening = "-";
    else if (isList && !hasOwnVerb && marks.every((mark) => LISTING.has(mark)))
      this.listing = groups.length > 0;
    else if (groups.length !== 1 || !marks.some((mark) => mark === ":" || mark === '"')) {
      if (groups.length > 0) this.close();
      this.open(sentence, after, groups.length === 0);
    }
  }

  private recalls(phrases: readonly Phrase[]): boolean {
    const earlier = this.drafts.flatMap(({ groups }) => groups.flatMap((group) => group.phrases));
    const isOld = ({ name }: Phrase): boolean => earlier.some((phrase) => phrase.name === name);
    return phrases.some(isOld) && phrases.every((phrase) => isOld(phrase) || !isKnown(phrase));
  }
}

function clauseOf({ sentence, groups, words, quantities }: Draft): Clause {
  const phrases = groups.flatMap((group) => group.phrases);
  const describing = words.filter(
    (word) => /^(NN|JJ|VBN)/.test(tagsOf(word)[0] ?? "") && !isPreposition(word),
  );
  const qualities = [...describing, ...phrases.flatMap((phrase) => [...phrase.words, ...phrase.adjectives])];
  return {
    sentence,
    groups: groups.map(({ lead, phrases: listed }) => listed.map((phrase) => mentionOf(phrase, lead))),
    words: [...new Set(words)],
    qualities: [...new Set(qualities.map(singularOf))],
    quantities,
  };
}

/** "A lies north of B" and "from B, north leads to A" both say that going north from B reaches A. */
function wayIn({ groups }: Clause): Text["ways"] {
  const mentions = groups.flat();
  const direction = mentions.find(({ name }) => DIRECTIONS.has(name));
  const places = mentions.filter((mention) => mention !== direction);
  if (!direction || places.length < 2) return [];
  const from = places.find(({ lead }) => /^(of|from)$/.test(lead.at(-1) ?? "")) ?? places[0];
  const to = places.findLast((place) => place !== from);
  const nameOf = (place?: Mention): string => place?.referents[0] ?? place?.name ?? "";
  return [{ from: nameOf(from), direction: direction.name, to: nameOf(to) }];
}

/** A text as statements, and as a sequence of steps. `lines` holds its sentences, and an empty one for a blank line. */
export function parseText(
  lines: readonly string[],
  speaker: string | null,
  known: Referents,
): Pick<Text, "clauses" | "steps" | "ways"> {
  const reader = new ClauseReader(speaker);
  const isOther = (phrase: Phrase): boolean => phrase.referents.some((name) => name !== speaker);
  const isTelling = (part: Part): boolean => part.kind !== "phrase" || isOther(part);
  let heading: Part[] = [];
  for (const line of lines) {
    const parts = partsOf(tokensOf(line), known);
    if (line === "" || line.endsWith(":")) heading = parts.slice(0, -1).filter(isTelling);
    else reader.read(line, parts, heading);
  }
  const { drafts } = reader;
  // In "the sign says to push the button", the step is about the button.
  const steps = stepsOf(drafts, known).map((step) => {
    const others = step.mentions.filter(({ referents }) => referents.some((name) => name !== speaker));
    return others.length > 0 ? { ...step, mentions: others } : step;
  });
  // An answer that names nothing else is about the thing that the command named.
  const isTable =
    drafts.filter(({ groups, quantities }) => groups.length > 0 && quantities.length > 0).length > 1;
  if (
    speaker !== null &&
    !isTable &&
    !drafts.some(({ groups }) => groups.some(({ phrases }) => phrases.some(isOther)))
  ) {
    for (const { groups } of drafts) {
      if (groups.length < 2 && !groups[0]?.phrases.some(isKnown))
        groups.unshift({ lead: [], phrases: [phraseFor(speaker)] });
    }
  }
  const clauses = drafts.map(clauseOf);
  return { clauses, steps, ways: clauses.flatMap(wayIn) };
}
