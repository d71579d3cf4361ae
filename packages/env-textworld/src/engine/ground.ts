import { LIMITS, pastLimit } from "../limits.js";
import type { RuleAtom } from "../logic/logic.js";
import { Action } from "./action.js";
import type { CountedRule } from "./counters.js";
import type { Entity, Fact, World } from "./world.js";

/** What grounding finds. */
export interface Grounding {
  readonly actions: readonly Action[];
  /** Pairs of numbers: a fact, and an action that needs it. */
  readonly needs: readonly number[];
  /** The facts that some action removes. */
  readonly removable: ReadonlySet<Fact>;
}

/** The facts of one predicate that have been reached so far, and the conditions that they may satisfy. */
interface Relation {
  readonly all: Fact[];
  /** By argument position, then by entity. */
  readonly byArgument: Fact[][][];
  readonly uses: { readonly join: Join; readonly at: number }[];
}

/** The search for one rule's instances. */
interface Join {
  readonly source: CountedRule;
  readonly relations: readonly Relation[];
  readonly binding: (Entity | undefined)[];
  readonly matched: (Fact | undefined)[];
}

const NONE: readonly Fact[] = [];

/**
 * Every action that could ever apply, if facts were never removed. Each fact is taken up once and joined
 * with those before it, so each action is found once: when its last precondition turns up.
 */
export function ground(
  world: World,
  rules: readonly CountedRule[],
  tokens: ReadonlySet<Entity>,
  file: string,
): Grounding {
  return new Grounder(world, tokens, file).run(rules);
}

class Grounder {
  private readonly actions: Action[] = [];
  private readonly needs: number[] = [];
  private readonly removable = new Set<Fact>();
  private readonly reached: Set<Fact>;
  private readonly relations = new Map<string, Relation[]>();
  private readonly members = new Map<string, Entity[]>();
  /** The placeholders bound so far, newest last. */
  private readonly trail: number[] = [];
  private work = 0;
  private atoms = 0;
  private characters = 0;

  constructor(
    private readonly world: World,
    tokens: ReadonlySet<Entity>,
    private readonly file: string,
  ) {
    this.reached = new Set(world.initial.filter(({ args }) => !args.some((arg) => tokens.has(arg))));
    for (const entity of world.entities) {
      if (tokens.has(entity)) continue;
      this.spend(entity.kinds.size * 10);
      for (const kind of entity.kinds) {
        const members = this.members.get(kind);
        if (members) members.push(entity);
        else this.members.set(kind, [entity]);
      }
    }
  }

  run(rules: readonly CountedRule[]): Grounding {
    for (const rule of rules) this.prepare(rule);
    // A set's iterator also visits what is added meanwhile.
    for (const fact of this.reached) {
      const relation = this.relations.get(fact.name)?.[fact.args.length];
      if (!relation) continue;
      relation.all.push(fact);
      for (let position = 0; position < fact.args.length; position++) {
        const byEntity = relation.byArgument[position] as Fact[][];
        const { index } = fact.args[position] as Entity;
        byEntity[index] ??= [];
        byEntity[index].push(fact);
      }
      for (const { join, at } of relation.uses) this.attempt(join, at, fact);
    }
    return { actions: this.actions, needs: this.needs, removable: this.removable };
  }

  private prepare(source: CountedRule): void {
    const join: Join = {
      source,
      relations: source.pre.map((atom) => this.relationOf(atom)),
      binding: source.rule.placeholders.map(() => undefined),
      matched: source.pre.map(() => undefined),
    };
    for (const at of source.open) {
      const [first, second] = this.candidates(join, at);
      if (!first || (!second && !this.bind(join, at, first))) return;
    }
    for (const [at, relation] of join.relations.entries()) relation.uses.push({ join, at });
    if (source.pre.length === 0) this.complete(join);
  }

  private relationOf({ name, args }: RuleAtom): Relation {
    const byArity = this.relations.get(name) ?? [];
    this.relations.set(name, byArity);
    const relation = byArity[args.length] ?? { all: [], byArgument: args.map(() => []), uses: [] };
    byArity[args.length] = relation;
    return relation;
  }

  private candidates(join: Join, at: number): readonly Entity[] {
    return this.members.get(join.source.rule.placeholders[at]?.type ?? "") ?? [];
  }

