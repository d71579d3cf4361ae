import {
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  withHypernyms,
} from "@explorer/core";

/** Leaves it to the back end how far to lift: every hypernym is one more predicate that it may test. */
export async function liftAutomatically(
  task: LearningTask,
  backend: IlpBackend,
  options?: LearnOptions,
): Promise<Hypothesis> {
  return backend.learn(withHypernyms(task), options);
}
