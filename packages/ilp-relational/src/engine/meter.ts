export class OutOfTime extends Error {}

class TooCostly extends Error {}

const WORK_BETWEEN_CLOCKS = 1 << 15;

/**
 * Counts work, in about one look-up each. Searches stop by this count, so that their results do not depend on the
 * machine. The clock only enforces the time limit.
 */
export class Meter {
  work = 0;
  /** The work that all of a search should take, by which its parts size themselves. It is not enforced here. */
  budget = Number.POSITIVE_INFINITY;
  private nextCheck = 0;
  private ceiling = Number.POSITIVE_INFINITY;
  private readonly deadline: number;

  constructor(timeLimitMs = Number.POSITIVE_INFINITY) {
    this.deadline = performance.now() + timeLimitMs;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextCheck) return;
    this.nextCheck = this.work + WORK_BETWEEN_CLOCKS;
    if (performance.now() >= this.deadline) throw new OutOfTime();
    if (this.work > this.ceiling) throw new TooCostly();
  }

  /** What `act` returns, or null if it needs more than that much work. */
  within<T>(work: number, act: () => T): T | null {
    const outer = this.ceiling;
    this.ceiling = Math.min(outer, this.work + work);
    try {
      return act();
    } catch (error) {
      // Past the outer ceiling too, it is the outer call that gives up.
      if (error instanceof TooCostly && this.work <= outer) return null;
      throw error;
    } finally {
      this.ceiling = outer;
    }
  }
}
