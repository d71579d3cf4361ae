import {
  type Atom,
  type ComparisonOperator,
  formatAtom,
  formatTerm,
  InputError,
  LimitError,
  type Literal,
  type Term,
  textOf,
  variable,
} from "@explorer/core";
import { formatLiteral, formatRule, parseProgram, type Statement } from "@explorer/logic";
import { z } from "zod";
import {
  type Header,
  isNumeric,
  missingAtom,
  numberAtom,
  readComments,
  readHeader,
  textAtom,
} from "./encoding.js";
import { decisionRules } from "./program.js";

/** One side of a comparison: the integer of a column, by its place in the header, or a constant. */
export type Operand = { readonly column: number } | { readonly value: number };

/** A condition of a rule, about one row. `is` with a null value asks whether the cell is missing. */
export type Check =
  | { readonly kind: "is"; readonly column: number; readonly value: string | null; readonly negated: boolean }
  | { readonly kind: "number"; readonly column: number; readonly negated: boolean }
  | {
      readonly kind: "compare";
      readonly left: Operand;
      readonly operator: ComparisonOperator;
      readonly right: Operand;
    }
  | { readonly kind: "helper"; readonly bodies: readonly Body[]; readonly negated: boolean };

export interface Body {
  readonly checks: readonly Check[];
  readonly text: string;
}

export interface Choice extends Body {
  readonly label: string;
  /** Null for a fallback that the program does not spell out. */
  readonly line: number | null;
  readonly counts: readonly (readonly [string, number])[];
}

/** A table's program, read back. The first choice whose checks pass gives the class; the last has none. */
export interface Classifier {
  readonly header: Header;
  readonly target: string;
  /** For rules about one class. */
  readonly positive?: string;
  readonly choices: readonly Choice[];
}

type Written = Extract<Statement, { kind: "rule" }>;

const MAX_CHECKS = 100_000;
const MAX_DEPTH = 50;
const countsSchema = z.array(z.tuple([z.string(), z.number()]));

