export {
  type Agent,
  type AgentEpisode,
  type AgentParts,
  createAgent,
  type PlayedEpisode,
  type PlayOptions,
  type SteppedAgent,
} from "./agent.js";
/** @internal */
export { Audit } from "./audit.js";
export { describePolicy, type RuleView } from "./describe-policy.js";
export { createCuriousExplorer } from "./explorers/curious.js";
export { createRandomExplorer } from "./explorers/random.js";
export { preludeText } from "./facts/prelude.js";
export { describeFacts } from "./facts/readings.js";
/** @internal */
export { IdleRules } from "./idle-rules.js";
export {
  createPolicyLearner,
  type InducedPolicy,
  type PolicyLearner,
  type PolicyLearnerParts,
} from "./learn/policy-learner.js";
export type { Insight, RankedAction } from "./play/insight.js";
export type { Decision } from "./play/reasoner.js";
export { createTrainer, type Trainer } from "./trainer.js";
