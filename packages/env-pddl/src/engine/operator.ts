import type { Action } from "../pddl/domain.js";
import { type Atom, and, atomsOf, conjunctsOf, type Formula, not, or } from "../pddl/formula.js";
import { type Next, Planner } from "./query.js";
import type { Row } from "./relation.js";
import { type Change, UNDONE, type World } from "./world.js";

/** An action, ready to be run in one world. */
export class Operator {
  private readonly planner: Planner;
  private readonly slots: readonly number[];
  private readonly search: Next;
  private readonly precondition: Next;
  private readonly effects: readonly Next[];
  private visit: (values: Row, slots: readonly number[]) => void = () => {};
  private changes: Change[] = [];

  /** Only predicates in `read` are kept up to date, since no other can make a difference. */
  constructor(
    readonly action: Action,
    private readonly world: World,
    read: ReadonlySet<string>,
  ) {
    const planner = new Planner(world);
    const { values } = planner;
    this.planner = planner;
    this.slots = action.parameters.map((parameter) => planner.slotOf(parameter));
    this.search = planner.search(
      and([action.precondition, not(isIdle(action))]),
      [],
      action.parameters,
      () => {
        this.visit(values, this.slots);
        return false;
      },
    );

    this.precondition = planner.test(action.precondition, action.parameters);

    // Deletions come first, so that a fact which is both deleted and added holds afterwards.
    const ordered = action.effects.toSorted((a, b) => Number(a.adds) - Number(b.adds));
    this.effects = ordered.flatMap(({ variables, condition, atom, adds }) => {
      const slots = atom.terms.map((term) => planner.slotOf(term));
      const targets = [
        { name: atom.predicate, truth: adds },
        ...(world.domain.arities.has(UNDONE + atom.predicate)
          ? []
          : [{ name: UNDONE + atom.predicate, truth: !adds }]),
      ]
        .filter(({ name }) => read.has(name))
        .map(({ name, truth }) => ({ relation: world.relation(name), truth }));
      if (targets.length === 0) return [];
      return planner.search(condition, action.parameters, variables, () => {
        const row = slots.map((slot) => values[slot] as number);
        for (const { relation, truth } of targets) this.changes.push({ relation, row, truth });
        return false;
      });
    });
  }

  /** Visits all arguments that are applicable now, some perhaps twice. The nth is `values[slots[n]]`. */
  forEachApplicable(visit: (values: Row, slots: readonly number[]) => void): void {
    this.visit = visit;
    this.search();
  }

  isApplicable(objects: Row): boolean {
    const { parameters } = this.action;
    const fits = (object: number, place: number): boolean =>
      this.world.membersOf(parameters[place]?.type ?? "").mask[object] === 1;
    if (objects.length !== parameters.length || !objects.every(fits)) return false;
    this.bind(objects);
    return this.precondition();
  }

  /** What the action would do now. */
  changesFor(objects: Row): Change[] {
    this.bind(objects);
    this.changes = [];
    for (const effect of this.effects) effect();
    return this.changes;
  }

  private bind(objects: Row): void {
    this.slots.forEach((slot, place) => {
      this.planner.values[slot] = objects[place] as number;
    });
  }
}

/** The predicates on which an action's use and effects depend. */
export function predicatesReadBy({ precondition, effects }: Action): string[] {
  return [precondition, ...effects.map(({ condition }) => condition)]
    .flatMap(atomsOf)
    .map(({ predicate }) => predicate);
}

/**
 * When the precondition alone shows that the action changes nothing, as in going to where one is. Fast Downward
 * discards such actions, so ALFWorld never offers them.
 */
function isIdle({ precondition, effects }: Action): Formula {
  const given = conjunctsOf(precondition);
  const required = given.filter((part) => part.kind === "atom");
  const forbidden = given.flatMap((part) =>
    part.kind === "not" && part.part.kind === "atom" ? [part.part] : [],
  );
  const plain = effects.filter(
    ({ variables, condition }) => variables.length + atomsOf(condition).length === 0,
  );
  if (plain.length < effects.length) return or([]);
  const added = plain.filter(({ adds }) => adds).map(({ atom }) => atom);
  return and(plain.map(({ atom, adds }) => isAmong(atom, adds ? required : [...forbidden, ...added])));
}

function isAmong({ predicate, terms }: Atom, others: readonly Atom[]): Formula {
  const same = (other: Atom): Formula[] =>
    other.terms.flatMap((term, place) =>
      term === terms[place] ? [] : { kind: "atom", predicate: "=", terms: [term, terms[place] ?? term] },
    );
  return or(others.filter((other) => other.predicate === predicate).map((other) => and(same(other))));
}
