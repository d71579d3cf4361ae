import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  type Atom,
  createRandom,
  formatAtom,
  InputError,
  messageOf,
  type RelationalTask,
  type Rule,
} from "@explorer/core";
import { range } from "./engine/tuples.js";
import type { Examples } from "./read/examples.js";
import { majorityOf, type Score, scoreRules } from "./score.js";

/** Each fold's examples, classified by the rules that were learned from the others. */
export interface CrossValidation {
  /** Over all examples. */
  readonly accuracy: number;
  /** That of always naming the class that is commoner in the other folds. */
  readonly majority: number;
  readonly folds: readonly { readonly accuracy: number; readonly rules: number; readonly literals: number }[];
}

export const literalsOf = (rules: readonly Rule[]): number =>
  rules.reduce((sum, { body }) => sum + body.length, 0);

/** The folds of a folder: pairs of files `.f` and `.n`, or else files `.pl`. */
export function foldFiles(folder: string): string[] {
  const remedy =
    "Give a number of folds, or a folder with a pair of files .f and .n, or one file like exs.pl, for each.";
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !name.startsWith("."));
  } catch (cause) {
    throw new InputError(`Cannot read the folds in ${folder}: ${messageOf(cause)}.`, remedy, { cause });
  }
  const pairs = new Set(names.filter((name) => /\.[fn]$/.test(name)).map((name) => name.replace(/n$/, "f")));
  const files = pairs.size > 0 ? [...pairs] : names.filter((name) => name.endsWith(".pl"));
  if (files.length < 2) throw new InputError(`${folder} holds fewer than two folds.`, remedy);
  return files
    .sort((one, other) => one.localeCompare(other, "en", { numeric: true }))
    .map((name) => join(folder, name));
}

/** Parts with equal shares of each class. Repeats of an example stay together. */
export function deal({ positives, negatives }: Examples, count: number, seed: number): Examples[] {
  const random = createRandom(seed, "folds");
  const texts = [positives, negatives].flatMap((own) => random.shuffle(own.map(formatAtom).sort()));
  const places = new Map([...new Set(texts)].map((text, place) => [text, place % count]));
  if (!(Number.isInteger(count) && count >= 2 && count <= places.size)) {
    throw new InputError(
      `The ${places.size} examples cannot be split into ${count} folds.`,
      `Give a whole number from 2 to ${Math.max(2, places.size)}.`,
    );
  }
  const part = (atoms: readonly Atom[], fold: number): Atom[] =>
    atoms.filter((one) => places.get(formatAtom(one)) === fold);
  return range(count).map((fold) => ({ positives: part(positives, fold), negatives: part(negatives, fold) }));
}

export async function crossValidate(
  task: RelationalTask,
  parts: readonly Examples[],
  learn: (task: RelationalTask) => Promise<readonly Rule[]>,
): Promise<CrossValidation> {
  const folds: CrossValidation["folds"][number][] = [];
  let [right, guessed, all] = [0, 0, 0];
  for (const held of parts) {
    const asked = new Set(held.positives.concat(held.negatives).map(formatAtom));
    // Folds from files may overlap, and no example may be learned from and then asked.
    const others = (side: keyof Examples): Atom[] =>
      parts.flatMap((part) => part[side]).filter((one) => !asked.has(formatAtom(one)));
    const train = { ...task, positives: others("positives"), negatives: others("negatives") };
    const rules = await learn(train);
    const [{ accuracy }] = scoreRules(rules, task.facts, [held]) as [Score];
    const size = held.positives.length + held.negatives.length;
    [right, guessed, all] = [
      right + Math.round(accuracy * size),
      guessed + Math.round(majorityOf(train, held) * size),
      all + size,
    ];
    folds.push({ accuracy, rules: rules.length, literals: literalsOf(rules) });
  }
  return { accuracy: right / all, majority: guessed / all, folds };
}
