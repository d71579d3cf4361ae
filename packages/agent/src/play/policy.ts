import {
  type Atom,
  atom,
  holds,
  InputError,
  integer,
  type LoadedProgram,
  type Rule,
  type Solver,
  textOf,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type PolicyRule, readPolicy, testedPredicates } from "../policy-file.js";
import { isExceptionName, readHead } from "../vocabulary.js";

/** An action that the rules derive, or warn against. It need not be admissible yet. */
export interface Wish {
  /** The same for the same action. */
  readonly key: string;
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
  /** The derived atoms that other rules may read. */
  readonly model: readonly Atom[];
}

type Target = Omit<Wish, "confidence" | "rule"> & { readonly avoid: boolean };

/** A derived atom as an action, with the rule whose twin derived it. */
interface Reading {
  readonly rule: PolicyRule | undefined;
  readonly target: Target;
}

/** Bounds what a long-lived policy remembers of the actions that it has derived. */
const MOST_READINGS = 20_000;

/** Each rule gets a twin with this head, so that any solver tells which rule fired. */
const FIRED = "_fired";
/** The twins of guesses also test this fact. Guesses derive most of the actions, and are seldom needed. */
const GUESSING = atom("_guessing");

const isGuess = ({ confidence, rule }: PolicyRule): boolean => confidence < 0.2 && !readHead(rule.head).avoid;

/** A policy's text, loaded into a solver. */
export class Policy {
  /** The heads known to be actions before a game offers them: those with a confidence, or with two arguments and no other use. */
  readonly verbs: ReadonlySet<string>;
  /** The verbs that some rule asks for. */
  readonly wishedVerbs: ReadonlySet<string>;
  private readonly identifiers: ReadonlySet<string>;
  private readonly readings = new Map<Atom, Reading>();
  private readonly targets = new Map<string, Target>();

  private constructor(
    readonly text: string,
    private readonly file: string,
    readonly rules: readonly PolicyRule[],
    private readonly hasOthers: boolean,
    private readonly program: LoadedProgram | null,
    /** Whether some rules can be left out of a consultation. */
    readonly hasGuesses = false,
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
    // Full ASP may derive an action without a twin, and a guess left out would pass for that.
    const guesses = new Set(others.length === 0 ? rules.filter(isGuess) : []);
    const twins = rules.flatMap((one, index) => {
      const { head, body } = one.rule;
      if (isExceptionName(head.predicate)) return [];
      const guarded = guesses.has(one) ? [...body, holds(GUESSING)] : body;
      return [formatRule({ head: atom(FIRED, integer(index), ...head.args), body: guarded })];
    });
    // Where nothing else can read a rule's head, its twin is enough.
    const tested = testedPredicates(rules);
    const needed = rules.filter(({ rule }) => tested.has(rule.head.predicate));
    const learnedOnly =
      others.length === 0 && needed.every(({ rule }) => isExceptionName(rule.head.predicate));
    const originals = learnedOnly ? needed.map(({ rule }) => formatRule(rule)) : [text];
    // A text may end inside a part of the program that is never grounded.
    if (others.some((other) => other.text.startsWith("#program"))) originals.push("#program base.");
    const program = await solver.load(`${[...originals, ...twins].join("\n")}\n`, file);
    return new Policy(text, file, rules, others.length > 0, program, guesses.size > 0);
  }

  get isEmpty(): boolean {
    return this.program === null;
  }

  /** Facts of other predicates cannot change the answer, so the solver is spared them. */
  uses(predicate: string): boolean {
    return this.identifiers.has(predicate);
  }

  /** `isVerb` tells actions from helper predicates. Without `guessing`, the least confident rules stay silent. */
  async consult(
    facts: readonly Atom[],
    isVerb: (verb: string) => boolean,
    guessing: boolean,
  ): Promise<Verdict> {
    const answer = this.program ? await this.program.solve(guessing ? [...facts, GUESSING] : facts) : [];
    if (answer === null) {
      throw new InputError(
        `${this.file} has no answer set in this situation.`,
        "Relax its constraints or its loops through negation.",
      );
    }
    if (this.readings.size > MOST_READINGS) {
      this.targets.clear();
      this.readings.clear();
    }
    const found = new Map<Target, PolicyRule[]>();
    const model: Atom[] = [];
    for (const derived of answer) {
      const { rule, target } = this.readingOf(derived);
      if (!rule) model.push(derived);
      // Without statements in full ASP, every derived action also comes from a twin.
      if ((!rule && !this.hasOthers) || !isVerb(target.verb)) continue;
      const behind = found.get(target);
      if (!behind) found.set(target, rule ? [rule] : []);
      else if (rule) behind.push(rule);
    }
    const wishes: Wish[] = [];
    const warnings: Wish[] = [];
    for (const [{ key, verb, args, atom, avoid }, rules] of found) {
      if (rules.length > 1)
        rules.sort((one, other) => other.confidence - one.confidence || one.line - other.line);
      const confidence = combine(rules);
      if (confidence > 0)
        (avoid ? warnings : wishes).push({ key, verb, args, atom, confidence, rule: rules[0] ?? null });
    }
    return { wishes: wishes.sort(byConfidence), warnings: warnings.sort(byConfidence), model };
  }

  /** The same atoms come back at every step. */
  private readingOf(derived: Atom): Reading {
    let reading = this.readings.get(derived);
    if (!reading) {
      const index = derived.predicate === FIRED ? derived.args[0] : undefined;
      const rule = index?.kind === "integer" ? this.rules[index.value] : undefined;
      const action = rule ? { predicate: rule.rule.head.predicate, args: derived.args.slice(1) } : derived;
      const { verb, args: terms, avoid } = readHead(action);
      const args = terms.map(textOf);
      const key = `${avoid} ${verb}\n${args.join("\n")}`;
      const target = this.targets.get(key) ?? { key, verb, args, atom: action, avoid };
      this.targets.set(key, target);
      reading = { rule, target };
      this.readings.set(derived, reading);
    }
    return reading;
  }
}

function byConfidence(one: Wish, other: Wish): number {
  const first = one.confidence === other.confidence ? one.key < other.key : one.confidence > other.confidence;
  return first ? -1 : 1;
}

/** Rules for one action overlap, so the best counts in full and the others for half. */
function combine(rules: readonly PolicyRule[]): number {
  if (rules.length <= 1) return rules[0]?.confidence ?? 1;
  return (
    1 - rules.reduce((doubt, { confidence }, place) => doubt * (1 - confidence / (place === 0 ? 1 : 2)), 1)
  );
}
