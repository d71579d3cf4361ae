import { checkRelationalHypothesis, InputError, type RelationalLearner } from "@explorer/core";
import type { TaskOptions, TaskResult } from "@explorer/ilp-relational";
import { BACKEND_NAMES } from "./backends.js";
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

const BUILT_IN = "beam";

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
    const name = given?.ilp ?? BUILT_IN;
    if (name !== BUILT_IN && effort !== undefined) {
      throw new InputError(`--effort is for the learner ${BUILT_IN}, not for ${name}.`, "Leave it out.");
    }
    const learner =
      name === BUILT_IN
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
      `Use ${BUILT_IN}, or a module that implements RelationalLearner.`,
    );
  }
  const url = await requireModule("--ilp", specifier, BUILT_IN);
  const { isolate } = await import("./isolated-backend.js");
  const data = { kind: "RelationalLearner", specifier, url, options: { seed } } as const;
  return {
    interfaceVersion: "relational-learner-v1",
    ...(await isolate(data, timeLimitMs, checkRelationalHypothesis)),
  };
}
