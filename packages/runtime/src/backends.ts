import type { IlpBackend } from "@explorer/core";

/** The built-in ILP back ends, by the name that `--ilp` takes. Each is imported only when it is asked for. */
export const BACKENDS: ReadonlyMap<string, () => Promise<IlpBackend>> = new Map<
  string,
  () => Promise<IlpBackend>
>([
  ["fold", async () => (await import("@explorer/ilp")).createFoldBackend()],
  ["asp", async () => (await import("@explorer/ilp-asp")).createAspBackend()],
]);

/** The names of the built-in ILP back ends. */
export const BACKEND_NAMES: readonly string[] = [...BACKENDS.keys()];
