import { Grammar, HELD, LOOSE } from "../text/grammar.js";
import { kindOf, namedIn, nounOf } from "../text/names.js";
import { type Deed, GO, OPEN, type Scene } from "../text/scene.js";
import type { Experience } from "./experience.js";
import { addMentions, namingVerb, waysIn } from "./mentions.js";
import { isAnswer } from "./stakes.js";
import { TUNING } from "./tuning.js";

/** In the counts of what is in sight, for every list, whatever its verbs. */
const ANY = "";

/** Counts what went into a command that is known to be admissible. `isLoose` tells what can be carried. */
export function noteCommand(
  experience: Experience,
  { verb, args }: Deed,
  held: ReadonlySet<string>,
  isLoose: (name: string) => boolean,
  what: "fills" | "replied" = "fills",
): void {
  for (const [place, name] of args.entries()) {
    const kind = held.has(name) ? HELD : isLoose(name) ? LOOSE : kindOf(name);
    if (kind !== kindOf(name)) experience.count("portable", kindOf(name));
    experience.count(what, verb, String(place), kind);
  }
}

/** Counts the words that a text prints before the names which a command has worked with. */
export function noteStates(
  experience: Experience,
  names: readonly string[],
  phrases: readonly string[],
): void {
  for (const name of names.filter((one) => !phrases.includes(one)))
    for (const phrase of phrases.filter((one) => one.endsWith(` ${name}`)))
      for (const word of phrase.slice(0, -name.length - 1).split(" ")) experience.count("state", word);
}

/** Counts what a game's own list shows of its commands and its words. */
export function noteList(
  experience: Experience,
  { acts, exits, held, states, things, described, description }: Scene,
): void {
  const loose = new Set(
    acts.flatMap(({ verb, args }) => (experience.of(verb).took > 0 ? args.slice(0, 1) : [])),
  );
  for (const deed of [...acts, ...waysIn(exits)])
    noteCommand(experience, deed, held, (name) => loose.has(name));
  for (const verb of new Set(acts.flatMap(({ verb, args }) => (held.has(args[0] ?? "") ? verb : []))))
    for (const thing of held) {
      const isTaken = acts.some((act) => act.verb === verb && act.args[0] === thing);
      for (const word of [nounOf(thing), ...states.flatMap(([state, name]) => (name === thing ? state : []))])
        experience.count(isTaken ? "fit" : "unfit", verb, word);
    }
  const sighted = new Set([...things].map(kindOf).filter(namedIn(description)));
  for (const verb of new Set([ANY, ...acts.map((act) => act.verb)])) {
    experience.count("listed", verb);
    for (const name of sighted) experience.count("beside", verb, name);
  }
  for (const [word] of states) experience.count("state", word);
  for (const name of things) experience.count("thing", nounOf(name));
  for (const name of described) experience.count("described", nounOf(name));
}

/** Where two slots take nearly the same fixtures, one that only one has had is rare, and fits both. */
function shareFixtures({ fillers }: Grammar): void {
  const slots = [...fillers.values()].flat().map((names) => ({
    names,
    fixed: [...names].filter((name) => name !== HELD && name !== LOOSE),
  }));
  for (const { names, fixed } of slots)
    for (const other of slots) {
      const shared = other.fixed.filter((name) => fixed.includes(name)).length;
      if (shared >= TUNING.grammar.alike * new Set([...fixed, ...other.fixed]).size)
        for (const name of other.fixed) names.add(name);
    }
}

/** For each verb, the fixtures that were in sight whenever it was listed, and not always. One in a slot of its own says all that is needed. */
function addSights({ inSight }: Grammar, experience: Experience, isUsed: (verb: string) => boolean): void {
  const isAlways = (verb: string, name: string): boolean =>
    experience.tally("beside", verb, name) === experience.tally("listed", verb);
  for (const [verb = "", name = ""] of experience.counted("beside")) {
    if (!isAlways(verb, name) || isAlways(ANY, name) || experience.tally("portable", name) > 0) continue;
    inSight.set(verb, [...(inSight.get(verb) ?? []), name]);
  }
  for (const [verb, names] of inSight) {
    const isOwn = (name: string): boolean =>
      ["0", "1"].some((place) => experience.tally("fills", verb, place, name) > 0);
    if (!isUsed(verb) || experience.of(verb).games < TUNING.verbs.games || names.some(isOwn))
      inSight.delete(verb);
  }
}

/** The grammar of the verbs that a policy has a use for, or of all. It is empty where the names are too many to be of use in other games. */
export function grammarOf(experience: Experience, isWhole = false): Grammar {
  const [grammar, { knowHow }] = [new Grammar(), experience];
  const kept = [OPEN, `${GO}_to`, ...namingVerb(experience)];
  const isUsed = (verb: string): boolean =>
    kept.includes(verb) || (["help", "inform", "take"] as const).some((effect) => knowHow.does(verb, effect));
  const isUnlisted = experience.tally("unlisted") > 0;
  const carried = new Set(experience.counted("portable").map(([name = ""]) => nounOf(name)));
  // The agent's own play picks up few things, so there only a refusal shows that one cannot be carried.
  const mayBeLoose = (verb: string, name: string): boolean =>
    isUnlisted &&
    experience.tally("shown") === 0 &&
    ![OPEN, `${GO}_to`].includes(verb) &&
    (carried.has(nounOf(name)) || experience.tally("stuck", nounOf(name)) === 0);
  // From a verb that can change things, a mere reply is a polite refusal.
  const replied = experience.counted("replied").filter(([verb = ""]) => experience.of(verb).changed === 0);
  for (const [verb = "", place, name = ""] of [...experience.counted("fills"), ...replied]) {
    const isLoose = name !== HELD && (experience.tally("portable", name) > 0 || mayBeLoose(verb, name));
    if (isWhole || isUsed(verb)) grammar.fill(verb, Number(place), isLoose ? LOOSE : name);
  }
  // Another game has other answers.
  for (const [verb, slots] of grammar.fillers)
    if (slots.length === 1 && isUnlisted && isAnswer(verb, experience))
      for (const name of [HELD, LOOSE]) grammar.fill(verb, 0, name);
  const isCommon = (...key: string[]): boolean => experience.tally(...key) >= TUNING.grammar.fewest;
  for (const [verb = "", word = ""] of experience.counted("unfit"))
    if (isUsed(verb) && isCommon("unfit", verb, word) && experience.tally("fit", verb, word) === 0)
      grammar.unfit.set(verb, [...(grammar.unfit.get(verb) ?? []), word]);
  addSights(grammar, experience, isUsed);
  for (const [word = ""] of experience.counted("state"))
    if (isCommon("state", word)) grammar.states.add(word);
  for (const [noun = ""] of experience.counted("described"))
    if (isCommon("described", noun) && experience.tally("thing", noun) === 0) grammar.notThings.add(noun);
  if (!isUnlisted) shareFixtures(grammar);
  addMentions(grammar, experience, (verb) => isWhole || isUsed(verb));
  const names = [...grammar.fillers.values()].flat().flatMap((some) => [...some]);
  return new Set(names).size > TUNING.grammar.most ? new Grammar() : grammar;
}
