import { intercept, whenSettled } from "./intercept.js";

/** `other` is the agent's own work between the calls of its parts. */
export type Phase =
  "loading" | "environment" | "perception" | "solving" | "exploring" | "learning" | "saving" | "other";

/** Milliseconds of wall-clock time. They add up to the whole: a phase inside another counts for the inner one. */
export type PhaseTimes = Readonly<Record<Phase, number>>;

export class Stopwatch {
  readonly #times: Record<Phase, number> = {
    loading: 0,
    environment: 0,
    perception: 0,
    solving: 0,
    exploring: 0,
    learning: 0,
    saving: 0,
    other: 0,
  };
  #phase: Phase = "other";
  #since = performance.now();

  time<T>(phase: Phase, work: () => T): T {
    const outer = this.#enter(phase);
    return whenSettled(
      work,
      (value) => {
        this.#enter(outer);
        return value;
      },
      (error) => {
        this.#enter(outer);
        throw error;
      },
    ) as T;
  }

  /** A part whose calls all count for one phase. */
  watch<Part extends object>(phase: Phase, part: Part): Part {
    return intercept(part, (call) => this.time(phase, call));
  }

  read(): PhaseTimes {
    this.#enter(this.#phase);
    return { ...this.#times };
  }

  #enter(phase: Phase): Phase {
    const [left, now] = [this.#phase, performance.now()];
    this.#times[left] += now - this.#since;
    this.#phase = phase;
    this.#since = now;
    return left;
  }
}
