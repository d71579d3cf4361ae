import { type Atom, atom, formatTerm, holds, not, type Rule, type Term, variable } from "@explorer/core";
import { MAP, ROUTE } from "../act/routes.js";
import { asTerm, type Fact } from "../state/facts.js";
import type { State } from "../state/state.js";
import { type Feature, fill, match, nameOf } from "./features.js";
import type { Signature } from "./signature.js";

/** A state, and what a right action made false and true in it. */
export interface Change {
  readonly state: State;
  readonly gone: readonly Fact[];
  readonly come: readonly Fact[];
}

/** One argument of a fact changed, and the others stayed: something went from one place to another. */
interface Move {
  readonly state: State;
  readonly from: string;
  readonly to: string;
  /** The fact's other argument, if it has two. */
  readonly mover: string | undefined;
  readonly gone: readonly Fact[];
}

/** Two arguments of a predicate as the ends of a link, and perhaps a third as whose link it is. */
interface Road {
  readonly feature: Feature;
  readonly from: number;
  readonly to: number;
  readonly owner: number | undefined;
}

const [A, B, C, X, ANY] = ["A", "B", "C", "X", "_"].map(variable) as [Term, Term, Term, Term, Term];
/** So many moves show a map, and it must hold so many of them. */
const EVIDENCE = { moves: 5, share: 0.95 };

/** A `route` for each predicate that is seen to move along the links of others, such as `at` along `road`. */
export function routes(signature: Signature, changes: readonly Change[]): Feature[] {
  const found = new Map<string, Feature>();
  for (const position of signature.features) {
    for (const [column, sort] of position.sorts.length <= 2 ? position.sorts.entries() : []) {
      const moves = movesOf(changes, position, column);
      const roads =
        moves.length >= EVIDENCE.moves ? roadsUnder(signature, moves, sort, position.sorts[1 - column]) : [];
      const [first] = roads;
      if (!first || isEverywhere(signature, moves, position, first)) continue;
      const tag = `${nameOf(position.pattern)}${column === position.sorts.length - 1 ? "" : "_first"}_by_${nameOf(first.feature.pattern)}`;
      const isOwned = roads.every(({ owner }) => owner !== undefined);
      const map = asTerm(atom(tag, ...(isOwned ? [X] : [])));
      const at = (feature: Feature, terms: Record<number, Term>): Atom =>
        fill(
          feature.pattern,
          feature.sorts.map((_, place) => terms[place] ?? ANY),
        );
      const definition: Rule[] = [
        ...roads.map(({ feature, from, to, owner }) => ({
          head: atom(MAP.link, map, A, B),
          body: [holds(at(feature, { [isOwned ? (owner as number) : -1]: X, [from]: A, [to]: B }))],
        })),
        {
          head: atom(MAP.origin, map, A),
          body: [holds(at(position, { [isOwned ? 1 - column : -1]: X, [column]: A }))],
        },
        ...obstaclesTo(signature, moves, roads, sort).map(({ feature, place, isNeeded }) => ({
          head: atom(MAP.barred, map, B),
          body: [holds(atom(MAP.link, map, ANY, B)), (isNeeded ? not : holds)(at(feature, { [place]: B }))],
        })),
      ];
      const sorts = [...(isOwned ? [position.sorts[1 - column] as string] : []), sort, sort, sort];
      found.set(tag, { pattern: atom(ROUTE, map, A, B, C), sorts, definition });
    }
  }
  return [...found.values()];
}

function movesOf(changes: readonly Change[], position: Feature, column: number): Move[] {
  const rows = (facts: readonly Fact[]): string[][] =>
    facts
      .map(({ atom }) => match(position.pattern, atom))
      .flatMap((row) => (row ? [row.map(formatTerm)] : []));
  return changes.flatMap(({ state, gone, come }) =>
    rows(gone).flatMap((before) => {
      const after = rows(come).find((row) => row[1 - column] === before[1 - column]);
      return after
        ? [
            {
              state,
              gone,
              from: before[column] as string,
              to: after[column] as string,
              mover: before[1 - column],
            },
          ]
        : [];
    }),
  );
}

/** A property of most places, such as being free, changes place with each move too, but it is not what moves. */
function isEverywhere(
  signature: Signature,
  moves: readonly Move[],
  position: Feature,
  { feature, from }: Road,
): boolean {
  const sum = (count: (state: State) => number): number =>
    moves.reduce((total, { state }) => total + count(state), 0);
  const places = sum(
    (state) => new Set(signature.rowsOf(feature, state).map((row) => formatTerm(row[from] as Term))).size,
  );
  return position.sorts.length === 1 && 2 * sum((state) => signature.rowsOf(position, state).length) > places;
}

