import { fault, unsupported } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";
import { type Expression, listOf, show, wordOf } from "./expression.js";
import { type Atom, and, type Effect, type Formula, not, or, TRUE, type Typed } from "./formula.js";

const COMPARISONS = new Set(["<", ">", "<=", ">="]);
const ASSIGNMENTS = new Set(["increase", "decrease", "assign", "scale-up", "scale-down"]);
const BEYOND_ADL = new Set(["preference", "probabilistic", "oneof", "always", "sometime", "at", "over"]);

/** Reads `a b - type c`, where a name with no type is an `object`. */
export function readTypedList(items: readonly Expression[], where: string): Typed[] {
  const typed: Typed[] = [];
  let waiting: string[] = [];
  const settle = (type: string): void => {
    for (const name of waiting) typed.push({ name, type });
    waiting = [];
  };
  for (let at = 0; at < items.length; at++) {
    if (items[at] !== "-") {
      waiting.push(wordOf(items[at], where));
      continue;
    }
    const type = items[++at];
    if (type?.[0] === "either") throw unsupported(where, `the union of types ${show(type)}`);
    settle(wordOf(type, where));
  }
  settle("object");
  return typed;
}

/** Reads the formulas of one action or goal. `arities` has the declared predicates. */
export class FormulaReader {
  private parts = 0;

  constructor(
    private readonly arities: ReadonlyMap<string, number>,
    private readonly where: string,
  ) {}

  variables(expression: Expression | undefined): Typed[] {
    const variables = readTypedList(listOf(expression, this.where), this.where);
    this.count(variables.length);
    const wrong = variables.find(({ name }) => !name.startsWith("?"));
    if (wrong) throw fault(`${this.where} has the variable "${wrong.name}", which does not start with "?"`);
    return variables;
  }

  condition(expression: Expression | undefined, scope: readonly Typed[]): Formula {
    const list = listOf(expression, this.where);
    const [head, ...rest] = list;
    const read = (part: Expression | undefined) => this.condition(part, scope);
    switch (head) {
      case undefined:
        return TRUE;
      case "and":
        return and(rest.map(read));
      case "or":
        return or(rest.map(read));
      case "not":
        return not(read(this.operands(list, 1)[0]));
      case "imply":
        return or([not(read(this.operands(list, 2)[0])), read(rest[1])]);
      case "exists":
      case "forall": {
        const variables = this.variables(this.operands(list, 2)[0]);
        const part = this.condition(rest[1], [...scope, ...variables]);
        return head === "exists"
          ? { kind: "exists", variables, part }
          : not({ kind: "exists", variables, part: not(part) });
      }
      default:
        return this.atom(list, scope);
    }
  }

  effects(expression: Expression | undefined, scope: readonly Typed[]): Effect[] {
    const list = listOf(expression, this.where);
    const [head, ...rest] = list;
    switch (head) {
      case undefined:
        return [];
      case "and":
        return rest.flatMap((part) => this.effects(part, scope));
      case "forall": {
        const variables = this.variables(this.operands(list, 2)[0]);
        const inner = this.effects(rest[1], [...scope, ...variables]);
        return inner.map((effect) => ({ ...effect, variables: [...variables, ...effect.variables] }));
      }
      case "when": {
        const condition = this.condition(this.operands(list, 2)[0], scope);
        const inner = this.effects(rest[1], scope);
        return inner.map((effect) => ({ ...effect, condition: and([condition, effect.condition]) }));
      }
    }
    // Costs guide a planner, and a player never sees them.
    if (head === "increase" && rest[0]?.[0] === "total-cost") return [];
    const adds = head !== "not";
    const atom = this.atom(adds ? list : listOf(this.operands(list, 1)[0], this.where), scope);
    if (atom.predicate === "=") throw fault(`${this.where} has the equality ${show(list)} as an effect`);
    return [{ variables: [], condition: TRUE, atom, adds }];
  }

  /** Checks an atom against the declarations, and gives its words. */
  words(list: readonly Expression[]): string[] {
    const { where } = this;
    const predicate = wordOf(list[0], where);
    const arity = predicate === "=" ? 2 : this.arities.get(predicate);
    const nested = list.some((item) => typeof item !== "string");
    if (arity !== undefined && list.length === arity + 1 && !nested) return list as string[];
    const shown = show([...list]);
    if (COMPARISONS.has(predicate) || ASSIGNMENTS.has(predicate) || (predicate === "=" && nested)) {
      throw unsupported(where, `the numeric fluent in ${shown}`);
    }
    if (nested && BEYOND_ADL.has(predicate)) throw unsupported(where, `"${predicate}" in ${shown}`);
    if (arity === undefined)
      throw fault(`${where} has ${shown}, but no predicate "${predicate}" is declared`);
    if (nested) throw unsupported(where, `a function as an argument in ${shown}`);
    throw fault(`${where} has ${shown}, but "${predicate}" is declared with ${arity} arguments`);
  }

  private atom(list: readonly Expression[], scope: readonly Typed[]): Atom {
    this.count(1);
    const [predicate, ...words] = this.words(list);
    const terms = words.map((word) => {
      if (!word.startsWith("?")) return word;
      const variable = scope.findLast(({ name }) => name === word);
      if (!variable) throw fault(`${this.where} uses the variable ${word}, which it does not declare`);
      return variable;
    });
    return { kind: "atom", predicate: predicate as string, terms };
  }

  private operands(list: Expression[], wanted: number): Expression[] {
    if (list.length === wanted + 1) return list.slice(1);
    throw fault(
      `${this.where} has ${show(list)}, but "${list[0]}" takes ${wanted === 1 ? "one part" : "two parts"}`,
    );
  }

  private count(parts: number): void {
    this.parts += parts;
    if (this.parts > LIMITS.parts) throw pastLimit(LIMITS.parts, `atoms and variables in ${this.where}`);
  }
}
