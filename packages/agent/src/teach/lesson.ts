import { z } from "zod";
import type { FactTable } from "../state/facts.js";
import { type State, StateReader } from "../state/state.js";

/**
 * `passed` is for a choice that was open and was not taken, of which nothing more is known. A `circular` one is
 * wasteful, and was a step of a loop that the rules went round.
 */
export const label = z.enum(["right", "passed", "wasteful", "circular", "harmful"]);
const texts = z.array(z.string()).readonly();

/** A state with labels for its choices. Plain data, so that it can be saved. */
export const lessonSchema = z.object({
  /** Its place among the games. Logged play has none. */
  game: z.int().optional(),
  facts: texts,
  commands: texts,
  templates: texts,
  labels: z.array(z.tuple([z.string(), label]).readonly()),
  /** What a right choice made false and true. */
  effect: z.object({ gone: texts, come: texts }).optional(),
  /** Whether the labels are certain, because all of the game was seen. */
  isExact: z.boolean(),
});

export type Label = z.output<typeof label>;
export type Lesson = z.output<typeof lessonSchema>;

export interface Labelled extends Pick<Lesson, "labels"> {
  /** Whether the agent gets on by itself there, so that it costs little to have no rule. */
  readonly isOptional?: boolean;
  /** Whether its labels come from rewards alone. A guess then costs as much as no rule, for it keeps an explorer from learning more. */
  readonly isPartial?: boolean;
  /** The choices, all of one verb, that it takes by itself there unless a rule bars them. */
  readonly fallback?: readonly string[];
}

export function lessonOf(
  state: State,
  labels: Lesson["labels"],
  next: State | undefined,
  isExact: boolean,
): Lesson {
  const only = (one: State, other: State): string[] => {
    const others = new Set(other.facts);
    return one.facts.filter((fact) => !others.has(fact)).map(({ text }) => text);
  };
  return {
    facts: state.facts.map(({ text }) => text),
    commands: state.choices.map(({ command }) => command),
    templates: state.templates,
    labels,
    ...(next && { effect: { gone: only(state, next), come: only(next, state) } }),
    isExact,
  };
}

export function stateOf({ facts, commands, templates }: Lesson, table: FactTable): State {
  const view = {
    facts,
    admissibleCommands: commands,
    commandTemplates: templates,
    score: 0,
    won: false,
    lost: false,
  };
  return new StateReader(table).read(view, () => "A saved state");
}
