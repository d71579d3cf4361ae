import {
  type Atom,
  atom,
  formatTerm,
  type Literal,
  type Observation,
  type Ontology,
  type Rule,
  textOf,
  variable,
} from "@explorer/core";
import { closest, distance } from "fastest-levenshtein";
import { preludeRules, signatureOf } from "../migrate/prelude.js";
import { type PolicyRule, readPolicy } from "../policy-file.js";
import { ADMISSIBLE, CHOOSE } from "../state/actions.js";
import { asAtom, leavesOf } from "../state/facts.js";
import { IS_A } from "../state/kinds.js";
import { BODY_PRED, SETTINGS } from "../text/know-how.js";
import { EXPLORE, OBEY, REVISIT } from "../text/options.js";
import { SOURCES, STALE, UNREAD } from "../text/predicates.js";
import { AVOID, COMMAND, isExceptionName } from "../vocabulary.js";
import { atomsIn } from "./demand.js";
import { describeFacts } from "./describe.js";
import { slipsIn, verbIn } from "./fact-shapes.js";
import { actionOf, CONSTANT, PATIENCE, TEMPLATE } from "./program.js";
import { MAP, ROUTE } from "./routes.js";

/** The heads of the definitions that training writes. */
const DEFINED = /^(unmet|chain|reached|exceeds|(not_)?(greatest|least|only|every)|map_(link|origin|barred))$/;
const OF_ANY_GAME = [ADMISSIBLE, IS_A, CONSTANT, ROUTE];
/** The heads that ask for no command of a game, and the words that facts about text have of their own. */
const OWN_HEADS = [
  AVOID,
  COMMAND,
  CHOOSE,
  PATIENCE,
  TEMPLATE,
  EXPLORE,
  REVISIT,
  OBEY,
  "no_thing",
  ...SETTINGS,
  ...Object.values(MAP),
];
const OWN_WORDS =
  "named held portable here visited paid last did can is explored any name sum difference product quotient mass length volume time place all left fitting mentioned above below latest room turn waiting asked route go";
const MOST_WARNINGS = 10;

const isReading = (test: Literal): boolean =>
  test.kind === "atom" && [UNREAD, STALE].includes(test.atom.predicate);
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Finds the names in a person's rules that no game supplies, and nothing uses. A misspelt name is valid ASP. */
export class NameCheck {
  /** The words of the games' texts and commands, and the predicates of their facts. */
  private readonly words = new Set<string>();
  private readonly verbs = new Set<string>();
  private readonly predicates = new Set<string>(OF_ANY_GAME);
  private readonly seen = new Set<string>();
  private hasFacts = false;
  private readonly rules: readonly Rule[];
  private readonly statements: string;
  private readonly defined: ReadonlySet<string>;
  private readonly written: readonly (PolicyRule & { isLearned: boolean })[];

  constructor(
    policy: string,
    private readonly file = "policy.lp",
    private readonly ontology?: Ontology,
  ) {
    const { rules, others } = readPolicy(policy, file);
    let isLearned = false;
    this.rules = rules.map(({ rule }) => rule);
    this.statements = others.map(({ text }) => text).join(" ");
    this.defined = new Set(this.rules.map(({ head }) => signatureOf(head)));
    this.written = rules.map((one) => {
      const {
        rule: { head, body },
        positives,
        counted,
      } = one;
      // An exception stands below the rule that it belongs to.
      if (!isExceptionName(head.predicate))
        isLearned = positives !== null || counted || body.some(isReading) || DEFINED.test(head.predicate);
      return { ...one, isLearned };
    });
  }

  observe(seen: Partial<Observation>): void {
    const { facts = [], admissibleCommands = [], commandTemplates = [] } = seen;
    if (this.written.every(({ isLearned }) => isLearned && facts.length > 0)) return;
    const isNew = (text: string | undefined): text is string =>
      text !== undefined && this.seen.size < this.seen.add(text).size;
    this.hasFacts ||= facts.length > 0;
    for (const fact of facts.filter(isNew))
      for (const name of fact.match(/\w+/g) ?? []) this.predicates.add(name);
    for (const command of [...admissibleCommands, ...commandTemplates].filter(isNew)) {
      const words = wordsOf(command);
      for (const word of words) this.words.add(word);
      this.verbs.add(words[0] ?? "");
    }
    for (const text of [seen.objective, seen.feedback, seen.description, seen.inventory].filter(isNew))
      for (const word of wordsOf(text))
        this.words.add(word).add(word.replace(/e?s$/, "")).add(word.replace(/s$/, ""));
  }

  warnings(): string[] {
    const all = (this.seen.size > 0 ? this.written : []).flatMap(({ rule, line, isLearned }) =>
      this.problemsOf(rule, isLearned)
        // A learned rule may test what a few games never show, so only a likely slip in a predicate counts there.
        .filter(({ near }) => !isLearned || (near !== undefined && !this.hasFacts))
        .map(
          ({ text, near }) =>
            `${this.file}:${line}: ${text}. ${near ? `Did you mean "${near}"?` : "Check its spelling."}`,
        ),
    );
    const [shown, more] = [[...new Set(all)], new Set(all).size - MOST_WARNINGS];
    return more > 0
      ? [...shown.slice(0, MOST_WARNINGS), `${this.file}: ${more} more of its names never occurred.`]
      : shown;
  }

