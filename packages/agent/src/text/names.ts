/** The words of a name, without the number that only tells it from others of its kind. */
export function wordsIn(name: string): string[] {
  const words: string[] = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.length > 1 && /^\d+$/.test(words.at(-1) as string) ? words.slice(0, -1) : words;
}

const nouns = new Map<string, string>();

const JOINTS = ["of", "in", "on", "to"];

/** The head noun of a name: `key` in "brass key 2", in "key of the cellar" and in "key in the box". */
export function nounOf(name: string): string {
  let noun = nouns.get(name);
  if (noun === undefined) {
    const words = wordsIn(name);
    const joint = words.findIndex((word, place) => place > 0 && JOINTS.includes(word));
    noun = words[joint - 1] ?? words.at(-1) ?? name;
    nouns.set(name, noun);
  }
  return noun;
}

/** A name without the number that tells it from others like it. */
export const kindOf = (name: string): string => wordsIn(name).join(" ");

/** Tells of any name whether a text has it as whole words. */
export function namedIn(text: string): (name: string) => boolean {
  const words = ` ${text.toLowerCase()} `.replace(/[\s.,;:!?]+/g, " ");
  return (name) => words.includes(` ${name.toLowerCase()} `);
}

export const isIn = (text: string, name: string): boolean => namedIn(text)(name);

/** Whether a text says that a thing is closed. */
export const isClosedIn = (text: string, name: string): boolean =>
  ["closed", "shut"].some((word) =>
    [`${word} ${name}`, `${name} is ${word}`, `${name}: ${word}`].some((words) => text.includes(words)),
  );

/** Whether an answer is one line that begins by denying something, as "The wall is not edible" does. */
export const isDenial = (answer: string): boolean =>
  !answer.trim().includes("\n") && /^[^.!?]*(n['’]t|\b(not|cannot|already))\b/i.test(answer);

/** Whether an answer tells of a thing, where a refusal would be one line that does not. It may call the thing "it". */
export const isAbout = (answer: string, name: string): boolean =>
  answer.trim().includes("\n") ||
  ((answer.toLowerCase().includes(nounOf(name)) || isIn(answer, "it")) &&
    !/^[^.!?]*\b(no|such)\b/i.test(answer) &&
    !isDenial(answer));

/** Whether an answer is a single sentence with a negation, as "Nothing happens." is. */
export const isRebuff = (answer: string): boolean =>
  !/[.!?\n]\s+\S/.test(answer.trim()) && /n['’]t|\b(no|not|nothing|cannot)\b/i.test(answer);
