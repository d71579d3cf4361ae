import { type Atom, atom } from "@explorer/core";
import type { Constant, Fact } from "../state/facts.js";
import { addHashes } from "../state/hash.js";

/** `route(Map, A, B, Z)`: B is the first step of a shortest way from A to Z. It is given for each origin A of the map. */
export const ROUTE = "route";
/** A policy defines its maps by ordinary rules: `map_link(Map, A, B)`, `map_origin(Map, A)` and `map_barred(Map, X)`. */
export const MAP = { link: "map_link", origin: "map_origin", barred: "map_barred" } as const;

/** The ways from one origin. */
export interface Ways {
  readonly routes: readonly Atom[];
  readonly distances: ReadonlyMap<Constant, number>;
}

interface Chart {
  readonly links: Fact[];
  readonly origins: Constant[];
  readonly barred: Set<Constant>;
  hash: number;
}

const KEPT_ROUTES = 200_000;

/** Shortest ways over the maps of a policy. Stratified rules without arithmetic cannot say "shortest". */
export class Router {
  private readonly known = new Map<string, Ways>();
  private routes = 0;

  /** The ways by map, and then by origin. */
  waysIn(definitions: readonly Fact[]): Map<Constant, Map<Constant, Ways>> {
    const charts = new Map<Constant, Chart>();
    for (const fact of definitions) {
      const [map, place] = fact.args as [Constant, Constant];
      const chart: Chart = charts.get(map) ?? { links: [], origins: [], barred: new Set(), hash: 0 };
      charts.set(map, chart);
      if (fact.atom.predicate === MAP.origin) chart.origins.push(place);
      else chart.hash = addHashes(chart.hash, fact.hash);
      if (fact.atom.predicate === MAP.link) chart.links.push(fact);
      if (fact.atom.predicate === MAP.barred) chart.barred.add(place);
    }
    if (this.routes > KEPT_ROUTES) {
      this.known.clear();
      this.routes = 0;
    }
    const waysFrom = (map: Constant, chart: Chart, origin: Constant): Ways => {
      const key = `${chart.hash} ${origin.text}`;
      let ways = this.known.get(key);
      if (!ways) {
        ways = search(map, chart, origin);
        this.known.set(key, ways);
        this.routes += ways.routes.length + 1;
      }
      return ways;
    };
    return new Map(
      Array.from(charts, ([map, chart]) => [
        map,
        new Map(chart.origins.map((origin) => [origin, waysFrom(map, chart, origin)])),
      ]),
    );
  }
}

/** Breadth-first search. A way may begin or end at a barred place, but does not lead through one. */
function search(map: Constant, { links, barred }: Chart, origin: Constant): Ways {
  const neighbours = new Map<Constant, Constant[]>();
  for (const { args } of links) {
    const [, from, to] = args as [Constant, Constant, Constant];
    if (!neighbours.get(from)?.push(to)) neighbours.set(from, [to]);
  }
  const distances = new Map([[origin, 0]]);
  const firstSteps = new Map<Constant, Set<Constant>>();
  for (const [from, distance] of distances) {
    if (from !== origin && barred.has(from)) continue;
    for (const to of neighbours.get(from) ?? []) {
      if (!distances.has(to)) {
        distances.set(to, distance + 1);
        firstSteps.set(to, new Set());
      }
      if (distances.get(to) !== distance + 1) continue;
      for (const step of firstSteps.get(from) ?? [to]) firstSteps.get(to)?.add(step);
    }
  }
  const routes = [...firstSteps].flatMap(([target, steps]) =>
    Array.from(steps, (step) => atom(ROUTE, map.term, origin.term, step.term, target.term)),
  );
  return { routes, distances };
}
