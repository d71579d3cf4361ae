import { atom, compare, holds, type Literal, not, type Rule, type Term, variable } from "@explorer/core";
import { formatLiteral } from "@explorer/logic";
import {
  Comparison,
  type Database,
  EQUALS,
  numericTerm,
  type Relation,
  remember,
  Selection,
} from "../engine/database.js";
import { ANY, type Condition, isBinding } from "../engine/join.js";
import { range } from "../engine/tuples.js";
import type { Clause } from "./clauses.js";

const nameOf = (place: number): Term => variable(place < 26 ? String.fromCharCode(65 + place) : `V${place}`);

/** Writes clauses as rules. The exceptions `ab1`, `ab2` and so on have one meaning in all that it writes. */
export class RuleWriter {
  private readonly head: readonly number[];
  private readonly taken: Set<string>;
  private readonly helpers = new Map<string, readonly Rule[]>();

  constructor(
    private readonly goal: Relation,
    private readonly database: Database,
  ) {
    this.head = range(goal.arity).slice(Number(goal.situated));
    this.taken = new Set(database.relations.map(({ name }) => name));
  }

  /** The rules for the goal, then those for their exceptions. */
  rulesOf(clauses: readonly Clause[]): Rule[] {
    const needed = new Set<Rule>();
    const rules = clauses.map(({ body, exceptions }): Rule => {
      const { args, literals } = this.write(body, this.head);
      // Exceptions about the same variables share a predicate.
      const groups = new Map<string, { head: number[]; own: Clause[] }>();
      for (const exception of exceptions) {
        const head = this.head.filter((place) => exception.body.some(({ args }) => args.includes(place)));
        remember(groups, head.join(), () => ({ head, own: [] })).own.push(exception);
      }
      const links = [...groups.values()].map(({ head, own }) => {
        const helper = this.helper(own.map((exception) => this.write(exception.body, head)));
        for (const rule of helper) needed.add(rule);
        const terms = head.map((place) => args[this.head.indexOf(place)] as Term);
        return not(atom((helper[0] as Rule).head.predicate, ...terms));
      });
      return { head: atom(this.goal.name, ...args), body: [...literals, ...links] };
    });
    return [...rules, ...needed];
  }

  private helper(bodies: readonly { args: Term[]; literals: Literal[] }[]): readonly Rule[] {
    const key = JSON.stringify(bodies.map(({ args, literals }) => [args, literals.map(formatLiteral)]));
    return remember(this.helpers, key, () => {
      let number = 1;
      while (this.taken.has(`ab${number}`)) number++;
      this.taken.add(`ab${number}`);
      return bodies.map(({ args, literals }) => ({ head: atom(`ab${number}`, ...args), body: literals }));
    });
  }

  /** Writes a body out. `head` lists the variables of its head, whose terms come back with it. */
  private write(body: readonly Condition[], head: readonly number[]): { args: Term[]; literals: Literal[] } {
    const { constants } = this.database;
    const constantOf = ({ rows }: Relation): Term => constants[rows.data[0] as number] as Term;
    const naming = body.filter(({ relation, negated }) => relation.name === EQUALS && !negated);
    const terms = new Map(naming.map(({ relation, args }) => [args[0] as number, constantOf(relation)]));
    // Prolog needs the variables of a negation or a comparison bound before it.
    const rest = body
      .filter((condition) => !naming.includes(condition))
      .sort((one, other) => Number(isBinding(other)) - Number(isBinding(one)));
    const uses = [...head, ...rest.flatMap(({ args }) => args)];
    let next = this.head.length;
    const termOf = (arg: number): Term =>
      remember(terms, arg, () => {
        if (this.head.includes(arg)) return nameOf(this.head.indexOf(arg));
        return arg === ANY || uses.indexOf(arg) === uses.lastIndexOf(arg) ? variable("_") : nameOf(next++);
      });
    const literals = rest.map(({ relation, args, negated }) => {
      const own = args.slice(Number(relation.situated)).map(termOf);
      if (relation instanceof Comparison)
        return compare(own[0] as Term, relation.operator, own[1] ?? numericTerm(relation.limit as number));
      if (relation.name === EQUALS) return compare(own[0] as Term, "!=", own[1] ?? constantOf(relation));
      if (relation instanceof Selection)
        own.splice(relation.column - Number(relation.situated), 0, constants[relation.constant] as Term);
      return (negated ? not : holds)(atom(relation.name, ...own));
    });
    return { args: head.map(termOf), literals };
  }
}
