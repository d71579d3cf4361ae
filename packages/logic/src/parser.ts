import {
  type Atom,
  InputError,
  LimitError,
  type Rule,
  type Term,
  termsOf,
  unsafeVariables,
  variablesOf,
} from "@explorer/core";
import { annotationOf } from "./annotation.js";
import { ExpressionParser, type Signature } from "./expressions.js";
import { Lexer, locate, UNNAMED } from "./lexer.js";
import { LIMITS } from "./limits.js";
import { atomOf, StatementParser } from "./statements.js";
import { excerpt, type Position } from "./tokeniser.js";

interface Written extends Position {
  /** As it stands in the source, without the comment after it. */
  readonly text: string;
  /** The key=value pairs of a `%!` comment that follows it on its last line. */
  readonly annotation: Readonly<Record<string, string>>;
}

/** A normal rule or fact, or any other statement with the predicates that it may derive. */
export type Statement =
  | (Written & { readonly kind: "rule"; readonly rule: Rule })
  | (Written & { readonly kind: "other"; readonly heads: readonly Signature[] });

/** Reads a program in clingo's syntax. A mistake is an InputError that starts with `file:line:column`. */
export function parseProgram(text: string, file: string = UNNAMED): Statement[] {
  return parseStatements(text, file, isSafe);
}

function parseStatements(text: string, file: string, accepts: typeof isSafe): Statement[] {
  const lexer = new Lexer(text, file);
  const parser = new StatementParser(lexer);
  const statements: Statement[] = [];
  while (lexer.token.kind !== "end") {
    const { offset, line, column } = lexer.token;
    if (statements.length === LIMITS.statements) {
      throw new LimitError(`${file} has more than ${LIMITS.statements} statements.`, "Shorten the program.");
    }
    const { rule, heads } = parser.statement();
    const written = {
      text: text.slice(offset, lexer.previous.offset + 1),
      line,
      column,
      annotation: annotationOf(lexer.annotation),
    };
    statements.push(
      rule && accepts(rule, written, lexer)
        ? { kind: "rule", rule, ...written }
        : { kind: "other", heads: distinct(heads), ...written },
    );
  }
  const { constants } = parser;
  parser.expressions.checkOperands(constants);
  return constants.size === 0 ? statements : statements.map((statement) => resolved(statement, constants));
}

/** Reads a program that holds only normal rules and facts. */
export function parseRules(text: string, file: string = UNNAMED): Rule[] {
  return rulesOf(parseProgram(text, file), file);
}

/**
 * As `parseRules`, for a caller that will bind the unsafe variables.
 * @internal
 */
export function parseUnsafeRules(text: string, file: string): Rule[] {
  return rulesOf(
    parseStatements(text, file, () => true),
    file,
  );
}

function rulesOf(statements: readonly Statement[], file: string): Rule[] {
  return statements.map((statement) => {
    if (statement.kind === "rule") return statement.rule;
    throw notNormal(statement, file, "Use only facts and rules with one head, `not` and comparisons.");
  });
}

/** Reads one atom, which may hold variables and end in a full stop. */
export function parseAtom(text: string): Atom {
  const lexer = new Lexer(text, "<atom>");
  const expressions = new ExpressionParser(lexer);
  const { start, term } = expressions.parse();
  expressions.checkOperands(new Set());
  lexer.accept(".");
  const atom = atomOf(term);
  if (atom && lexer.token.kind === "end") return atom;
  throw lexer.error(start, `${excerpt(text)} is not one plain atom.`, 'Write it like p(a, "B c", 1).');
}

export function notNormal(statement: Statement, file: string, remedy: string): InputError {
  return new InputError(
    `${locate(file, statement)}: ${excerpt(statement.text)} is not a normal rule.`,
    remedy,
  );
}

function distinct(heads: readonly Signature[]): Signature[] {
  return [...new Map(heads.map((head) => [`${head.predicate}/${head.arity}`, head])).values()];
}

/** False when only clingo can tell, since it also binds a variable by `X = t` and by `0 < X, X < 9`. */
function isSafe(rule: Rule, written: Written, lexer: Lexer): boolean {
  // Only a long text can hold that many variables, and counting them in every rule would slow each load.
  const variables = written.text.length > LIMITS.ruleVariables ? variablesOf(termsOf(rule)).length : 0;
  if (rule.body.length > LIMITS.bodyLiterals || variables > LIMITS.ruleVariables) {
    throw new LimitError(
      `${locate(lexer.file, written)}: this rule has more than ${LIMITS.bodyLiterals} conditions or ${LIMITS.ruleVariables} uses of variables.`,
      "Split it with helper predicates.",
    );
  }
  const unsafe = unsafeVariables(rule);
  const hopeless = unsafe.filter((name) => {
    const tests = rule.body
      .filter((literal) => literal.kind === "comparison")
      .filter(({ left, right }) => variablesOf([left, right]).includes(name));
    return tests.length < 2 && tests[0]?.operator !== "=";
  });
  if (hopeless.length === 0) return unsafe.length === 0;
  throw unsafeError(written, lexer.file, hopeless);
}

export function unsafeError(statement: Written, file: string, variables: readonly string[]): InputError {
  const names = [...new Set(variables)].join(", ") || "its variables";
  return new InputError(
    `${locate(file, statement)}: ${excerpt(statement.text)} is unsafe: no positive condition binds ${names}.`,
    "Add a condition without `not` that holds the variable; a constant starts with a lower-case letter.",
  );
}

/** A rule that uses a `#const` does not mean what its terms say, so it is left to clingo. */
function resolved(statement: Statement, constants: ReadonlySet<string>): Statement {
  if (statement.kind === "other") return statement;
  const { rule, ...written } = statement;
  const defined = (term: Term): boolean =>
    term.kind === "symbol" ? constants.has(term.name) : term.kind === "function" && term.args.some(defined);
  if (!termsOf(rule).some(defined)) return statement;
  return {
    ...written,
    kind: "other",
    heads: [{ predicate: rule.head.predicate, arity: rule.head.args.length }],
  };
}
