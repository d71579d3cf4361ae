import {
  type Atom,
  conjunctsOf,
  type Formula,
  freeVariablesOf,
  type Term,
  type Typed,
} from "../pddl/formula.js";
import type { Row } from "./relation.js";
import type { World } from "./world.js";

/** Goes on with the values bound so far. `true` stops the search. */
export type Next = () => boolean;

const STOP: Next = () => true;

/**
 * Turns formulas into searches of the world's facts. Nothing is grounded beforehand, which is why a game loads
 * in milliseconds: each search is a join that starts from the atom likeliest to have few matches.
 */
export class Planner {
  /** The object in each slot. A variable has a slot, and so has an object that a formula names. */
  readonly values: number[] = [];
  private readonly slots = new Map<Term, number>();

  constructor(private readonly world: World) {}

  slotOf(term: Term): number {
    let slot = this.slots.get(term);
    if (slot === undefined) {
      const { problem, absent } = this.world;
      slot = this.values.push(typeof term === "string" ? (problem.places.get(term) ?? absent) : absent) - 1;
      this.slots.set(term, slot);
    }
    return slot;
  }

  /** A search that calls `next` at least once for all values of `wanted` that satisfy the formula. */
  search(formula: Formula, bound: readonly Typed[], wanted: readonly Typed[], next: Next): Next {
    return this.join(conjunctsOf(formula), new Set(bound), wanted, next);
  }

  test(formula: Formula, bound: readonly Typed[]): Next {
    const { values, world } = this;
    switch (formula.kind) {
      case "atom": {
        const slots = formula.terms.map((term) => this.slotOf(term));
        const [left, right] = slots as [number, number];
        if (formula.predicate === "=") return () => values[left] === values[right];
        const relation = world.relation(formula.predicate);
        return () => relation.holdsAt(values, slots);
      }
      case "not": {
        const test = this.test(formula.part, bound);
        return () => !test();
      }
      case "exists":
        return this.search(formula.part, bound, formula.variables, STOP);
      default: {
        const tests = formula.parts.map((part) => this.test(part, bound));
        const decisive = formula.kind === "or";
        return () => {
          for (const test of tests) if (test() === decisive) return decisive;
          return !decisive;
        };
      }
    }
  }

  private join(
    parts: readonly Formula[],
    bound: ReadonlySet<Typed>,
    wanted: readonly Typed[],
    next: Next,
  ): Next {
    const unbound = (part: Formula) => [...new Set(freeVariablesOf(part))].filter((each) => !bound.has(each));
    const without = (part: Formula) => parts.filter((other) => other !== part);
    const after = (rest: readonly Formula[], variables: readonly Typed[]) =>
      this.join(rest, new Set([...bound, ...variables]), wanted, next);

    const ready = parts.find((part) => unbound(part).length === 0);
    if (ready) {
      const test = this.test(ready, [...bound]);
      const rest = after(without(ready), []);
      return () => test() && rest();
    }

    const nested = parts.find((part) => part.kind === "exists");
    if (nested?.kind === "exists") {
      const opened = [...without(nested), ...conjunctsOf(nested.part)];
      return this.join(opened, bound, [...wanted, ...nested.variables], next);
    }

    const [cheapest] = parts
      .filter((part): part is Atom => part.kind === "atom" && part.predicate !== "=")
      .map((atom) => ({ atom, matches: this.likelyMatches(atom, bound) }))
      .sort((a, b) => a.matches - b.matches);
    if (cheapest)
      return this.match(cheapest.atom, bound, after(without(cheapest.atom), unbound(cheapest.atom)));

    const choice = parts.find((part) => part.kind === "or");
    if (choice?.kind === "or") {
      const variables = unbound(choice);
      const rest = after(without(choice), variables);
      const branches = choice.parts.map((part) => this.join(conjunctsOf(part), bound, variables, rest));
      return () => branches.some((branch) => branch());
    }

    // Only negations and equalities are left, and those suggest no values.
    const variable = [...parts.flatMap(unbound), ...wanted].find((each) => !bound.has(each));
    return variable ? this.each(variable, after(parts, [variable])) : next;
  }

  private likelyMatches(atom: Atom, bound: ReadonlySet<Typed>): number {
    const { rows } = this.world.relation(atom.predicate);
    const known = knownArgument(atom, bound);
    return known < 0 ? rows.length : rows.length / (new Set(rows.map((row) => row[known])).size || 1);
  }

  private match(atom: Atom, bound: ReadonlySet<Typed>, next: Next): Next {
    const { values, world } = this;
    const relation = world.relation(atom.predicate);
    const slots = atom.terms.map((term) => this.slotOf(term));
    // An argument that binds a variable has its type's mask. Any other is compared with its slot.
    const masks = atom.terms.map((term, argument) =>
      typeof term === "string" || bound.has(term) || atom.terms.indexOf(term) < argument
        ? null
        : world.membersOf(term.type).mask,
    );
    const fits = (row: Row): boolean => {
      for (let argument = 0; argument < row.length; argument++) {
        const object = row[argument] as number;
        const slot = slots[argument] as number;
        const mask = masks[argument];
        if (mask ? mask[object] === 0 : values[slot] !== object) return false;
        values[slot] = object;
      }
      return true;
    };
    const known = knownArgument(atom, bound);
    return () => {
      const rows =
        known < 0 ? relation.rows : relation.rowsWith(known, values[slots[known] as number] as number);
      world.budget.spend(rows.length + 1);
      for (const row of rows) if (fits(row) && next()) return true;
      return false;
    };
  }

  private each(variable: Typed, next: Next): Next {
    const { values, world } = this;
    const slot = this.slotOf(variable);
    const { list } = world.membersOf(variable.type);
    return () => {
      world.budget.spend(list.length + 1);
      for (const object of list) {
        values[slot] = object;
        if (next()) return true;
      }
      return false;
    };
  }
}

function knownArgument({ terms }: Atom, bound: ReadonlySet<Typed>): number {
  return terms.findIndex((term) => typeof term === "string" || bound.has(term));
}
