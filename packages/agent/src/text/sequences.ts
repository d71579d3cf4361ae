import type { Sentence } from "@explorer/core";
import type { KnowHow } from "./know-how.js";
import type { Knowledge } from "./knowledge.js";
import type { Filter, Row } from "./predicates.js";
import { COMPASS, GO } from "./scene.js";
import { ANY, type Passage, rowsOfText } from "./text-facts.js";

type Done = Knowledge["history"];

/** How many of some steps have been carried out, in their order. Each step is a set of names. */
function progressIn(steps: readonly (readonly string[])[], done: Done): number {
  return done.reduce(
    (place, { args }) => place + Number(steps[place]?.some((name) => args.includes(name)) ?? 0),
    0,
  );
}

/**
 * Texts read as instructions. `due` is the next mention that a verb has not dealt with, and the source `step` is the
 * next sentence that nothing has.
 */
export function sequenceOf(
  texts: ReadonlyMap<string, readonly Sentence[]>,
  { history, options, portable, rooms }: Knowledge,
  knowHow: KnowHow,
  keep: Filter,
  passages?: Passage[],
): Row[] {
  const rows: Row[] = [];
  const add = (sentence: Sentence, own: readonly Row[]): void => {
    for (const row of own) rows.push(row);
    passages?.push({ text: sentence.text, sentences: [sentence], rowsOf: () => own });
  };
  const known = [...options, ...history].filter(({ verb }) => verb === GO || knowHow.does(verb, "help"));
  // Where a text gives directions, the rooms that it names only say where things are.
  const mentioned = [...texts.values()]
    .flat()
    .flatMap(({ phrases }) => phrases.flatMap(({ referents }) => referents));
  const places = mentioned.some((name) => COMPASS.includes(name)) ? rooms.map(({ name }) => name) : [];
  const thingsFor = (verb: string): Set<string> =>
    new Set(
      [
        ...known.flatMap((one) =>
          verb === ANY || one.verb === verb ? one.args.slice(0, verb === ANY ? 2 : 1) : [],
        ),
        // A route names directions that this room does not have.
        ...(verb === GO || verb === ANY ? COMPASS : []),
        ...(knowHow.heldBy(verb).includes(0) ? portable : []),
      ].filter((name) => !places.includes(name)),
    );
  for (const [source, sentences] of texts) {
    for (const verb of [ANY, GO, ...knowHow.verbsThat("help")]) {
      if (!keep("due", source, verb)) continue;
      const things = thingsFor(verb);
      const stepsIn = ({ phrases }: Sentence): string[][] =>
        phrases
          .filter(({ text }) => text !== "it")
          .map(({ referents }) => referents.filter((name) => things.has(name)))
          .filter(({ length }) => length > 0);
      const steps = sentences.flatMap((sentence) => stepsIn(sentence).map((names) => ({ sentence, names })));
      const done = history.filter((one) => verb === ANY || one.verb === verb);
      const lists = steps.map(({ names }) => names);
      const due = steps[progressIn(lists, done)];
      if (due)
        add(
          due.sentence,
          due.names.map((name) => ["due", source, verb, name]),
        );
    }
  }
  if (!keep.sources("step")) return rows;
  const things = thingsFor(ANY);
  const namesIn = ({ phrases }: Sentence): string[] =>
    phrases.flatMap(({ referents }) => referents.filter((name) => things.has(name)));
  const [longest = []] = ["objective", "text"]
    .map((source) => (texts.get(source) ?? []).filter((sentence) => namesIn(sentence).length > 0))
    .sort((one, other) => other.length - one.length);
  const step = longest[progressIn(longest.map(namesIn), history)];
  if (step) add(step, rowsOfText("step", [step], undefined, keep));
  return rows;
}
