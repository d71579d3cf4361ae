import { formatAtom, formatTerm, type Literal, type Rule } from "@explorer/core";

export function formatLiteral(literal: Literal): string {
  if (literal.kind === "atom") return `${literal.negated ? "not " : ""}${formatAtom(literal.atom)}`;
  return `${formatTerm(literal.left)} ${literal.operator} ${formatTerm(literal.right)}`;
}

/** A rule in clingo's syntax, such as `insert(X, box) :- red(X), not ab1(X).` */
export function formatRule({ head, body }: Rule): string {
  return `${formatAtom(head)}${body.length > 0 ? ` :- ${body.map(formatLiteral).join(", ")}` : ""}.`;
}

/** Any text as comment lines. The space after `%` keeps it from opening a block comment or an annotation. */
export function formatComment(text: string): string {
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => `% ${line.replace(/[\p{Cc}\p{Cs}]/gu, " ")}`.trimEnd())
    .join("\n");
}
