import type { Literal, Observation } from "@explorer/core";
import { type PolicyRule, readPolicy } from "../policy-file.js";
import { ADMISSIBLE, CHOOSE } from "../state/actions.js";
import { IS_A } from "../state/kinds.js";
import { EXPLORE, OBEY, REVISIT } from "../text/options.js";
import { RESERVED, STALE, UNREAD } from "../text/predicates.js";
import { AVOID, isExceptionName } from "../vocabulary.js";
import { atomsIn } from "./demand.js";
import { isForText } from "./describe.js";
import { actionOf, CONSTANT, PATIENCE, TEMPLATE } from "./program.js";
import { MAP, ROUTE } from "./routes.js";

/** The heads of the definitions that training writes. */
const DEFINED = /^(unmet|chain|reached|exceeds|(not_)?(greatest|least|only|every)|map_(link|origin|barred))$/;

const isReading = (test: Literal): boolean =>
  test.kind === "atom" && [UNREAD, STALE].includes(test.atom.predicate);

/** Finds the names in a person's rules that no game with facts supplies, and nothing uses. A misspelt name is valid ASP. */
export class NameCheck {
  private readonly words = new Set<string>([
    ADMISSIBLE,
    IS_A,
    AVOID,
    CONSTANT,
    PATIENCE,
    TEMPLATE,
    ROUTE,
    ...Object.values(MAP),
  ]);
  private readonly isText: boolean;
  private readonly seen = new Set<string>();
  private readonly rules: readonly PolicyRule[];
  /** Learned rules are spared: they may test what a few games never show. */
  private readonly own: readonly PolicyRule[];

  constructor(
    policy: string,
    private readonly file = "policy.lp",
  ) {
    const { rules, others } = readPolicy(policy, file);
    let isLearned = false;
    this.rules = rules;
    this.own = rules.filter(({ rule: { head, body }, positives }) => {
      // An exception stands below the rule that it belongs to.
      if (!isExceptionName(head.predicate))
        isLearned = positives !== null || body.some(isReading) || DEFINED.test(head.predicate);
      return !isLearned;
    });
    for (const { text } of others) this.note(text);
    this.isText = isForText(policy);
    for (const name of this.isText ? [...RESERVED, EXPLORE, REVISIT, OBEY] : []) this.words.add(name);
  }

  observe({ facts, admissibleCommands }: Pick<Observation, "facts" | "admissibleCommands">): void {
    if (!(facts?.length || this.isText) || this.own.length === 0) return;
    for (const text of [...(facts ?? []), ...admissibleCommands]) {
      if (this.seen.has(text)) continue;
      this.seen.add(text);
      this.note(text);
    }
  }

  warnings(): string[] {
    const heads = new Set(this.rules.map(({ rule }) => rule.head.predicate));
    const tested = new Set(this.rules.flatMap(({ rule }) => atomsIn(rule).map(({ predicate }) => predicate)));
    const isVerb = (name: string): boolean =>
      name === CHOOSE || name.split("_").every((word) => this.words.has(word));
    return (this.seen.size > 0 ? this.own : []).flatMap(({ rule, line }) => {
      const verb = actionOf(rule.head).predicate;
      const isUsed = tested.has(verb) || this.words.has(verb) || isVerb(verb);
      const unknown = atomsIn(rule).filter(
        ({ predicate }) => !heads.has(predicate) && !this.words.has(predicate),
      );
      return [
        ...(isUsed ? [] : [`no game had the verb ${verb}, and no rule tests it`]),
        ...unknown.map(
          ({ predicate, args }) =>
            `nothing defines ${predicate}/${args.length}, and no game had it as a fact`,
        ),
      ].map((problem) => `${this.file}:${line}: ${problem}.`);
    });
  }

  private note(text: string): void {
    for (const word of [text, text.toLowerCase().replaceAll("_", " ")].flatMap(
      (one) => one.match(/\w+/g) ?? [],
    ))
      this.words.add(word);
  }
}
