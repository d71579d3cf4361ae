import { Program } from "../act/program.js";
import { Induction } from "../induce/induction.js";
import type { Frame } from "../induce/policy-text.js";
import { templatesFor } from "../state/actions.js";
import { gather, survey } from "./gather.js";
import type { Graph } from "./graph.js";
import { type Play, play } from "./judge.js";
import { stateOf } from "./lesson.js";
import type { GameRecord } from "./progress.js";
import { Round } from "./round.js";
import { TUNING } from "./tuning.js";

/** A round of training on games that give facts. */
export class FactRound extends Round {
  private readonly graphs = new Map<number, Graph>();

  get frame(): Frame {
    return {
      background: this.options.background,
      templates: this.progress.templates,
      patience: ["history", "none"].includes(this.progress.identity) ? TUNING.repeats : undefined,
    };
  }

  survey(): Promise<void> {
    return survey(this);
  }

  gather(): Promise<void> {
    return gather(this);
  }

  /** Each lesson gets the templates, old and new, by which a command has one reading in all of them. */
  async induction(): Promise<Induction | undefined> {
    const { options, progress, table } = this;
    const lessons = [...(options.given ?? []), ...progress.lessons];
    if (lessons.length === 0) return undefined;
    const found = templatesFor(lessons.flatMap((lesson) => stateOf(lesson, table).actions));
    progress.templates = [...new Set([...progress.templates, ...found])];
    const alike = lessons.map((lesson) => ({
      ...lesson,
      templates: [...lesson.templates, ...progress.templates],
    }));
    return Induction.from(alike, options, table);
  }

  load(text: string): Promise<Program> {
    return Program.load(text, this.options.backgroundFile ?? "policy.lp", {
      solver: this.options.solver,
      table: this.table,
      ontology: this.options.lifting?.ontology,
    });
  }

  /** The steps after which play in a game is given up. */
  lengthOf({ shortest, size }: GameRecord): number {
    return Math.min(this.options.maxSteps, TUNING.overrun * ((shortest ?? size / 2) + 5));
  }

  /** Policies that differ little take mostly the same steps, and those are paid for once in a round. */
  async playerOf(policy: string): Promise<(record: GameRecord) => Promise<Play>> {
    const program = await this.load(policy);
    return (record) => {
      const graph = this.graphs.get(record.game) ?? this.simulator.graphOf(record.game);
      this.graphs.set(record.game, graph);
      return this.averaged(record, () =>
        play(this.simulator, program, graph, { steps: this.lengthOf(record), faults: TUNING.faults }),
      );
    };
  }
}
