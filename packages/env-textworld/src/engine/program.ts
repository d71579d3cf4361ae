import type { Counter } from "./counters.js";
import type { Action } from "./ground.js";
import type { Fact, World } from "./world.js";

/** The tables that a `Machine` runs on. Built once for a game and never changed. */
export interface Program {
  readonly actions: readonly Action[];
  readonly counters: readonly Counter[];
  /** Every command that could be admissible, sorted. */
  readonly commands: readonly string[];
  readonly commandIndex: ReadonlyMap<string, number>;
  /** By command: its actions, the one with most preconditions first. */
  readonly actionsOf: readonly (readonly Action[])[];
  /** By action: its command. */
  readonly commandOf: Int32Array;
  /** By fact: the actions that need it. Empty for a fact that holds for ever. */
  readonly watchers: readonly (readonly number[])[];
  readonly initial: readonly Fact[];
}

export function assemble(world: World, actions: readonly Action[], counters: readonly Counter[]): Program {
  const byCommand = new Map<string, Action[]>();
  for (const action of actions) {
    const command = spell(action);
    const known = byCommand.get(command);
    if (known) known.push(action);
    else byCommand.set(command, [action]);
  }
  const commands = sortByCodePoint([...byCommand.keys()]);
  const commandOf = new Int32Array(actions.length);
  const commandIndex = new Map<string, number>();
  const actionsOf = commands.map((command, index) => {
    const group = byCommand.get(command) ?? [];
    for (const action of group) commandOf[action.index] = index;
    commandIndex.set(command, index);
    if (group.length > 1) group.sort((a, b) => b.source.rule.pre.length - a.source.rule.pre.length);
    return group;
  });

  const fixed = new Uint8Array(world.facts.length);
  for (const fact of world.initial) fixed[fact.index] = 1;
  for (const action of actions) for (const fact of action.removes) fixed[fact.index] = 0;
  const watchers = world.facts.map((): number[] => []);
  for (const action of actions) {
    for (const fact of action.pre) if (!fixed[fact.index]) watchers[fact.index]?.push(action.index);
  }
  return {
    actions,
    counters,
    commands,
    commandIndex,
    actionsOf,
    commandOf,
    watchers,
    initial: world.initial,
  };
}

function spell({ source, binding }: Action): string {
  return source.rule.command.map((part) => (typeof part === "string" ? part : binding[part]?.name)).join("");
}

/** Python's order. JavaScript's own differs only where a string has surrogates. */
export function sortByCodePoint(texts: string[]): string[] {
  if (!texts.some((text) => /[\ud800-\udfff]/.test(text))) return texts.sort();
  return texts
    .map((text) => ({ text, bytes: Buffer.from(text) }))
    .sort((a, b) => Buffer.compare(a.bytes, b.bytes))
    .map(({ text }) => text);
}
