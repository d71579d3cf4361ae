import { type Atom, atom, formatTerm, holds, type Rule, type Term, variablesOf } from "@explorer/core";

const WANTED = "_wanted_";

const isSame = (one: Atom, other: Atom): boolean =>
  one.predicate === other.predicate && one.args.length === other.args.length;

export const atomsIn = ({ body }: Rule): Atom[] =>
  body.flatMap((test) => (test.kind === "atom" ? [test.atom] : []));

/**
 * The same rules, but a recursive relation is derived only for the arguments that other rules ask about (a simple
 * form of magic sets). All chains in a tower are the square of its height, and those from its top are its height.
 */
export function onDemand(rules: readonly Rule[]): readonly Rule[] {
  const recursive = rules.filter((rule) => atomsIn(rule).some((one) => isSame(one, rule.head)));
  return recursive
    .filter(({ head }, place) => recursive.findIndex((rule) => isSame(rule.head, head)) === place)
    .reduce((all, { head }) => narrowed(all, head) ?? all, rules);
}

function narrowed(rules: readonly Rule[], relation: Atom): Rule[] | undefined {
  const callsIn = (rule: Rule): Atom[] => atomsIn(rule).filter((one) => isSame(one, relation));
  const own = rules.filter(({ head }) => isSame(head, relation));
  const textAt = ({ args }: Atom, place: number): string => formatTerm(args[place] as Term);
  // Only an argument that the recursion hands on unchanged can be narrowed at its start.
  const places = [...relation.args.keys()].filter((place) =>
    own.every((rule) => callsIn(rule).every((call) => textAt(call, place) === textAt(rule.head, place))),
  );
  const wanted = ({ args }: Atom): Atom =>
    atom(
      `${WANTED}${relation.args.length}_${relation.predicate}`,
      ...places.map((place) => args[place] as Term),
    );
  if (variablesOf(wanted(relation).args).length === 0) return undefined;
  const derived = new Set(rules.map(({ head }) => head.predicate));
  const demands: Rule[] = [];
  for (const rule of rules) {
    for (const call of own.includes(rule) ? [] : callsIn(rule)) {
      const given = rule.body.flatMap((test) =>
        test.kind === "atom" && !test.negated && !derived.has(test.atom.predicate) ? [test.atom] : [],
      );
      const bound = variablesOf(given.flatMap(({ args }) => args)).filter((name) => name !== "_");
      const head = wanted(call);
      if (!variablesOf(head.args).every((name) => bound.includes(name))) return undefined;
      demands.push({ head, body: given.map((one) => holds(one)) });
    }
  }
  const starts = (rule: Rule): boolean => own.includes(rule) && callsIn(rule).length === 0;
  return [
    ...rules.map((rule) =>
      starts(rule) ? { ...rule, body: [holds(wanted(rule.head)), ...rule.body] } : rule,
    ),
    ...demands,
  ];
}
