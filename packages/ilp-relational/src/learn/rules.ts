import { atom, compare, holds, type Literal, not, type Rule, type Term, variable } from "@explorer/core";
import { formatLiteral } from "@explorer/logic";
import { type Database, EQUALS, type Relation, remember } from "../engine/database.js";
import { ANY, type Condition } from "../engine/join.js";
import { range } from "../engine/tuples.js";
import type { Clause } from "./clauses.js";

const nameOf = (place: number): Term => variable(place < 26 ? String.fromCharCode(65 + place) : `V${place}`);

/** Writes a body out. `head` lists the variables of its head, whose terms come back with it. */
function write(
  body: readonly Condition[],
  head: readonly number[],
  arity: number,
  { constants }: Database,
): { args: Term[]; literals: Literal[] } {
  const constantOf = ({ rows }: Relation): Term => constants[rows.data[0] as number] as Term;
  const naming = body.filter(({ relation, negated }) => relation.name === EQUALS && !negated);
  const terms = new Map(naming.map(({ relation, args }) => [args[0] as number, constantOf(relation)]));
  // Prolog needs the variables of a negation bound before it.
  const rest = body
    .filter((condition) => !naming.includes(condition))
    .sort((one, other) => Number(one.negated) - Number(other.negated));
  const uses = [...head, ...rest.flatMap(({ args }) => args)];
  let next = arity;
  const termOf = (arg: number): Term =>
    remember(terms, arg, () => {
      if (arg !== ANY && arg < arity) return nameOf(arg);
      return arg === ANY || uses.indexOf(arg) === uses.lastIndexOf(arg) ? variable("_") : nameOf(next++);
    });
  const literals = rest.map(({ relation, args, negated }) => {
    const own = args.map(termOf);
    if (relation.name === EQUALS) return compare(own[0] as Term, "!=", own[1] ?? constantOf(relation));
    return (negated ? not : holds)(atom(relation.name, ...own));
  });
  return { args: head.map(termOf), literals };
}

/** The rules for the goal, then those for their exceptions: `ab1`, `ab2` and so on. */
export function rulesOf(clauses: readonly Clause[], goal: Relation, database: Database): Rule[] {
  const { arity } = goal;
  const taken = new Set([...database.relations.values()].map(({ name }) => name));
  const helpers = new Map<string, string>();
  const helperRules: Rule[] = [];
  const rules = clauses.map(({ body, exceptions }): Rule => {
    const { args, literals } = write(body, range(arity), arity, database);
    // Exceptions about the same variables share a predicate.
    const groups = new Map<string, { head: number[]; bodies: ReturnType<typeof write>[] }>();
    for (const exception of exceptions) {
      const head = range(arity).filter((place) =>
        exception.body.some((condition) => condition.args.includes(place)),
      );
      remember(groups, head.join(), () => ({ head, bodies: [] })).bodies.push(
        write(exception.body, head, arity, database),
      );
    }
    const links = [...groups.values()].map(({ head, bodies }) => {
      const key = JSON.stringify(
        bodies.map((written) => [written.args, written.literals.map(formatLiteral)]),
      );
      const name = remember(helpers, key, () => {
        let number = 1;
        while (taken.has(`ab${number}`)) number++;
        taken.add(`ab${number}`);
        helperRules.push(
          ...bodies.map((written) => ({
            head: atom(`ab${number}`, ...written.args),
            body: written.literals,
          })),
        );
        return `ab${number}`;
      });
      return not(atom(name, ...head.map((place) => args[place] as Term)));
    });
    return { head: atom(goal.name, ...args), body: [...literals, ...links] };
  });
  return [...rules, ...helperRules];
}
