import type { Awaitable } from "../environment.js";
import { ExplorerError, messageOf, PluginError } from "../errors.js";
import { checkImplementation, type Interfaces } from "../versions.js";

/** An implementation broke one of its interface's laws. The remedy gives the likely cause. */
export class ConformanceError extends PluginError {
  readonly law: string;

  constructor(law: string, problem: string, remedy: string, options?: ErrorOptions) {
    super(problem, remedy, options);
    this.law = law;
  }
}

export interface ConformanceOptions {
  /** How long one law may take before it counts as a hang. 60 seconds if absent. */
  readonly timeoutMs?: number;
}

export interface Law<Subject> {
  /** A sentence that is true of a sound implementation. */
  readonly law: string;
  readonly likelyCause: string;
  /** Throws if the law is broken. */
  check(subject: Subject): Promise<void>;
}

export function demand(condition: boolean, observed: string): void {
  if (!condition) throw new Error(observed);
}

export async function fails(act: () => unknown): Promise<boolean> {
  try {
    await act();
    return false;
  } catch {
    return true;
  }
}

/** Only a promise that does not settle can be caught: code that never yields also keeps the timer from firing. */
export async function within<T>(limitMs: number, act: () => Awaitable<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it gave no answer in ${limitMs} ms`)), limitMs);
  });
  try {
    return await Promise.race([act(), late]);
  } finally {
    clearTimeout(timer);
  }
}

type Closable = "IlpBackend" | "RelationalLearner" | "Explorer" | "Environment" | "Solver";

/** Checks the laws in order on one instance, which it then closes, and returns them. Throws at the first that is broken. */
export async function checkLaws<Kind extends Closable>(
  kind: Kind,
  create: () => Awaitable<Interfaces[Kind]>,
  laws: readonly Law<Interfaces[Kind]>[],
  { timeoutMs = 60_000 }: ConformanceOptions,
): Promise<string[]> {
  if (typeof create !== "function") {
    throw new PluginError(
      `The ${kind} kit was given no function.`,
      "Pass a function that makes the implementation.",
    );
  }
  const subject = await within(timeoutMs, create);
  const all: Law<Interfaces[Kind]>[] = [
    {
      law: "it declares its interface version and methods",
      likelyCause: "it was written for another version, or the function returns something else",
      check: async () => void checkImplementation(kind, subject, "it"),
    },
    ...laws,
    {
      law: "closing twice is safe",
      likelyCause: "close() releases something that is already released",
      async check() {
        await subject.close?.();
        await subject.close?.();
      },
    },
  ];
  for (const { law, likelyCause, check } of all) {
    try {
      await within(timeoutMs, () => check(subject));
    } catch (cause) {
      // The broken law is the news, so a failure to close must not replace it.
      await fails(() => within(timeoutMs, () => subject.close?.()));
      const observed = (cause instanceof ExplorerError ? cause.problem : messageOf(cause)).replace(/\.$/, "");
      const problem = `The ${kind} breaks the law "${law}": ${observed}.`;
      throw new ConformanceError(law, problem, `Likely cause: ${likelyCause}.`, { cause });
    }
  }
  return all.map(({ law }) => law);
}
