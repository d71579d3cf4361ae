import { checkImplementation, type Episode, formatAtom, type Ontology, type Perceiver } from "@explorer/core";
import { Describer } from "../episode/describer.js";
import { type Learners, proposeRules } from "./candidates.js";
import { Experience } from "./experience.js";
import { type Goal, goalsOf } from "./goals.js";
import { settlePlaces } from "./places.js";
import { writePolicy } from "./policy-text.js";
import { type ScoredRule, selectRules } from "./select.js";
import { TaskBuilder } from "./tasks.js";

export interface PolicyLearnerParts extends Learners {
  readonly perceiver: Perceiver;
  readonly ontology?: Ontology;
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

  async function learn(goal: Goal, builder: TaskBuilder, warnings: string[]): Promise<ScoredRule[]> {
    const built = builder.build(goal);
    const proposed = await proposeRules(goal, built.task, parts);
    warnings.push(...proposed.warnings);
    const rules = selectRules(goal, built, proposed.lifted, proposed.candidates);
    if (rules.length === 0 && goal.kind === "act")
      warnings.push(`Nothing sets apart the cases where ${formatAtom(goal.head)} paid.`);
    return rules.sort((one, other) => other.confidence - one.confidence);
  }

  return {
    record: (episode) => experience.record(episode),
    async induce(): Promise<InducedPolicy> {
      const goals = goalsOf(experience);
      const builder = new TaskBuilder(experience.verbs, experience.families);
      const warnings =
        goals.length > 0 ? [] : ["No action was rewarded and none lost, so there is nothing to learn from."];
      const rules: ScoredRule[] = [];
      for (const goal of goals) rules.push(...(await learn(goal, builder, warnings)));
      return {
        policy: writePolicy(settlePlaces(rules), parts.background ?? ""),
        warnings: [...new Set(warnings)],
      };
    },
  };
}
