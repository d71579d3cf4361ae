import { canBeVerb, DETERMINERS, isPreposition, isUsuallyVerb } from "./english.js";
import { references, wordsBefore } from "./noun-phrases.js";

/** A thing that a list names, with the verb of its line if that line is an instruction. */
export interface ListEntry {
  readonly name: string;
  readonly verb: string | null;
}

const BULLET = /^\s*(?:[-*•]|\d+[.)])?\s*/;

/** Splits a text into lists (the lines under one that ends in a colon, up to a blank line) and the other lines. */
function splitLists(text: string): { lists: string[][]; prose: string[] } {
  const lists: string[][] = [];
  const prose: string[] = [];
  let list: string[] | null = null;
  for (const line of text.split("\n").map((raw) => raw.replace(BULLET, "").trim())) {
    if (line.endsWith(":")) {
      list = [];
      lists.push(list);
    } else if (line === "") list = null;
    else (list ?? prose).push(line);
  }
  return { lists, prose };
}

/** "verb the thing", up to a preposition that starts a phrase of its own. */
function instructionOf(words: readonly string[]): ListEntry | null {
  const lower = words.map((word) => word.toLowerCase());
  const determiner = lower.findIndex((word) => DETERMINERS.has(word));
  const direct =
    determiner === 1 || (determiner === 2 && isPreposition(lower[1] ?? "") && canBeVerb(lower[0] ?? ""));
  if (!direct || determiner === words.length - 1) return null;
  const end = lower.findIndex(
    (word, at) => at > determiner + 1 && isPreposition(word) && DETERMINERS.has(lower[at + 1] ?? ""),
  );
  return {
    verb: lower.slice(0, determiner).join(" "),
    name: words.slice(determiner + 1, end < 0 ? undefined : end).join(" "),
  };
}

/** Reads the lists of a text, and returns the rest as prose. A line that is a whole command names nothing. */
export function readLists(
  text: string,
  templates: readonly string[],
): { entries: ListEntry[]; prose: string } {
  const { lists, prose } = splitLists(text);
  const entries = lists.flatMap((lines) => {
    const split = lines
      .filter((line) => !templates.includes(line))
      .map((line) => line.replace(/[.,;]$/, "").split(/\s+/));
    const instructions = split.flatMap((words) => instructionOf(words) ?? []);
    if (instructions.length > 0) return instructions;
    // A word that can be a verb may start a name, so a list is one of steps only if every line reads that way.
    if (split.every(([first = "", ...rest]) => rest.length > 0 && isUsuallyVerb(first.toLowerCase())))
      return [];
    return split.map((words): ListEntry => {
      const hasDeterminer = words.length > 1 && DETERMINERS.has(words[0]?.toLowerCase() ?? "");
      return { name: words.slice(hasDeterminer ? 1 : 0).join(" "), verb: null };
    });
  });
  return { entries: entries.filter(({ name }) => name !== ""), prose: prose.join("\n") };
}

/** Words after which a verb is an order rather than a report. */
const ORDER_LEADS = new Set(["to", "then", "first", "next", "finally", "please", "now", "should", "must"]);

const PARTICLES = new Set(["up", "down", "off", "out", "away"]);

/** The verbs with which prose orders something done to a thing. Both texts are in lower case. */
export function ordersAbout(prose: string, name: string): string[] {
  return references(prose, name).flatMap((at) => {
    const [determiner = "", ...before] = wordsBefore(prose, at).reverse();
    const particle = PARTICLES.has(before[0] ?? "") ? ` ${before.shift()}` : "";
    const [verb, lead] = before;
    const ordered = lead === undefined || ORDER_LEADS.has(lead);
    return DETERMINERS.has(determiner) && ordered && verb !== undefined && canBeVerb(verb)
      ? [verb + particle]
      : [];
  });
}
