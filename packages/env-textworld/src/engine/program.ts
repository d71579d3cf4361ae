import type { Action } from "./action.js";
import type { Counter } from "./counters.js";
import type { Grounding } from "./ground.js";
import type { Fact, World } from "./world.js";

/** Many lists of numbers in one array: list `n` runs from `starts[n]` up to `starts[n + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** The tables that a `Machine` runs on. Built once for a game and never changed. */
export interface Program {
  readonly actions: readonly Action[];
  readonly counters: readonly Counter[];
  /** Every command that could be admissible, sorted. */
  readonly commands: readonly string[];
  readonly commandIndex: ReadonlyMap<string, number>;
  /** By command: its actions, the one with most preconditions first. */
  readonly actionsOf: Lists;
  /** By action: its command. */
  readonly commandOf: Int32Array;
  /** By fact: the actions that need it. Empty for a fact that holds for ever. */
  readonly watchers: Lists;
  readonly initial: readonly Fact[];
}

export function assemble(world: World, grounding: Grounding, counters: readonly Counter[]): Program {
  const { actions, needs, removable } = grounding;
  const spellings = actions.map((action) => action.command);
  const commands = sortByCodePoint([...new Set(spellings)]);
  const commandIndex = new Map<string, number>();
  for (const command of commands) commandIndex.set(command, commandIndex.size);
  const commandOf = new Int32Array(spellings.map((command) => commandIndex.get(command) as number));
  const byPriority = actions.toSorted((a, b) => b.source.rule.pre.length - a.source.rule.pre.length);
  const choices: number[] = [];
  for (const { index } of byPriority) choices.push(commandOf[index] as number, index);

  const fixed = new Uint8Array(world.facts.length);
  for (const fact of world.initial) if (!removable.has(fact)) fixed[fact.index] = 1;
  return {
    actions,
    counters,
    commands,
    commandIndex,
    commandOf,
    actionsOf: group(choices, new Uint8Array(commands.length)),
    watchers: group(needs, fixed),
    initial: world.initial,
  };
}

/** Groups pairs of a key and an item by key, in their order. Keys marked in `skipped` get empty lists. */
function group(pairs: readonly number[], skipped: Uint8Array): Lists {
  const starts = new Int32Array(skipped.length + 1);
  for (let at = 0; at < pairs.length; at += 2) {
    const key = pairs[at] as number;
    if (!skipped[key]) (starts[key + 1] as number)++;
  }
  for (let key = 0; key < skipped.length; key++) (starts[key + 1] as number) += starts[key] as number;
  const items = new Int32Array(starts[skipped.length] as number);
  const next = starts.slice();
  for (let at = 0; at < pairs.length; at += 2) {
    const key = pairs[at] as number;
    if (!skipped[key]) items[(next[key] as number)++] = pairs[at + 1] as number;
  }
  return { starts, items };
}

/** The actions that a command may stand for. */
export function actionsOfCommand({ actions, actionsOf }: Program, command: number): Action[] {
  const { starts, items } = actionsOf;
  return Array.from(
    items.subarray(starts[command], starts[command + 1]),
    (index) => actions[index] as Action,
  );
}

/** Python's order. JavaScript's own differs only where a string has surrogates. */
export function sortByCodePoint(texts: string[]): string[] {
  if (!/[\ud800-\udfff]/.test(texts.join(""))) return texts.sort();
  return texts
    .map((text) => ({ text, bytes: Buffer.from(text) }))
    .sort((a, b) => Buffer.compare(a.bytes, b.bytes))
    .map(({ text }) => text);
}
