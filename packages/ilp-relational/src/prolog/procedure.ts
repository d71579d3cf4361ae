import { remember } from "../engine/database.js";
import { Parser, type Statement } from "./parser.js";
import { argsOf, resolve, signatureOf, type Value } from "./values.js";

const isRule = (term: Value): boolean =>
  term.kind === "function" && term.name === ":-" && term.args.length === 2;
export const headOf = ({ term }: Statement): Value => (isRule(term) ? (argsOf(term)[0] as Value) : term);
export const bodyOf = ({ term }: Statement): Value | undefined =>
  isRule(term) ? argsOf(term)[1] : undefined;

/** Equal terms have equal keys, and a variable has none. */
const keyOf = (value: Value): string | number | undefined =>
  value.kind === "variable"
    ? undefined
    : value.kind === "symbol" || value.kind === "function"
      ? value.name
      : value.value;

type Index = Map<string | number | undefined, Statement[]>;

/** The clauses of one predicate, indexed by whichever arguments its calls bind. */
export class Procedure {
  readonly clauses: Statement[] = [];
  /** Whether all are ground facts. */
  plain = true;
  private readonly indexes = new Map<number, Index>();

  add(clause: Statement): void {
    this.clauses.push(clause);
    this.plain &&= clause.variables === 0 && !isRule(clause.term);
    if (this.indexes.size > 0) for (const [place, index] of this.indexes) enter(index, place, clause);
  }

  /** In their order, some clauses that include all whose heads fit. */
  matching(args: readonly Value[]): readonly Statement[] {
    let fewest = this.clauses;
    for (let place = 0; place < args.length && fewest.length > 4; place++) {
      const key = keyOf(resolve(args[place] as Value));
      if (key === undefined) continue;
      const index = remember(this.indexes, place, () => {
        const own: Index = new Map();
        for (const clause of this.clauses) enter(own, place, clause);
        return own;
      });
      const own = index.has(undefined) ? fewest : (index.get(key) ?? []);
      if (own.length < fewest.length) fewest = own;
    }
    return fewest;
  }

  /** The goals of its bodies. One is `monotone` unless a negation, a condition or a cut can make more answers mean fewer. */
  calls(
    clauses: readonly Statement[] = this.plain ? [] : this.clauses,
  ): { signature: string; monotone: boolean }[] {
    const within = (goal: Value, monotone: boolean): { signature: string; monotone: boolean }[] => {
      const signature = signatureOf(goal);
      if (signature === ",/2" || signature === ";/2")
        return argsOf(goal).flatMap((arg) => within(arg, monotone));
      const inner = /^(->|\\\+|not ?|findall|forall|once|call)\//.test(signature) ? argsOf(goal) : [];
      return [{ signature, monotone }, ...inner.flatMap((arg) => within(arg, false))];
    };
    return clauses.flatMap((clause) => {
      const body = bodyOf(clause);
      return body ? within(body, true) : [];
    });
  }
}

/** The predicates that a text of clauses defines, by their signatures. */
export function proceduresOf(text: string, file = ""): Map<string, Procedure> {
  const procedures = new Map<string, Procedure>();
  for (const clause of new Parser(text, file))
    remember(procedures, signatureOf(headOf(clause)), () => new Procedure()).add(clause);
  return procedures;
}

function enter(index: Index, place: number, clause: Statement): void {
  remember(index, keyOf(argsOf(headOf(clause))[place] as Value), () => []).push(clause);
}
