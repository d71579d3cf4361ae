import { excerpt, fault } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";

/** A word, or a list in parentheses. */
export type Expression = string | Expression[];

// A question mark starts a word even with no space before it, as in Fast Downward.
const TOKEN = /[()]|;[^\n\r]*|\??[^\s();?]+|\?/g;

/** Reads one parenthesised expression. PDDL ignores case, so every word is lowered. */
export function readExpression(text: string, where: string): Expression[] {
  const top: Expression[] = [];
  const outer: Expression[][] = [];
  let list = top;
  for (const token of text.toLowerCase().match(TOKEN) ?? []) {
    if (token === "(") {
      if (outer.push(list) > LIMITS.depth) throw pastLimit(LIMITS.depth, "nested parentheses");
      const inner: Expression[] = [];
      list.push(inner);
      list = inner;
    } else if (token === ")") {
      const closed = outer.pop();
      if (!closed) throw fault(`${where} has a ")" too many`);
      list = closed;
    } else if (token[0] !== ";") list.push(token);
  }
  if (outer.length > 0) throw fault(`${where} lacks a ")" to close ${show(list)}`);
  const [first, second] = top;
  if (!Array.isArray(first) || first[0] !== "define") throw fault(`${where} does not start with "(define"`);
  if (second !== undefined) throw fault(`${where} goes on after its last ")", with ${show(second)}`);
  return first;
}

/** The start of an expression, for a message. */
export function show(expression: Expression | undefined): string {
  const write = (part: Expression): string =>
    typeof part === "string" ? part : `(${part.slice(0, 8).map(write).join(" ")})`;
  return expression === undefined ? "nothing" : `"${excerpt(write(expression))}"`;
}

export function listOf(expression: Expression | undefined, where: string): Expression[] {
  if (Array.isArray(expression)) return expression;
  throw fault(`${where} has ${show(expression)} where a list in parentheses belongs`);
}

export function wordOf(expression: Expression | undefined, where: string): string {
  if (typeof expression === "string") return expression;
  throw fault(`${where} has ${show(expression)} where a name belongs`);
}
