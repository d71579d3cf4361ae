import {
  type Atom,
  learnRelational,
  type Mode,
  type RelationalLearner,
  type Situation,
  type Solver,
} from "@explorer/core";
import type { Moment } from "../state/state.js";
import { TUNING } from "../teach/tuning.js";
import type { Clause } from "./clause.js";
import type { Lists } from "./decision-list.js";
import type { Lifting } from "./lifting.js";
import { situationsOf, type Task } from "./tasks.js";
import { TARGET, type Vocabulary } from "./vocabulary.js";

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

/** Puts tasks to the learner, and gives its rules as clauses. */
export class Proposer {
  readonly warnings = new Set<string>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly parts: InductionParts,
    private readonly states: readonly Moment[],
    /** Of each state, as the learner sees them. */
    private readonly facts: readonly (readonly Atom[])[],
    private readonly vocabulary: Vocabulary,
    private readonly lists: Lists,
    private readonly examples?: number,
  ) {}

  /** Lets the tasks that were asked be asked again, in another language. */
  forget(): void {
    this.asked.clear();
  }

  /** Asks each new task in each of `languages`, of which the last is the widest. */
  async propose(
    tasks: readonly Task[],
    languages: readonly (readonly Mode[])[],
    effort: number,
  ): Promise<Clause[]> {
    const clauses: Clause[] = [];
    const facts = tasks.length > 0 ? this.factsFor(languages.at(-1) ?? []) : [];
    for (const task of tasks) {
      const situations = situationsOf(task, this.states, facts, this.lists, this.examples);
      const examples = situations.flatMap((situation) => situation.examples);
      const print = `${task.verb.name} ${task.avoids} ${examples.map(({ weight = 1, positive }) => (positive ? weight : -weight))}`;
      // Examples that the rules already get right weigh little, and are not worth a call by themselves.
      if (
        this.asked.has(print) ||
        !examples.some(({ positive, weight = 1 }) => positive && weight > TUNING.examples.least)
      )
        continue;
      this.asked.add(print);
      for (const body of languages) clauses.push(...(await this.ask(task, situations, body, effort)));
    }
    return clauses;
  }

  /** The learner's time goes with the number of facts, so of a language with tiers it gets none that it may not test. */
  private factsFor(modes: readonly Mode[]): readonly (readonly Atom[])[] {
    if (!this.vocabulary.tiers) return this.facts;
    const allowed = new Set(modes.map(({ predicate }) => predicate));
    return this.facts.map((facts) => facts.filter(({ predicate }) => allowed.has(predicate)));
  }

  private async ask(
    task: Task,
    situations: readonly Situation[],
    body: readonly Mode[],
    effort: number,
  ): Promise<Clause[]> {
    const { learner, exceptions = true, timeLimitMs, signal } = this.parts;
    const { verb, avoids } = task;
    signal?.throwIfAborted();
    const goal = { predicate: TARGET, arity: verb.sorts.length, types: verb.sorts };
    // That two things differ is worth a search only where an action may have one thing twice.
    const hasRepeats = situations.some(({ examples }) =>
      examples.some(({ atom: { args } }) => new Set(args).size < args.length),
    );
    const bias = {
      body,
      recursion: false,
      constants: [],
      boundHead: true,
      ...(hasRepeats && { inequality: true }),
      maxVariables: goal.arity + TUNING.learning.variables,
      maxBody: TUNING.learning.conditions,
    };
    const {
      rules,
      candidates = [],
      stopReason,
    } = await learnRelational(
      learner,
      { goal, facts: this.vocabulary.background, positives: [], negatives: [], situations, bias },
      { negation: exceptions, timeLimitMs, budget: effort * TUNING.learning.budget },
    );
    if (stopReason === "time-limit")
      this.warnings.add("The learner stopped at its time limit, so another run may learn other rules.");
    return [rules, ...candidates].flatMap((some) => this.vocabulary.clausesOf(some, verb, avoids));
  }
}
