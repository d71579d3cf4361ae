import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { readTextFile } from "@explorer/core";
import { Operators, Parser, refusal, type Statement } from "../prolog/parser.js";
import { argsOf, CONS, nameOf, operands, signatureOf, spell, type Value } from "../prolog/values.js";

const MAX_BYTES = 64 * 2 ** 20;

export const readSource = (path: string): string => readTextFile(path, "Prolog file", MAX_BYTES);

/** Directives that do not change what is true, with those of YAP, for which much of Aleph's data was written. */
const HARMLESS =
  /^(style_check|no_style_check|source|no_source|unknown|yap_flag|discontiguous|table|encoding|meta_predicate|set_prolog_flag|set_random|use_rendering|writeln|write|nl)$/;
const LOADING = /^(consult|ensure_loaded|include|use_module|load_files|reconsult)$/;

export const itemsOf = (value: Value): Value[] =>
  nameOf(value) === CONS ? operands(value, CONS).slice(0, -1) : operands(value, ",");

function fileName(value: Value): string {
  if (signatureOf(value) === "//2") return argsOf(value).map(fileName).join("/");
  return "value" in value ? String(value.value) : nameOf(value);
}

/** One loading of a file, with the files that it includes. */
export interface Load {
  readonly path: string;
  /** Whether the file was loaded before. */
  readonly again: boolean;
  isModule: boolean;
}

export interface Reader {
  take(clause: Statement, load: Load): void;
  /** Says whether it knows a directive that `consult` does not. */
  obey(directive: Value, statement: Statement): boolean;
}

/** Reads a file and those that it loads, as SWI-Prolog does. A file that is still being read is not entered again. */
export function consult(start: string, reader: Reader): void {
  const operators = new Operators();
  const [loaded, open] = [new Set<string>(), new Set<string>()];

  function read(path: string, how: string, outer?: Load): void {
    const text = readSource(path);
    const real = realpathSync(path);
    const again = loaded.has(real);
    if (open.has(real) || (again && /^(ensure_loaded|use_module)$/.test(how))) return;
    const load = outer && how === "include" ? outer : { path, again, isModule: false };
    if (load !== outer) loaded.add(real);
    open.add(real);
    for (const statement of new Parser(text.replace(/^#!.*/, ""), path, operators)) {
      const { term } = statement;
      if (term.kind === "function" && term.args.length === 1 && /^[:?]-$/.test(term.name))
        for (const directive of operands(term.args[0] as Value, ",")) obey(directive, statement, load);
      else reader.take(statement, load);
    }
    open.delete(real);
  }

  function obey(directive: Value, statement: Statement, load: Load): void {
    const name = nameOf(directive);
    const [first = directive, second = first, third = first] = argsOf(directive);
    if (name === CONS || LOADING.test(name)) {
      for (const item of itemsOf(name === CONS ? directive : first))
        if (signatureOf(item) !== "library/1") read(locate(fileName(item), statement), name, load);
    } else if (signatureOf(directive) === "op/3" && first.kind === "integer") {
      for (const item of itemsOf(third)) operators.define(first.value, nameOf(second), nameOf(item));
    } else if (name === "module") {
      load.isModule = true;
    } else if (!isHarmless(directive) && !reader.obey(directive, statement)) {
      throw refusal(
        statement,
        "it is a directive that may change what is true",
        "Remove it, and write what it does as facts.",
      );
    }
  }

  read(start, "consult");
}

function locate(name: string, statement: Statement): string {
  const stem = isAbsolute(name) ? name : join(dirname(statement.tokens.file), name);
  const file = [`${stem}.pl`, stem].find((own) => existsSync(own) && statSync(own).isFile());
  if (file) return file;
  throw refusal(statement, `there is no file ${stem}.pl`, "Put it there, or remove the directive.");
}

function isHarmless(directive: Value): boolean {
  const [name, [first = directive]] = [nameOf(directive), argsOf(directive)];
  // The examples of SWI-Prolog's Aleph pack choose a way to print under a condition.
  if (name === "if") return spell(first) === "current_predicate('/'(use_rendering, 1))";
  return (
    name === "endif" ||
    (HARMLESS.test(name) &&
      !/^(double_quotes|prefer_rationals|iso)$/.test(name.endsWith("_flag") ? nameOf(first) : ""))
  );
}
