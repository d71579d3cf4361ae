import { checkRelationalHypothesis, InputError, type RelationalLearner } from "@explorer/core";
import type { TaskOptions, TaskResult } from "@explorer/ilp-relational";
import { BACKEND_NAMES, RELATIONAL_LEARNER } from "./backends.js";
import { ilpTimeLimitMs, withResources } from "./parts.js";
import { requireModule } from "./plugins.js";
import { type PartialSettings, resolveSettings } from "./settings.js";

export type { TaskResult };

export interface TaskLearningOptions
  extends Pick<TaskOptions, "folder" | "test" | "folds" | "dialect" | "standalone"> {
  /** Multiplies the work that the built-in learner may do. 1 if absent. */
  readonly effort?: number;
  /** `ilp`, `ilpTimeLimit`, `exceptions` and `seed` apply. `ilp` names a `RelationalLearner`. */
  readonly settings?: PartialSettings;
}

/** First-order rules for a task in Popper's or Aleph's layout. */
export function learnFromTask({
  settings: given,
  effort,
  ...task
}: TaskLearningOptions): Promise<TaskResult> {
  return withResources(async (resources) => {
    const { createRelationalLearner, DEFAULT_TIME_LIMIT_MS, learnTask } = await import(
      "@explorer/ilp-relational"
    );
    const settings = resolveSettings(given);
    const timeLimitMs = ilpTimeLimitMs(settings) ?? DEFAULT_TIME_LIMIT_MS;
    const name = given?.ilp ?? RELATIONAL_LEARNER;
    if (name !== RELATIONAL_LEARNER && effort !== undefined) {
      throw new InputError(
        `--effort is for the learner ${RELATIONAL_LEARNER}, not for ${name}.`,
        "Leave it out.",
      );
    }
    const learner =
      name === RELATIONAL_LEARNER
        ? createRelationalLearner({ effort })
        : await loadPlugin(name, settings.seed, timeLimitMs);
    return learnTask({
      ...task,
      learner: resources.own(learner),
      timeLimitMs,
      seed: settings.seed,
      negation: settings.exceptions,
    });
  });
}

async function loadPlugin(specifier: string, seed: number, timeLimitMs: number): Promise<RelationalLearner> {
  if (BACKEND_NAMES.includes(specifier)) {
    throw new InputError(
      `--ilp ${specifier} learns from tables and play, and cannot read a relational task.`,
      `Use ${RELATIONAL_LEARNER}, or a module that implements RelationalLearner.`,
    );
  }
  const url = await requireModule("--ilp", specifier, RELATIONAL_LEARNER);
  const { isolate } = await import("./isolated-backend.js");
  const data = { kind: "RelationalLearner", specifier, url, options: { seed } } as const;
  return {
    interfaceVersion: "relational-learner-v1",
    ...(await isolate(data, timeLimitMs, checkRelationalHypothesis)),
  };
}