function neighboursBy(signature: Signature, { feature, from, to, owner }: Road, move: Move): string[] {
  return signature
    .rowsOf(feature, move.state)
    .filter((row) => formatTerm(row[from] as Term) === move.from)
    .filter((row) => owner === undefined || formatTerm(row[owner] as Term) === move.mover)
    .map((row) => formatTerm(row[to] as Term));
}

/** The fewest roads that hold the moves. None if they never branch, or lead everywhere at once: no route is needed then. */
function roadsUnder(
  signature: Signature,
  moves: readonly Move[],
  sort: string,
  moverSort: string | undefined,
): Road[] {
  const candidates = signature.features.flatMap((feature) => {
    const ends = feature.sorts.flatMap((one, place) => (one === sort ? [place] : []));
    const owner = feature.sorts.findIndex((one) => one !== sort && one === moverSort);
    // What the moves themselves use up is no road.
    if (moves.some(({ gone }) => gone.some(({ atom }) => match(feature.pattern, atom)))) return [];
    return ends.flatMap((from) =>
      ends
        .filter((to) => to !== from)
        .map((to) => {
          const road = { feature, from, to, owner: owner < 0 ? undefined : owner };
          const neighbours = moves.map((move) => neighboursBy(signature, road, move));
          return {
            road,
            neighbours,
            held: moves.filter(({ to: end }, place) => neighbours[place]?.includes(end)),
          };
        }),
    );
  });
  const chosen: typeof candidates = [];
  const left = new Set(moves);
  const merit = ({ held, neighbours }: (typeof candidates)[number]): number =>
    held.filter((move) => left.has(move)).length + 1 / (2 + neighbours.flat().length);
  while (left.size > 0) {
    const [best] = candidates.toSorted((one, other) => merit(other) - merit(one));
    if (!best || merit(best) < 1) break;
    chosen.push(best);
    for (const move of best.held) left.delete(move);
  }
  const around = moves.map(
    (_, place) => new Set(chosen.flatMap(({ neighbours }) => neighbours[place] ?? [])),
  );
  const isComplete = moves.every(({ state, from }, place) =>
    chosen.every(({ road }) =>
      signature.rowsOf(road.feature, state).every((row) => {
        const end = formatTerm(row[road.to] as Term);
        return end === from || around[place]?.has(end);
      }),
    ),
  );
  const isMap =
    left.size <= (1 - EVIDENCE.share) * moves.length && around.some(({ size }) => size > 1) && !isComplete;
  return isMap ? chosen.map(({ road }) => road) : [];
}

/** What held of every place that was entered, or of none, though it did not of the places beside them. */
function obstaclesTo(signature: Signature, moves: readonly Move[], roads: readonly Road[], sort: string) {
  const around = moves.map((move) => roads.flatMap((road) => neighboursBy(signature, road, move)));
  const columns = signature.features
    .filter((feature) => !roads.some((road) => road.feature === feature))
    .flatMap((feature) => feature.sorts.flatMap((one, place) => (one === sort ? [{ feature, place }] : [])));
  const explained = new Set<string>();
  const tests = columns.flatMap(({ feature, place }) => {
    const marked = moves.map(
      ({ state }) => new Set(signature.rowsOf(feature, state).map((row) => formatTerm(row[place] as Term))),
    );
    return [true, false].flatMap((isNeeded) => {
      // What holds of one place at a time, such as being in front of the mover, is no kind of ground.
      if (marked.every(({ size }) => size <= 1)) return [];
      if (moves.some(({ to }, at) => marked[at]?.has(to) !== isNeeded)) return [];
      const shunned = around.flatMap((places, at) =>
        places.filter((one) => marked[at]?.has(one) !== isNeeded).map((one) => `${at} ${one}`),
      );
      return [{ feature, place, isNeeded, shunned }];
    });
  });
  return tests
    .sort((one, other) => other.shunned.length - one.shunned.length)
    .filter(({ shunned }) => {
      const isTelling = shunned.filter((one) => !explained.has(one)).length >= 2 * EVIDENCE.moves;
      if (isTelling) for (const one of shunned) explained.add(one);
      return isTelling;
    });
}
