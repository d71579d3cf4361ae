import { type Bias, formatTerm, InputError, type Mode, type Term } from "@explorer/core";
import { createClingo, parseProgram, type Statement } from "@explorer/logic";
import { remember } from "../engine/database.js";
import { range } from "../engine/tuples.js";
import { Machine } from "../prolog/machine.js";
import { Parser } from "../prolog/parser.js";
import { proceduresOf } from "../prolog/procedure.js";
import { callOf, fresh, operands, spell, type Value } from "../prolog/values.js";

export interface DeclaredBias {
  /** The predicates that may be learned. */
  readonly heads: readonly Mode[];
  readonly bias: Bias;
  /** What becomes `bias.values`, by type. */
  readonly values: ReadonlyMap<string, readonly Value[]>;
  readonly warnings: readonly string[];
}

const UNDERSTOOD = [
  "head_pred/2",
  "body_pred/2",
  "type/2",
  "direction/2",
  "max_vars/1",
  "max_body/1",
  "enable_recursion/0",
  "constant/2",
];

/** `:- clause(C), #count{V : var_type(C,V,T)} != 1.`, without its spaces: a rule has one variable of type T. */
const ONE_VARIABLE =
  /^:-clause\((\w+)\),#count\{(\w+):(?:clause_var\(\1,\2\),)?var_type\(\1,\2,([a-z]\w*)\)\}(?:!=|>)1\.$/;

/** Names, numbers and variables in facts and positive rules. They mean the same to Prolog, which spares starting clingo. */
const PLAIN = /^(?:[\s(),]|:-|(?!not\b|_\w)\w+\b)*\.$/;

/** The true atoms of a predicate. Each argument is the text of a term, or of the members of a tuple. */
type Model = (signature: string) => string[][][];

const headsOf = (statement: Statement): string[] =>
  statement.kind === "rule"
    ? [`${statement.rule.head.predicate}/${statement.rule.head.args.length}`]
    : statement.heads.map(({ predicate, arity }) => `${predicate}/${arity}`);

/** Reads Popper's `bias.pl`, which is a program for clingo: its declarations may follow from rules. */
export async function readBias(source: string, file: string): Promise<DeclaredBias> {
  const blank = (text: string): string => (text[0] === "/" ? text.replace(/[^\r\n]/g, " ") : text);
  const statements = parseProgram(source.replace(/%\*.*?\*%|%[^\r\n]*|"[^"\n]*"|\/\*.*?\*\//gs, blank), file);
  const defining = (isUsed: (head: string) => boolean): Statement[] =>
    statements.filter((statement) => headsOf(statement).some(isUsed) || statement.text.startsWith("#const"));
  const needed = new Set(defining((head) => UNDERSTOOD.includes(head)));
  for (const { text } of needed) {
    const mentioned: string[] = text.match(/:.*/s)?.[0].match(/\w+/g) ?? [];
    if (mentioned.length === 0) continue;
    for (const statement of defining((head) => mentioned.includes(head.split("/")[0] as string)))
      needed.add(statement);
  }
  const [headOnlyTypes, warnings]: [string[], string[]] = [[], []];
  for (const { text, line } of statements.filter((statement) => !needed.has(statement))) {
    const type = ONE_VARIABLE.exec(text.replace(/%.*|\s/g, ""))?.[3];
    const short = text.replace(/\s+/g, " ").replace(/^(.{77}).{4,}/, "$1...");
    if (type) headOnlyTypes.push(type);
    else warnings.push(`${file}:${line}: ignored \`${short}\``);
  }
  const texts = statements.filter((statement) => needed.has(statement)).map(({ text }) => text);
  const model = texts.every((text) => PLAIN.test(text))
    ? plainModel(texts, file)
    : await clingoModel(texts, file);

  const numberOf = (name: string, row: string[][], least: number): number => {
    const value = Number(row.at(-1)?.join());
    if (Number.isInteger(value) && value >= least) return value;
    throw new InputError(
      `${file}: ${name}(${row.join()}) does not end in a number.`,
      `Give a whole number, ${least} or more.`,
    );
  };
  const limit = (name: string): number | undefined =>
    model(`${name}/1`)
      .map((row) => numberOf(name, row, 1))
      .at(-1);
  const tuple = (name: string, predicate: string, arity: number): string[] | undefined => {
    const tuples = model(`${name}/2`).flatMap(([own, members = []]) =>
      own?.join() === predicate ? [members] : [],
    );
    const fitting = tuples.find(
      (members) =>
        members.length === arity &&
        (name === "type" || members.every((own) => own === "in" || own === "out")),
    );
    if (tuples.length > 0 && !fitting)
      warnings.push(
        `${file}: ignored the ${name} of ${predicate}, which does not have ${arity} entries${name === "type" ? "" : " of in or out"}.`,
      );
    return fitting;
  };
  const modes = (name: string): Mode[] =>
    model(`${name}/2`).map((row) => {
      const [predicate, arity] = [String(row[0]), numberOf(name, row, 0)];
      const inputs = tuple("direction", predicate, arity)?.flatMap((own, place) =>
        own === "in" ? [place] : [],
      );
      return { predicate, arity, types: tuple("type", predicate, arity), inputs };
    });
  const body = modes("body_pred");
  const heads = modes("head_pred");
  const values = new Map<string, Value[]>();
  for (const [members = [], type] of model("constant/2")) {
    // Popper's own biases make a predicate of each constant, and then need no more.
    if (body.some(({ predicate }) => predicate === members.join())) continue;
    for (const { term } of new Parser(`(${members}).`, file))
      remember(values, String(type), () => []).push(term);
  }
  for (const type of values.keys()) {
    if (![...heads, ...body].some(({ types }) => types?.includes(type)))
      warnings.push(
        `${file}: no rule can name a constant of the type ${type}, as no head_pred or body_pred has that type.`,
      );
  }
  const declaresBody = statements.some((statement) => headsOf(statement).includes("body_pred/2"));
  const bias: Bias = {
    body: declaresBody ? body : undefined,
    recursion: model("enable_recursion/0").length > 0,
    maxVariables: limit("max_vars"),
    maxBody: limit("max_body"),
    headOnlyTypes,
    constants: model("constant/2").length > 0 ? [...values.keys()] : undefined,
  };
  return { heads, bias, values, warnings };
}

function plainModel(texts: readonly string[], file: string): Model {
  const machine = new Machine(proceduresOf(texts.join("\n"), file));
  const known = new Map<string, string[][][]>();
  return (signature) =>
    remember(known, signature, () => {
      const [name = "", arity] = signature.split("/");
      return machine
        .answers(callOf(name, range(Number(arity)).map(fresh)))
        .map((args) => args.map((arg) => operands(arg, ",").map(spell)));
    });
}

async function clingoModel(texts: readonly string[], file: string): Promise<Model> {
  const clingo = createClingo();
  const { models, timedOut } = await clingo
    .run(texts.join("\n"), { models: 2 })
    .finally(() => clingo.close());
  const [{ atoms = [] } = {}] = models;
  if (models.length !== 1 || timedOut)
    throw new InputError(
      `${file} does not declare one bias: clingo finds ${models.length > 1 ? "several" : "no"} answer sets.`,
      "Write the declarations as facts.",
    );
  const members = (term: Term): string[] =>
    term.kind === "function" && term.name === ""
      ? term.args.map(formatTerm)
      : [formatTerm(term).replace(/^\((.*),\)$/, "$1")];
  return (signature) =>
    atoms
      .filter(({ predicate, args }) => `${predicate}/${args.length}` === signature)
      .map(({ args }) => args.map(members));
}