/** Reads a program from `learnTable`, with any edits that keep to its forms. */
export function readClassifier(program: string, file: string): Classifier {
  const header = readHeader(program, file);
  const statements = parseProgram(program, file);
  const shown = statements.map(({ text }) => /^#show\s+(\w+)\s*\/\s*[12]\s*\.$/.exec(text)?.[1]);
  const goal = shown.find((name) => name !== undefined);
  if (goal === undefined) {
    throw new InputError(`${file} does not say which predicate is the class.`, "Put its #show line back.");
  }
  const written = statements.flatMap((statement, place) => {
    if (statement.kind === "rule") return [statement];
    if (shown[place] === goal) return [];
    throw beyond(file, statement, "this statement");
  });
  const fixed = decisionRules(goal);
  const rules = written.filter(({ rule }) => !fixed.includes(formatRule(rule)));
  const isList = written.length - rules.length >= fixed.length;
  const readBody = bodyReader(header, rules, file);
  const counts = readComments(program, file, "rows", countsSchema);
  // The first version names the target and the class in its title alone.
  const title =
    /^% Rules for the rows whose ("(?:[^"\\]|\\["\\nrt])*") is ("(?:[^"\\]|\\["\\nrt])*")\.\s*$/m.exec(
      program,
    );
  const [titleTarget, titleClass] = [1, 2].map((at) => title && (JSON.parse(title[at] as string) as string));
  let positive =
    goal === "positive" || !rules.some(({ rule }) => rule.head.predicate === goal) ? titleClass : null;
  const ranked = rules.flatMap((statement) => {
    const { predicate, args } = statement.rule.head;
    if (predicate !== (isList ? "choice" : goal)) {
      if (args.length === 1 && predicate !== "row") return [];
      throw beyond(file, statement, "this head");
    }
    const [rank, name] = isList ? args.slice(1) : [{ kind: "integer", value: 0 } as const, args[1]];
    const label = name
      ? name.kind !== "variable" && textOf(name)
      : (header.target?.positive ?? positive ?? goal);
    if (rank?.kind !== "integer" || label === false) throw beyond(file, statement, "this head");
    const choice = {
      ...readBody(statement),
      label,
      line: statement.line,
      counts: counts.get(statement.line - 1) ?? [],
    };
    return [{ rank: rank.value, choice, statement }];
  });
  ranked.sort((a, b) => a.rank - b.rank);
  // clingo would give a row both classes.
  const clash = ranked.find(
    ({ rank, choice }, at) => rank === ranked[at - 1]?.rank && choice.label !== ranked[at - 1]?.choice.label,
  );
  if (clash) throw beyond(file, clash.statement, "a second class of the same rank");
  const choices: Choice[] = ranked.map(({ choice }) => choice);
  positive = choices[0]?.label ?? positive;
  if (!isList || choices.at(-1)?.checks.length !== 0) {
    const label = isList ? "" : (header.target?.otherwise ?? `not ${positive ?? goal}`);
    choices.push({ label, checks: [], text: "", line: null, counts: header.target?.rows ?? [] });
  }
  const target = header.target?.name ?? titleTarget ?? goal;
  return {
    header,
    target,
    choices,
    positive: isList ? undefined : (header.target?.positive ?? positive ?? goal),
  };
}

function beyond(file: string, { line }: Statement, what: string): InputError {
  return new InputError(
    `${file}:${line}: ${what} is beyond the rules that \`explorer learn\` writes for a table.`,
    "Run the program in clingo, on the facts that `explorer facts` writes.",
  );
}

function bodyReader({ columns }: Header, rules: readonly Written[], file: string): (rule: Written) => Body {
  const helpers = new Map<string, Written[]>();
  for (const statement of rules) {
    const { predicate, args } = statement.rule.head;
    if (args.length === 1) helpers.set(predicate, [...(helpers.get(predicate) ?? []), statement]);
  }
  let total = 0;
  const read = (statement: Written, open: readonly Written[]): Body => {
    const { head, body } = statement.rule;
    const row = head.args[0];
    if (row?.kind !== "variable") throw beyond(file, statement, "a rule about a single row");
    if (open.includes(statement)) throw beyond(file, statement, "a rule that depends on itself");
    total += body.length;
    if (total > MAX_CHECKS || open.length > MAX_DEPTH) {
      throw new LimitError(
        `${file} has more than ${MAX_CHECKS} conditions, or exceptions more than ${MAX_DEPTH} deep.`,
        "Run it in clingo, on the facts that `explorer facts` writes.",
      );
    }
    const last = ({ args }: Atom): Term => args.at(-1) ?? variable("_");
    const columnOf = (found: Atom, write: (column: Header["columns"][number]) => Atom | false): number =>
      columns.findIndex((column) => {
        const expected = write(column);
        return (
          expected && expected.predicate === found.predicate && formatAtom(expected) === formatAtom(found)
        );
      });
    const numberColumn = (found: Atom): number =>
      columnOf(found, (column) => isNumeric(column) && numberAtom(column, row, last(found)));
    const binders = body.flatMap((l) =>
      l.kind === "atom" && !l.negated && numberColumn(l.atom) >= 0 ? [l.atom] : [],
    );
    const compared = body.flatMap((l) => (l.kind === "comparison" ? [l.left, l.right].map(formatTerm) : []));
    const operand = (term: Term): Operand | undefined => {
      if (term.kind === "integer") return { value: term.value };
      const binder = binders.find((found) => formatTerm(last(found)) === formatTerm(term));
      return binder && { column: numberColumn(binder) };
    };
    const checksOf = (literal: Literal): Check[] | undefined => {
      if (literal.kind === "comparison") {
        const [left, right] = [operand(literal.left), operand(literal.right)];
        return left && right && [{ kind: "compare", left, operator: literal.operator, right }];
      }
      const { atom: found, negated } = literal;
      const value = last(found);
      if (found.args.length === 1 && formatTerm(value) === row.name) {
        if (found.predicate === "row") return negated ? undefined : [];
        // A helper whose rules were deleted holds of no row.
        const bodies = (helpers.get(found.predicate) ?? []).map((own) => read(own, [...open, statement]));
        return [{ kind: "helper", bodies, negated }];
      }
      const number = numberColumn(found);
      if (number >= 0) {
        const uses = binders.filter((other) => formatTerm(last(other)) === formatTerm(value)).length;
        if (value.kind !== "variable" || value.name === row.name) return undefined;
        if (value.name !== "_" && (negated || uses > 1)) return undefined;
        return compared.includes(value.name) ? [] : [{ kind: "number", column: number, negated }];
      }
      const missing = columnOf(found, (column) => column.missing === true && missingAtom(column, row));
      if (missing >= 0) return [{ kind: "is", column: missing, value: null, negated }];
      const column = columnOf(found, (own) => textAtom(own, row, textOf(value)));
      return column < 0 ? undefined : [{ kind: "is", column, value: textOf(value), negated }];
    };
    const checks = body.flatMap((literal) => {
      const own = checksOf(literal);
      if (own) return own;
      throw beyond(file, statement, `${formatLiteral(literal)}, with the columns that the header lists,`);
    });
    return { checks, text: statement.text };
  };
  return (statement) => read(statement, []);
}
