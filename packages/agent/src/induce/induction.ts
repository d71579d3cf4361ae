import { type Atom, learnRelational, type RelationalLearner, type Solver } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { Program } from "../act/program.js";
import type { FactTable } from "../state/facts.js";
import { IS_A } from "../state/kinds.js";
import type { Moment, State } from "../state/state.js";
import { type Labelled, type Lesson, stateOf } from "../teach/lesson.js";
import { TUNING } from "../teach/tuning.js";
import { type Clause, keyOf, shortenings } from "./clause.js";
import { candidatesOf, verbKey } from "./coverage.js";
import { type Candidate, type List, Lists } from "./decision-list.js";
import { extremesOf } from "./extremes.js";
import { type Language, languageOfFacts } from "./language.js";
import type { Lifting } from "./lifting.js";
import { type Frame, formatPolicy } from "./policy-text.js";
import type { Verb } from "./signature.js";
import { firstTasks, mendingTasks, situationsOf, type Task } from "./tasks.js";
import { TARGET, Vocabulary } from "./vocabulary.js";

export interface InductionParts {
  readonly learner: RelationalLearner;
  readonly solver: Solver;
  /** Lets rules test the hypernyms of constants. */
  readonly lifting?: Lifting;
  /** Whether rules may have exceptions and negated conditions. True if absent. */
  readonly exceptions?: boolean;
  /** For one call of the learner. */
  readonly timeLimitMs?: number;
  readonly signal?: AbortSignal;
}

/** A program is given the hypernyms only if it tests them. */
const ASK_FOR_KINDS = `_lifted :- ${IS_A}(_, _).`;

/** From labelled states to a list of rules: the learner proposes clauses, and the labels pick and order them. */
export class Induction {
  readonly warnings = new Set<string>();
  private readonly candidates = new Map<string, Candidate>();
  private readonly asked = new Set<string>();

  private constructor(
    private readonly parts: InductionParts,
    private readonly table: FactTable,
    private readonly states: readonly Moment[],
    /** Of each state, as the learner sees them. */
    private readonly facts: readonly (readonly Atom[])[],
    private readonly vocabulary: Vocabulary,
    readonly lists: Lists,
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
    const lists = new Lists(labels, verbs, lessons.map(({ isOptional }) => isOptional === true));
    return new Induction(parts, table, states, facts, vocabulary, lists);
  }

  get pool(): Candidate[] {
    return [...this.candidates.values()];
  }

  textOf(list: List, frame: Frame): string {
    return formatPolicy(
      list.map(({ clause }) => clause),
      this.vocabulary,
      frame,
      this.lists.tallies(list),
    );
  }

  /** Puts clauses in the pool, and gives them as candidates. */
  async add(clauses: readonly Clause[]): Promise<Candidate[]> {
    const keys = clauses.map(keyOf);
    const fresh = clauses.filter(
      (_, place) =>
        keys.indexOf(keys[place] as string) === place && !this.candidates.has(keys[place] as string),
    );
    if (fresh.length > 0) {
      const program = await Program.load(formatPolicy(fresh, this.vocabulary), "the candidate rules", {
        solver: this.parts.solver,
        table: this.table,
        ontology: this.parts.lifting?.ontology,
      });
      for (const candidate of await candidatesOf(fresh, program, this.states))
        this.candidates.set(candidate.key, { ...candidate, size: candidate.size + this.vocabulary.surchargeOf(candidate.clause) });
    }
    return keys.map((key) => this.candidates.get(key) as Candidate);
  }

  /** The list with the least loss that can be found, from `start` or from nothing. `effort` multiplies the learner's work. */
  async learn(start: List, effort = 1): Promise<List> {
    const { lists, vocabulary } = this;
    await this.ask(vocabulary.verbs.flatMap(firstTasks), effort, true);
    await this.add(
      vocabulary.verbs.flatMap((verb) =>
        this.widest(verb).flatMap(({ clause }) => extremesOf(clause, verb, vocabulary.measures)),
      ),
    );
    let list = await this.select(start);
    for (let pass = 0; pass < TUNING.learning.passes; pass++) {
      const before = list;
      await this.ask(
        vocabulary.verbs.flatMap((verb) => mendingTasks(verb, before, lists)),
        effort,
      );
      list = await this.select(list);
      if (lists.loss(list) > lists.loss(before) - 1) break;
    }
    return list;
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
    const [one, other] = [start, lists.cover(this.pool)].map((list) => lists.improve(list, this.pool)) as [
      List,
      List,
    ];
    for (let list = lists.loss(other) < lists.loss(one) ? other : one; ; ) {
      await this.add(list.flatMap(({ clause }) => shortenings(clause)));
      const better = lists.improve(list, this.pool);
      if (better === list) return list;
      list = better;
    }
  }

  private async ask(tasks: readonly Task[], effort: number, plainToo = false): Promise<void> {
    const { learner, exceptions = true, timeLimitMs, signal } = this.parts;
    const { modes, plainModes, background } = this.vocabulary;
    const clauses: Clause[] = [];
    for (const task of tasks) {
      const situations = situationsOf(task, this.states, this.facts, this.lists);
      const examples = situations.flatMap((situation) => situation.examples);
      const print = `${task.verb.name} ${task.avoids} ${examples.map(({ weight = 1, positive }) => (positive ? weight : -weight))}`;
      // Examples that the rules already get right weigh little, and are not worth a call by themselves.
      if (
        this.asked.has(print) ||
        !examples.some(({ positive, weight = 1 }) => positive && weight > TUNING.examples.least)
      )
        continue;
      this.asked.add(print);
      const goal = { predicate: TARGET, arity: task.verb.sorts.length, types: task.verb.sorts };
      // That two things differ is worth a search only where an action may have one thing twice.
      const hasRepeats = examples.some(({ atom: { args } }) => new Set(args).size < args.length);
      const limits = {
        maxVariables: goal.arity + TUNING.learning.variables,
        maxBody: TUNING.learning.conditions,
      };
      for (const body of plainToo && plainModes.length < modes.length ? [plainModes, modes] : [modes]) {
        signal?.throwIfAborted();
        const bias = {
          body,
          recursion: false,
          constants: [],
          boundHead: true,
          ...(hasRepeats && { inequality: true }),
          ...limits,
        };
        const {
          rules,
          candidates = [],
          stopReason,
        } = await learnRelational(
          learner,
          { goal, facts: background, positives: [], negatives: [], situations, bias },
          { negation: exceptions, timeLimitMs, budget: effort * TUNING.learning.budget },
        );
        if (stopReason === "time-limit")
          this.warnings.add("The learner stopped at its time limit, so another run may learn other rules.");
        for (const found of [rules, ...candidates])
          clauses.push(...this.vocabulary.clausesOf(found, task.verb, task.avoids));
      }
    }
    await this.add(clauses);
  }
}
