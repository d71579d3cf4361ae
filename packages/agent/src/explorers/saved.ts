import { type Json, parseInput } from "@explorer/core";
import { z } from "zod";
import { type Experience, unseen } from "../study/experience.js";
import { textProgressSchema, type VerbRecord } from "../study/text-progress.js";

export const VERSION = 3;

const counts = z.record(z.string(), z.number());

const savedSchema = z.discriminatedUnion("version", [
  textProgressSchema
    .pick({ verbs: true, plans: true, tallies: true, goals: true })
    .extend({ version: z.literal(VERSION) }),
  z.object({ version: z.literal(2), census: z.array(z.tuple([z.string(), z.object({ counts })])) }),
  z.object({ version: z.literal(1), tallies: z.array(z.tuple([z.string(), z.array(z.number())])) }),
]);

/** What version 2 counted of a verb, under today's names. */
function recordOf(counted: Record<string, number>): VerbRecord {
  const of = (name: string): number => Math.round(counted[name] ?? 0);
  return {
    ...unseen(),
    ...{
      tries: Math.max(of("tried"), of("paid") + of("needed") > 0 ? 0 : of("offered")),
      changed: of("worked"),
      hurt: of("lose"),
      paid: of("paid"),
      took: of("take"),
    },
    ...{ offers: of("offered"), pairs: of("has2"), held: [of("held1"), of("held2")] },
    plans: of("paid") + of("needed") > 0 ? of("games") : 0,
    answers: of("said") > 1 ? ["", " "] : [],
  };
}

/** The curious explorer's state, as any release has saved it. */
export function readSaved(value: Json): Partial<Experience["saved"]> {
  const saved = parseInput(savedSchema, value, "The curious explorer's state", "Train again.");
  if (saved.version === VERSION) return saved;
  const census: [string, Record<string, number>][] =
    saved.version === 2
      ? saved.census.map(([verb, one]) => [verb, one.counts])
      : saved.tallies
          .filter(([key]) => !key.startsWith("["))
          .map(([verb, [tried = 0, paid = 0, lose = 0]]) => [verb, { tried, paid, lose, games: paid }]);
  const verbs = census.map(([verb, counted]): [string, VerbRecord] => [
    verb.replaceAll(" ", "_"),
    recordOf(counted),
  ]);
  const wins = Math.max(0, ...verbs.map(([, { plans }]) => plans));
  const plan = { steps: [], commands: [], score: 0, won: true };
  const tallies = census.flatMap(([verb, { tried = 0, needed = 0 }]): [string, number][] => [
    [`read\n${verb}`, Math.round(tried)],
    [`told\n${verb}`, Math.round(needed)],
  ]);
  return { verbs, tallies, plans: Array.from({ length: wins }, (_, game) => [game, plan]) };
}
