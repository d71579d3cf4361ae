import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { readTextFile } from "@explorer/core";
import { Operators, Parser, refusal, type Statement } from "../prolog/parser.js";
import { argsOf, CONS, nameOf, operands, signatureOf, spell, type Value } from "../prolog/values.js";

const MAX_BYTES = 64 * 2 ** 20;

export const readSource = (path: string): string => readTextFile(path, "Prolog file", MAX_BYTES);

/** Directives that do not change what is true. */
const HARMLESS =
  /^(style_check|discontiguous|multifile|table|encoding|module|meta_predicate|set_prolog_flag|set_random|use_rendering|writeln|write|nl)$/;
const LOADING = /^(consult|ensure_loaded|include|use_module|load_files|reconsult)$/;

export const itemsOf = (value: Value): Value[] =>
  nameOf(value) === CONS ? operands(value, CONS).slice(0, -1) : operands(value, ",");

function fileName(value: Value): string {
  if (signatureOf(value) === "//2") return argsOf(value).map(fileName).join("/");
  return "value" in value ? String(value.value) : nameOf(value);
}

/** Reads a file and those that it consults, each once. `obey` says whether it knows a directive that this does not. */
export function consult(
  path: string,
  take: (clause: Statement) => void,
  obey: (directive: Value, statement: Statement) => boolean = () => false,
  operators = new Operators(),
  loaded = new Set<string>(),
): void {
  const text = readSource(path);
  loaded.add(realpathSync(path));
  for (const statement of new Parser(text.replace(/^#!.*/, ""), path, operators)) {
    const { term } = statement;
    const isDirective = term.kind === "function" && term.args.length === 1 && /^[:?]-$/.test(term.name);
    if (!isDirective) {
      take(statement);
      continue;
    }
    for (const directive of operands(term.args[0] as Value, ",")) {
      const [name, [first = directive, second = first, third = first]] = [
        nameOf(directive),
        argsOf(directive),
      ];
      if (name === CONS || LOADING.test(name)) {
        for (const item of itemsOf(name === CONS ? directive : first)) {
          if (signatureOf(item) === "library/1") continue;
          const stem = isAbsolute(fileName(item)) ? fileName(item) : join(dirname(path), fileName(item));
          const file = [`${stem}.pl`, stem].find((own) => existsSync(own) && statSync(own).isFile());
          if (!file)
            throw refusal(statement, `there is no file ${stem}.pl`, "Put it there, or remove the directive.");
          if (!loaded.has(realpathSync(file))) consult(file, take, obey, operators, loaded);
        }
      } else if (signatureOf(directive) === "op/3" && first.kind === "integer") {
        for (const item of itemsOf(third)) operators.define(first.value, nameOf(second), nameOf(item));
      } else if (!isHarmless(directive) && !obey(directive, statement)) {
        throw refusal(
          statement,
          "it is a directive that may change what is true",
          "Remove it, and write what it does as facts.",
        );
      }
    }
  }
}

function isHarmless(directive: Value): boolean {
  const [name, [first = directive]] = [nameOf(directive), argsOf(directive)];
  // The examples of SWI-Prolog's Aleph pack choose a way to print under a condition.
  if (name === "if") return spell(first) === "current_predicate('/'(use_rendering, 1))";
  return (
    name === "endif" ||
    (HARMLESS.test(name) &&
      !/^(double_quotes|prefer_rationals|iso)$/.test(name === "set_prolog_flag" ? nameOf(first) : ""))
  );
}
