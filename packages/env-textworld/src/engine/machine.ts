import type { Action } from "./action.js";
import type { Counter } from "./counters.js";
import type { Program } from "./program.js";
import type { Fact } from "./world.js";

/**
 * The facts that hold, and the commands that they allow. Each action counts its unmet preconditions, so a step
 * touches only the actions that need a fact that changed.
 */
export class Machine {
  /** The whole state in one block, so that a reset is one copy. The next five are views of it. */
  private readonly memory: Int32Array;
  private readonly truth: Int32Array;
  private readonly counts: Int32Array;
  private readonly unmet: Int32Array;
  /** By command: how many of its actions apply. */
  private readonly support: Int32Array;
  /** A bit for each admissible command. Commands are numbered in sorted order, so listing needs no sort. */
  private readonly bits: Int32Array;
  private readonly start: Int32Array;
  private listed: readonly string[] | undefined;

  constructor(private readonly program: Program) {
    const { actions, counters, commands, watchers, initial } = program;
    const facts = watchers.starts.length - 1;
    const words = Math.ceil(commands.length / 32);
    this.memory = new Int32Array(facts + counters.length + actions.length + commands.length + words);
    let used = 0;
    const view = (length: number) => {
      used += length;
      return this.memory.subarray(used - length, used);
    };
    this.truth = view(facts);
    this.counts = view(counters.length);
    this.unmet = view(actions.length);
    this.support = view(commands.length);
    this.bits = view(words);

    for (const action of watchers.items) (this.unmet[action] as number)++;
    for (const { index } of actions) if (this.unmet[index] === 0) this.shift(index, 1);
    for (const fact of initial) this.set(fact, true);
    for (const counter of counters) this.count(counter, counter.start);
    this.start = this.save();
  }

  reset(): void {
    this.restore(this.start);
  }

  save(): Int32Array {
    return this.memory.slice();
  }

  restore(saved: Int32Array): void {
    this.memory.set(saved);
    this.listed = undefined;
  }

  holds(fact: Fact | undefined): boolean {
    return fact !== undefined && this.truth[fact.index] === 1;
  }

  /** The action that a command stands for now, if it is admissible. */
  actionFor(command: string): Action | undefined {
    const index = this.program.commandIndex.get(command);
    if (index === undefined) return undefined;
    const { starts, items } = this.program.actionsOf;
    for (let at = starts[index] as number; at < (starts[index + 1] as number); at++) {
      const action = items[at] as number;
      if (this.unmet[action] === 0) return this.program.actions[action];
    }
    return undefined;
  }

  apply(action: Action): void {
    for (const fact of action.removes) this.set(fact, false);
    for (const fact of action.adds) this.set(fact, true);
    for (const change of action.source.changes) this.count(change[0], change[1]);
  }

  admissible(): readonly string[] {
    if (this.listed) return this.listed;
    const { bits } = this;
    const { commands } = this.program;
    const listed: string[] = [];
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word] as number; rest !== 0; rest &= rest - 1) {
        listed.push(commands[word * 32 + 31 - Math.clz32(rest & -rest)] as string);
      }
    }
    this.listed = listed;
    return listed;
  }

  private count(counter: Counter, change: number): void {
    const count = (this.counts[counter.index] as number) + change;
    this.counts[counter.index] = count;
    for (const [amount, level] of counter.levels) this.set(level, count >= amount);
  }

  private set(fact: Fact, value: boolean): void {
    if (this.holds(fact) === value) return;
    this.truth[fact.index] = value ? 1 : 0;
    const { unmet } = this;
    const { starts, items } = this.program.watchers;
    const change = value ? -1 : 1;
    for (let at = starts[fact.index] as number, end = starts[fact.index + 1] as number; at < end; at++) {
      const action = items[at] as number;
      const before = unmet[action] as number;
      unmet[action] = before + change;
      if (before === 0 || before + change === 0) this.shift(action, -change);
    }
  }

  /** Notes that an action began or ceased to apply. */
  private shift(action: number, change: number): void {
    const command = this.program.commandOf[action] as number;
    const before = this.support[command] as number;
    this.support[command] = before + change;
    if (before === 0 || before + change === 0) {
      (this.bits[command >> 5] as number) ^= 1 << (command & 31);
      this.listed = undefined;
    }
  }
}
