import { type Generalizer, InputError, withHypernyms } from "@explorer/core";
import { liftByGain, liftExhaustively } from "./lifting.js";

export type GeneralizerSetting = "none" | "exhaustive" | "ig2" | "ig3" | "auto";

const LIFTS: Record<GeneralizerSetting, Generalizer["lift"]> = {
  none: () => ({ rules: [], stopReason: "complete", warnings: ["Generalisation is switched off."] }),
  exhaustive: (task) => liftExhaustively(task, 3),
  ig2: (task, _backend, options) => liftByGain(task, 2, options),
  ig3: (task, _backend, options) => liftByGain(task, 3, options),
  // The back end decides how far to lift: every hypernym is one more predicate that it may test.
  auto: async (task, backend, options) => backend.learn(withHypernyms(task), options),
};

/** One of the paper's four settings, or `auto`. */
export function createGeneralizer(setting: GeneralizerSetting): Generalizer {
  if (!Object.hasOwn(LIFTS, setting)) {
    throw new InputError(
      `"${setting}" is not a generalisation setting.`,
      `Use one of ${Object.keys(LIFTS).join(", ")}.`,
    );
  }
  return {
    interfaceVersion: "generalizer-v1",
    name: setting,
    lifts: setting !== "none",
    lift: LIFTS[setting],
  };
}
