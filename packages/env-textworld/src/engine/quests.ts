import type { GameFile } from "../game-file.js";
import type { Machine } from "./machine.js";
import type { Fact, World } from "./world.js";

/** Facts that must all hold. */
export type Condition = readonly Fact[];

export interface Quest {
  readonly reward: number;
  readonly wins: readonly Condition[];
  readonly fails: readonly Condition[];
  /** Whether the game cannot be won without it. */
  readonly required: boolean;
  readonly repeatable: boolean;
}

export function readQuests(file: GameFile, world: World): Quest[] {
  const read = (events: GameFile["quests"][number]["win_events"]) =>
    events.map(({ condition }) => condition.preconditions.map((fact) => world.read(fact)));
  return file.quests.map((quest) => ({
    reward: quest.reward,
    wins: read(quest.win_events),
    fails: read(quest.fail_events),
    required: !quest.optional && quest.win_events.length > 0,
    repeatable: quest.repeatable ?? false,
  }));
}

/** The score of one play, and whether it has ended. */
export class Progress {
  score = 0;
  won = false;
  lost = false;
  private readonly completed: Uint8Array;
  private readonly required: number;
  private remaining: number;

  constructor(
    private readonly quests: readonly Quest[],
    private readonly machine: Machine,
  ) {
    this.completed = new Uint8Array(quests.length);
    this.required = quests.filter((quest) => quest.required).length;
    this.remaining = this.required;
  }

  /** For a machine at its start. As in TextWorld, a quest that is met there pays before the first command. */
  reset(): void {
    this.score = 0;
    this.won = false;
    this.lost = false;
    this.completed.fill(0);
    this.remaining = this.required;
    this.update();
  }

  isCompleted(quest: number): boolean {
    return this.completed[quest] === 1;
  }

  /** Takes over the state of another play of the same game. */
  copy(other: Progress): this {
    this.score = other.score;
    this.won = other.won;
    this.lost = other.lost;
    this.completed.set(other.completed);
    this.remaining = other.remaining;
    return this;
  }

  /** Visits the quests after a turn. A losing turn earns nothing. */
  update(): void {
    let earned = 0;
    for (let index = 0; index < this.quests.length; index++) {
      if (this.completed[index]) continue;
      const quest = this.quests[index] as Quest;
      if (this.any(quest.fails)) {
        this.lost = true;
        return;
      }
      if (!this.any(quest.wins)) continue;
      earned += quest.reward;
      if (quest.repeatable) continue;
      this.completed[index] = 1;
      if (quest.required) this.remaining--;
    }
    this.score += earned;
    this.won = this.required > 0 && this.remaining === 0;
  }

  private any(conditions: readonly Condition[]): boolean {
    for (const condition of conditions) {
      let met = 0;
      while (met < condition.length && this.machine.holds(condition[met])) met++;
      if (met === condition.length) return true;
    }
    return false;
  }
}
