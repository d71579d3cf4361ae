import { type Atom, type Term, textOf } from "@explorer/core";
import { BLANK } from "../state/actions.js";
import { asAtom } from "../state/facts.js";
import {
  FILLS,
  FORMS,
  HEARD_AFTER,
  HELD,
  IN_SIGHT,
  itemsOf,
  LOOSE,
  MOST_SLOTS,
  NOT_THINGS,
  SEEN_AFTER,
  STATES,
  slotIn,
  UNFIT,
  UNPRINTED,
} from "../text/grammar.js";
import { DOES, EFFECTS, NEEDS } from "../text/know-how.js";

interface Part {
  /** How a message names it. */
  readonly name: string;
  fits(term: Term): boolean;
}

const NEED_NAMES = ["held", "near", "fewer_held"];

const VERB: Part = { name: "a verb", fits: ({ kind }) => kind === "symbol" || kind === "string" };
const SLOT: Part = { name: `a number from 1 to ${MOST_SLOTS}`, fits: (term) => slotIn(term) !== undefined };
const LIST: Part = {
  name: 'a list such as "one; two"',
  fits: (term) => term.kind === "string" && term.value.trim() !== "",
};
const EFFECT: Part = {
  name: `one of ${EFFECTS.join(", ")}`,
  fits: (term) => EFFECTS.some((effect) => effect === textOf(term)),
};
const NEED: Part = {
  name: "held(N), near(W) or fewer_held(N)",
  fits: (term) => NEED_NAMES.includes(asAtom(term)?.predicate ?? ""),
};

const SHAPES = new Map<string, readonly Part[]>([
  [DOES, [VERB, EFFECT]],
  [NEEDS, [VERB, NEED]],
  ...[FILLS, SEEN_AFTER, HEARD_AFTER, UNPRINTED].map((name) => [name, [VERB, SLOT, LIST]] as const),
  ...[UNFIT, IN_SIGHT].map((name) => [name, [VERB, LIST]] as const),
  ...[STATES, NOT_THINGS, FORMS].map((name) => [name, [LIST]] as const),
]);

/** The verb that a fact about verbs is about. */
export const verbIn = ({ predicate, args: [first] }: Atom): string | undefined =>
  first && SHAPES.get(predicate)?.[0] === VERB ? textOf(first) : undefined;

/** What is wrong with how a fact about verbs or commands is written, whatever the game. */
export function slipsIn(fact: Atom): string[] {
  const { predicate, args } = fact;
  const shape = SHAPES.get(predicate);
  if (!shape) return [];
  if (args.length !== shape.length || !args.every((term, place) => shape[place]?.fits(term)))
    return [`${predicate} takes ${shape.map(({ name }) => name).join(", and then ")}`];
  return itemsOf(fact).flatMap((item) => {
    if (predicate === FILLS && item.startsWith("anything ") && item !== HELD && item !== LOOSE)
      return `"${item}" is neither "${HELD}" nor "${LOOSE}"`;
    return predicate === FORMS && /[{}]/.test(item.replace(BLANK, "")) ? `"${item}" has a lone brace` : [];
  });
}
