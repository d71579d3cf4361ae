import {
  type Atom,
  atom,
  InputError,
  integer,
  type LoadedProgram,
  type Rule,
  type Solver,
  type Term,
  textOf,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type PolicyRule, readPolicy, testedPredicates } from "../policy-file.js";
import { type Head, isExceptionName, readHead } from "../vocabulary.js";

/** An action that the rules derive, or warn against. It need not be admissible yet. */
export interface Wish {
  readonly verb: string;
  readonly args: readonly string[];
  readonly atom: Atom;
  readonly confidence: number;
  /** The most confident rule behind it; null if a statement in full ASP derived it. */
  readonly rule: PolicyRule | null;
}

export interface Verdict {
  /** Both most confident first, in an order that does not depend on the solver. */
  readonly wishes: readonly Wish[];
  readonly warnings: readonly Wish[];
  /** The derived atoms. */
  readonly model: readonly Atom[];
}

/** Each rule gets a twin with this head, so that any solver tells which rule fired. */
const FIRED = "_fired";

/** A policy's text, loaded into a solver. */
export class Policy {
  /** The heads known to be actions before a game offers them: those with a confidence, or with two arguments and no other use. */
  readonly verbs: ReadonlySet<string>;
  /** The verbs that some rule asks for. */
  readonly wishedVerbs: ReadonlySet<string>;
  private readonly identifiers: ReadonlySet<string>;

  private constructor(
    readonly text: string,
    private readonly file: string,
    readonly rules: readonly PolicyRule[],
    private readonly hasOthers: boolean,
    private readonly program: LoadedProgram | null,
  ) {
    const tested = testedPredicates(rules);
    const isPlacing = ({ head, body }: Rule): boolean =>
      head.args.length === 2 && body.length > 0 && !tested.has(head.predicate) && !hasOthers;
    this.verbs = new Set(
      rules
        .filter(({ rule, annotated }) => annotated || isPlacing(rule))
        .map(({ rule }) => readHead(rule.head).verb),
    );
    this.wishedVerbs = new Set(
      rules.map(({ rule }) => readHead(rule.head)).flatMap(({ verb, avoid }) => (avoid ? [] : [verb])),
    );
    this.identifiers = new Set(text.match(/[a-z]\w*/g));
  }

  static async load(text: string, file: string, solver: Solver): Promise<Policy> {
    const { rules, others } = readPolicy(text, file);
    if (rules.length + others.length === 0) return new Policy(text, file, rules, false, null);
    const twins = rules.flatMap(({ rule: { head, body } }, index) =>
      isExceptionName(head.predicate)
        ? []
        : [formatRule({ head: atom(FIRED, integer(index), ...head.args), body })],
    );
    return new Policy(
      text,
      file,
      rules,
      others.length > 0,
      await solver.load(`${text}\n${twins.join("\n")}\n`, file),
    );
  }

  get isEmpty(): boolean {
    return this.program === null;
  }

  /** Facts of other predicates cannot change the answer, so the solver is spared them. */
  uses(predicate: string): boolean {
    return this.identifiers.has(predicate);
  }

  /** `isVerb` tells actions from helper predicates. */
  async consult(facts: readonly Atom[], isVerb: (verb: string) => boolean): Promise<Verdict> {
    const answer = this.program ? await this.program.solve(facts) : [];
    if (answer === null) {
      throw new InputError(
        `${this.file} has no answer set in this situation.`,
        "Relax its constraints or its loops through negation.",
      );
    }
    const found = new Map<string, { atom: Atom; head: Head; names: string[]; rules: PolicyRule[] }>();
    const model: Atom[] = [];
    for (const derived of answer) {
      const index = derived.predicate === FIRED ? derived.args[0] : undefined;
      const rule = index?.kind === "integer" ? this.rules[index.value] : undefined;
      if (!rule) model.push(derived);
      // Without statements in full ASP, every derived action also comes from a twin.
      if (!rule && !this.hasOthers) continue;
      const action = rule ? { predicate: rule.rule.head.predicate, args: derived.args.slice(1) } : derived;
      const head = readHead(action);
      if (!isVerb(head.verb)) continue;
      const names = head.args.map(nameOf);
      const key = `${head.avoid} ${head.verb}\n${names.join("\n")}`;
      let entry = found.get(key);
      if (!entry) {
        entry = { atom: action, head, names, rules: [] };
        found.set(key, entry);
      }
      if (rule) entry.rules.push(rule);
    }
    const wishes: Wish[] = [];
    const warnings: Wish[] = [];
    for (const [, { atom: action, head, names, rules }] of [...found].sort(([one], [other]) =>
      one < other ? -1 : 1,
    )) {
      rules.sort((one, other) => other.confidence - one.confidence || one.line - other.line);
      const confidence = combine(rules.map((rule) => rule.confidence));
      const wish = { verb: head.verb, args: names, atom: action, confidence, rule: rules[0] ?? null };
      if (confidence > 0) (head.avoid ? warnings : wishes).push(wish);
    }
    const byConfidence = (one: Wish, other: Wish): number => other.confidence - one.confidence;
    return { wishes: wishes.sort(byConfidence), warnings: warnings.sort(byConfidence), model };
  }
}

const names = new WeakMap<Term, string>();

/** The same terms come back at every step. */
function nameOf(term: Term): string {
  let name = names.get(term);
  if (name === undefined) {
    name = textOf(term);
    names.set(term, name);
  }
  return name;
}

/** Rules for one action overlap, so the best counts in full and the others for half. */
function combine([best = 1, ...others]: readonly number[]): number {
  return 1 - others.reduce((doubt, confidence) => doubt * (1 - confidence / 2), 1 - best);
}
