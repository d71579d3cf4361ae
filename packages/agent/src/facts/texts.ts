import type { Clause, Mention, Step, Text } from "@explorer/core";
import type { EpisodeMemory } from "../episode/memory.js";
import { isDirection } from "../episode/room-map.js";
import type { Describer } from "./describer.js";
import type { Sheet } from "./sheet.js";

/** Clauses and steps are numbered within their text, so that a text keeps its facts when another comes. */
const CLAUSES_PER_TEXT = 10_000;

/** The words that most statements have frame them, and tell nothing about one thing. */
function framingWords(texts: readonly Text[]): Set<string> {
  const clauses = texts.flatMap(({ source, clauses: own }) => (source === "text" ? own : []));
  const counts = new Map<string, number>();
  for (const word of clauses.flatMap(({ qualities }) => qualities))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Set(
    [...counts].flatMap(([word, count]) => (count > 3 && count > clauses.length * 0.75 ? [word] : [])),
  );
}

/** The noun of something that is yet to be found. */
export const nounOf = (name: string): string => name.slice(name.lastIndexOf(" ") + 1);

/** The names that the objective or a list uses for things that are yet to be found. */
export function soughtIn(memory: EpisodeMemory): string[] {
  const objective = memory.texts.find(({ source }) => source === "objective");
  const names = objective?.clauses.flatMap(({ groups }) =>
    groups.flat().flatMap((one) => memory.resolve(one)),
  );
  const listed = [...memory.percept.things.values()].flatMap(({ name, named }) => (named ? [name] : []));
  const isUnknown = (name: string): boolean =>
    !memory.isMet(name) && !memory.map.rooms.has(name) && !isDirection(name);
  return [...new Set([...(names ?? []), ...listed])].filter(isUnknown);
}

/** What the objective and the other texts say. */
export function writeTexts(sheet: Sheet, memory: EpisodeMemory, texts: readonly Text[]): void {
  const framing = sheet.uses("quality") ? framingWords(texts) : new Set();
  const speaks = ({ groups }: Clause, speaker: string | null): boolean =>
    groups.some((group) => group.some(({ referents }) => referents[0] !== speaker));
  const latest = texts.findLast(
    ({ source, clauses, speaker }) => source === "text" && clauses.some((clause) => speaks(clause, speaker)),
  );
  for (const text of sheet.uses("mention") || sheet.uses("wording") ? texts : []) {
    text.clauses.forEach(({ groups, words, qualities }, place) => {
      const id = clauseId(text, place);
      sheet.add("clause", id, text.source);
      if (text === latest) sheet.add("is_latest", id);
      if (text.speaker !== null) sheet.add("speaker", id, text.speaker);
      for (const word of words) sheet.add("wording", id, word);
      for (const word of qualities) if (!framing.has(word)) sheet.add("quality", id, word);
      groups.forEach((group, index) => {
        for (const mention of group) {
          for (const name of memory.resolve(mention)) sheet.add("mention", id, index + 1, name);
          for (const word of mention.lead) sheet.add("lead", id, index + 1, word);
        }
      });
    });
    for (const { from, direction, to } of text.source === "text" ? text.ways : [])
      sheet.add("lies", from, direction, to);
  }
  // No way through the places that texts name has more moves than there are names.
  const names = (sheet.uses("successor") ? texts : []).flatMap(({ source, ways, clauses }) => [
    ...(source === "text" ? ways.flatMap(({ from, to }) => [from, to]) : []),
    ...clauses.flatMap(({ groups }) =>
      groups.length > 1 ? groups.flat().flatMap((one) => memory.resolve(one)) : [],
    ),
  ]);
  for (let moves = new Set(names).size; moves > 0; moves--) sheet.add("successor", moves - 1, moves);
}

/** The kinds of the things that are yet to be found. */
export function writeSought(sheet: Sheet, memory: EpisodeMemory, describer: Describer): void {
  for (const name of sheet.uses("sought") ? soughtIn(memory) : []) {
    const noun = nounOf(name);
    for (const word of describer.kindsOfNoun(noun)) sheet.add("sought", name, word);
    if (sheet.uses("like"))
      for (const anchor of describer.likeness?.likenessesOf(noun) ?? []) sheet.add("like", name, anchor);
  }
}

export function clauseId({ source, since }: Text, place: number): number {
  return (source === "objective" ? 0 : since + 1) * CLAUSES_PER_TEXT + (place % CLAUSES_PER_TEXT) + 1;
}

const STEP_FACTS = ["next", "due", "final", "heading", "together", "asked", "asked_of", "quoted"];

/** Whether a rule that tests this predicate follows the steps of a text. */
export const isStepFact = (predicate: string): boolean => STEP_FACTS.includes(predicate);

/** Which step of each text is waiting. */
export function writeSteps(sheet: Sheet, memory: EpisodeMemory, texts: readonly Text[]): void {
  if (![...STEP_FACTS, "route_ends", "in_turn"].some((predicate) => sheet.uses(predicate))) return;
  const namesIn = (step: Step | undefined): string[] =>
    step?.mentions.flatMap((one) => memory.resolve(one)) ?? [];
  for (const text of texts) {
    // What is said of one thing alone is no sequence.
    const isAboutSpeaker = (step: Step): boolean =>
      namesIn(step).every((name) => name === text.speaker) &&
      !step.mentions.some(({ lead }) => memory.verbs.has(lead.at(-1) ?? ""));
    if (text.steps.every(isAboutSpeaker)) continue;
    const rewards = memory.effects.filter(({ reward }) => reward > 0).length;
    if (text.source === "objective" && text.steps.length > 1)
      for (const name of namesIn(text.steps[rewards])) sheet.add("in_turn", name);
    const agenda = memory.agendaOf(text);
    const { next, due, final } = agenda;
    if (agenda.destination !== undefined) sheet.add("route_ends", agenda.destination);
    const heading = agenda.headingFrom(memory.percept.room);
    if (heading !== undefined) sheet.add("heading", text.source, heading);
    const applies = (name: string): boolean => agenda.applies(name, memory.percept.room);
    for (const name of namesIn(next?.step).filter(applies)) sheet.add("next", text.source, name);
    for (const name of namesIn(due?.step).filter(applies)) sheet.add("due", text.source, name);
    for (const name of namesIn(final)) sheet.add("final", text.source, name);
    if (next && namesIn(next.step).every(applies)) writeNext(sheet, memory, next.step);
  }
}

function writeNext(sheet: Sheet, memory: EpisodeMemory, { mentions, words }: Step): void {
  const spells = ({ lead }: Mention, verb: string): boolean => ` ${lead.join(" ")}`.endsWith(` ${verb}`);
  mentions.forEach((mention, place) => {
    const later = mentions.slice(place + 1).flatMap((one) => memory.resolve(one));
    const verbs = [...memory.verbs].filter((verb) => spells(mention, verb));
    for (const name of memory.resolve(mention)) {
      for (const word of words) sheet.add(place === 0 ? "asked" : "asked_of", word, name);
      for (const verb of verbs) sheet.add("quoted", verb, name);
      for (const other of later) {
        sheet.add("together", name, other);
        for (const verb of verbs) sheet.add("quoted", verb, name, other);
      }
    }
  });
}
