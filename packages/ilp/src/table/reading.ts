import type { ComparisonOperator } from "@explorer/core";
import { type Body, type Check, type Classifier, type Operand, readClassifier } from "./classifier.js";
import { formatTime } from "./dates.js";
import { type ColumnEncoding, decodeBound, type Header } from "./encoding.js";

export interface TableRule {
  readonly class: string;
  /** When it applies, in the table's own names and units: `colour intensity > 3.64 and hue is not red`. */
  readonly reading: string;
  /** The rule and those of its exceptions, as the program has them. */
  readonly text: string;
  /** Null for the fallback of rules about one class, which the program does not spell out. */
  readonly line: number | null;
  /** The training rows that it decided, the commonest class first. Empty if the program does not say. */
  readonly counts: readonly { readonly class: string; readonly rows: number }[];
}

/** The first rule that applies gives a row its class. The last always applies. */
export interface TableRules {
  readonly target: string;
  readonly rules: readonly TableRule[];
}

/** A name or value as it is, or in quotes where it could be taken for a part of the sentence. */
export function plain(text: string): string {
  const isPlain =
    /^[^\p{C}",;]+$/u.test(text) && !/(^| )(and|or|unless|is|not|missing|[<>]=?)( |$)/.test(text);
  return isPlain ? text : JSON.stringify(text);
}

export function nameOf({ name }: { name: string }): string {
  return plain(name.replaceAll("_", " ").trim());
}

const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!=" } as const;

/** An integer stands for all the numbers above the bound of the one before it, up to its own. */
function readBound(column: ColumnEncoding, operator: ComparisonOperator, value: number): string {
  const name = nameOf(column);
  const [low, high] = [value - 1, value]
    .map((bound) => decodeBound(column, bound))
    .map((bound) => (column.time ? formatTime(bound, column.time) : bound));
  if (operator === "<=" || operator === ">") return `${name} ${operator} ${high}`;
  if (operator === "<" || operator === ">=") return `${name} ${operator === "<" ? "<=" : ">"} ${low}`;
  return operator === "=" ? `${low} < ${name} <= ${high}` : `(${name} <= ${low} or ${name} > ${high})`;
}

function readCheck({ columns }: Header, check: Exclude<Check, { kind: "helper" }>): string {
  const at = (place: number) => columns[place] as ColumnEncoding;
  if (check.kind !== "compare") {
    const value =
      check.kind === "number" ? "a number" : check.value === null ? "missing" : plain(check.value);
    return `${nameOf(at(check.column))} is ${check.negated ? "not " : ""}${value}`;
  }
  const { left, operator, right } = check;
  if ("column" in left && "value" in right) return readBound(at(left.column), operator, right.value);
  if ("value" in left && "column" in right)
    return readBound(at(right.column), MIRRORED[operator], left.value);
  const side = (operand: Operand): string => {
    if ("value" in operand) return String(operand.value);
    const { decimals, cuts } = at(operand.column);
    return `${cuts ? "the rank of " : ""}${nameOf(at(operand.column))}${decimals ? ` * 1e${decimals}` : ""}`;
  };
  return `${side(left)} ${operator} ${side(right)}`;
}

/** A body as its conditions and, apart, its exceptions. */
function partsOf(header: Header, { checks }: Body): { conditions: string; exceptions: Body[] } {
  const conditions = checks.flatMap((check) => {
    if (check.kind !== "helper") return readCheck(header, check);
    return check.negated
      ? []
      : `(${check.bodies.map((body) => readBody(header, body, true)).join(" or ") || "never"})`;
  });
  const exceptions = checks.flatMap((check) =>
    check.kind === "helper" && check.negated ? check.bodies : [],
  );
  return { conditions: conditions.join(" and ") || "always", exceptions };
}

function readBody(header: Header, body: Body, nested = false): string {
  const { conditions, exceptions } = partsOf(header, body);
  if (exceptions.length === 0) return conditions;
  const text = `${conditions}, unless ${exceptions.map((own) => readBody(header, own, true)).join(", or ")}`;
  return nested ? `(${text})` : text;
}

function textsOf({ text, checks }: Body): string[] {
  return [text, ...checks.flatMap((check) => (check.kind === "helper" ? check.bodies.flatMap(textsOf) : []))];
}

export function rulesOf({ header, choices }: Classifier): TableRule[] {
  return choices.map((choice, place) => ({
    class: choice.label,
    reading: place > 0 && place === choices.length - 1 ? "no other rule applies" : readBody(header, choice),
    text: textsOf(choice).join("\n"),
    line: choice.line,
    counts: choice.counts.map(([label, rows]) => ({ class: label, rows })),
  }));
}

/** The rules of a program from `learnTable`, in the order in which they apply. */
export function describeTableRules(program: string, file = "<program>"): TableRules {
  const classifier = readClassifier(program, file);
  return { target: classifier.target, rules: rulesOf(classifier) };
}

/** The same as text, with each exception on a line of its own. */
export function formatTableRules(program: string, file = "<program>"): string {
  const { header, target, choices } = readClassifier(program, file);
  const unless = (body: Body, indent: string): string[] =>
    partsOf(header, body).exceptions.flatMap((own) => [
      `${indent}unless ${partsOf(header, own).conditions}`,
      ...unless(own, `${indent}  `),
    ]);
  const width = String(choices.length).length;
  const lines = choices.flatMap((choice, place) => {
    const { label, counts } = choice;
    const verdict = label === "" ? "there is no class" : `${nameOf({ name: target })} is ${label}`;
    const { conditions } = partsOf(header, choice);
    const rule =
      place === choices.length - 1
        ? `Otherwise ${verdict}`
        : `${verdict}${conditions === "always" ? "" : ` if ${conditions}`}`;
    const total = counts.reduce((sum, [, rows]) => sum + rows, 0);
    const right = counts.find(([own]) => own === label)?.[1] ?? 0;
    const record = total > 0 ? `  (right for ${right} of ${total} training rows)` : "";
    return [
      `${String(place + 1).padStart(width)}. ${rule}${record}`,
      ...unless(choice, " ".repeat(width + 4)),
    ];
  });
  return ["The first rule that applies to a row gives its class.", "", ...lines].join("\n");
}
