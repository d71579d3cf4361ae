export { describeFacts, describePolicy, isForFacts } from "./act/describe.js";
export { NameCheck } from "./act/name-check.js";
export { inWords } from "./act/words.js";
export { type AgentParts, createAgent } from "./agent.js";
export type { Decision, Insight, RankedAction } from "./decision.js";
export { createCuriousExplorer } from "./explorers/curious.js";
export { createRandomExplorer } from "./explorers/random.js";
export { learnerOverColumns } from "./induce/columns.js";
export { migrated } from "./migrate/migration.js";
export { preludeText } from "./migrate/prelude.js";
export type { Agent, AgentEpisode, PlayedEpisode, PlayOptions, SteppedAgent } from "./playing.js";
export {
  createPolicyLearner,
  type InducedPolicy,
  type PolicyLearner,
  type PolicyLearnerParts,
} from "./policy-learner.js";
export type { Cause, Derivation, Proof, Reason } from "./reason.js";
export type { RuleView } from "./rule-view.js";
/** @internal For the report. */
export { createSituationReader, type Situation } from "./situations.js";
export { checkFacts, givesFacts } from "./state/state.js";
export { type Progress, progressSchema, startingProgress } from "./teach/progress.js";
export type { TeacherOptions } from "./teach/round.js";
export { lessonsOfPlay, policyOfLessons, teachRound } from "./teach/teacher.js";
export { mostGames } from "./teach/widening.js";
export { givesNoList } from "./text/composer.js";
export { createTrainer, type Trainer } from "./trainer.js";
