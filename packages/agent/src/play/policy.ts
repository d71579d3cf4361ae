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
import { backgroundFor } from "../facts/prelude.js";
import { type PolicyRule, readPolicy, testedPredicates } from "../policy-file.js";
import { TUNING } from "../tuning.js";
import { FOUND, isExceptionName, readHead } from "../vocabulary.js";
import { KnowHow, readKnowHow } from "./know-how.js";
import { combine, type Verdict, type Wish } from "./verdict.js";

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

const isGuess = ({ confidence, rule: { head } }: PolicyRule): boolean =>
  confidence < TUNING.leastConfidence && head.predicate !== FOUND && !readHead(head).avoid;

/** A policy's text, loaded into a solver. */
export class Policy {
  /** The heads known to be actions before a game offers them: those with a confidence, or with two arguments and no other use. */
  readonly verbs: ReadonlySet<string>;
  /** The verbs that some rule asks for. */
  readonly wishedVerbs: ReadonlySet<string>;
  readonly knowHow: KnowHow;
  private readonly readings = new Map<Atom, Reading>();
  private readonly targets = new Map<string, Target>();

  private constructor(
    readonly text: string,
    private readonly file: string,
    readonly rules: readonly PolicyRule[],
    private readonly hasOthers: boolean,
    private readonly program: LoadedProgram | null,
    private readonly background: ReturnType<typeof backgroundFor>,
    /** Whether some rules can be left out of a consultation. */
    readonly hasGuesses = false,
  ) {
    const tested = testedPredicates(rules);
    const isPlacing = ({ head, body }: Rule): boolean =>
      head.args.length === 2 && body.length > 0 && !tested.has(head.predicate) && !hasOthers;
    this.verbs = new Set(
      rules
        .filter(({ rule, annotated }) => (annotated || isPlacing(rule)) && rule.head.predicate !== FOUND)
        .map(({ rule }) => readHead(rule.head).verb),
    );
    this.wishedVerbs = new Set(
      rules.map(({ rule }) => readHead(rule.head)).flatMap(({ verb, avoid }) => (avoid ? [] : [verb])),
    );
    this.knowHow = new KnowHow(rules.flatMap(({ rule }) => (rule.body.length === 0 ? [rule.head] : [])));
  }

  static async load(text: string, file: string, solver: Solver): Promise<Policy> {
    const { rules, others } = readPolicy(text, file);
    const named = others.flatMap((other) => other.text.match(/[a-z]\w*/g) ?? []);
    const background = backgroundFor(
      [...testedPredicates(rules), ...named],
      rules.map(({ rule }) => rule),
    );
    if (rules.length + others.length === 0) return new Policy(text, file, rules, false, null, background);
    // Full ASP may derive an action without a twin, and a guess left out would pass for that.
    const guesses = new Set(others.length === 0 ? rules.filter(isGuess) : []);
    const twins = rules.flatMap((one, index) => {
      const { head, body } = one.rule;
      if (isExceptionName(head.predicate) || readKnowHow(head)) return [];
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
    const whole = [...originals, ...twins, ...background.rules.map(formatRule)];
    const program = await solver.load(`${whole.join("\n")}\n`, file);
    return new Policy(text, file, rules, others.length > 0, program, background, guesses.size > 0);
  }

  get isEmpty(): boolean {
    return this.program === null;
  }

  /** Facts of other predicates cannot change the answer, so the solver is spared them. */
  uses(predicate: string, arity?: number): boolean {
    return this.background.uses(predicate, arity);
  }

  tests(predicate: string, arity: number): boolean {
    return (
      this.uses(predicate, arity) &&
      this.tested.some((one) => one.predicate === predicate && one.args.length === arity)
    );
  }

  /** The names that its rules liken things to. */
  get anchors(): string[] {
    return [
      ...new Set(
        this.tested.flatMap(({ predicate, args }) =>
          predicate === "like" && args[1] ? [textOf(args[1])] : [],
        ),
      ),
    ];
  }

  private get tested(): Atom[] {
    return this.rules.flatMap(({ rule }) =>
      rule.body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom] : [])),
    );
  }

  /** The rules of the prelude that the policy rests on. */
  get prelude(): readonly Rule[] {
    return this.background.rules;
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
      if ((!rule && !this.hasOthers) || !(isVerb(target.verb) || target.atom.predicate === FOUND)) continue;
      const behind = found.get(target);
      if (!behind) found.set(target, rule ? [rule] : []);
      else if (rule) behind.push(rule);
    }
    const wishes: Wish[] = [];
    const warnings: Wish[] = [];
    const whereabouts: Wish[] = [];
    for (const [{ key, verb, args, atom, avoid }, rules] of found) {
      if (rules.length > 1)
        rules.sort((one, other) => other.confidence - one.confidence || one.line - other.line);
      const isPlace = atom.predicate === FOUND && !isVerb(verb);
      const confidence = combine((isPlace ? rules.slice(0, 1) : rules).map((one) => one.confidence));
      const list = isPlace ? whereabouts : avoid ? warnings : wishes;
      if (confidence > 0) list.push({ key, verb, args, atom, confidence, rule: rules[0] ?? null });
    }
    for (const list of [wishes, warnings, whereabouts]) list.sort(byConfidence);
    return { wishes, warnings, whereabouts, model };
  }

  /** The same atoms come back at every step. */
  private readingOf(derived: Atom): Reading {
    let reading = this.readings.get(derived);
    if (!reading) {
      const index = derived.predicate === FIRED ? derived.args[0] : undefined;
      const rule = index?.kind === "integer" ? this.rules[index.value] : undefined;
      const action = rule ? { predicate: rule.rule.head.predicate, args: derived.args.slice(1) } : derived;
      const { verb, args: terms, avoid } = readHead(action);
      // A name is known without the article that a command, and so a rule, may give it.
      const args = terms.map((term) => textOf(term).replace(/^(the|an?|some|your) (?=.)/, ""));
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
