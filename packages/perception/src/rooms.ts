import type { Action, Exit } from "@explorer/core";
import { isMove, isTrip } from "./commands.js";
import { DIRECTIONS, isPreposition, sentencesOf, wordsOf } from "./english.js";
import { mentionsOf } from "./noun-phrases.js";

/** A room is known by its title or, without one, by the place that its first sentence ends with. */
export function roomOf(description: string): string {
  const line = description.trimStart().split("\n", 1)[0]?.trim() ?? "";
  // A full stop within the first two words, as in "St. Mary's", ends no sentence.
  const sentence = /^(?:\S+\s+){2,}?\S*[.!?](?=\s)/.exec(line)?.[0];
  const isTitle = !/[.!?]$/.test(line) && (sentence === undefined || !/^\p{L}/u.test(line));
  if (isTitle && !/[.!?] /.test(line)) return wordsOf(line.replace(/^\p{L}+: /u, "")).join(" ");
  const words = wordsOf(isTitle && !line.endsWith(":") ? line : (sentencesOf(line)[0] ?? ""));
  const articles = [...words.keys()].filter((at) => at > 0 && /^(the|an?)$/.test(words[at] as string));
  const article = articles.find((at) => isPreposition(words[at - 1] as string)) ?? articles[0] ?? -1;
  return words.slice(article + 1).join(" ");
}

const compassPoints = (words: readonly string[]): string[] => [
  ...new Set(words.filter((word) => DIRECTIONS.has(word) && !isPreposition(word))),
];

/** What a sentence says of a door, if it speaks of one direction. The words inside names say nothing. */
function doorIn(
  sentence: string,
  names: ReadonlySet<string>,
): { direction: string; door: string; shut: boolean } | null {
  const mentions = mentionsOf(sentence, names);
  let outside = sentence;
  for (const [{ length }, places] of mentions)
    for (const at of places) outside = outside.slice(0, at) + " ".repeat(length) + outside.slice(at + length);
  const words = wordsOf(outside);
  const [printed] = mentions.keys();
  const stated = compassPoints(words);
  const [direction, another] =
    stated.length === 0 && printed?.endsWith(" door") ? compassPoints(wordsOf(printed)) : stated;
  const shut = words.includes("closed") || words.includes("locked");
  if (direction === undefined || another !== undefined || !(shut || words.includes("open"))) return null;
  // Some games print a door's looks, and call it by its direction in commands.
  const door = [...names].find((name) => name.endsWith(` ${direction}`) && /\bdoor\b/.test(name)) ?? printed;
  return door === undefined ? null : { direction, door, shut };
}

/** "To the north you see the hall", or "The hall lies to the north". */
const SIGHT =
  /^\s*(?:(?:to the )?(?<before>\w+),? (?:you see|is|lies|leads to) the (?<room>[\w' -]+)|the (?<place>[\w' -]+) (?:is|lies) (?:to the )?(?<after>\w+))\.?\s*$/;

/** The ways out: those that a command takes, and those that the text puts behind a door. */
export function exitsOf(description: string, actions: readonly Action[], names: ReadonlySet<string>): Exit[] {
  const exits = new Map<string, Exit>();
  for (const action of actions.filter((one) => isMove(one) || isTrip(one))) {
    const direction = action.args[0] ?? "";
    exits.set(direction, { direction, command: action.command, door: null });
  }
  for (const sentence of sentencesOf(description)) {
    const found = /north|south|east|west/i.test(sentence) && doorIn(sentence, names);
    if (!found) {
      const sight = SIGHT.exec(sentence.toLowerCase())?.groups;
      const exit = exits.get(sight?.before ?? sight?.after ?? "");
      if (exit) exits.set(exit.direction, { ...exit, to: sight?.room ?? sight?.place ?? "" });
      continue;
    }
    const { direction, door, shut } = found;
    exits.set(direction, { direction, door, command: shut ? null : (exits.get(direction)?.command ?? null) });
  }
  return [...exits.values()];
}
