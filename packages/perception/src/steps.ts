import type { Step } from "@explorer/core";
import type { Draft, Group } from "./draft.js";
import { singularOf } from "./english.js";
import type { Phrase } from "./phrases.js";
import type { Referents } from "./referents.js";

/** Between two phrases, these put one after the other. */
const SEQUENCING = /^(before|after|followed|follows|precedes)$/;
const REVERSING = /^(after|follows)$/;
const COUNTING = /^(first|next|then|last|lastly|finally|begins?|starts?|ends?)$/;

/** The clause cut where it puts things in order, with the pieces in that order. */
function piecesOf({ groups }: Draft): Group[][] {
  const pieces: Group[][] = [];
  let current: Group[] = [];
  for (const group of groups) {
    const word = group.lead.find((one) => SEQUENCING.test(one));
    if (pieces.length === 0 || word !== undefined) {
      current = [];
      pieces.splice(word !== undefined && REVERSING.test(word) ? -1 : pieces.length, 0, current);
    }
    current.push(group);
  }
  return pieces;
}

/**
 * The steps that a text can be read as: a clause each, and one for each item of a list. A clause that speaks of
 * nothing known is mostly chatter, so it counts only where it stands among steps like it.
 */
export function stepsOf(drafts: readonly Draft[], known: Referents): Step[] {
  const ordered = [...drafts];
  drafts.forEach(({ groups, sentence }, at) => {
    const next = drafts[at + 1];
    if (groups[0]?.lead[0] === "before" && next?.sentence === sentence)
      ordered.splice(at, 2, next, drafts[at] as Draft);
  });
  return ordered.flatMap((draft, at) => {
    const pieces = piecesOf(draft);
    const inSequence =
      pieces.length > 1 ||
      [draft, ordered[at + 1]].some((one) => one?.groups[0]?.lead.includes("followed")) ||
      draft.after === "then" ||
      ordered[at + 1]?.after === "then" ||
      draft.words.some((word) => COUNTING.test(word));
    const counts = (phrase: Phrase, list: Group): boolean =>
      phrase.referents.length > 0 ||
      (phrase.definite && (inSequence || list.phrases.length > 1)) ||
      (phrase.words.length > 1 && known.described(singularOf(phrase.words.at(-1) ?? ""), []).length > 0);
    return pieces.flatMap((groups) => {
      const list = groups.find(({ phrases }) => phrases.length > 1) ?? (groups[0] as Group);
      return list.phrases.flatMap((item): Step[] => {
        const mentions = groups.flatMap((group) =>
          (group === list ? [item] : group.phrases)
            .filter((phrase) => counts(phrase, group))
            .map(({ name, referents, count, adjectives }) => ({
              name,
              referents,
              count,
              lead: [...group.lead, ...adjectives],
            })),
        );
        const found = mentions.filter(({ referents }) => referents.length > 0);
        const { sentence, words } = draft;
        return mentions.length === 0
          ? []
          : [{ sentence, words, mentions: found.length > 0 ? found : mentions }];
      });
    });
  });
}
