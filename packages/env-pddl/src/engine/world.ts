import { Budget, LIMITS, pastLimit } from "../limits.js";
import type { Domain } from "../pddl/domain.js";
import type { Problem } from "../pddl/problem.js";
import { Relation, type Row } from "./relation.js";

/** In a grammar, `not_p` holds from when an action makes `p` false until one makes it true. */
export const UNDONE = "not_";

export interface Change {
  readonly relation: Relation;
  readonly row: Row;
  readonly truth: boolean;
}

/** The objects of a type. */
export interface Members {
  readonly list: readonly number[];
  /** 1 at the number of each. */
  readonly mask: Uint8Array;
}

/** The objects of a game, and the facts that hold now. */
export class World {
  readonly budget = new Budget();
  /** Stands for a name that the domain uses and the problem lacks. No fact holds of it. */
  readonly absent: number;
  /** What has changed since the start, in order. */
  readonly trail: Change[] = [];
  private readonly relations = new Map<string, Relation>();
  private readonly members = new Map<string, Members>();
  private size = 0;

  constructor(
    readonly domain: Domain,
    readonly problem: Problem,
  ) {
    this.absent = problem.objects.length;
    for (const { predicate, objects } of problem.init) {
      if (this.relation(predicate).set(objects, true)) this.size++;
    }
  }

  /** That of an undeclared predicate, which a grammar may name, stays empty. */
  relation(name: string): Relation {
    let relation = this.relations.get(name);
    if (!relation) {
      const { arities } = this.domain;
      const arity = arities.get(name) ?? arities.get(name.slice(UNDONE.length)) ?? 0;
      relation = new Relation(name, arity, this.absent + 1);
      this.relations.set(name, relation);
    }
    return relation;
  }

  /** An undeclared type has none. ALFWorld's domain relies on that, where a stray comma follows a type. */
  membersOf(type: string): Members {
    let members = this.members.get(type);
    if (!members) {
      const list: number[] = [];
      const mask = new Uint8Array(this.absent + 1);
      this.problem.objects.forEach((object, place) => {
        if (!this.domain.ancestors.get(object.type)?.includes(type)) return;
        list.push(place);
        mask[place] = 1;
      });
      members = { list, mask };
      this.members.set(type, members);
    }
    return members;
  }

  apply(changes: readonly Change[]): void {
    for (const change of changes) {
      if (!change.relation.set(change.row, change.truth)) continue;
      this.trail.push(change);
      this.size += change.truth ? 1 : -1;
      if (this.size > LIMITS.facts) throw pastLimit(LIMITS.facts, "facts");
    }
  }

  /** Goes back to when the trail had that length. */
  undo(length: number): void {
    while (this.trail.length > length) {
      const { relation, row, truth } = this.trail.pop() as Change;
      relation.set(row, !truth);
      this.size += truth ? -1 : 1;
    }
  }
}
