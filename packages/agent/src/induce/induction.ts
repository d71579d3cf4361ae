import { type Atom, LimitError, type Mode } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { Program } from "../act/program.js";
import type { FactTable } from "../state/facts.js";
import { IS_A } from "../state/kinds.js";
import type { Moment, State } from "../state/state.js";
import { type Label, type Labelled, type Lesson, stateOf } from "../teach/lesson.js";
import { TUNING } from "../teach/tuning.js";
import { type Clause, keyOf, shortenings } from "./clause.js";
import { candidatesOf, verbKey } from "./coverage.js";
import { type Candidate, type List, Lists } from "./decision-list.js";
import { extremesOf } from "./extremes.js";
import { type Language, languageOfFacts } from "./language.js";
import { type Frame, formatPolicy } from "./policy-text.js";
import { type InductionParts, Proposer } from "./proposer.js";
import type { Verb } from "./signature.js";
import { firstTasks, mendingTasks, type Task } from "./tasks.js";
import { Vocabulary } from "./vocabulary.js";

/** A program is given the hypernyms only if it tests them. */
const ASK_FOR_KINDS = `_lifted :- ${IS_A}(_, _).`;

function fallbackOf(states: readonly Moment[], lessons: readonly Labelled[]): Candidate | undefined {
  const own = states.map(({ choices }, place) =>
    choices.filter(({ command }) => lessons[place]?.fallback?.includes(command)),
  );
  const [action] = own.flat();
  const fires = own.map((some, place) => some.map((one) => (states[place] as Moment).choices.indexOf(one)));
  const idle = { key: "", avoids: false, size: 0, isBlind: false };
  return (
    action && {
      ...idle,
      clause: [{ head: action.atom, body: [] }],
      verb: verbKey(action.verb, action.args.length),
      fires,
    }
  );
}

/** From labelled states to a list of rules: the learner proposes clauses, and the labels pick and order them. */
export class Induction {
  private readonly candidates = new Map<string, Candidate>();
  #general: List | undefined;

  private constructor(
    private readonly parts: InductionParts,
    private readonly table: FactTable,
    private readonly states: readonly Moment[],
    private readonly proposer: Proposer,
    private readonly vocabulary: Vocabulary,
    readonly lists: Lists,
    private readonly admits: (clause: Clause) => boolean,
  ) {}

  static async from(lessons: readonly Lesson[], parts: InductionParts, table: FactTable): Promise<Induction> {
    const states = lessons.map((lesson) => stateOf(lesson, table));
    const read = (texts: readonly string[]) => texts.map((text) => table.read(text));
    const changes = lessons.flatMap(({ effect }, place) =>
      effect ? [{ state: states[place] as State, gone: read(effect.gone), come: read(effect.come) }] : [],
    );
    return Induction.over(states, lessons, languageOfFacts(states, changes, parts.lifting), parts, table);
  }

  /** `lessons` has the labels of each state's choices. */
  static async over(
    states: readonly Moment[],
    lessons: readonly Labelled[],
    language: Language,
    parts: InductionParts,
    table: FactTable,
  ): Promise<Induction> {
    const vocabulary = new Vocabulary(language);
    const definitions = [
      ...vocabulary.definitions.map(formatRule),
      ...(vocabulary.hasKinds ? [ASK_FOR_KINDS] : []),
    ].join("\n");
    const program = await Program.load(definitions, "the definitions", {
      solver: parts.solver,
      table,
      ontology: parts.lifting?.ontology,
      derives: true,
    });
    const facts: Atom[][] = [];
    for (const state of states) {
      const { given, derived } = await program.solve(state);
      const all = [...state.facts, ...[...given, ...derived].map((one) => table.factOf(one))];
      facts.push(vocabulary.flatten(Array.from(new Set(all), ({ atom }) => atom)));
    }
    const labels = lessons.map((lesson, place) => {
      const byCommand = new Map(lesson.labels);
      return (states[place] as Moment).choices.map(({ command }) => byCommand.get(command));
    });
    const harmful = states.flatMap(({ choices }, place) =>
      choices.filter((_, choice) => labels[place]?.[choice] === "harmful"),
    );
    const verbs = new Set(harmful.map(({ verb, args }) => verbKey(verb, args.length)));
    const lists = new Lists(
      labels,
      verbs,
      lessons.map(
        ({ isOptional, isPartial }) => TUNING.loss[isOptional ? "passed" : isPartial ? "wasteful" : "silent"],
      ),
      fallbackOf(states, lessons),
      language.tiers && TUNING.learning.bars,
    );
    return new Induction(
      parts,
      table,
      states,
      new Proposer(parts, states, facts, vocabulary, lists, language.examples),
      vocabulary,
      lists,
      language.admits ?? (() => true),
    );
  }

