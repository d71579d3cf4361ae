import { type Atom, type Episode, formatTerm, type Ontology, type Term, textOf } from "@explorer/core";
import type { Audit } from "./audit.js";
import { backgroundFor, declarationsIn, isBuiltIn, isDeclaration, preludeRules } from "./facts/prelude.js";
import { type PolicyRule, testedPredicates } from "./policy-file.js";
import { ELSEWHERE, FOUND, isExceptionName, readHead } from "./vocabulary.js";

/** A policy may have been written for many more games than were played. */
const MOST_WARNINGS = 10;
/** Words that the agent's own facts use as arguments. */
const OWN_WORDS = `${ELSEWHERE} sum difference product quotient any mass length volume time place`.split(" ");

/** A verb, a predicate or a constant that a rule needs a game to supply. */
interface Name {
  readonly kind: "command" | "fact" | "thing";
  readonly text: string;
  readonly shown: string;
  readonly line: number;
  readonly isLearned: boolean;
}

const signatureOf = ({ predicate, args }: Atom): string => `${predicate}/${args.length}`;

const atomsIn = ({ body }: PolicyRule["rule"]): Atom[] =>
  body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom] : []));

function constantsIn(terms: readonly Term[]): Term[] {
  return terms.flatMap((term) => {
    if (term.kind === "function") return constantsIn(term.args);
    return term.kind === "symbol" || term.kind === "string" ? [term] : [];
  });
}

/** Whether one letter is missing, extra or wrong, or two have changed places. */
function isSlipOf(one: string, other: string): boolean {
  let [start, end] = [0, 0];
  const shortest = Math.min(one.length, other.length);
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [left, right] = [one.slice(start, one.length - end), other.slice(start, other.length - end)];
  const isSwap = left.length === 2 && right === `${left[1]}${left[0]}`;
  return shortest > 3 && (isSwap || Math.max(left.length, right.length) === 1);
}

/** The names in a policy that neither it nor the prelude supplies. */
function namesIn({ rules, others }: Audit["rules"]): Name[] {
  const plain = rules.map(({ rule }) => rule);
  const inFullAsp = new Set(others.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const read = new Set([...testedPredicates(rules), ...declarationsIn(plain).map((one) => one.predicate)]);
  const isHelper = (head: Atom): boolean =>
    read.has(head.predicate) || inFullAsp.has(head.predicate) || isBuiltIn(signatureOf(head));
  const defined = new Set(plain.map(({ head }) => signatureOf(head)));
  const supplying = [
    ...plain.map(({ head }) => head).filter((head) => isHelper(head) && head.predicate !== FOUND),
    ...preludeRules().flatMap((rule) => (isDeclaration(rule) ? [] : [rule.head, ...atomsIn(rule)])),
  ];
  const supplied = new Set([...OWN_WORDS, ...constantsIn(supplying.flatMap(({ args }) => args)).map(textOf)]);
  let isLearned = false;
  return rules.flatMap(({ rule, line, positives, counted }) => {
    // An exception stands below the rule that it belongs to.
    if (!isExceptionName(rule.head.predicate)) isLearned = positives !== null;
    if (counted) return [];
    const name = (kind: Name["kind"], text: string, shown: string) => ({
      kind,
      text,
      shown,
      line,
      isLearned,
    });
    const fact = (predicate: string, arity: number): Name[] => {
      const signature = `${predicate}/${arity}`;
      if (defined.has(signature) || isBuiltIn(signature) || inFullAsp.has(predicate)) return [];
      return [name("fact", arity === 1 ? predicate.replaceAll("_", " ") : signature, signature)];
    };
    if (isDeclaration(rule)) {
      isLearned = false;
      return declarationsIn([rule]).flatMap(({ predicate, things }) => fact(predicate, things.length));
    }
    const { verb, args } = readHead(rule.head);
    const isAction = !isHelper(rule.head) && !isExceptionName(rule.head.predicate);
    const body = atomsIn(rule);
    const hasVerb = isAction && !isLearned && !/^[A-Z_]/.test(verb);
    return [
      ...(hasVerb ? [name("command", verb.split(" ", 1)[0] ?? "", verb)] : []),
      ...body.flatMap((one) => fact(one.predicate, one.args.length)),
      ...constantsIn([...(isAction ? args : []), ...body.flatMap((one) => one.args)])
        .filter((term) => !supplied.has(textOf(term)) && !inFullAsp.has(formatTerm(term)))
        .map((term) => name("thing", textOf(term), formatTerm(term))),
    ];
  });
}

/**
 * Finds the verbs, facts and things in a policy that no game had. A misspelt name is valid ASP, so nothing else reports it.
 * A learned rule's names did occur in training. One is reported only where it looks like a slip in editing: the
 * ontology lacks it, and a name that did occur is a letter away.
 */
export class IdleRules {
  private unseen: Name[];
  private readonly seen = { command: new Set<string>(), fact: new Set<string>(), thing: new Set<string>() };
  private readonly uses: (predicate: string) => boolean;

  constructor(
    private readonly audit: Audit,
    ontology?: Ontology,
  ) {
    const mayBeSlip = ({ text }: Name): boolean =>
      text.split(" ").some((word) => ontology !== undefined && !ontology.lookup(word, {}));
    this.unseen = namesIn(audit.rules).filter((name) => !name.isLearned || mayBeSlip(name));
    const { uses } = backgroundFor([...testedPredicates(audit.rules.rules), "word", "thing", "room"], []);
    this.uses = uses;
  }

  observe(episode: Episode): void {
    if (this.unseen.length === 0) return;
    const { command, fact, thing } = this.seen;
    const offer = (line: string) => command.add(line.toLowerCase().split(" ", 1)[0] ?? "");
    episode.start.commandTemplates.forEach(offer);
    const known = new Set<Atom>();
    for (const { facts, actions } of this.audit.moments(episode, this.uses)) {
      for (const action of actions) {
        offer(action.command);
        for (const text of [action.verb, ...action.args]) thing.add(text);
      }
      for (const one of facts) {
        if (known.has(one)) continue;
        known.add(one);
        for (const term of one.args) thing.add(textOf(term));
        if (one.predicate === "word") fact.add(textOf(one.args[1] as Term));
      }
    }
    this.unseen = this.unseen.filter(({ kind, text }) => !this.seen[kind].has(text));
  }

  warnings(file = "policy.lp"): string[] {
    const firsts = this.unseen.filter(
      (name, place, all) => all.findIndex(({ shown }) => shown === name.shown) === place,
    );
    const defined = this.audit.rules.rules.map(({ rule }) => signatureOf(rule.head));
    const warnings = firsts.flatMap(({ kind, text, shown, line, isLearned }) => {
      const near =
        [...this.seen[kind]].find((other) => isSlipOf(text, other)) ??
        (kind === "fact" && !isLearned ? defined.find((other) => isSlipOf(shown, other)) : undefined);
      if (isLearned && near === undefined) return [];
      const problem = {
        command: `no game offered the command "${shown}" and no rule tests it, so this rule does nothing`,
        fact: `the fact ${shown} never occurred in these games, and no rule defines it`,
        thing: `no thing or word ${shown} occurred in these games`,
      }[kind];
      return [`${file}:${line}: ${problem}. ${near ? `Did you mean "${near}"?` : "Check its spelling."}`];
    });
    const more = warnings.length - MOST_WARNINGS;
    return more > 0
      ? [...warnings.slice(0, MOST_WARNINGS), `${file}: ${more} more of its names never occurred.`]
      : warnings;
  }
}
