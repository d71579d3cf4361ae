// Bits of grammar, and the narrators who turn a scene into text.

/** The noun with its indefinite article. */
export const an = (noun) => ("aeiou".includes(noun[0]) ? `an ${noun}` : `a ${noun}`);

/** The text with its first letter in upper case. */
export const upper = (text) => text.replace(/^./, (letter) => letter.toUpperCase());

/** Joins words as in "this, that and the other". */
export function series(words, conjunction = "and") {
  if (words.length <= 2) return words.join(` ${conjunction} `);
  return `${words[0]}, ${series(words.slice(1), conjunction)}`;
}

/** Puts the parts that are not empty on separate lines. */
export const lines = (...parts) => parts.flat().filter(Boolean).join("\n");

/** Runs the parts that are not empty together as one paragraph. */
export const paragraph = (...parts) => parts.flat().filter(Boolean).join(" ");

/**
 * @typedef {object} Scene
 * @property {string} title The name of the room.
 * @property {string[]} details Whole sentences about the room.
 * @property {string[]} sights What is there, with articles.
 * @property {string[]} ways Whatever may follow the word "go".
 */

/** @type {Record<string, {scene(scene: Scene, dice: object): string, load(held: string[]): string}>} */
export const narrators = {
  storyteller: {
    scene: ({ title, details, sights, ways }, dice) =>
      paragraph(
        dice.phrase(`You have come to the ${title}.`, `Around you is the ${title}.`),
        details,
        sights.length &&
          dice.phrase(`A glance shows you ${series(sights)}.`, `Close by you find ${series(sights)}.`),
        ways.length && `You are free to head ${series(ways, "or")}.`,
      ),
    load: (held) => (held.length ? `You are holding ${series(held)}.` : "You are holding nothing at all."),
  },
  parser: {
    scene: ({ title, details, sights, ways }, dice) =>
      lines(
        title.toUpperCase(),
        details,
        sights.map((sight) => dice.phrase(`${upper(sight)} is in view.`, `You spot ${sight}.`)),
        ways.length && `Ways lead ${series(ways)}.`,
      ),
    load: (held) => lines("Your possessions:", held.length ? held.map((one) => `  ${one}`) : "  none"),
  },
  ledger: {
    scene: ({ title, details, sights, ways }) =>
      lines(
        `Place: ${title}`,
        sights.length && `Present: ${sights.join("; ")}`,
        details,
        ways.length && `Routes: ${ways.join("; ")}`,
      ),
    load: (held) => `Held: ${held.length ? held.join("; ") : "nothing"}`,
  },
  outline: {
    scene: ({ title, details, sights, ways }) =>
      lines(
        `You stand in the ${title}.`,
        details,
        sights.length && ["Worth a look:", ...sights.map((sight) => ` * ${sight}`)],
        ways.length && `It is possible to walk ${series(ways, "or")}.`,
      ),
    load: (held) =>
      held.length
        ? lines(
            "On you:",
            held.map((one) => ` * ${one}`),
          )
        : "Nothing is on you.",
  },
  chapter: {
    scene: ({ title, details, sights, ways }) =>
      lines(
        `[ ${upper(title)} ]`,
        paragraph(details, sights.length && `Here you have ${series(sights)}.`),
        ways.length && `(Onward: ${series(ways, "or")}.)`,
      ),
    load: (held) => (held.length ? `Your load comes to ${series(held)}.` : "You are travelling light."),
  },
};
