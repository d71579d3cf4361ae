import type { Observation } from "@explorer/core";
import type { Action } from "../state/actions.js";
import type { State } from "../state/state.js";
import { TUNING } from "./tuning.js";

/**
 * What makes two states one: their facts, those and the score, or the commands that led to them. Training starts with
 * the first, and moves on when a replay differs. With `none`, even the same commands lead to different states.
 */
export const IDENTITIES = ["facts", "score", "history", "none"] as const;
export type Identity = (typeof IDENTITIES)[number];

/** What search needs of a state, whether it was read from facts or from text. */
export type Position = Pick<State, "key" | "score" | "won" | "lost" | "isOver">;

export interface Edge<S extends Position = State> {
  readonly from: Node<S>;
  readonly action: Action;
  readonly to: Node<S>;
  readonly reward: number;
}

/** A state that has been reached. */
export class Node<S extends Position = State> {
  readonly edges = new Map<string, Edge<S>>();
  readonly parents: Edge<S>[] = [];
  /** The last step of the shortest known way here. */
  via: Edge<S> | undefined;
  depth = 0;
  /** The sum of the positive rewards on the first way here. */
  gain = 0;
  /** The cost of the best known way to an aim. More search can only lower it. */
  distance = Number.POSITIVE_INFINITY;
  snapshot: { readonly value: unknown } | undefined;

  constructor(
    readonly graph: Graph<S>,
    readonly state: S,
  ) {}

  get isSolved(): boolean {
    return this.distance < Number.POSITIVE_INFINITY;
  }

  /** The known steps from the start to here. */
  get path(): Edge<S>[] {
    const path: Edge<S>[] = [];
    for (let edge = this.via; edge; edge = edge.from.via) path.push(edge);
    return path.reverse();
  }

  /** The best known steps from here to an aim. */
  get plan(): Edge<S>[] {
    const plan: Edge<S>[] = [];
    for (let node: Node<S> = this; node.isSolved && !this.graph.isAim(node); ) {
      const edge = [...node.edges.values()].reduce((best, other) =>
        costVia(other) < costVia(best) ? other : best,
      );
      plan.push(edge);
      node = edge.to;
    }
    return plan;
  }
}

/** The cost of taking an edge, and of the best known way on from its end. */
export function costVia({ reward, to }: Edge<Position>): number {
  return 1 + (reward < 0 ? TUNING.penalty : 0) + to.distance;
}

/** What is known of one game. Its aims are the wins, or the states of the best score as long as no win is known. */
export class Graph<S extends Position = State> {
  readonly nodes = new Map<number | string, Node<S>>();
  root: Node<S> | undefined;
  maxScore = 0;
  isWon = false;
  private best = { score: Number.NEGATIVE_INFINITY, gain: 0 };

  constructor(
    readonly game: number,
    readonly reader: { read(seen: Observation, where: () => string): S },
    readonly identity: Identity,
  ) {}

  begin(state: S): Node<S> {
    this.root = new Node(this, state);
    this.nodes.set(this.keyOf(state), this.root);
    return this.root;
  }

  isAim({ state, gain }: Node<S>): boolean {
    if (this.isWon) return state.won;
    return (
      !state.lost && gain > 0 && state.score > (this.root?.state.score ?? 0) && state.score >= this.best.score
    );
  }

  link(from: Node<S>, action: Action, state: S, reward: number): Edge<S> {
    const key = this.keyOf(state);
    const known = this.nodes.get(key);
    const to = known ?? new Node(this, state);
    const edge = { from, action, to, reward };
    from.edges.set(action.command, edge);
    to.parents.push(edge);
    if (!known || from.depth + 1 < to.depth) [to.via, to.depth] = [edge, from.depth + 1];
    if (this.identity === "none") return edge;
    if (!known) {
      to.gain = from.gain + Math.max(0, reward);
      this.nodes.set(key, to);
      this.weigh(to);
    }
    if (costVia(edge) < from.distance) this.lower(from, costVia(edge));
    return edge;
  }

  private keyOf({ key, score }: S): number | string {
    if (this.identity === "facts") return key;
    return this.identity === "score" ? `${key} ${score}` : this.nodes.size;
  }

  private weigh(node: Node<S>): void {
    const { won, lost, score } = node.state;
    if (lost || (this.isWon && !won)) return;
    const isFirstWin = won && !this.isWon;
    if (!isFirstWin && score <= this.best.score) {
      if (this.isAim(node)) this.lower(node, this.shortfall(node));
      return;
    }
    this.isWon ||= won;
    this.best = { score, gain: node.gain };
    for (const other of this.nodes.values()) other.distance = Number.POSITIVE_INFINITY;
    for (const other of this.nodes.values()) if (this.isAim(other)) this.lower(other, this.shortfall(other));
  }

  /** A win is a lesser one if it missed a reward. A score that is low from penalties is paid for on the edges. */
  private shortfall({ state, gain }: Node<S>): number {
    return state.score < this.best.score && gain < this.best.gain ? TUNING.penalty : 0;
  }

  private lower(start: Node<S>, distance: number): void {
    start.distance = distance;
    const changed = [start];
    for (const node of changed) {
      for (const edge of node.parents) {
        if (costVia(edge) >= edge.from.distance) continue;
        edge.from.distance = costVia(edge);
        changed.push(edge.from);
      }
    }
  }
}
