import { fault, unsupported } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";
import { type Expression, listOf, readExpression, show, wordOf } from "./expression.js";
import type { Effect, Formula, Typed } from "./formula.js";
import { FormulaReader, readTypedList } from "./read-formula.js";

export interface Action {
  readonly name: string;
  readonly parameters: readonly Typed[];
  readonly precondition: Formula;
  readonly effects: readonly Effect[];
}

export interface Domain {
  /** For each type, itself and the types above it. */
  readonly ancestors: ReadonlyMap<string, readonly string[]>;
  readonly constants: readonly Typed[];
  readonly arities: ReadonlyMap<string, number>;
  /** Sorted by name. */
  readonly actions: readonly Action[];
}

const WHERE = "the domain";

/** Reads the sections after `(define (KIND name)`, and refuses any that is not `known`. */
export function readSections(text: string, kind: string, known: readonly string[]) {
  const where = `the ${kind}`;
  const [, title, ...rest] = readExpression(text, where);
  if (title?.[0] !== kind) throw fault(`${where} has ${show(title)} where "(${kind} NAME)" belongs`);
  const sections = rest.map((section) => listOf(section, where));
  for (const section of sections) {
    const name = wordOf(section[0], where);
    if (known.includes(name)) continue;
    if (name.startsWith(":")) throw unsupported(where, `the section ${name}`);
    throw fault(`${where} has ${show(section)} outside every section`, "Check the parentheses before it.");
  }
  return (name: string): Expression[][] =>
    sections.filter(([head]) => head === name).map((section) => section.slice(1));
}

export function readDomain(text: string): Domain {
  // Requirements only announce constructs, and a construct that we lack is refused where it is used.
  const known = [":requirements", ":types", ":constants", ":predicates", ":functions", ":action"];
  const sections = readSections(text, "domain", known);
  const arities = new Map<string, number>();
  for (const declaration of few(sections(":predicates").flat(), "predicates")) {
    const [name, ...parameters] = listOf(declaration, WHERE);
    const arity = parameters.filter((word) => typeof word === "string" && word.startsWith("?")).length;
    if (arity > LIMITS.arity) throw pastLimit(LIMITS.arity, `arguments, in the predicate ${show(name)}`);
    arities.set(wordOf(name, WHERE), arity);
  }
  const actions = few(sections(":action"), "actions").map((section) => readAction(section, arities));
  actions.sort((a, b) => (a.name < b.name ? -1 : 1));
  const twice = actions.find(({ name }, place) => name === actions[place + 1]?.name);
  if (twice) throw fault(`the domain has two actions named ${twice.name}`);
  return {
    ancestors: ancestorsOf(few(readTypedList(sections(":types").flat(), WHERE), "types")),
    constants: readTypedList(sections(":constants").flat(), WHERE),
    arities,
    actions,
  };
}

function few<T>(items: T[], what: string): T[] {
  if (items.length > LIMITS.declarations) throw pastLimit(LIMITS.declarations, what);
  return items;
}

function readAction([title, ...rest]: Expression[], arities: ReadonlyMap<string, number>): Action {
  const name = wordOf(title, WHERE);
  const where = `the action ${name}`;
  const fields = new Map<string, Expression[]>();
  for (let at = 0; at < rest.length; at += 2) {
    const key = wordOf(rest[at], where);
    if (![":parameters", ":precondition", ":effect"].includes(key))
      throw unsupported(where, `the field ${key}`);
    fields.set(key, listOf(rest[at + 1], where));
  }
  const reader = new FormulaReader(arities, where);
  const parameters = reader.variables(fields.get(":parameters") ?? []);
  return {
    name,
    parameters,
    precondition: reader.condition(fields.get(":precondition") ?? [], parameters),
    effects: reader.effects(fields.get(":effect") ?? [], parameters),
  };
}

function ancestorsOf(types: readonly Typed[]): Map<string, string[]> {
  const parents = new Map<string, string[]>();
  for (const { name, type } of types) parents.set(name, [...(parents.get(name) ?? []), type]);
  const ancestors = new Map<string, string[]>();
  for (const name of new Set(["object", ...types.flatMap(({ name, type }) => [name, type])])) {
    const above = new Set([name, "object"]);
    for (const type of above) for (const parent of parents.get(type) ?? []) above.add(parent);
    if (above.size > LIMITS.depth) throw pastLimit(LIMITS.depth, `types above the type ${name}`);
    ancestors.set(name, [...above]);
  }
  return ancestors;
}