  get warnings(): ReadonlySet<string> {
    return this.proposer.warnings;
  }

  get pool(): Candidate[] {
    return [...this.candidates.values()].filter(({ clause }) => this.admits(clause));
  }

  /**
   * A policy that `isUntried` gets no check by play, so it has no reserves for a verb that can do harm, and ends with
   * bars. As they come last, they overrule no rule, and only keep the explorer off.
   */
  textOf(list: List, frame: Frame, { isUntried = false } = {}): string {
    const reserves = this.reservesFor(list).filter(({ verb }) => !isUntried || !this.lists.canHarm(verb));
    const bars = isUntried ? this.barsBeside(list) : [];
    const tallies = [
      ...this.lists.tallies(list),
      ...reserves.map(() => ({ right: 0, wrong: 0 })),
      ...this.lists.tallies(bars).map((tally) => ({ ...tally, isApart: true })),
    ];
    return formatPolicy(
      [...list, ...reserves, ...bars].map(({ clause }) => clause),
      this.vocabulary,
      frame,
      tallies,
    );
  }

  /** Rules that bar harm and no right choice, the widest first, for as long as each bars enough that the others do not. */
  private barsBeside(list: List): List {
    const choicesOf = ({ fires }: Candidate, label: Label): string[] =>
      fires.flatMap((choices = [], lesson) =>
        choices.flatMap((choice) =>
          this.lists.labels[lesson]?.[choice] === label ? `${lesson} ${choice}` : [],
        ),
      );
    const safe = this.pool.filter(
      (rule) => rule.avoids && !rule.isBlind && choicesOf(rule, "right").length === 0,
    );
    const bars = list.filter(({ avoids }) => avoids);
    for (;;) {
      const barred = new Set(bars.flatMap((bar) => choicesOf(bar, "harmful")));
      const worth = (rule: Candidate): number =>
        choicesOf(rule, "harmful").filter((one) => !barred.has(one)).length / rule.size;
      const [best] = safe
        .map((rule) => ({ rule, worth: worth(rule) }))
        .sort((one, other) => other.worth - one.worth);
      if (!best || best.worth < 1) return bars.filter((bar) => !list.includes(bar));
      bars.push(best.rule);
    }
  }

