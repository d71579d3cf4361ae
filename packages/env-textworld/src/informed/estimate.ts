import type { Game } from "../engine/game.js";
import type { Machine } from "../engine/machine.js";
import type { Condition, Progress } from "../engine/quests.js";
import type { Fact } from "../engine/world.js";
import { isWorthDoing, type Move } from "./moves.js";

/** What a quest that can no longer be done adds to an estimate. */
export const HOPELESS = 1e6;

/** The steps left, as FF estimates them (Hoffmann and Nebel, 2001): the length of a plan that never loses a fact. */
export class Estimator {
  /** Every fact that a move or a quest needs. */
  readonly facts: readonly Fact[];
  private readonly goals: { quest: number; wins: readonly Condition[] }[];
  /** By fact: the moves that need it. */
  private readonly users: number[][];
  private readonly sizes: Int32Array;
  private readonly unmet: Int32Array;
  private readonly depth: Int32Array;
  private readonly giver: Int32Array;
  private readonly chosen: Uint8Array;

  constructor(
    { world, quests }: Game,
    private readonly moves: readonly Move[],
  ) {
    this.goals = quests.flatMap((each, quest) => (isWorthDoing(each) ? [{ quest, wins: each.wins }] : []));
    const wanted = this.goals.flatMap(({ wins }) => wins.flat());
    this.facts = [...new Set([...wanted, ...moves.flatMap(({ needs }) => needs)])];
    this.users = world.facts.map(() => []);
    for (const [at, { needs }] of moves.entries()) for (const fact of needs) this.users[fact.index]?.push(at);
    this.sizes = Int32Array.from(moves, ({ needs }) => needs.length);
    this.unmet = new Int32Array(moves.length);
    this.chosen = new Uint8Array(moves.length);
    this.depth = new Int32Array(world.facts.length);
    this.giver = new Int32Array(world.facts.length);
  }

  estimate(machine: Machine, progress: Progress): number {
    this.explore(machine);
    const pending: Fact[] = [];
    let hopeless = 0;
    let open = 0;
    for (const { quest, wins } of this.goals) {
      if (progress.isCompleted(quest)) continue;
      const nearest = progress.won ? undefined : this.nearest(wins);
      if (nearest) {
        for (const fact of nearest) pending.push(fact);
        open = 1;
      } else hopeless += HOPELESS;
    }
    let steps = 0;
    this.chosen.fill(0);
    for (const { index } of pending) {
      const at = this.giver[index] as number;
      if (this.depth[index] === 0 || this.chosen[at]) continue;
      this.chosen[at] = 1;
      steps++;
      for (const need of (this.moves[at] as Move).needs) pending.push(need);
    }
    return hopeless + Math.max(steps, open);
  }

  /** Breadth first from the facts that hold, noting the move that first gives each other fact. */
  private explore(machine: Machine): void {
    const { depth, unmet } = this;
    depth.fill(-1);
    unmet.set(this.sizes);
    const queue: Fact[] = [];
    for (const fact of this.facts) {
      if (!machine.holds(fact)) continue;
      depth[fact.index] = 0;
      queue.push(fact);
    }
    for (const { index } of queue) {
      for (const at of this.users[index] as number[]) {
        if (--(unmet[at] as number) > 0) continue;
        for (const fact of (this.moves[at] as Move).gives) {
          if (depth[fact.index] !== -1) continue;
          depth[fact.index] = (depth[index] as number) + 1;
          this.giver[fact.index] = at;
          queue.push(fact);
        }
      }
    }
  }

  private nearest(conditions: readonly Condition[]): Condition | undefined {
    let best: Condition | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const condition of conditions) {
      let sum = 0;
      for (const { index } of condition) {
        const depth = this.depth[index] as number;
        sum += depth < 0 ? Number.POSITIVE_INFINITY : depth;
      }
      if (sum < least) {
        best = condition;
        least = sum;
      }
    }
    return best;
  }
}
