import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Atom, InputError, type Mode, type RelationalTask, readTextFile } from "@explorer/core";
import { type Background, isGround, PROLOG_COMMENT, readBackground, signatureOf } from "./background.js";
import { readBias } from "./bias.js";
import { ClauseReader } from "./clauses.js";
import { Tokens } from "./tokens.js";

const MAX_BYTES = 64 * 2 ** 20;
const NAMES_LISTED = 8;

export type Examples = Pick<RelationalTask, "positives" | "negatives">;

export interface TaskFolder {
  readonly task: RelationalTask;
  /** `bk.pl` as it was written. The task holds all that follows from it. */
  readonly background: Pick<Background, "facts" | "rules">;
  readonly warnings: readonly string[];
}

const read = (path: string): string => readTextFile(path, "Prolog file", MAX_BYTES);

/** Reads `pos(...)` and `neg(...)` facts about one predicate: `goal`, or else that of the first. */
export function readExamples(path: string, goal?: Mode): Examples {
  const tokens = new Tokens(read(path), path, PROLOG_COMMENT);
  const reader = new ClauseReader(tokens);
  const [positives, negatives]: [Atom[], Atom[]] = [[], []];
  let expected = goal;
  for (let clause = reader.next(); clause; clause = reader.next()) {
    if (clause.kind === "directive") continue;
    const refuse = (
      reason: string,
      remedy = "Write examples like pos(f(a,b)). and neg(f(b,a)).",
    ): InputError =>
      new InputError(
        `${tokens.place(clause.from)}: cannot use ${tokens.excerpt(clause.from, clause.to)}: ${reason}.`,
        remedy,
      );
    if (clause.kind === "unreadable") throw refuse(clause.reason);
    const { head, bodies } = clause;
    const [term] = head.args;
    const list = head.predicate === "pos" ? positives : head.predicate === "neg" ? negatives : null;
    if (!list || head.args.length !== 1 || bodies.length !== 1 || bodies[0]?.length)
      throw refuse("it is not a pos or neg fact");
    if (term?.kind !== "function") throw refuse("the example has no arguments");
    if (!isGround(term))
      throw refuse("it has a variable", "Start a constant with a lower-case letter, or quote it.");
    expected ??= { predicate: term.name, arity: term.args.length };
    if (term.name !== expected.predicate || term.args.length !== expected.arity) {
      throw refuse(
        `the task is about ${expected.predicate}/${expected.arity}`,
        "Keep to one predicate in a task.",
      );
    }
    list.push({ predicate: term.name, args: term.args });
  }
  if (positives.length + negatives.length === 0) {
    throw new InputError(`${path} holds no examples.`, "Write them like pos(f(a,b)). and neg(f(b,a)).");
  }
  return { positives, negatives };
}

/** Reads a folder in Popper's layout: `bk.pl`, `exs.pl` and, if it is there, `bias.pl`. */
export async function readTask(folder: string): Promise<TaskFolder> {
  const [bk, exs, biasFile] = [join(folder, "bk.pl"), join(folder, "exs.pl"), join(folder, "bias.pl")];
  const examples = readExamples(exs);
  const first = (examples.positives[0] ?? examples.negatives[0]) as Atom;
  const signature = signatureOf(first);
  const { facts, rules, model, warnings } = await readBackground(read(bk), bk, signature);
  const declared = existsSync(biasFile) ? await readBias(read(biasFile), biasFile) : undefined;

  const heads = declared?.heads ?? [];
  const head = heads.find(({ predicate, arity }) => `${predicate}/${arity}` === signature);
  if (heads.length > 0 && !head) {
    throw new InputError(
      `${exs} is about ${signature}, which is no head_pred in ${biasFile}.`,
      "Make the two agree.",
    );
  }
  const all = [...warnings, ...(declared?.warnings ?? [])];
  for (const other of heads) {
    if (other !== head)
      all.push(`${biasFile}: ignored head_pred(${other.predicate},${other.arity}), which has no examples.`);
  }
  const goal = head ?? { predicate: first.predicate, arity: first.args.length };
  const unused = new Map((declared?.bias.body ?? []).map(({ predicate }) => [predicate, predicate]));
  unused.delete(goal.predicate);
  for (const { predicate } of model) unused.delete(predicate);
  if (unused.size > 0) {
    const names =
      [...unused.keys()].slice(0, NAMES_LISTED).join(", ") + (unused.size > NAMES_LISTED ? ", ..." : "");
    all.push(`${biasFile} names body predicates that ${bk} never makes true: ${names}.`);
  }
  return {
    task: { goal, facts: model, ...examples, bias: declared?.bias },
    background: { facts, rules },
    warnings: all,
  };
}