  /**
   * A rule that names a value may find none of its values in other games, and no training game can show that. So its
   * verb also gets the best rules that name none, at the end of the list.
   */
  private reservesFor(list: List): List {
    const isSpecific = ({ clause }: Candidate): boolean => this.vocabulary.namesValue(clause);
    const verbs = new Set(list.filter(isSpecific).map(({ verb }) => verb));
    if (verbs.size === 0) return [];
    this.#general ??= this.best(
      [],
      this.pool.filter((rule) => !isSpecific(rule)),
    );
    return this.#general.filter((rule) => !rule.avoids && verbs.has(rule.verb) && !list.includes(rule));
  }

  private best(start: List, pool: readonly Candidate[]): List {
    const { lists } = this;
    const [one, other] = [start, lists.cover(pool)].map((list) => lists.improve(list, pool)) as [List, List];
    return lists.loss(other) < lists.loss(one) ? other : one;
  }

  /** Puts clauses in the pool, and gives them as candidates. */
  async add(clauses: readonly Clause[]): Promise<Candidate[]> {
    const keys = clauses.map(keyOf);
    const fresh = clauses.filter(
      (_, place) =>
        keys.indexOf(keys[place] as string) === place && !this.candidates.has(keys[place] as string),
    );
    for (const candidate of await this.covered(fresh))
      this.candidates.set(candidate.key, {
        ...candidate,
        size: candidate.size + this.vocabulary.surchargeOf(candidate.clause),
      });
    return keys.map((key) => this.candidates.get(key) as Candidate);
  }

  /** A clause that is too much for the solver makes no choice, so no list takes it. */
  private async covered(clauses: readonly Clause[]): Promise<Candidate[]> {
    if (clauses.length === 0) return [];
    const program = await Program.load(formatPolicy(clauses, this.vocabulary), "the candidate rules", {
      solver: this.parts.solver,
      table: this.table,
      ontology: this.parts.lifting?.ontology,
    });
    try {
      return await candidatesOf(clauses, program, this.states);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const half = clauses.length >> 1;
      if (half > 0)
        return [
          ...(await this.covered(clauses.slice(0, half))),
          ...(await this.covered(clauses.slice(half))),
        ];
      const [idle] = (await candidatesOf(clauses, program, [])) as [Candidate];
      return [{ ...idle, fires: this.states.map(() => undefined) }];
    }
  }

  /** The list with the least loss that can be found, from `start` or from nothing. `effort` multiplies the learner's work. */
  async learn(start: List, effort = 1): Promise<List> {
    const { tiers, verbs, modes, plainModes } = this.vocabulary;
    if (!tiers)
      return this.learnAbout(
        verbs,
        plainModes.length < modes.length ? [plainModes, modes] : [modes],
        start,
        effort,
      );
    let list = start;
    for (const [place, tier] of tiers.entries()) {
      if (tier.length === tiers[place - 1]?.length) continue;
      this.proposer.forget();
      list = await this.learnAbout(place === 0 ? verbs : this.verbsToMend(list), [tier], list, effort);
    }
    return list;
  }

  /** The rules that the learner finds in the plainest language, with no list made of them. */
  async proposals(): Promise<Candidate[]> {
    const { tiers = [], verbs, modes } = this.vocabulary;
    await this.ask(verbs.flatMap(firstTasks), [tiers[1] ?? modes], 1);
    return this.pool;
  }

  /** In a language with tiers, only those for which a list falls short. */
  private verbsToMend(list: List): readonly Verb[] {
    const { tiers, verbs } = this.vocabulary;
    return verbs.filter(({ name, sorts }) => !tiers || this.fallsShort(verbKey(name, sorts.length), list));
  }

  /** Asks for rules about some verbs in each of `languages`, and then in the last for rules that mend the list. */
  private async learnAbout(
    verbs: readonly Verb[],
    languages: readonly (readonly Mode[])[],
    start: List,
    effort: number,
  ): Promise<List> {
    const { lists, vocabulary } = this;
    if (verbs.length === 0) return start;
    await this.ask(verbs.flatMap(firstTasks), languages, effort);
    await this.add(
      verbs.flatMap((verb) =>
        this.widest(verb).flatMap(({ clause }) => extremesOf(clause, verb, vocabulary.measures)),
      ),
    );
    let list = await this.select(start);
    for (let pass = 0; pass < TUNING.learning.passes; pass++) {
      const before = list;
      await this.ask(
        this.verbsToMend(before).flatMap((verb) => mendingTasks(verb, before, lists)),
        languages.slice(-1),
        effort,
      );
      list = await this.select(list);
      if (lists.loss(list) > lists.loss(before) - 1) break;
    }
    return list;
  }

  /** Whether a list goes wrong with a verb, or where that verb has a right choice, by more than a rule would cost. */
  private fallsShort(verb: string, list: List): boolean {
    const { places, losses } = this.lists.decisions(list);
    const isOwn = (lesson: number): boolean =>
      list[places[lesson] as number]?.verb === verb ||
      (this.states[lesson] as Moment).choices.some(
        (action, choice) =>
          this.lists.labels[lesson]?.[choice] === "right" &&
          verbKey(action.verb, action.args.length) === verb,
      );
    const loss = losses.reduce(
      (sum, one, lesson) => sum + (one > TUNING.loss.passed && isOwn(lesson) ? one : 0),
      0,
    );
    const size = list.reduce((sum, rule) => sum + (rule.verb === verb ? rule.size + 1 : 0), 0);
    return loss > TUNING.price.rule || size > TUNING.learning.long;
  }

  /** A verb's clauses that most often have a right choice among others, for which a number may be what is missing. */
  private widest({ name, sorts }: Verb): Candidate[] {
    const promise = ({ fires, size }: Candidate): number =>
      fires.reduce((sum, choices = [], lesson) => {
        const losses = choices.map((choice) => this.lists.lossOfChoice(lesson, choice));
        return (
          sum +
          (losses.includes(0) ? Number(losses.some((loss) => loss > 0)) / 2 + 0.5 : -Math.sign(losses.length))
        );
      }, -size);
    return this.pool
      .filter(
        ({ verb, avoids, clause }) => verb === verbKey(name, sorts.length) && !avoids && clause.length === 1,
      )
      .map((candidate) => ({ candidate, promise: promise(candidate) }))
      .sort((one, other) => other.promise - one.promise)
      .slice(0, TUNING.learning.narrowed)
      .map(({ candidate }) => candidate);
  }

  /** Each rule is also offered without each of its conditions, for as long as the list takes any of those. */
  private async select(start: List): Promise<List> {
    const { lists } = this;
    for (let list = this.best(start, this.pool); ; ) {
      await this.add(list.flatMap(({ clause }) => shortenings(clause)));
      const better = lists.improve(list, this.pool);
      if (better === list) return list;
      list = better;
    }
  }

  private async ask(
    tasks: readonly Task[],
    languages: readonly (readonly Mode[])[],
    effort: number,
  ): Promise<void> {
    await this.add(await this.proposer.propose(tasks, languages, effort));
  }
}
