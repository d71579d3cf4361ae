import { type Atom, InputError, type Rule, type Term, unsafeVariables, variablesOf } from "@explorer/core";
import { createSolver, formatRule } from "@explorer/logic";
import { type Clause, ClauseReader } from "./clauses.js";
import { Tokens } from "./tokens.js";

export interface Background {
  readonly facts: readonly Atom[];
  readonly rules: readonly Rule[];
  /** `facts`, and all that the rules derive from them. */
  readonly model: readonly Atom[];
  readonly warnings: readonly string[];
}

/** A rule, with the offset of its statement. */
export interface Placed {
  readonly rule: Rule;
  readonly from: number;
}

export const PROLOG_COMMENT = ["/*", "*/"] as const;

const REMEDY =
  "Background knowledge may hold facts, and stratified rules with \\+ and comparisons. Write anything else out as facts.";

/** Directives that do not change what is true. */
const HARMLESS =
  /^:-\s*(style_check|discontiguous|dynamic|multifile|table|set_prolog_flag|use_module\s*\(\s*library)\b/;

/** Predicates of Prolog and its libraries. One that the file leaves undefined would silently be false here. */
const BUILT_IN = new Set(
  `append arg assert asserta assertz atom atom_chars atom_codes atom_concat atom_length atomic bagof between call compound
  findall float forall format functor ground integer is_list last length member memberchk msort nl nonvar nth0 nth1 number
  once plus retract reverse select setof sort sub_atom succ sum_list var write writeln aggregate_all`.split(
    /\s+/,
  ),
);

export const signatureOf = ({ predicate, args }: Atom): string => `${predicate}/${args.length}`;

export function isGround(term: Term): boolean {
  return term.kind === "function" ? term.args.every(isGround) : term.kind !== "variable";
}

export function atomsOf({ body }: Rule): Atom[] {
  return body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom] : []));
}

/** Reads `bk.pl`. `goal` is the signature of the predicate to learn, which its rules may not test. */
export async function readBackground(text: string, file: string, goal: string): Promise<Background> {
  const tokens = new Tokens(text, file, PROLOG_COMMENT);
  const reader = new ClauseReader(tokens);
  const refuse = ({ from, to }: Clause, reason: string): InputError =>
    new InputError(`${tokens.place(from)}: cannot run ${tokens.excerpt(from, to)}: ${reason}.`, REMEDY);
  const facts: Atom[] = [];
  const written: (Placed & { clause: Clause })[] = [];
  const declared = new Set<string>();
  for (let clause = reader.next(); clause; clause = reader.next()) {
    if (clause.kind === "unreadable") throw refuse(clause, clause.reason);
    if (clause.kind === "directive") {
      if (HARMLESS.test(text.slice(clause.from, clause.to))) continue;
      throw refuse(clause, "it is a directive that may change what is true");
    }
    const { head, bodies, from } = clause;
    if (bodies.length === 0) declared.add(signatureOf(head));
    for (const body of bodies) {
      if (body.length === 0 && head.args.every(isGround)) facts.push(head);
      else written.push({ rule: normalise({ head, body }), from, clause });
    }
  }
  const rules = written.map(({ rule }) => rule);
  if (rules.length === 0) return { facts, rules, model: facts, warnings: [] };

  const defined = new Set([
    ...declared,
    ...facts.map(signatureOf),
    ...rules.map(({ head }) => signatureOf(head)),
  ]);
  const warnings: string[] = [];
  for (const { rule, clause } of written) {
    const [unsafe] = unsafeVariables(rule);
    if (unsafe) throw refuse(clause, `no condition lists the values of ${unsafe}`);
    for (const atom of atomsOf(rule)) {
      const signature = signatureOf(atom);
      if (signature === goal) throw refuse(clause, `it tests ${goal}, which is to be learned`);
      if (defined.has(signature)) continue;
      if (BUILT_IN.has(atom.predicate)) throw refuse(clause, `${signature} is built into Prolog`);
      warnings.push(`${tokens.place(clause.from)}: nothing defines ${signature}, so it is false.`);
      defined.add(signature);
    }
  }
  const model = facts.concat(await consequences(written, facts, tokens));
  for (const { rule, clause } of written) {
    const reason = misordered(rule, model);
    if (reason) throw refuse(clause, reason);
  }
  return { facts, rules, model, warnings };
}

