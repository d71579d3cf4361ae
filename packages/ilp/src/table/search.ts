import { cover, type Examples } from "../fold/cover.js";
import { type Clause, covered, passing } from "./clauses.js";
import type { Bits, Rows, Stakes } from "./rows.js";

/** Deeper exceptions are hard to read, and mostly fit noise. */
const MAX_DEPTH = 4;

export interface RowSearch {
  readonly rows: Rows;
  readonly support: number;
  readonly exceptions: boolean;
  readonly deadline: number;
}

/** The covering of the `fold` back end, on a table's columns. What a rule wrongly covers gets rules in turn. */
export function findClauses(search: RowSearch, stakes: Stakes, depth = 0): Clause[] {
  const { rows, support, deadline } = search;
  const deeper = search.exceptions && depth < MAX_DEPTH;
  const find = (defaults: boolean) =>
    cover(examplesOf(rows, stakes), { negation: true, defaults, support, deadline }).bodies;
  let bodies = find(deeper);
  // Where a default is mostly wrong, "always" is a tempting exception.
  if (depth > 0 && bodies.some((body) => body.length === 0)) {
    bodies = find(false).filter((body) => body.length > 0);
  }
  let open = stakes.good;
  return bodies.map((tests) => {
    const inside = { good: passing(rows, stakes.bad, tests), bad: passing(rows, open, tests) };
    const clauses = deeper && rows.count(inside.bad) > 0 ? findClauses(search, inside, depth + 1) : [];
    const clause = { tests, links: clauses.length > 0 ? [{ clauses, negated: true }] : [] };
    open = rows.minus(open, covered(rows, open, clause));
    return clause;
  });
}

export function examplesOf(rows: Rows, stakes: Stakes): Examples<Bits> {
  const count = (set: Bits) => ({ p: rows.count(set, stakes.good), n: rows.count(set, stakes.bad) });
  let open = rows.or(stakes.good, stakes.bad);
  return {
    open: () => ({ covered: open, ...count(open) }),
    count,
    select: (set, condition) => rows.select(set, condition),
    best: (set, negation, support) => rows.best(set, stakes, { negation, support }),
    setAside(set) {
      open = rows.minus(open, rows.and(set, stakes.good));
    },
  };
}
