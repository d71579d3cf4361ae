import type { Rule, RuleAtom } from "../logic/logic.js";
import type { Entity, Fact, World } from "./world.js";

/** How many interchangeable entities are in one state, such as the free inventory slots. */
export interface Counter {
  readonly index: number;
  start: number;
  /** For each amount that some rule needs, a fact that holds while the count reaches it. */
  readonly levels: Map<number, Fact>;
}

/** A rule whose placeholders for interchangeable entities have become counting. */
export interface CountedRule {
  readonly rule: Rule;
  /** Positions of the placeholders that are left to bind. */
  readonly open: readonly number[];
  readonly pre: readonly RuleAtom[];
  readonly post: readonly RuleAtom[];
  readonly levels: readonly Fact[];
  readonly changes: readonly (readonly [Counter, number])[];
}

/**
 * Finds the types whose entities have no names and that no command or quest tells apart, and counts them instead.
 * A rule that takes five of eight slots then has one instance, not 6,720.
 */
export function countTokens(
  world: World,
  rules: readonly Rule[],
  questFacts: readonly Fact[],
): { rules: CountedRule[]; counters: Counter[]; tokens: Set<Entity> } {
  const types = tokenTypes(world, rules, questFacts);
  const tokens = new Set(world.entities.filter((entity) => types.has(entity.type)));
  const counters = new Map<string, Counter>();
  const counterOf = (type: string, state: string): Counter => {
    const key = `${state} ${type}`;
    const counter = counters.get(key) ?? { index: counters.size, start: 0, levels: new Map() };
    counters.set(key, counter);
    return counter;
  };
  for (const token of tokens) for (const state of token.traits.keys()) counterOf(token.type, state).start++;

  const counted = rules.map((rule): CountedRule => {
    const needs = new Map<Counter, number>();
    const changes = new Map<Counter, number>();
    const keep = (atom: RuleAtom, need: number, change: number): boolean => {
      const type = rule.placeholders[atom.args[0] ?? -1]?.type;
      if (type === undefined || !types.has(type)) return true;
      const counter = counterOf(type, atom.name);
      if (need) needs.set(counter, (needs.get(counter) ?? 0) + need);
      if (change) changes.set(counter, (changes.get(counter) ?? 0) + change);
      return false;
    };
    const pre = rule.pre.filter((atom) => keep(atom, 1, atom.kept ? 0 : -1));
    const post = rule.post.filter((atom) => keep(atom, 0, 1));
    const levels = [...needs].map(([counter, amount]) => {
      const level = world.fact(`counter ${counter.index} reaches ${amount}`, []);
      counter.levels.set(amount, level);
      return level;
    });
    const open = [...rule.placeholders.keys()].filter((at) => !types.has(rule.placeholders[at]?.type ?? ""));
    return { rule, open, pre, post, levels, changes: [...changes] };
  });
  return { rules: counted, counters: [...counters.values()], tokens };
}

function tokenTypes(world: World, rules: readonly Rule[], questFacts: readonly Fact[]): Set<string> {
  const kinds = new Map(world.entities.map((entity) => [entity.type, entity.kinds]));
  const types = new Set(kinds.keys());
  for (const entity of world.entities) {
    if (entity.traits.size !== 1 || entity.name !== entity.id) types.delete(entity.type);
    for (const kind of entity.kinds) if (kind !== entity.type) types.delete(kind);
  }
  for (const fact of [...world.initial.filter(({ args }) => args.length > 1), ...questFacts]) {
    for (const { type } of fact.args) types.delete(type);
  }
  for (const rule of rules) {
    for (const [at, { type }] of rule.placeholders.entries()) {
      if (types.size === 0) return types;
      const pre = rule.pre.filter(({ args }) => args.includes(at));
      if (types.has(type) && !onlyChangesState(rule, at, pre)) types.delete(type);
      // A placeholder of an ancestor type cannot bind a token if it needs a relation, for tokens have none.
      if (pre.some(({ args }) => args.length > 1)) continue;
      for (const other of types) if (other !== type && kinds.get(other)?.has(type)) types.delete(other);
    }
  }
  return types;
}

/** Whether the rule leaves the entity at this placeholder in at most one state, and never names it. */
function onlyChangesState(rule: Rule, at: number, pre: readonly RuleAtom[]): boolean {
  const post = rule.post.filter(({ args }) => args.includes(at));
  return (
    !rule.command.includes(at) &&
    [...pre, ...post].every(({ args }) => args.length === 1) &&
    pre.length <= 1 &&
    post.length + pre.filter(({ kept }) => kept).length <= 1
  );
}
