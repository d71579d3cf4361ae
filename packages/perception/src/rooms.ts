import type { Action, Exit } from "@explorer/core";
import { isMove } from "./commands.js";
import { DIRECTIONS, isPreposition, sentencesOf, wordsOf } from "./english.js";
import { mentionsOf } from "./noun-phrases.js";

/** A room is known by its title or, without one, by the place that its first sentence ends with. */
export function roomOf(description: string): string {
  const line = description.trimStart().split("\n", 1)[0]?.trim() ?? "";
  const isTitle = !/[.!?]$/.test(line);
  const words = wordsOf(isTitle ? line : (sentencesOf(line)[0] ?? ""));
  const article = isTitle
    ? -1
    : words.findIndex((word, at) => /^(the|an?)$/.test(word) && isPreposition(words[at - 1] ?? ""));
  return words.slice(article + 1).join(" ");
}

/** The ways out: those that a command takes, and those that the text puts behind a door. */
export function exitsOf(description: string, actions: readonly Action[], names: ReadonlySet<string>): Exit[] {
  const exits = new Map<string, Exit>();
  for (const action of actions.filter(isMove)) {
    const direction = action.args[0] ?? "";
    exits.set(direction, { direction, command: action.command, door: null });
  }
  for (const sentence of sentencesOf(description)) {
    if (!/north|south|east|west/i.test(sentence)) continue;
    const words = wordsOf(sentence);
    const directions = words.filter((word) => DIRECTIONS.has(word) && !isPreposition(word));
    const [direction] = directions;
    if (direction === undefined || directions.length > 1) continue;
    const door =
      [...names].find((name) => name.endsWith(` ${direction}`)) ??
      mentionsOf(sentence, names).keys().next().value;
    const shut = words.includes("closed") || words.includes("locked");
    if (door === undefined || !(shut || words.includes("open"))) continue;
    exits.set(direction, { direction, door, command: shut ? null : (exits.get(direction)?.command ?? null) });
  }
  return [...exits.values()];
}
