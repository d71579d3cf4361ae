import {
  type Atom,
  atom,
  compare,
  formatTerm,
  holds,
  not,
  type Rule,
  type Term,
  variable,
} from "@explorer/core";
import { CONSTANT } from "../act/program.js";
import { asTerm, GOAL, NO, unwrap } from "../state/facts.js";
import type { State } from "../state/state.js";
import { type Feature, fill, NUMBER, nameOf } from "./features.js";
import type { Signature } from "./signature.js";

const [A, B, C, M, N, ANY] = ["A", "B", "C", "M", "N", "_"].map(variable) as [
  Term,
  Term,
  Term,
  Term,
  Term,
  Term,
];
const symbol = (name: string): Term => ({ kind: "symbol", name });

/** `unmet(on(A, B))`: the goal asks for it, and it does not hold. */
export function unmetGoals({ features }: Signature): Feature[] {
  return features.flatMap(({ pattern, sorts }) => {
    const wanted = unwrap(pattern, GOAL);
    if (!wanted) return [];
    const denied = unwrap(wanted, NO);
    const head = atom("unmet", asTerm(wanted));
    return [
      {
        pattern: head,
        sorts,
        definition: [{ head, body: [holds(pattern), denied ? holds(denied) : not(wanted)] }],
      },
    ];
  });
}

/** With more of all pairs than this, a chain says little: nearly everything leads to everything. */
const DENSE = 0.7;
const SAMPLE = 20;

/** `chain(on, A, B)`: A is B, or leads to it by the relation in any number of steps. */
export function chains(signature: Signature, states: readonly State[]): Feature[] {
  const sample = states.filter((_, place) => place % Math.ceil(states.length / SAMPLE) === 0);
  return signature.features.flatMap((feature) => {
    const { pattern, sorts } = feature;
    if (sorts.length !== 2 || sorts[0] !== sorts[1]) return [];
    const sums = { links: 0, reached: 0, pairs: 0 };
    for (const state of sample) {
      const links = signature.rowsOf(feature, state).map((row) => row.map(formatTerm) as [string, string]);
      const places = new Set(links.flat());
      for (const start of places) {
        const reached = new Set([start]);
        for (const place of reached) for (const [from, to] of links) if (from === place) reached.add(to);
        sums.reached += reached.size - 1;
      }
      sums.links += links.filter(([from, to]) => from !== to).length;
      sums.pairs += places.size * (places.size - 1);
    }
    if (sums.reached === sums.links || sums.reached > DENSE * sums.pairs) return [];
    const reaches = signature.features
      .filter((one) => one.sorts.join() === sorts[0] && !unwrap(pattern, GOAL))
      .flatMap((property) => reachedFrom(property, feature));
    const chain = (from: Term, to: Term): Atom => atom("chain", symbol(nameOf(pattern)), from, to);
    const definition = [
      { head: chain(A, A), body: [holds(atom(CONSTANT, A))] },
      { head: chain(A, C), body: [holds(chain(A, B)), holds(fill(pattern, [B, C]))] },
    ];
    return [{ pattern: chain(A, B), sorts, definition }, ...reaches];
  });
}

/** `reached(from_root_by_link, A)` and `reached(to_exit_by_link, A)`: a chain joins A to something that has the property. */
function reachedFrom(property: Feature, { pattern, sorts }: Feature): Feature[] {
  return ["from", "to"].map((way) => {
    const reached = (thing: Term): Atom =>
      atom("reached", symbol(`${way}_${nameOf(property.pattern)}_by_${nameOf(pattern)}`), thing);
    const definition = [
      { head: reached(A), body: [holds(fill(property.pattern, [A]))] },
      { head: reached(A), body: [holds(reached(B)), holds(fill(pattern, way === "from" ? [B, A] : [A, B]))] },
    ];
    return { pattern: reached(A), sorts: sorts.slice(1), definition };
  });
}

