import {
  type Atom,
  type Bias,
  formatAtom,
  formatTerm,
  InputError,
  type Mode,
  type Term,
  unsafeVariables,
} from "@explorer/core";
import { atomsOf, consequences, isGround, type Placed, signatureOf } from "./background.js";
import { ClauseReader, TUPLE } from "./clauses.js";
import { Tokens } from "./tokens.js";

export interface DeclaredBias {
  /** What `head_pred` names. */
  readonly heads: readonly Mode[];
  readonly bias: Bias;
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
];

/** `:- clause(C), #count{V : var_type(C,V,T)} != 1.`, without its spaces: a rule has one variable of type T. */
const ONE_VARIABLE =
  /^:-clause\((\w+)\),#count\{(\w+):(?:clause_var\(\1,\2\),)?var_type\(\1,\2,([a-z]\w*)\)\}(?:!=|>)1\.$/;

/** Reads `bias.pl`, which is an ASP program: its declarations may follow from rules. */
export async function readBias(text: string, file: string): Promise<DeclaredBias> {
  const tokens = new Tokens(text, file, ["%*", "*%"]);
  const reader = new ClauseReader(tokens);
  const [facts, rules, headOnlyTypes]: [Atom[], Placed[], string[]] = [[], [], []];
  const statements: { from: number; to: number; defines: string | null }[] = [];
  for (let clause = reader.next(); clause; clause = reader.next()) {
    const { from, to } = clause;
    const source = text.slice(from, to).replace(/%.*|\s/g, "");
    const type = ONE_VARIABLE.exec(source)?.[3];
    if (type) {
      headOnlyTypes.push(type);
      continue;
    }
    // A slip in a declaration would take the next one with it, and change what is learned.
    if (clause.kind === "unreadable" && /^(head|body)_pred\b/.test(source) && !source.includes(":-")) {
      const problem = `${tokens.place(from)}: cannot read ${tokens.excerpt(from, to)}: ${clause.reason}.`;
      throw new InputError(problem, "Write it like body_pred(parent,2).");
    }
    const own = clause.kind === "rules" ? clause.bodies.map((body) => ({ head: clause.head, body })) : [];
    const [rule] = own;
    const usable = rule && own.length === 1 && unsafeVariables(rule).length === 0;
    statements.push({ from, to, defines: usable ? signatureOf(rule.head) : null });
    if (usable && rule.body.length === 0 && rule.head.args.every(isGround)) facts.push(rule.head);
    else if (usable) rules.push({ rule, from });
  }

  const used = new Set(UNDERSTOOD);
  for (const signature of used) {
    for (const { rule } of rules)
      if (signatureOf(rule.head) === signature) for (const atom of atomsOf(rule)) used.add(signatureOf(atom));
  }
  const warnings = statements
    .filter(({ defines }) => defines === null || !used.has(defines))
    .map(({ from, to }) => `${tokens.place(from)}: ignored ${tokens.excerpt(from, to)}`);
  const needed = rules.filter(({ rule }) => used.has(signatureOf(rule.head)));
  const model = needed.length > 0 ? facts.concat(await consequences(needed, facts, tokens)) : facts;
  const declarations = new Declarations(model, file, warnings);
  const body = declarations.modes("body_pred/2");
  const bias: Bias = {
    body: body.length > 0 ? body : undefined,
    recursion: declarations.all("enable_recursion/0").length > 0,
    maxVariables: declarations.limit("max_vars/1"),
    maxBody: declarations.limit("max_body/1"),
    headOnlyTypes,
  };
  return { heads: declarations.modes("head_pred/2"), bias, warnings };
}

class Declarations {
  constructor(
    private readonly model: readonly Atom[],
    private readonly file: string,
    private readonly warnings: string[],
  ) {}

  all(signature: string): Atom[] {
    return this.model.filter((atom) => signatureOf(atom) === signature);
  }

  limit(signature: string): number | undefined {
    const atom = this.all(signature).at(-1);
    return atom && this.number(atom, 0, 1);
  }

  modes(signature: string): Mode[] {
    const modes = this.all(signature).map((atom): [string, Mode] => {
      const [predicate, arity] = [formatTerm(atom.args[0] as Term), this.number(atom, 1, 0)];
      const directions = this.tuple("direction/2", predicate, arity);
      const inputs = directions?.flatMap((direction, place) => (direction === "in" ? [place] : []));
      return [
        `${predicate}/${arity}`,
        { predicate, arity, types: this.tuple("type/2", predicate, arity), inputs },
      ];
    });
    return [...new Map(modes).values()];
  }

  private number(atom: Atom, place: number, least: number): number {
    const term = atom.args[place];
    if (term?.kind === "integer" && term.value >= least) return term.value;
    throw new InputError(
      `${this.file}: ${formatAtom(atom)} does not end in a number.`,
      `Give a whole number, ${least} or more.`,
    );
  }

  private tuple(signature: string, predicate: string, arity: number): string[] | undefined {
    const tuples = this.model
      .filter(({ args: [name] }) => name?.kind === "symbol" && name.name === predicate)
      .filter((atom) => signatureOf(atom) === signature)
      .map(({ args }) => args[1] as Term)
      .map((term) => (term.kind === "function" && term.name === TUPLE ? term.args : [term]).map(formatTerm));
    const fitting = tuples.find(({ length }) => length === arity);
    if (tuples.length > 0 && !fitting) {
      this.warnings.push(
        `${this.file}: ignored the ${signature.slice(0, -2)} of ${predicate}, which does not have ${arity} entries.`,
      );
    }
    return fitting;
  }
}