/** Prolog's reading of variables that no atom binds: `X = t` names a term, and one under a single `\+` is `_`. */
function normalise(rule: Rule): Rule {
  const bound = variablesOf(
    rule.body.flatMap((test) => (test.kind === "atom" && !test.negated ? test.atom.args : [])),
  );
  const isFree = (term: Term): term is Term & { kind: "variable" } =>
    term.kind === "variable" && term.name !== "_" && !bound.includes(term.name);
  const all = variablesOf([
    ...rule.head.args,
    ...rule.body.flatMap((test) => (test.kind === "atom" ? test.atom.args : [test.left, test.right])),
  ]);
  for (const literal of rule.body) {
    if (literal.kind === "atom") {
      const once = literal.atom.args
        .filter(isFree)
        .find(({ name }) => all.indexOf(name) === all.lastIndexOf(name));
      if (once) return normalise(substitute(rule, once.name, { kind: "variable", name: "_" }));
    } else if (literal.operator === "=") {
      const [name, value] = isFree(literal.left)
        ? [literal.left, literal.right]
        : [literal.right, literal.left];
      if (!isFree(name) || variablesOf([value]).includes(name.name)) continue;
      const body = rule.body.filter((other) => other !== literal);
      return normalise(substitute({ head: rule.head, body }, name.name, value));
    }
  }
  return rule;
}

export function substitute({ head, body }: Rule, name: string, value: Term): Rule {
  const term = (old: Term): Term => {
    if (old.kind === "function") return { ...old, args: old.args.map(term) };
    return old.kind === "variable" && old.name === name ? value : old;
  };
  const atom = (old: Atom): Atom => ({ ...old, args: old.args.map(term) });
  return {
    head: atom(head),
    body: body.map((test) =>
      test.kind === "atom"
        ? { ...test, atom: atom(test.atom) }
        : { ...test, left: term(test.left), right: term(test.right) },
    ),
  };
}

/** Decimals are strings here, which clingo would order as text: a rule that orders anything but integers is refused. */
function misordered(rule: Rule, model: readonly Atom[]): string | null {
  const sides = rule.body.flatMap((test) =>
    test.kind === "comparison" && /[<>]/.test(test.operator) ? [test.left, test.right] : [],
  );
  const ordered = variablesOf(sides);
  const values: Term[] = sides.filter((side) => side.kind !== "variable");
  for (const { predicate, args } of sides.length > 0 ? atomsOf(rule) : []) {
    for (const [place, arg] of args.entries()) {
      if (arg.kind !== "variable" || !ordered.includes(arg.name)) continue;
      const odd = model.find(
        (fact) =>
          fact.predicate === predicate &&
          fact.args.length === args.length &&
          fact.args[place]?.kind === "string",
      );
      if (odd) values.push(odd.args[place] as Term);
    }
  }
  return values.some(({ kind }) => kind !== "integer")
    ? "it orders values that are not 32-bit integers"
    : null;
}

/** What stratified rules add to some facts. The solver gets each rule on its own line, which its errors then name. */
export async function consequences(
  placed: readonly Placed[],
  facts: readonly Atom[],
  tokens: Tokens,
): Promise<Atom[]> {
  let [program, read] = ["", 0];
  for (const { rule, from } of placed) {
    program += `${tokens.source.slice(read, from).replace(/[^\n]+/g, "")}${formatRule(rule)} `;
    read = from;
  }
  const tested = new Set(placed.flatMap(({ rule }) => atomsOf(rule)).map(({ predicate }) => predicate));
  const solver = createSolver("native");
  try {
    const loaded = await solver.load(program, tokens.file);
    return [...((await loaded.solve(facts.filter(({ predicate }) => tested.has(predicate)))) ?? [])];
  } catch (cause) {
    // The solver's own remedy is another solver, which a task cannot choose.
    throw cause instanceof InputError && cause.name === "InputError"
      ? new InputError(cause.problem, REMEDY, { cause })
      : cause;
  } finally {
    await solver.close();
  }
}
