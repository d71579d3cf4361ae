import type { Perceiver } from "@explorer/core";
import { Action } from "../state/actions.js";
import { Graph, type Node } from "../teach/graph.js";
import type { Simulator } from "../teach/simulator.js";
import { type Event, Memory, type Visit, wayOf } from "../text/memory.js";
import { type Option, pursue } from "../text/options.js";
import { OPEN, type Scene, SceneReader, type Sight } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import type { Experience } from "./experience.js";

/** A point in a game, with all that the way there has shown. */
export interface Spot {
  readonly node: Node<Sight>;
  readonly memory: Memory;
}

/** A way that is longer than this goes round in circles. */
const LONGEST_WAY = 40;

/** Whether the last command lost the game or cost points. */
export const isHurt = ({ memory }: Spot): boolean =>
  memory.sight.lost || (memory.events.at(-1)?.reward ?? 0) < 0;

/** The teacher's ways through one game. A command that has been given at a spot before costs the simulator nothing. */
export class Walk {
  readonly graph: Graph<Sight>;
  /** The rooms as they were before any deed, and every way between them that has been safe. */
  readonly chart = { rooms: new Map<string, Visit>(), ways: new Map<string, string>() };
  private readonly noted = new WeakSet<Node<Sight>>();
  private readonly scenes = new Set<Scene>();
  private readonly offers = new Map<string, string[]>();
  private readonly counted = new Set<string>();

  constructor(
    readonly simulator: Simulator,
    readonly game: number,
    perceiver: Perceiver,
    readonly experience: Experience,
  ) {
    this.graph = new Graph(game, new SceneReader(perceiver.begin()), simulator.repeats ? "history" : "none");
  }

  async start(): Promise<Spot> {
    const node = await this.simulator.start(this.graph);
    return this.enter(node, Memory.of(node.state));
  }

  async step({ node, memory }: Spot, command: string): Promise<Spot> {
    const { to } = await this.simulator.step(node, new Action(command, "", []));
    return this.enter(to, memory.after(command, to.state));
  }

  /** The map as the teacher knows it, from all its ways through the game. */
  travel({ memory }: Spot): Travel {
    return new Travel(memory, this.experience.knowHow, this.chart);
  }

  /** Carries an option out, as far as that goes without harm. */
  async perform(start: Spot, option: Option): Promise<{ spot: Spot; isDone: boolean }> {
    let spot = start;
    for (let steps = 0; steps < LONGEST_WAY && !spot.memory.sight.isOver; steps++) {
      const move = pursue(option, this.travel(spot));
      if (!move) break;
      spot = await this.step(spot, move.command);
      if (move.isLast || isHurt(spot)) return { spot, isDone: move.isLast };
    }
    return { spot, isDone: false };
  }

  private enter(node: Node<Sight>, memory: Memory): Spot {
    const { chart, experience } = this;
    const [spot, { scene, room, events }] = [{ node, memory }, memory];
    if (this.noted.has(node)) return spot;
    this.noted.add(node);
    if (events.length > 0) experience.noteStep(memory);
    if (memory.sight.isOver || isHurt(spot)) return spot;
    if (this.scenes.size < this.scenes.add(scene).size)
      experience.noteScene(scene, this.counted, this.offers);
    const last = events.at(-1) as Event | undefined;
    const known = chart.rooms.get(room)?.scene;
    const isUntouched = (): boolean => new Travel(memory, experience.knowHow).lastChange === 0;
    if (
      !known ||
      (scene.things.size >= known.things.size &&
        (last?.verb === OPEN || last?.moved === false) &&
        isUntouched())
    )
      chart.rooms.set(room, { scene, turn: 0 });
    if (last?.moved)
      for (const [way, to] of memory.ways)
        if (!chart.ways.has(way) || way === wayOf(last.room, last.args[0] ?? "")) chart.ways.set(way, to);
    return spot;
  }
}