  /** Matches one precondition with one fact, and goes on from there. */
  private attempt(join: Join, at: number, fact: Fact): void {
    const { args } = join.source.pre[at] as RuleAtom;
    this.spend(1 + ((args.length * join.binding.length) >> 4));
    const mark = this.trail.length;
    let position = 0;
    while (
      position < args.length &&
      this.bind(join, args[position] as number, fact.args[position] as Entity)
    ) {
      position++;
    }
    if (position === args.length) {
      join.matched[at] = fact;
      this.extend(join);
      join.matched[at] = undefined;
    }
    this.unbind(join, mark);
  }

  /** Goes on with the precondition that has the fewest facts to try. */
  private extend(join: Join): void {
    const { pre } = join.source;
    let next = -1;
    let fewest = NONE;
    this.spend(pre.length);
    for (let at = 0; at < pre.length; at++) {
      if (join.matched[at]) continue;
      const relation = join.relations[at] as Relation;
      const { args } = pre[at] as RuleAtom;
      let facts: readonly Fact[] = relation.all;
      for (let position = 0; position < args.length; position++) {
        const entity = join.binding[args[position] as number];
        const narrower = entity ? (relation.byArgument[position]?.[entity.index] ?? NONE) : facts;
        if (narrower.length < facts.length) facts = narrower;
      }
      if (facts.length === 0) return;
      if (next < 0 || facts.length < fewest.length) {
        next = at;
        fewest = facts;
      }
    }
    if (next < 0) this.complete(join);
    else for (const fact of fewest) this.attempt(join, next, fact);
  }

  /** Placeholders that occur only in effects range over their whole type. */
  private complete(join: Join): void {
    const free = join.source.open.find((at) => !join.binding[at]);
    if (free === undefined) {
      this.emit(join);
      return;
    }
    const mark = this.trail.length;
    for (const entity of this.candidates(join, free)) {
      this.spend(join.binding.length);
      if (this.bind(join, free, entity)) this.complete(join);
      this.unbind(join, mark);
    }
  }

  private bind({ source, binding }: Join, at: number, entity: Entity): boolean {
    if (binding[at]) return binding[at] === entity;
    // Different placeholders stand for different entities.
    if (!entity.kinds.has(source.rule.placeholders[at]?.type ?? "") || binding.includes(entity)) return false;
    binding[at] = entity;
    this.trail.push(at);
    return true;
  }

  private unbind(join: Join, mark: number): void {
    while (this.trail.length > mark) join.binding[this.trail.pop() as number] = undefined;
  }

  private emit({ source, binding, matched }: Join): void {
    this.atoms += source.pre.length + source.post.length;
    this.spend((binding.length * source.post.length) >> 2);
    for (const part of source.rule.command) {
      this.characters += (typeof part === "string" ? part : (binding[part] as Entity).name).length;
    }
    if (this.characters > LIMITS.commandText) {
      throw pastLimit(this.file, LIMITS.commandText, "characters in the commands of all ground actions");
    }
    if (this.atoms > LIMITS.groundAtoms) {
      throw pastLimit(this.file, LIMITS.groundAtoms, "conditions and effects in all ground actions");
    }
    if (this.actions.length === LIMITS.groundActions) {
      throw pastLimit(this.file, LIMITS.groundActions, `ground actions, at the rule "${source.rule.name}"`);
    }
    const action = new Action(this.actions.length, source, binding.slice(), this.world);
    this.actions.push(action);
    const post = action.instantiate(source.post);
    if (this.world.facts.length > LIMITS.groundActions) {
      throw pastLimit(this.file, LIMITS.groundActions, `ground facts, at the rule "${source.rule.name}"`);
    }
    for (const fact of post) this.reached.add(fact);
    for (const level of source.levels) this.needs.push(level.index, action.index);
    for (let at = 0; at < matched.length; at++) {
      const fact = matched[at] as Fact;
      this.needs.push(fact.index, action.index);
      if (!source.pre[at]?.kept && !post.includes(fact)) this.removable.add(fact);
    }
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > LIMITS.groundingWork) {
      throw pastLimit(this.file, LIMITS.groundingWork, "steps to ground its rules");
    }
  }
}
