import { setImmediate as nextTurn } from "node:timers/promises";
import { type Awaitable, type Environment, EnvironmentError, type GameState } from "@explorer/core";
import type { Action } from "../state/actions.js";
import type { FactTable } from "../state/facts.js";
import { StateReader } from "../state/state.js";
import { type Edge, Graph, type Identity, type Node, type Position } from "./graph.js";
import { TUNING } from "./tuning.js";

/** The training games. One is open at a time. */
export interface Games {
  readonly names: readonly string[];
  open(game: number): Awaitable<Environment>;
}

/** Calls of the simulator. An episode begins at each reset or restore. */
export interface Effort {
  steps: number;
  episodes: number;
}

/** The allowance of a phase is used up. */
export class Spent extends Error {}

/** The same commands gave other states. The message says where. */
export class Unrepeatable extends Error {
  constructor(
    message: string,
    /** What had been taken for one state. */
    readonly identity: Identity,
  ) {
    super(message);
  }
}

const RETRIES = 2;
const CALLS_BETWEEN_TURNS = 200;

/** The only way to the games in training. It counts every call, and returns to a state by a snapshot or by replay. */
export class Simulator {
  /** What the last return to a state cost, in steps. */
  fare = 0;
  readonly used: Effort;
  private limit: Effort;
  private open: { game: number; environment: Environment; at?: Node<Position>; score: number } | undefined;
  private calls = 0;

  constructor(
    private readonly games: Games,
    private readonly table: FactTable,
    private readonly known: {
      readonly identity: Identity;
      readonly used: Effort;
      readonly templates: readonly string[];
      readonly restores: boolean;
    },
    readonly budget: Effort,
    private readonly options: { signal?: AbortSignal; warn(message: string): void },
  ) {
    this.limit = budget;
    this.used = known.used;
  }

  /** False once a game is known not to repeat. Nothing is then remembered, and no state is returned to. */
  get repeats(): boolean {
    return this.known.identity !== "none";
  }

  /** The steps that each remaining episode must have, if the budget is to be used. */
  get stride(): number {
    return (this.budget.steps - this.used.steps) / Math.max(1, this.budget.episodes - this.used.episodes);
  }

  get left(): number {
    return this.used.episodes < this.limit.episodes ? this.limit.steps - this.used.steps : 0;
  }

  isAt(node: Node<Position>): boolean {
    return this.open?.at === node;
  }

  /** Gives `work` so many more steps, and the like share of the episodes. Undefined if it needed more. */
  async allow<T>(steps: number, work: () => Promise<T>): Promise<T | undefined> {
    const outer = this.limit;
    const episodes = Math.ceil(steps / Math.max(1e-9, this.stride));
    this.limit = {
      steps: Math.min(outer.steps, this.used.steps + steps),
      episodes: Math.min(outer.episodes, this.used.episodes + episodes),
    };
    try {
      return await work();
    } catch (error) {
      if (error instanceof Spent) return undefined;
      throw error;
    } finally {
      this.limit = outer;
    }
  }

  graphOf(game: number, identity = this.known.identity): Graph {
    return new Graph(game, new StateReader(this.table, undefined, this.known.templates), identity);
  }

  async start<S extends Position>(graph: Graph<S>): Promise<Node<S>> {
    if (graph.root && this.repeats) return graph.root;
    const root = graph.begin(await this.retrying(() => this.reset(graph)));
    await this.arrive(root);
    return root;
  }

  async step<S extends Position>(from: Node<S>, action: Action): Promise<Edge<S>> {
    return from.edges.get(action.command) ?? this.retrying(() => this.take(from, action));
  }

  /** Plays some steps again from a reset, and throws `Unrepeatable` if they lead elsewhere. */
  async replay<S extends Position>(graph: Graph<S>, path: readonly Edge<S>[]): Promise<void> {
    const wanted = [graph.root, ...path.map(({ to }) => to)].map((node) => node?.state.key);
    const keys = await this.keysAlong(graph, path, wanted);
    if (keys.at(-1) !== wanted[keys.length - 1]) {
      const step = keys.length - 1;
      const what =
        step === 0
          ? "two resets gave different states"
          : `"${path[step - 1]?.action.command}" at step ${step} gave another state when it was played again`;
      // If further replays differ from that one too, no finer way of telling states apart will help.
      let isRandom = step === 0;
      await this.allow(this.left, async () => {
        for (let again = 0; again < TUNING.probes.replays && !isRandom; again++)
          isRandom = String(await this.keysAlong(graph, path.slice(0, step), keys)) !== String(keys);
      });
      throw new Unrepeatable(
        `In ${this.games.names[graph.game]}, ${what}`,
        isRandom ? "history" : graph.identity,
      );
    }
    await this.arrive(path.at(-1)?.to ?? (graph.root as Node<S>));
  }

