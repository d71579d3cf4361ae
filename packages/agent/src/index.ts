/** @internal */

/** @internal */
export { isForFacts, isForText } from "./act/describe.js";
export { NameCheck } from "./act/name-check.js";
export { inWords } from "./act/words.js";
export { type AgentParts, createAgent } from "./agent.js";
/** @internal */
export { Audit } from "./audit.js";
export type { Decision, Insight, RankedAction } from "./decision.js";
export { describePolicy } from "./describe-policy.js";
export { createCuriousExplorer } from "./explorers/curious.js";
export { createRandomExplorer } from "./explorers/random.js";
export { preludeText } from "./facts/prelude.js";
export { describeFacts } from "./facts/readings.js";
/** @internal */
export { IdleRules } from "./idle-rules.js";
export { learnerOverColumns } from "./induce/columns.js";
export {
  createPolicyLearner,
  type InducedPolicy,
  type PolicyLearner,
  type PolicyLearnerParts,
} from "./learn/policy-learner.js";
export type { Agent, AgentEpisode, PlayedEpisode, PlayOptions, SteppedAgent } from "./playing.js";
export type { Cause, Derivation, Proof, Reason } from "./reason.js";
export type { RuleView } from "./rule-view.js";
/** @internal For the report. */
export { createSituationReader, type Situation } from "./situations.js";
export { checkFacts, givesFacts } from "./state/state.js";
/** @internal */
export { MOST_GAMES } from "./teach/gather.js";
export { type Progress, progressSchema, startingProgress } from "./teach/progress.js";
export type { TeacherOptions } from "./teach/round.js";
export { lessonsOfPlay, policyOfLessons, teachRound } from "./teach/teacher.js";
export { createTrainer, type Trainer } from "./trainer.js";
