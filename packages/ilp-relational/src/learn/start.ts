import { type Atom, formatTerm, type Literal, type Rule, type Term, variablesOf } from "@explorer/core";
import { Comparison, numericValue, type Relation, remember } from "../engine/database.js";
import { ANY, type Condition } from "../engine/join.js";
import { range } from "../engine/tuples.js";
import { type Clause, type ClauseFinder, withExceptions } from "./clauses.js";
import type { Target } from "./examples.js";
import type { Language } from "./language.js";

/** The clauses that some rules stand for, as far as the language has them. Recursive ones are found anew. */
export function clausesOf(
  rules: readonly Rule[],
  goal: Relation,
  language: Language,
  finder: ClauseFinder,
  target: Target,
): Clause[] {
  const { database, predicates } = language;
  const allowed = ({ relation, negated }: Condition): boolean =>
    relation instanceof Comparison ||
    predicates.some((own) => own.relation === relation && (negated ? own.negatable : own.plain));
  const helpers = (literal: Literal): Rule[] =>
    literal.kind === "atom" && literal.negated && literal.atom.predicate !== goal.name
      ? rules.filter(({ head }) => head.predicate === literal.atom.predicate)
      : [];

  /** `places` are the goal's variables that the arguments of the head stand for. */
  function read({ head, body }: Rule, places: readonly number[], exception: boolean): Clause | null {
    const variables = new Map<string, number>();
    const conditions: Condition[] = [];
    let next = goal.arity;
    const naming = (term: Term, place: number, negated = false): Condition => ({
      relation: database.only(database.numberOf(term)),
      args: [place],
      negated,
    });
    const placeOf = (term: Term): number => {
      if (term.kind === "variable")
        return term.name === "_" ? ANY : remember(variables, term.name, () => next++);
      conditions.push(naming(term, next));
      return next++;
    };
    const conditionOf = ({ predicate, args }: Atom, negated: boolean): Condition => {
      let relation = database.relation(predicate, args.length);
      const first = relation.situated ? [0] : [];
      const named = args.findIndex(({ kind }) => kind !== "variable");
      if (named >= 0)
        relation = database.selection(relation, first.length + named, database.numberOf(args[named] as Term));
      return { relation, args: [...first, ...args.filter((_, at) => at !== named).map(placeOf)], negated };
    };
    const names = variablesOf(head.args).filter((name) => name !== "_");
    if (head.args.length !== places.length || new Set(names).size < names.length) return null;
    for (const [at, term] of head.args.entries()) {
      if (term.kind === "variable") variables.set(term.name, places[at] as number);
      else conditions.push(naming(term, places[at] as number));
    }
    const exceptions: Clause[] = [];
    for (const literal of body) {
      if (literal.kind === "comparison") {
        const { left, operator, right } = literal;
        const [one, pair] = [placeOf(left), right.kind === "variable"];
        const args = pair ? [one, placeOf(right)] : [one];
        const negated = operator === "!=";
        if (operator === "=" || negated)
          conditions.push(
            pair ? { relation: database.identity(), args, negated } : naming(right, one, negated),
          );
        else
          conditions.push({
            relation: database.comparison(operator, pair ? undefined : numericValue(right)),
            args,
            negated,
          });
      } else if (helpers(literal).length > 0 && !exception) {
        const own = literal.atom.args.map(
          (term) => places[head.args.findIndex((arg) => isSame(arg, term))] ?? ANY,
        );
        if (own.includes(ANY)) return null;
        exceptions.push(...helpers(literal).flatMap((rule) => read(rule, own, true) ?? []));
      } else {
        conditions.push(conditionOf(literal.atom, literal.negated));
      }
    }
    const fits =
      conditions.every(allowed) && conditions.length <= language.maxBody && next <= language.maxVariables;
    const ordered = fits && finder.connect(conditions);
    const clause =
      ordered &&
      finder.close(
        ordered,
        exception ? { want: target.avoid, avoid: target.want } : target,
        exception,
        false,
      );
    return clause ? withExceptions(clause, language.negation ? exceptions : []) : null;
  }

  const places = range(goal.arity).slice(Number(goal.situated));
  return rules.flatMap((rule) => (rule.head.predicate === goal.name && read(rule, places, false)) || []);
}

const isSame = (one: Term, other: Term): boolean => formatTerm(one) === formatTerm(other);
