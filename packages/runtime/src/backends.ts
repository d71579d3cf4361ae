import type { IlpBackend } from "@explorer/core";

/** A baseline: whatever an agent still achieves with it is not owed to induction. */
const NO_LEARNING: IlpBackend = {
  interfaceVersion: "ilp-backend-v1",
  name: "none",
  learn: () => ({ rules: [], stopReason: "complete", warnings: ["The back end none learns no rule."] }),
};

/** The built-in ILP back ends, by the name that `--ilp` takes. Each is imported only when it is asked for. */
export const BACKENDS: ReadonlyMap<string, () => Promise<IlpBackend>> = new Map<
  string,
  () => Promise<IlpBackend>
>([
  ["fold", async () => (await import("@explorer/ilp")).createFoldBackend()],
  ["asp", async () => (await import("@explorer/ilp-asp")).createAspBackend()],
  ["none", async () => NO_LEARNING],
]);

/** The names of the built-in ILP back ends. */
export const BACKEND_NAMES: readonly string[] = [...BACKENDS.keys()];

/** The name of the built-in relational learner. */
export const RELATIONAL_LEARNER = "beam";
