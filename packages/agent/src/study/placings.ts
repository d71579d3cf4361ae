import {
  type Atom,
  atom,
  formatAtom,
  holds,
  type LearningTask,
  type Rule,
  type Term,
  textOf,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { atomsIn } from "../act/demand.js";
import { type Clause, renumbered } from "../induce/clause.js";
import type { Candidate } from "../induce/decision-list.js";
import { nthVariable } from "../induce/features.js";
import type { Induction } from "../induce/induction.js";
import { Ranking } from "../induce/ranking.js";
import { ADMISSIBLE } from "../state/actions.js";
import { asTerm } from "../state/facts.js";
import type { Label } from "../teach/lesson.js";
import { type DescriberParts, termOf } from "../text/describer.js";
import type { KnowHow } from "../text/know-how.js";
import { NameFacts } from "../text/name-facts.js";
import { kindOf, nounOf } from "../text/names.js";
import type { Option } from "../text/options.js";
import { EVERYTHING, RESERVED, type Shape } from "../text/predicates.js";
import { GO, keyOf } from "../text/scene.js";
import { fixedTo, type GoalParts, rulesFor } from "./goal-rules.js";
import { arePlacings, goalOf, groupBy, type Placing } from "./placing-evidence.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

const { placings: PLACINGS } = TUNING;
/** The confidence of a guess that nothing speaks for. */
const ANYWHERE = 0.02;
const [A, B] = [nthVariable(0), nthVariable(1)] as [Term, Term];

export const PLACING_SHAPES: readonly Shape[] = [
  ["called"],
  ["is_a"],
  ["like"],
  ["goes_with"],
  ["meant_for"],
  ["is", "held"],
];

/**
 * The verbs for which what a thing is decides its second thing. No rule is then certain of a new thing, so these verbs
 * get ranked guesses and stay out of the list.
 */
export class Placings {
  /** Each is about one thing. */
  readonly lessons: TextLesson[];
  /** The lessons without those verbs. */
  readonly others: readonly TextLesson[];
  private readonly placings: Placing[];

  constructor(
    all: readonly TextLesson[],
    private readonly knowHow: KnowHow,
    private readonly firstException: number,
  ) {
    const isChoice = ({ verb, args }: Option): boolean =>
      args.length === 2 && knowHow.does(verb, "choose") && !RESERVED.includes(verb);
    const found = all.flatMap((lesson) => {
      const labels = new Map(lesson.labels);
      const right = lesson.knowledge.options.filter(
        (one) => isChoice(one) && labels.get(keyOf(one)) === "right",
      );
      return Array.from(
        groupBy(right, ({ args }) => args[0] as string),
        ([thing, own]) => {
          const states = lesson.knowledge.states.flatMap(([word, name]) => (name === thing ? word : []));
          return { lesson, thing, states, kind: [...states, kindOf(thing)].join(" "), right: own };
        },
      );
    });
    const once = [...groupBy(found, ({ lesson, thing }) => `${lesson.game} ${thing}`).values()].map(
      ([one]) => one as Placing,
    );
    const kept = arePlacings(once, all, knowHow) ? groupBy(once, ({ kind }) => kind).values() : [];
    this.placings = [...kept].flatMap((own) => own.slice(-PLACINGS.each));
    const verbs = new Set(this.placings.flatMap(({ right }) => right.map(({ verb }) => verb)));
    this.lessons = this.placings.map(({ lesson, thing, right }) => {
      const options = lesson.knowledge.options.filter(
        ({ verb, args }) => verbs.has(verb) && args[0] === thing && args.length === 2,
      );
      // Its own wrong tries would give the answer away.
      const history = lesson.knowledge.history.filter(({ args }) => args[0] !== thing || args.length < 2);
      const labels = options.map((one): [string, Label] => [
        keyOf(one),
        right.includes(one) ? "right" : "wasteful",
      ]);
      return { ...lesson, knowledge: { ...lesson.knowledge, options, history }, labels };
    });
    this.others = verbs.size === 0 ? all : all.flatMap((lesson) => without(verbs, lesson));
  }

  /** The names that a thing may be said to be like. */
  get names(): string[] {
    const names = this.placings.flatMap(({ right }) => right.flatMap(({ args }) => args.map(kindOf)));
    return [...new Set(names)];
  }

  /** The lines of a policy. `induction` is over `lessons`. */
  async rules(induction: Induction, parts: DescriberParts, learners: GoalParts): Promise<string[]> {
    const facts = new NameFacts({ ...parts, anchors: this.names }, EVERYTHING);
    const right = this.placings.flatMap((one) => one.right);
    const verbs = [...new Set(right.map(({ verb }) => verb))].sort();
    // A relation that settles most things, such as a text that says where each goes.
    const names = new Set(this.placings.map(({ kind }) => kind)).size;
    const namesFor = ({ verb }: Candidate): number =>
      new Set(
        this.placings.flatMap(({ kind, right }) =>
          right.some((one) => verb === `${one.verb}/2`) ? kind : [],
        ),
      ).size;
    const related = (names < PLACINGS.related ? [] : await induction.proposals()).filter((rule) => {
      const { positives } = this.countsOf(rule);
      return (
        !rule.avoids &&
        !rule.isBlind &&
        rule.fires.filter((choices, place) =>
          choices?.some((choice) => this.lessons[place]?.labels[choice]?.[1] !== "right"),
        ).length <=
          TUNING.verbs.never * positives &&
        positives >= TUNING.words.fixed * namesFor(rule)
      );
    });
    const [rates, learned]: [Clause[], Clause[]] = [[], []];
    for (const [option] of groupBy(right, goalOf).values()) {
      const task = this.taskFor(option as Option, facts);
      const clauseOf = (rules: readonly Rule[]): Clause => fixedTo(option as Option, rules);
      if (!this.knowHow.does((option as Option).verb, "lose"))
        rates.push(clauseOf([{ head: task.goal, body: task.domain.map(holds) }]));
      // A long list of exceptions only remembers the training things, and would make its default look sure.
      const clauses = (await rulesFor(task, learners)).map(clauseOf);
      learned.push(...clauses.filter(({ length }) => length <= 1 + PLACINGS.exceptions));
    }
    const relations = [
      atom("meant_for", A, B),
      ...(parts.likeness ? [2, 3, 4, 5, 6] : []).map((tenths) => atom("goes_with", A, B, termOf(tenths))),
    ];
    const offered =
      learned.length > 0
        ? verbs.flatMap((verb) =>
            relations.map((test): Clause => [{ head: atom(verb, A, B), body: [holds(test)] }]),
          )
        : [];
    const counted = await induction.add(rates);
    const kinds = [...new Set(await induction.add(learned))];
    const ranking = new Ranking(this.questions());
    const isWide = (rule: Candidate): boolean => this.countsOf(rule).nouns > 1;
    ranking.choose([...related, ...counted, ...kinds.filter(isWide)], PLACINGS.general, true);
    // These hold for any place and may be all there is for a new thing, but no exception is learned for them.
    ranking.choose(await induction.add(offered), PLACINGS.most, false, PLACINGS.vague);
    ranking.refit();
    // What no wider rule places is remembered by its name.
    ranking.choose(
      [...counted, ...kinds.filter((rule) => !isWide(rule) && this.isAboutNoun(rule))],
      PLACINGS.most,
      false,
    );
    ranking.refit();
    const rest = counted.filter((rule) => !ranking.guesses.some((one) => one.rule === rule));
    const guesses = [
      ...ranking.guesses,
      ...rest.map((rule) => ({ rule, confidence: this.baseRateOf(rule) })),
    ].sort((one, other) => other.confidence - one.confidence);
    let exceptions = this.firstException;
    const lines = guesses.flatMap(({ rule, confidence }) => {
      const [main, ...helpers] = renumbered(rule.clause, exceptions);
      const { positives, negatives } = this.countsOf(rule);
      const source = counted.includes(rule) ? " source=counted" : "";
      exceptions += helpers.length;
      return [
        `${formatRule(main)}  %! confidence=${confidence} positives=${positives} negatives=${negatives}${source}`,
        ...helpers.map((helper) => `  ${formatRule(helper)}`),
      ];
    });
    const anywhere = verbs.filter((verb) => !this.knowHow.does(verb, "lose")).map((verb) => atom(verb, A, B));
    return [
      ...lines,
      ...anywhere.map(
        (head) =>
          `${formatRule({ head, body: [holds(atom(ADMISSIBLE, asTerm(head)))] })}  %! confidence=${ANYWHERE} source=counted`,
      ),
    ];
  }

  /** Meeting one apple fifty times says little about pears, so each name counts once, and less if it shares its noun. */
  private questions() {
    const byName = groupBy(this.placings, ({ kind }) => kind);
    const byNoun = groupBy([...byName.keys()], nounOf);
    return this.placings.map(({ thing, kind }, place) => ({
      group: nounOf(thing),
      weight: 1 / (byName.get(kind)?.length ?? 1) / Math.sqrt(byNoun.get(nounOf(thing))?.length ?? 1),
      isRight: (this.lessons[place] as TextLesson).labels.map(([, label]) => label === "right"),
    }));
  }

  private thingsOf({ fires }: Candidate): { right: Set<string>; all: Set<string> } {
    const [right, all] = [new Set<string>(), new Set<string>()];
    for (const [place, { kind }] of this.placings.entries()) {
      if (fires[place]) all.add(kind);
      if (fires[place]?.some((choice) => this.lessons[place]?.labels[choice]?.[1] === "right"))
        right.add(kind);
    }
    return { right, all };
  }

  private countsOf(rule: Candidate): { positives: number; negatives: number; nouns: number } {
    const { right, all } = this.thingsOf(rule);
    return {
      positives: right.size,
      negatives: all.size - right.size,
      nouns: new Set(Array.from(right, nounOf)).size,
    };
  }

  /** For a thing that no rule places: a little above any second thing, and more so the more nouns this one has suited. */
  private baseRateOf(rule: Candidate): number {
    const { right, all } = this.thingsOf(rule);
    const [suited, offered] = [right, all].map((some) => new Set(Array.from(some, nounOf)).size) as [
      number,
      number,
    ];
    return Number((ANYWHERE + (PLACINGS.unknown * suited) / (offered + 1)).toFixed(3));
  }

  /** Whether a rule is no accident: it tests the noun of something that it is right about, or there are few things. */
  private isAboutNoun(rule: Candidate): boolean {
    const words = atomsIn(rule.clause[0]).flatMap(({ predicate, args: [word] }) =>
      predicate === "called" && word ? textOf(word) : [],
    );
    const isFew = new Set(this.placings.map(({ thing }) => thing)).size < PLACINGS.few;
    return [...this.thingsOf(rule).right].some(
      (thing) => words.includes(nounOf(thing)) || (isFew && words.length > 0),
    );
  }

  /** An example is a thing for which the goal's second was on offer. */
  private taskFor(option: Option, facts: NameFacts): LearningTask {
    const predicates = new Map<string, Atom>();
    const placeOf = (test: Atom): number =>
      [...predicates.set(formatAtom(test), test).keys()].indexOf(formatAtom(test));
    const isGoal = (one: Option): boolean => goalOf(one) === goalOf(option);
    const own = this.placings.filter((_, place) => this.lessons[place]?.knowledge.options.some(isGoal));
    const positives = own.filter(({ right }) => right.some(isGoal));
    const anchors = [kindOf(option.args[1] as string), ...positives.map(({ thing }) => kindOf(thing))];
    const examples = Array.from(groupBy(own, ({ kind }) => kind).values(), ([first]) => {
      const { thing, kind, states } = first as Placing;
      const rows = [...facts.rowsOf(thing, true), ...states.map((word) => ["called", word, thing])];
      const kinds = new Set(rows.flatMap(([predicate, , kind]) => (predicate === "is_a" ? [kind] : [])));
      const tests = rows.flatMap(([predicate, first = "", second = ""]) => {
        if (predicate === "called") return [atom(predicate, termOf(first), A)];
        return predicate === "like" && anchors.includes(String(second))
          ? [atom(predicate, A, termOf(second))]
          : [];
      });
      const hypernyms =
        facts.senseOf(thing, true)?.hypernyms.filter(({ concept }) => kinds.has(concept)) ?? [];
      return {
        positive: positives.some((one) => one.kind === kind),
        holds: tests.map(placeOf),
        hypernyms: hypernyms.map(({ concept, distance }) => ({
          predicate: placeOf(atom("is_a", A, termOf(concept))),
          distance,
        })),
      };
    });
    const goal = atom(option.verb, A, termOf(kindOf(option.args[1] as string)));
    return { goal, domain: [atom("is", termOf("held"), A)], predicates: [...predicates.values()], examples };
  }
}

/** The lesson without the choices of some verbs. Where one of those was right, no other deed was needed. */
function without(verbs: ReadonlySet<string>, lesson: TextLesson): TextLesson[] {
  const options = lesson.knowledge.options.filter(({ verb }) => !verbs.has(verb));
  const keys = new Set(options.map(keyOf));
  const labels = lesson.labels.filter(([key]) => keys.has(key));
  const isMoving = (key: string): boolean => key.startsWith(`${GO}(`);
  return labels.some(([key]) => !isMoving(key))
    ? [{ ...lesson, knowledge: { ...lesson.knowledge, options }, labels }]
    : [];
}
