import {
  type Atom,
  formatAtom,
  holds,
  type LearningTask,
  type Literal,
  type Rule,
  ruleFor,
  variablesOf,
} from "@explorer/core";

/** One bit for each example. */
export type Bits = Int32Array;

/** A test of the data. A comparison's literals begin with the measures that it reads. */
export interface Test {
  readonly literals: readonly Literal[];
  readonly bits: Bits;
}

/** A use of a helper, such as `not ab1(X)`. */
export interface Link {
  readonly definition: Definition;
  readonly negated: boolean;
}

export interface Clause {
  tests: readonly Test[];
  links: readonly Link[];
}

/** The rules for one head, in a form that is cheap to change and to run again. */
export interface Definition {
  readonly head: Atom;
  clauses: readonly Clause[];
}

export function toBits(flags: Uint8Array): Bits {
  const bits = new Int32Array((flags.length + 31) >>> 5);
  for (let place = 0; place < flags.length; place++) {
    bits[place >>> 5] = (bits[place >>> 5] as number) | ((flags[place] as number) << place);
  }
  return bits;
}

/** The goal's definition. The rules must have passed `checkHypothesis`. */
export function toDefinition(
  task: LearningTask,
  rules: readonly Rule[],
  bitsOf: (literal: Literal) => Bits,
): Definition {
  const definitions = new Map<string, Definition>();
  const definitionOf = (head: Atom): Definition => {
    const definition = definitions.get(formatAtom(head)) ?? { head, clauses: [] };
    definitions.set(formatAtom(head), definition);
    return definition;
  };
  for (const { head } of rules) definitionOf(head);
  const domain = task.domain.map(formatAtom);
  const measuresOf = (literal: Literal): Atom[] => {
    const compared = literal.kind === "comparison" ? variablesOf([literal.left, literal.right]) : [];
    return (task.measures ?? []).filter(({ args }) => compared.includes(variablesOf(args).at(-1) ?? ""));
  };
  for (const { head, body } of rules) {
    const implied = new Set([...domain, ...body.flatMap(measuresOf).map(formatAtom)]);
    const tests: Test[] = [];
    const links: Link[] = [];
    for (const literal of body) {
      if (literal.kind === "atom") {
        const definition = definitions.get(formatAtom(literal.atom));
        if (definition) links.push({ definition, negated: literal.negated });
        if (definition || (!literal.negated && implied.has(formatAtom(literal.atom)))) continue;
      }
      const literals = [...measuresOf(literal).map(holds), literal];
      tests.push({ literals, bits: bitsOf(literal) });
    }
    const definition = definitionOf(head);
    definition.clauses = [...definition.clauses, { tests, links }];
  }
  return definitionOf(task.goal);
}

/** The goal's definition and those that it uses, each before its own helpers. */
export function reachable(goal: Definition, found = new Set<Definition>()): Set<Definition> {
  found.add(goal);
  for (const { links } of goal.clauses) {
    for (const { definition } of links) if (!found.has(definition)) reachable(definition, found);
  }
  return found;
}

/** The conditions in every rule. Links to helpers, the domain and the atoms that fetch a measure do not count. */
export function countLiterals(goal: Definition): number {
  let count = 0;
  for (const { clauses } of reachable(goal)) for (const { tests } of clauses) count += tests.length;
  return count;
}

/** Back to rules, with the helpers numbered from ab1. */
export function toRules(task: LearningTask, goal: Definition): Rule[] {
  const definitions = [...reachable(goal)].filter(({ clauses }) => clauses.length > 0);
  const headOf = (definition: Definition): Atom =>
    definition === goal
      ? goal.head
      : { ...definition.head, predicate: `ab${definitions.indexOf(definition)}` };
  return definitions.flatMap((definition) =>
    definition.clauses.map(({ tests, links }) => {
      const literals = new Map(tests.flatMap((test) => test.literals).map((l) => [JSON.stringify(l), l]));
      const uses = links
        .filter((link) => link.definition.clauses.length > 0)
        .map((link): Literal => ({ kind: "atom", atom: headOf(link.definition), negated: link.negated }));
      return ruleFor(task, [...literals.values(), ...uses], headOf(definition));
    }),
  );
}
