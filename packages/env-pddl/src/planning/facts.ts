import type { Relation, Row } from "../engine/relation.js";
import type { World } from "../engine/world.js";
import { conjunctsOf, type Formula } from "../pddl/formula.js";
import { constantsFor, identifiersFor } from "./names.js";

/** Writes a world as ground atoms: its facts, a fact for each type of an object, and `goal(...)` around each goal. */
export class FactWriter {
  private readonly constants: readonly string[];
  private readonly predicates: ReadonlyMap<string, string>;
  private readonly fixed: readonly string[];
  private readonly changing: readonly { relation: Relation; texts: Map<number, string> }[];

  constructor(world: World) {
    const { domain, problem } = world;
    const taken = new Set<string>();
    this.constants = constantsFor(problem.objects.map(({ name }) => name));
    this.predicates = identifiersFor([...domain.arities.keys()], taken);
    const types = identifiersFor([...domain.ancestors.keys()], taken);
    const fluents = new Set(
      domain.actions.flatMap(({ effects }) => effects.map(({ atom }) => atom.predicate)),
    );
    const relations = [...domain.arities.keys()].map((name) => world.relation(name));
    const goalOf = (part: Formula): string[] => {
      if (part.kind === "not") return goalOf(part.part).map((text) => `no(${text})`);
      if (part.kind !== "atom" || part.predicate === "=") return [];
      return [
        this.write(
          part.predicate,
          part.terms.map((name) => problem.places.get(String(name)) as number),
        ),
      ];
    };
    this.fixed = [
      ...problem.objects.flatMap(({ type }, place) =>
        (domain.ancestors.get(type) ?? [])
          .filter((name) => name !== "object")
          .map((name) => `${types.get(name)}(${this.constants[place]})`),
      ),
      ...new Set(
        conjunctsOf(problem.goal)
          .flatMap(goalOf)
          .map((text) => `goal(${text})`),
      ),
      ...relations
        .filter(({ name }) => !fluents.has(name))
        .flatMap(({ name, rows }) => rows.map((row) => this.write(name, row))),
    ];
    this.changing = relations
      .filter(({ name }) => fluents.has(name))
      .map((relation) => ({ relation, texts: new Map() }));
  }

  /** A fact is always the same string, which spares its reader from hashing it again. */
  facts(): string[] {
    const facts = this.fixed.slice();
    for (const { relation, texts } of this.changing) {
      for (const row of relation.rows) {
        const key = relation.keyOf(row);
        let text = texts.get(key);
        if (text === undefined) {
          text = this.write(relation.name, row);
          texts.set(key, text);
        }
        facts.push(text);
      }
    }
    return facts;
  }

  private write(predicate: string, row: Row): string {
    const name = this.predicates.get(predicate) as string;
    return row.length === 0 ? name : `${name}(${row.map((object) => this.constants[object]).join()})`;
  }
}

/** Whether facts can state all of a goal, which they can if it is a conjunction of atoms and negated atoms. */
export function isPlainGoal(goal: Formula): boolean {
  return conjunctsOf(goal).every((part) => (part.kind === "not" ? part.part : part).kind === "atom");
}