  /** Whether the snapshots along some steps that are known to repeat lead on as those steps did. */
  async restoresAlong<S extends Position>(path: readonly Edge<S>[]): Promise<boolean> {
    for (const { from, action, to } of path.filter((edge) => edge.from.snapshot).reverse()) {
      await this.returnTo(from);
      const state = await this.send(from.graph, action, to.depth).catch((error: unknown) => {
        // A game that was not restored may be over, and refuse the step.
        if (error instanceof EnvironmentError) return undefined;
        throw error;
      });
      if (state?.key !== to.state.key) return false;
    }
    return true;
  }

  async close(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    await open?.environment.close();
  }

  /** The states of a replay, up to the first that is not the one `wanted`. */
  private async keysAlong<S extends Position>(
    graph: Graph<S>,
    path: readonly Edge<S>[],
    wanted: readonly (number | undefined)[],
  ): Promise<number[]> {
    const keys = [(await this.reset(graph)).key];
    for (const { action } of path) {
      if (keys.at(-1) !== wanted[keys.length - 1]) break;
      keys.push((await this.send(graph, action, keys.length)).key);
    }
    return keys;
  }

  private async take<S extends Position>(from: Node<S>, action: Action): Promise<Edge<S>> {
    const { graph } = from;
    if (!this.isAt(from)) await this.returnTo(from);
    const before = this.open?.score ?? 0;
    const state = await this.send(graph, action, from.depth + 1);
    const edge = graph.link(from, action, state, state.score - before);
    await this.arrive(edge.to);
    return edge;
  }

  private async returnTo<S extends Position>(node: Node<S>): Promise<void> {
    if (!this.repeats) throw new Spent();
    const { graph, snapshot } = node;
    const path = snapshot ? [] : node.path;
    this.fare = path.length;
    if (this.used.steps + path.length >= this.limit.steps) throw new Spent();
    if (!snapshot) return this.replay(graph, path);
    if (this.open?.game !== graph.game) await this.reset(graph);
    const open = await this.charge("episodes");
    await open.environment.restore?.(snapshot.value);
    [open.at, open.score] = [node, node.state.score];
  }

  private async reset<S extends Position>(graph: Graph<S>): Promise<S> {
    if (this.used.episodes >= this.limit.episodes) throw new Spent();
    if (this.open?.game !== graph.game) {
      await this.close();
      this.open = { game: graph.game, environment: await this.games.open(graph.game), score: 0 };
    }
    return this.read(graph, await (await this.charge("episodes")).environment.reset(), 0);
  }

  private async send<S extends Position>(graph: Graph<S>, { command }: Action, step: number): Promise<S> {
    return this.read(graph, await (await this.charge("steps")).environment.step(command), step);
  }

  private read<S extends Position>(graph: Graph<S>, seen: GameState, step: number): S {
    if (this.open) this.open.score = seen.score;
    graph.maxScore = seen.maxScore;
    // The maximum score is for measuring, and is kept from whatever reads the state.
    const { maxScore: _, ...observation } = seen;
    return graph.reader.read(observation, () => `The game ${this.games.names[graph.game]}, at step ${step},`);
  }

  private async arrive<S extends Position>(node: Node<S>): Promise<void> {
    if (!this.open) return;
    const { environment } = this.open;
    this.open.at = node;
    if (
      this.repeats &&
      this.known.restores &&
      !node.snapshot &&
      !node.state.isOver &&
      environment.snapshot &&
      environment.restore
    )
      node.snapshot = { value: await environment.snapshot() };
  }

  private async charge(what: keyof Effort): Promise<NonNullable<Simulator["open"]>> {
    if (!this.open || this.used[what] >= this.limit[what]) throw new Spent();
    // Playing need never wait, so a signal would otherwise go unheard.
    if (++this.calls % CALLS_BETWEEN_TURNS === 0) await nextTurn();
    this.options.signal?.throwIfAborted();
    this.used[what]++;
    this.open.at = undefined;
    return this.open;
  }

  /** A simulator that dies is started again. */
  private async retrying<T>(call: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await call();
      } catch (error) {
        this.options.signal?.throwIfAborted();
        if (!(error instanceof EnvironmentError) || tries === RETRIES) throw error;
        this.options.warn(`The game is opened again. ${error.message}`);
        await this.close().catch(() => {});
      }
    }
  }
}