/** The predicates that give a thing a number. */
function measuresOf({ features }: Pick<Signature, "features">) {
  return features.flatMap(({ pattern, sorts }) => {
    const place = sorts.indexOf(NUMBER);
    const sort = sorts[1 - place];
    if (sorts.length !== 2 || sort === undefined || place < 0 || sort === NUMBER) return [];
    const measure = (thing: Term, value: Term): Atom =>
      fill(pattern, place === 0 ? [value, thing] : [thing, value]);
    return [{ name: nameOf(pattern), sort, measure }];
  });
}

/** That one thing's number is above another's. It is three conditions, of which the first two gain nothing alone. */
export function comparisons(signature: Pick<Signature, "features">): Feature[] {
  return measuresOf(signature).map(({ name, sort, measure }) => {
    const head = atom("exceeds", symbol(name), A, B);
    const body = [holds(measure(A, M)), holds(measure(B, N)), compare(M, ">", N)];
    return { pattern: head, sorts: [sort, sort], definition: [{ head, body }], isInlined: true };
  });
}

/** `greatest(weight, A)`: nothing weighs more. */
export function extremes(signature: Pick<Signature, "features">): Feature[] {
  return measuresOf(signature).flatMap(({ name, sort, measure }) =>
    (["greatest", "least"] as const).map((extreme): Feature => {
      const [head, passed] = [atom(extreme, symbol(name), A), atom(`not_${extreme}`, symbol(name), N)];
      const definition: Rule[] = [
        { head, body: [holds(measure(A, N)), not(passed)] },
        {
          head: passed,
          body: [
            holds(measure(ANY, N)),
            holds(measure(ANY, M)),
            compare(M, extreme === "least" ? "<" : ">", N),
          ],
        },
      ];
      return { pattern: head, sorts: [sort], definition };
    }),
  );
}

/** A universal is offered if in so many of the states it sets some things apart from others that also have one such link. */
const TELLING = 0.05;

/**
 * For a relation and a property of what it leads to. `only(needs_done, A)`: all that A needs is done.
 * `every(offers_wanted, A)`: A offers all that is wanted. Either asks for at least one such thing.
 */
export function universals(signature: Signature, states: readonly State[]): Feature[] {
  const sample = states.filter((_, place) => place % Math.ceil(states.length / (3 * SAMPLE)) === 0);
  const ofArity = (arity: number): Feature[] =>
    signature.features.filter(({ sorts }) => sorts.length === arity);
  const pairs = ofArity(2).flatMap((relation) =>
    [0, 1].flatMap((own) =>
      ofArity(1)
        .filter(({ sorts }) => sorts[0] === relation.sorts[1 - own])
        .map((property) => ({ relation, own, property })),
    ),
  );
  return pairs.flatMap(({ relation, own, property }) => {
    const counts = sample.map((state) => {
      const members = new Set(signature.rowsOf(property, state).map(([term]) => formatTerm(term as Term)));
      const things = new Map<string, { all: number; within: number }>();
      for (const row of signature.rowsOf(relation, state)) {
        const names = row.map(formatTerm);
        const { all = 0, within = 0 } = things.get(names[own] as string) ?? {};
        things.set(names[own] as string, {
          all: all + 1,
          within: within + Number(members.has(names[1 - own] as string)),
        });
      }
      return [...things.values()]
        .filter(({ within }) => within > 0)
        .map(({ all, within }) => ({ only: within === all, every: within === members.size }));
    });
    const link = (other: Term): Atom => fill(relation.pattern, own === 0 ? [A, other] : [other, A]);
    const member = fill(property.pattern, [B]);
    const tag = symbol(`${nameOf(relation.pattern)}${own === 0 ? "" : "_by"}_${nameOf(property.pattern)}`);
    const failures = {
      only: [holds(link(B)), not(member)],
      every: [holds(link(ANY)), holds(member), not(link(B))],
    };
    return (["only", "every"] as const).flatMap((name) => {
      const mixed = counts.filter((things) => new Set(things.map((thing) => thing[name])).size > 1);
      if (mixed.length < TELLING * sample.length) return [];
      const [head, failed] = [atom(name, tag, A), atom(`not_${name}`, tag, A)];
      const definition = [
        { head, body: [holds(link(B)), holds(member), not(failed)] },
        { head: failed, body: failures[name] },
      ];
      return [{ pattern: head, sorts: [relation.sorts[own] as string], definition }];
    });
  });
}
