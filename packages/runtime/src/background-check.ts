import { Audit, IdleRules, type PolicyLearner } from "@explorer/agent";

/** A learner whose warnings also name whatever its background uses and nothing supplies. A misspelt name is valid ASP. */
export function checkingBackground(
  learner: PolicyLearner,
  parts: ConstructorParameters<typeof Audit>[0],
): PolicyLearner {
  if (!parts.policy) return learner;
  const idle = new IdleRules(new Audit(parts), parts.ontology);
  return {
    record(episode) {
      learner.record(episode);
      idle.observe(episode);
    },
    async induce() {
      const induced = await learner.induce();
      return { ...induced, warnings: [...idle.warnings(parts.policyFile), ...induced.warnings] };
    },
  };
}
