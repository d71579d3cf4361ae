import { type Atom, type Clause, formatAtom, textOf } from "@explorer/core";
import type { EpisodeMemory } from "../episode/memory.js";
import { Sheet } from "../facts/sheet.js";
import { isStepFact, writeSteps } from "../facts/texts.js";

/** The sentences that a fact was read from. */
export type Quotes = (fact: Atom) => readonly string[];

const CLAUSE_FACTS = ["clause", "mention", "wording"];

/** The sentence of the step behind each fact about steps. */
function stepSentences(memory: EpisodeMemory): Map<string, string> {
  const sheet = new Sheet(isStepFact);
  const sentences = new Map<string, string>();
  for (const text of memory.texts) {
    for (const fact of sheet.collect(() => writeSteps(sheet, memory, [text]))) {
      const { next, due, final } = memory.agendaOf(text);
      const step = fact.predicate === "final" ? final : (fact.predicate === "due" ? due : next)?.step;
      if (step) sentences.set(formatAtom(fact), step.sentence);
    }
  }
  return sentences;
}

/** Notes where a step's facts come from. `sentences` has that of each clause, by its number. */
export function quotesFor(
  facts: readonly Atom[],
  memory: EpisodeMemory,
  sentences: ReadonlyMap<number, string>,
): Quotes {
  const steps = facts.some(({ predicate }) => isStepFact(predicate)) ? stepSentences(memory) : undefined;
  const { texts } = memory;
  const numbered = (source?: string): Clause[] =>
    texts
      .filter((text) => source === undefined || text.source === source)
      .flatMap(({ clauses }) => clauses.filter(({ quantities }) => quantities.length > 0));
  const about = (name: string): Clause[] =>
    numbered().filter(({ groups }) => groups.flat().some(({ referents }) => referents.includes(name)));

  function clausesOf({ predicate, args }: Atom): Clause[] {
    const [first = "", second = ""] = args.map(textOf);
    if (predicate === "amount") return about(second);
    if (predicate === "wanted") return about(first);
    if (predicate === "stated") return numbered(first);
    return predicate === "result" ? numbered() : [];
  }

  return (fact) => {
    const [id] = fact.args;
    const isOfClause = CLAUSE_FACTS.includes(fact.predicate) && id?.kind === "integer";
    const sentence = isOfClause ? sentences.get(id.value) : steps?.get(formatAtom(fact));
    return sentence === undefined ? clausesOf(fact).map((clause) => clause.sentence) : [sentence];
  };
}
