import { type Atom, formatAtom } from "@explorer/core";
import { originInOntology } from "../act/proofs.js";
import type { Origin } from "../reason.js";
import type { Describer } from "./describer.js";
import type { Knowledge } from "./knowledge.js";
import type { Row } from "./predicates.js";
import type { Passage } from "./text-facts.js";

const keyOf = (row: Row): string => row.join("\0");

/** The shortest run of a passage's sentences that gives a row. */
function quoteFor(row: Row, { sentences, rowsOf }: Passage): string {
  for (let length = 1; length < sentences.length; length++) {
    for (let start = 0; start + length <= sentences.length; start++) {
      const some = sentences.slice(start, start + length);
      if (rowsOf(some).map(keyOf).includes(keyOf(row))) return some.map(({ text }) => text).join(" ");
    }
  }
  return sentences.map(({ text }) => text).join(" ");
}

/** Where each fact of a step comes from. Play keeps no record of that, so the texts are read again. */
export function originsIn(knowledge: Knowledge, describer: Describer): (fact: Atom) => Origin {
  const passages: Passage[] = [];
  const rows = describer.rowsOf(knowledge, passages);
  const byFact = new Map(describer.factsFor(rows).map(({ text }, place) => [text, rows[place] as Row]));
  const sources = new Map(
    passages.flatMap((passage) =>
      passage.rowsOf(passage.sentences).map((row) => [keyOf(row), passage] as const),
    ),
  );
  return (fact) => {
    const row = byFact.get(formatAtom(fact));
    if (!row) return { from: "agent" };
    const passage = sources.get(keyOf(row));
    if (passage) return { from: "sentence", sentence: quoteFor(row, passage).replace(/\s+/g, " ") };
    const [predicate, thing, other] = row as [string, string, string];
    if (predicate !== "is_a" && predicate !== "meant_for") return { from: "agent" };
    const sense = describer.names.senseOf(thing, knowledge.portable.includes(thing));
    const kinds = predicate === "is_a" ? [other] : describer.names.senseOf(other, false)?.mentions;
    const kind = sense?.hypernyms.find(({ concept }) => kinds?.includes(concept));
    return sense && kind ? originInOntology(thing, sense, kind.concept) : { from: "agent" };
  };
}
