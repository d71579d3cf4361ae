import {
  checkImplementation,
  type Embedder,
  type Episode,
  formatAtom,
  type LearningTask,
  type Ontology,
  type Perceiver,
} from "@explorer/core";
import { Describer } from "../episode/describer.js";

import { selectActing } from "./acting.js";
import { type Learners, proposeRules } from "./candidates.js";
import { type Covering, measure, type ScoredRule } from "./confidence.js";
import { Experience } from "./experience.js";
import { type Goal, goalsOf } from "./goals.js";
import { selectPlacing, selectRelating } from "./places.js";
import { writePolicy } from "./policy-text.js";
import { type GoalTask, TaskBuilder } from "./tasks.js";

export interface PolicyLearnerParts extends Learners {
  readonly perceiver: Perceiver;
  readonly ontology?: Ontology;
  /** Says how alike two names are. */
  readonly embedder?: Embedder;
  /** Rules of the user's own, in full ASP. They are copied into every policy. */
  readonly background?: string;
}

export interface InducedPolicy {
  /** The text of `policy.lp`. */
  readonly policy: string;
  readonly warnings: string[];
}

/** Learns a policy from records of play. The result depends on the episodes and their order, and on nothing else. */
export interface PolicyLearner {
  record(episode: Episode): void;
  induce(): Promise<InducedPolicy>;
}

/** In errors and conditions for each positive example. */
const TOLERATED_COST = 0.1;

export function createPolicyLearner(parts: PolicyLearnerParts): PolicyLearner {
  checkImplementation("IlpBackend", parts.backend, "The ILP back end");
  if (parts.exceptions) checkImplementation("ExceptionLearner", parts.exceptions, "The exception learner");
  if (parts.generalizer) checkImplementation("Generalizer", parts.generalizer, "The generalizer");
  // Without a generalizer no hypernym may reach a rule, not even by way of an exception or a relation.
  const describer = new Describer(
    parts.generalizer && parts.generalizer.name !== "none" ? parts.ontology : undefined,
  );
  const experience = new Experience(
    checkImplementation("Perceiver", parts.perceiver, "The perceiver"),
    describer,
  );

  async function propose(
    goal: Goal,
    built: GoalTask,
    warnings: string[],
  ): Promise<[LearningTask, Covering[]]> {
    const { lifted, candidates, warnings: more } = await proposeRules(goal, built.task, parts);
    warnings.push(...more);
    return [lifted, measure(built.task, lifted, candidates)];
  }

  async function learn(
    goal: Goal,
    builder: TaskBuilder,
    explained: Set<string>,
    warnings: string[],
  ): Promise<ScoredRule[]> {
    const built = builder.build(goal);
    const [task, candidates] = await propose(goal, built, warnings);
    if (goal.kind === "place") return selectPlacing(goal, { ...built, task }, candidates, explained);
    const plain = selectActing(goal, task, candidates);
    if (plain.rules.length === 0 && goal.kind === "act")
      warnings.push(`Nothing sets apart the cases where ${formatAtom(goal.head)} paid.`);
    // A rule that tests the objective holds in one kind of game only, so it is a last resort.
    if (!builder.hasObjectives || goal.kind === "avoid" || plain.cost < TOLERATED_COST) return plain.rules;
    const bound = selectActing(goal, ...(await propose(goal, builder.build(goal, true), warnings)));
    return bound.cost < plain.cost / 2 ? bound.rules : plain.rules;
  }

  return {
    record: (episode) => experience.record(episode),
    async induce(): Promise<InducedPolicy> {
      const goals = goalsOf(experience);
      const builder = new TaskBuilder(experience.verbs, experience.families);
      const warnings =
        goals.length > 0 ? [] : ["No action was rewarded and none lost, so there is nothing to learn from."];
      const rules: ScoredRule[] = [];
      const explained = new Set<string>();
      for (const goal of goals.filter(({ kind }) => kind !== "relate"))
        rules.push(...(await learn(goal, builder, explained, warnings)));
      // Relations only decide for the things that no general rule places, so they are judged on those.
      for (const goal of goals.filter(({ kind }) => kind === "relate")) {
        rules.push(...selectRelating(goal, builder.build(goal), explained));
      }
      rules.sort(
        (one, other) =>
          goals.indexOf(one.goal) - goals.indexOf(other.goal) || other.confidence - one.confidence,
      );
      return {
        policy: writePolicy(rules, experience.links, parts.background ?? ""),
        warnings: [...new Set(warnings)],
      };
    },
  };
}
