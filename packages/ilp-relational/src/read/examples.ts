import { existsSync } from "node:fs";
import { InputError, type RelationalTask } from "@explorer/core";
import { refusal, type Statement } from "../prolog/parser.js";
import { argsOf, type Compound, Constants, signatureOf, type Value } from "../prolog/values.js";
import { consult } from "./consult.js";

export type Examples = Pick<RelationalTask, "positives" | "negatives">;

const FORM = "Write examples like pos(f(a,b)). and neg(f(b,a)).";

/** Examples of one predicate: `goal`, or else that of the first. */
export class ExampleSet {
  readonly positives: Compound[] = [];
  readonly negatives: Compound[] = [];

  constructor(public goal?: string) {}

  /** Without `positive`, the statement is a `pos` or `neg` fact. */
  add(statement: Statement, positive?: boolean): void {
    const label = signatureOf(statement.term);
    if (label === ":-/2" || (positive === undefined && label !== "pos/1" && label !== "neg/1"))
      throw refusal(statement, `it is not a ${positive === undefined ? "pos or neg " : ""}fact`, FORM);
    const term = positive === undefined ? (argsOf(statement.term)[0] as Value) : statement.term;
    if (term.kind !== "function") throw refusal(statement, "the example has no arguments", FORM);
    if (statement.variables > 0)
      throw refusal(
        statement,
        "it has a variable",
        "Start a constant with a lower-case letter, or quote it.",
      );
    if (!/^[a-z]\w*$/.test(term.name))
      throw refusal(
        statement,
        "its predicate has no plain name",
        "Name it with the letters a to z, digits and _.",
      );
    this.goal ??= signatureOf(term);
    if (signatureOf(term) !== this.goal)
      throw refusal(statement, `the task is about ${this.goal}`, "Keep to one predicate in a task.");
    ((positive ?? label === "pos/1") ? this.positives : this.negatives).push(term);
  }

  /** Reads a file of `pos` and `neg` facts, or Aleph's pair of files `.f` and `.n`, given either or their stem. */
  read(path: string): this {
    const stem = /\.[fn]$/.test(path) || !existsSync(path) ? path.replace(/\.[fn]$/, "") : undefined;
    const pair = [".f", ".n"]
      .map((ending) => stem + ending)
      .filter((file) => stem !== undefined && existsSync(file));
    for (const file of pair.length > 0 ? pair : [path])
      consult(file, {
        take: (statement, { again }) => {
          if (!again) this.add(statement, pair.length > 0 ? file.endsWith("f") : undefined);
        },
        obey: (directive) => /^(dynamic|multifile)\/1$/.test(signatureOf(directive)),
      });
    if (this.positives.length + this.negatives.length === 0)
      throw new InputError(`${path} holds no examples.`, FORM);
    return this;
  }

  atoms(constants: Constants): Examples {
    const atomOf = ({ name, args }: Compound) => ({
      predicate: name,
      args: args.map((arg) => constants.termOf(arg)),
    });
    return { positives: this.positives.map(atomOf), negatives: this.negatives.map(atomOf) };
  }
}

export const readExamples = (path: string): Examples => new ExampleSet().read(path).atoms(new Constants());
