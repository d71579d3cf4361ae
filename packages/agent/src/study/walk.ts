import type { Perceiver } from "@explorer/core";
import { Action } from "../state/actions.js";
import { Graph, type Node } from "../teach/graph.js";
import type { Simulator } from "../teach/simulator.js";
import { type Chart, Memory } from "../text/memory.js";
import { type Option, pursue } from "../text/options.js";
import { SceneReader, type Sight } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import type { Experience } from "./experience.js";
import { Survey } from "./survey.js";

/** A point in a game, with all that the way there has shown. */
export interface Spot {
  readonly node: Node<Sight>;
  readonly memory: Memory;
}

/** A way that is longer than this goes round in circles. */
const LONGEST_WAY = 40;

export const isHurt = ({ memory }: Spot): boolean => memory.isHurt;

/** The teacher's ways through one game. A command that has been given at a spot before costs the simulator nothing. */
export class Walk {
  readonly graph: Graph<Sight>;
  readonly chart: Chart;
  readonly survey: Survey;
  private readonly noted = new WeakSet<Node<Sight>>();

  constructor(
    readonly simulator: Simulator,
    readonly game: number,
    perceiver: Perceiver,
    readonly experience: Experience,
  ) {
    this.survey = new Survey(experience);
    this.chart = this.survey.chart;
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
    if (!this.noted.has(node)) this.survey.note(memory);
    this.noted.add(node);
    return { node, memory };
  }
}
