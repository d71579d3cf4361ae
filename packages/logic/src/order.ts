import { type ComparisonOperator, encodeText, type Term } from "@explorer/core";

const RANK: Record<Term["kind"], number> = { integer: 0, symbol: 1, string: 2, function: 3, variable: 4 };

/** clingo compares UTF-8 bytes, which is not JavaScript's order. */
function compareText(left: string, right: string): number {
  return left === right ? 0 : Buffer.compare(Buffer.from(encodeText(left)), Buffer.from(encodeText(right)));
}

/** clingo's order of ground terms: integers, symbols, strings, then functions by arity, name and arguments. */
function compareTerms(left: Term, right: Term): number {
  if (left === right) return 0;
  if (left.kind === "integer" && right.kind === "integer") return left.value - right.value;
  if (left.kind === "symbol" && right.kind === "symbol") return compareText(left.name, right.name);
  if (left.kind === "string" && right.kind === "string") return compareText(left.value, right.value);
  if (left.kind !== "function" || right.kind !== "function") return RANK[left.kind] - RANK[right.kind];
  let order = left.args.length - right.args.length || compareText(left.name, right.name);
  for (let place = 0; order === 0 && place < left.args.length; place++) {
    order = compareTerms(left.args[place] as Term, right.args[place] as Term);
  }
  return order;
}

export function comparisonHolds(left: Term, operator: ComparisonOperator, right: Term): boolean {
  const order = compareTerms(left, right);
  if (operator === "!=") return order !== 0;
  return operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}
