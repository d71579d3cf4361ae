import {
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  withHypernyms,
} from "@explorer/core";

/** Lets the back end choose among all hypernyms and the task's other predicates at once. */
export async function liftAutomatically(
  task: LearningTask,
  backend: IlpBackend,
  options?: LearnOptions,
): Promise<Hypothesis> {
  return backend.learn(withHypernyms(task), options);
}