  private problemsOf(rule: Rule, isLearned: boolean): Problem[] {
    if (rule.head.predicate === BODY_PRED) return this.problemsWith(declaredBy(rule));
    if (SETTINGS.includes(rule.head.predicate)) return this.problemsOfFact(rule.head);
    const action = actionOf(rule.head);
    const [verb, words] = [action.predicate, wordsOf(action.predicate)];
    const used = [
      ...OWN_HEADS,
      ...this.rules
        .flatMap((one) => (one.head.predicate === BODY_PRED ? declaredBy(one) : atomsIn(one)))
        .map(({ predicate }) => predicate),
    ];
    const isVerb =
      words.every((word) => this.words.has(word)) && (this.hasFacts || this.verbs.has(words[0] ?? ""));
    const worded = [
      ...(isVerb ? [action] : []),
      ...atomsIn(rule).filter((one) => one.predicate !== "like" && !this.defined.has(signatureOf(one))),
    ];
    const unknown = leavesOf(this.hasFacts || isLearned ? [] : worded.flatMap(({ args }) => args)).filter(
      (term) => (term.kind === "symbol" || term.kind === "string") && !this.isWord(textOf(term)),
    );
    const idle = `no game offered the command "${words.join(" ")}" and no rule tests it, so this rule does nothing`;
    return [
      ...(isVerb || used.includes(verb) || this.isNamed(verb)
        ? []
        : [{ text: idle, near: nearest(verb, this.verbs) }]),
      ...atomsIn(rule).flatMap((one) => this.problemsWith(one)),
      ...unknown.map((term) => {
        const mended = wordsOf(textOf(term)).map((word) =>
          this.words.has(word) ? word : nearest(word, this.words),
        );
        return {
          text: `no thing or word ${formatTerm(term)} occurred in these games`,
          near: mended.includes(undefined) ? undefined : mended.join(" "),
        };
      }),
    ];
  }

  /** A fact may be about a verb that these games lack, so only a likely slip in the verb counts. */
  private problemsOfFact(fact: Atom): Problem[] {
    const [verb = ""] = wordsOf(verbIn(fact) ?? "");
    const near = verb === "" || this.words.has(verb) ? undefined : nearest(verb, this.verbs);
    return [
      ...slipsIn(fact).map((text) => ({ text, near: undefined })),
      ...(near ? [{ text: `no game offered the command "${verb}"`, near }] : []),
    ];
  }

  private problemsWith(one: Atom): Problem[] {
    const [{ predicate, args }, signature] = [one, signatureOf(one)];
    const isText =
      !this.hasFacts &&
      (textSignatures().has(signature) || (args.length === 1 && this.isWord(predicate.replaceAll("_", " "))));
    if (isText || this.defined.has(signature) || this.predicates.has(predicate) || this.isNamed(predicate))
      return [];
    const near = nearest(signature, this.defined) ?? nearest(predicate, [...this.predicates, ...this.words]);
    return [{ text: `the fact ${signature} never occurred in these games, and no rule defines it`, near }];
  }

  private isNamed(predicate: string): boolean {
    return new RegExp(`\\b${predicate}\\b`).test(this.statements);
  }

  private isWord(text: string): boolean {
    const isOwn = (word: string): boolean =>
      this.words.has(word) || Object.hasOwn(SOURCES, word) || OWN_WORDS.split(" ").includes(word);
    return wordsOf(text).every(isOwn) || this.kinds.has(text);
  }

  #kinds: Set<string> | undefined;

  /** The hypernyms of the words that occurred. */
  private get kinds(): Set<string> {
    const senses = (word: string) =>
      [true, false].flatMap((portable) => this.ontology?.lookup(word, { portable })?.hypernyms ?? []);
    this.#kinds ??= new Set([...this.words].flatMap(senses).map(({ concept }) => concept));
    return this.#kinds;
  }
}

interface Problem {
  readonly text: string;
  readonly near: string | undefined;
}

/** The predicate that a `body_pred` offers to the learner. */
function declaredBy({
  head: {
    args: [first, arity],
  },
}: Rule): Atom {
  const { predicate = "", args = [] } = (first && asAtom(first)) ?? {};
  const length = arity?.kind === "integer" ? Math.min(arity.value, 9) : args.length;
  return atom(predicate, ...Array.from({ length }, () => variable("_")));
}

const textSignatures = (): Set<string> =>
  new Set([
    ...describeFacts().map(({ predicate, arity }) => `${predicate}/${arity}`),
    ...preludeRules().map(({ head }) => signatureOf(head)),
    ...["sought/1", "sought/2"],
  ]);

function nearest(name: string, known: Iterable<string>): string | undefined {
  const letters = (word: string): string => [...word].sort().join();
  const all = [...known];
  const swapped = all.find((word) => letters(word) === letters(name) && distance(name, word) === 2);
  const near = swapped ?? closest(name, [...all, ""]);
  return near !== name && distance(name, near) <= (name.length < 6 && !swapped ? 1 : 2) ? near : undefined;
}
