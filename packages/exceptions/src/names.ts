import { type Atom, bodyAtoms, formatAtom, type LearningTask, type Rule } from "@explorer/core";

const atomsOf = (rule: Rule): Atom[] => [rule.head, ...bodyAtoms(rule)];

/** Gives ab1, ab2, ... in turn, leaving out every name that the task or the rules use. */
export function createNamer(task: LearningTask, rules: readonly Rule[]): () => string {
  const atoms = [task.goal, ...task.domain, ...task.predicates, ...(task.measures ?? [])];
  const taken = new Set([...atoms, ...rules.flatMap(atomsOf)].map(({ predicate }) => predicate));
  let count = 0;
  return () => {
    do count++;
    while (taken.has(`ab${count}`));
    return `ab${count}`;
  };
}

/** The rules with a fresh name for each of the given predicates. */
export function rename(rules: readonly Rule[], predicates: readonly string[], fresh: () => string): Rule[] {
  const names = new Map([...new Set(predicates)].map((predicate) => [predicate, fresh()]));
  const renamed = (old: Atom): Atom => ({ ...old, predicate: names.get(old.predicate) ?? old.predicate });
  return rules.map(({ head, body }) => ({
    head: renamed(head),
    body: body.map((literal) =>
      literal.kind === "atom" ? { ...literal, atom: renamed(literal.atom) } : literal,
    ),
  }));
}

/** The rules whose head is `head`, and the others. */
export function splitByHead(rules: readonly Rule[], head: Atom): [Rule[], Rule[]] {
  const key = formatAtom(head);
  const parts: [Rule[], Rule[]] = [[], []];
  for (const rule of rules) parts[formatAtom(rule.head) === key ? 0 : 1].push(rule);
  return parts;
}

/** Those of `helpers` that `rules` depend on, in their order. */
export function helpersOf(rules: readonly Rule[], helpers: readonly Rule[]): Rule[] {
  const used = new Set(rules.flatMap(atomsOf).map(({ predicate }) => predicate));
  // A set's iterator also visits what is added on the way.
  for (const name of used) {
    for (const helper of helpers) {
      if (helper.head.predicate === name) for (const { predicate } of atomsOf(helper)) used.add(predicate);
    }
  }
  return helpers.filter(({ head }) => used.has(head.predicate));
}
