import type { RuleAtom } from "../logic/logic.js";
import type { CountedRule } from "./counters.js";
import type { Entity, Fact, World } from "./world.js";

interface Facts {
  readonly pre: readonly Fact[];
  readonly removes: readonly Fact[];
  readonly adds: readonly Fact[];
}

/** A rule with an entity for each placeholder. Most are never played, so their facts are listed on demand. */
export class Action {
  private facts: Facts | undefined = undefined;

  constructor(
    readonly index: number,
    readonly source: CountedRule,
    /** By placeholder; empty where a placeholder is counted. */
    readonly binding: readonly (Entity | undefined)[],
    private readonly world: World,
  ) {}

  get pre(): readonly Fact[] {
    return (this.facts ?? this.listFacts()).pre;
  }

  /** Like `adds`, a net effect: a fact that is removed and put back is in neither. */
  get removes(): readonly Fact[] {
    return (this.facts ?? this.listFacts()).removes;
  }

  get adds(): readonly Fact[] {
    return (this.facts ?? this.listFacts()).adds;
  }

  get command(): string {
    const parts = this.source.rule.command;
    return parts.map((part) => (typeof part === "string" ? part : this.binding[part]?.name)).join("");
  }

  /** The entities in its command. */
  get named(): Entity[] {
    return this.source.rule.command.flatMap((part) => (typeof part === "number" && this.binding[part]) || []);
  }

  instantiate(atoms: readonly RuleAtom[]): Fact[] {
    const bound = (at: number) => this.binding[at] as Entity;
    return atoms.map(({ name, args }) => this.world.fact(name, args.map(bound)));
  }

  private listFacts(): Facts {
    const { source } = this;
    const pre = this.instantiate(source.pre);
    const post = this.instantiate(source.post);
    this.facts = {
      pre: [...pre, ...source.levels],
      removes: pre.filter((fact, at) => !source.pre[at]?.kept && !post.includes(fact)),
      adds: post.filter((fact) => !pre.includes(fact)),
    };
    return this.facts;
  }
}
