import {
  type Atom,
  formatTerm,
  InputError,
  type Rule,
  type Term,
  termsOf,
  variablesOf,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type Database, type Relation, remember } from "./database.js";
import { cycleOf, reachable } from "./graph.js";
import { ANY, bind, type Condition, type Derivation, plan, saturate, solve, valuesFor } from "./join.js";
import type { Meter } from "./meter.js";

type Test = (data: Int32Array, base: number) => boolean;

/** Learned rules over a database. It answers for given rows where it can, since a rule may hold of very many. */
export class Program {
  private readonly rules = new Map<Relation, Derivation[]>();
  private readonly complete = new Map<Relation, Relation>();
  private readonly tested = (head: Relation): Relation[] =>
    (this.rules.get(head) ?? []).flatMap(({ body }) => body.map(({ relation }) => relation));

  /** Every constant that will be asked about must already be in the database. */
  constructor(
    database: Database,
    rules: readonly Rule[],
    private readonly meter: Meter,
  ) {
    // The identity must hold of the constants in all rules.
    for (const term of rules.flatMap(termsOf)) if (term.kind !== "variable") database.numberOf(term);
    for (const rule of rules) {
      const derivation = compile(rule, database);
      remember(this.rules, derivation.head.relation, () => []).push(derivation);
    }
    for (const [head, own] of this.rules) {
      const negated = own.flatMap(({ body }) => body).filter(({ negated }) => negated);
      if (negated.some(({ relation }) => reachable(relation, this.tested).has(head))) {
        throw new InputError(
          `${head.name}/${head.arity} depends on its own negation.`,
          "Use stratified rules.",
        );
      }
    }
  }

  /** Whether the relation holds of a row. */
  test(relation: Relation): Test {
    const has =
      ({ rows }: Relation): Test =>
      (data, base) =>
        rows.find(data, base, rows.columns) >= 0;
    if (cycleOf(relation, this.tested).length > 0) return has(this.derive(relation));
    const tests = [has(relation), ...(this.rules.get(relation) ?? []).map((rule) => this.testOf(rule))];
    return (data, base) => tests.some((test) => test(data, base));
  }

  private testOf({ head, body }: Derivation): Test {
    const isException = ({ relation, args, negated }: Condition): boolean =>
      negated && this.rules.has(relation) && !args.includes(ANY);
    const exceptions = body.filter(isException).map(({ relation, args }) => {
      const [test, row] = [this.test(relation), new Int32Array(args.length)];
      return (): boolean => {
        for (let place = 0; place < args.length; place++)
          row[place] = values[args[place] as number] as number;
        return test(row, 0);
      };
    });
    const joined = body.filter((condition) => !isException(condition));
    const read = body.filter(isException).flatMap(({ args }) => args);
    const steps = plan(
      joined.map((condition) => ({ ...condition, relation: this.derive(condition.relation) })),
      head.args,
      read,
    );
    const values = valuesFor([head, ...body]);
    const accept = (): boolean => !exceptions.some((applies) => applies());
    return (data, base) => bind(head.args, data, base, values) && solve(steps, values, this.meter, accept);
  }

  /** All rows of a relation, with those that rules add. */
  private derive(relation: Relation): Relation {
    if (!this.rules.has(relation)) return relation;
    if (!this.complete.has(relation)) {
      const group = new Set([relation, ...cycleOf(relation, this.tested)]);
      for (const member of group) this.complete.set(member, member.copy());
      const resolve = (condition: Condition): Condition => ({
        ...condition,
        relation: this.derive(condition.relation),
      });
      const rules = [...group].flatMap((member) => this.rules.get(member) ?? []);
      saturate(
        rules.map(({ head, body }) => ({ head: resolve(head), body: body.map(resolve) })),
        this.meter,
      );
    }
    return this.complete.get(relation) as Relation;
  }
}

function compile(rule: Rule, database: Database): Derivation {
  const refuse = (what: string): InputError =>
    new InputError(`${formatRule(rule)} has ${what}.`, "Use variables and constants in learned rules.");
  const variables = new Map<string, number>();
  const body: Condition[] = [];
  const variableOf = (term: Term): number => {
    if (term.kind === "variable" && term.name === "_") return ANY;
    return remember(variables, formatTerm(term), () => {
      if (term.kind === "variable") return variables.size;
      if (variablesOf([term]).length > 0) throw refuse("a variable inside a term");
      body.push({ relation: database.only(database.numberOf(term)), args: [variables.size], negated: false });
      return variables.size;
    });
  };
  const conditionOf = ({ predicate, args }: Atom, negated: boolean): Condition => ({
    relation: database.relation(predicate, args.length),
    args: args.map(variableOf),
    negated,
  });
  const head = conditionOf(rule.head, false);
  for (const literal of rule.body) {
    if (literal.kind === "atom") {
      body.push(conditionOf(literal.atom, literal.negated));
    } else if (literal.operator === "=" || literal.operator === "!=") {
      const args = [literal.left, literal.right].map(variableOf);
      body.push({ relation: database.identity(), args, negated: literal.operator === "!=" });
    } else {
      const args = [literal.left, literal.right].map(variableOf);
      body.push({ relation: database.comparison(literal.operator), args, negated: false });
    }
  }
  return { head, body };
}
