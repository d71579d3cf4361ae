import { remember } from "../engine/database.js";
import { refusal, type Statement } from "../prolog/parser.js";
import { headOf, Procedure } from "../prolog/procedure.js";
import { argsOf, nameOf, signatureOf, type Value } from "../prolog/values.js";
import { itemsOf, type Load, type Reader } from "./consult.js";
import { ExampleSet } from "./examples.js";
import { AlephBias, indicated } from "./modes.js";

/** The clauses, Aleph's directives and the examples that some Prolog files hold. */
export class Source implements Reader {
  readonly procedures = new Map<string, Procedure>();
  readonly aleph = new AlephBias();
  readonly examples = new ExampleSet();
  /** By a sentence that names two files, the predicates whose clauses one took from the other. */
  readonly replaced = new Map<string, string[]>();
  private readonly owners = new Map<string, Load>();
  private readonly multifile = new Set<string>();
  /** The class of the examples in this part of a file for SWI-Prolog's Aleph pack. */
  private positive: boolean | undefined;
  private last: { name: string; arity: number; load: Load; procedure?: Procedure } | undefined;

  take(clause: Statement, load: Load): void {
    if (this.positive !== undefined) {
      if (!load.again) this.examples.add(clause, this.positive);
      return;
    }
    const head = headOf(clause);
    const [name, arity] = [nameOf(head), argsOf(head).length];
    if (!name || name === ",")
      throw refusal(clause, "it defines no predicate", "Start a fact or a rule with a name.");
    if (name !== this.last?.name || arity !== this.last.arity || load !== this.last.load)
      this.last = { name, arity, load, procedure: this.procedureFor(clause, load) };
    this.last.procedure?.add(clause);
  }

  obey(directive: Value, statement: Statement): boolean {
    const [, edge, part] = /^(begin|end)_(bg|in_pos|in_neg)\/0$/.exec(signatureOf(directive)) ?? [];
    if (edge) this.positive = edge === "begin" && part !== "bg" ? part === "in_pos" : undefined;
    const name = nameOf(directive);
    if (name !== "dynamic" && name !== "multifile")
      return edge !== undefined || this.aleph.obey(directive, statement);
    for (const signature of argsOf(directive).flatMap(itemsOf).map(indicated)) {
      remember(this.procedures, signature, () => new Procedure());
      if (name === "multifile") this.multifile.add(signature);
    }
    return true;
  }

  /** As in SWI-Prolog, a predicate belongs to the file that defined it last. Undefined if it already has the clause. */
  private procedureFor(clause: Statement, load: Load): Procedure | undefined {
    const signature = signatureOf(headOf(clause));
    const owner = this.owners.get(signature) ?? load;
    if (owner.path !== load.path && (owner.isModule || load.isModule)) {
      throw refusal(
        clause,
        `${owner.path} defines ${signature} too, and modules are not kept apart`,
        "Rename one of the two predicates.",
      );
    }
    this.owners.set(signature, load);
    if (this.multifile.has(signature)) return load.again ? undefined : this.procedures.get(signature);
    if (owner !== load) this.procedures.set(signature, new Procedure());
    if (owner.path !== load.path)
      remember(this.replaced, `${load.path} replaces the clauses of ${owner.path}`, () => []).push(signature);
    return remember(this.procedures, signature, () => new Procedure());
  }
}
