import { type GameState, InputError } from "@explorer/core";
import { Operator } from "../engine/operator.js";
import { type Next, Planner } from "../engine/query.js";
import type { Row } from "../engine/relation.js";
import { World } from "../engine/world.js";
import type { PddlEnvironment } from "../environment.js";
import { blame } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";
import type { Domain } from "../pddl/domain.js";
import type { Problem } from "../pddl/problem.js";
import { FactWriter } from "./facts.js";

/** The commands of an action by their first object, then by their second, and so on. */
interface Branch {
  readonly command: string;
  next?: Map<number, Branch>;
  /** The last listing that held it, since an operator may visit the same objects twice. */
  listed: number;
}

/** The changes since the start, as a list that runs backwards. Snapshots share their beginnings. */
interface History {
  readonly predicate: string;
  readonly row: Row;
  readonly truth: boolean;
  readonly length: number;
  readonly before: History | null;
}

/** An ordinary PDDL problem as a game of facts. A command is an action with its objects, such as `move a b`. */
export class PlanningEnvironment implements PddlEnvironment {
  readonly interfaceVersion = "environment-v1";
  private readonly world: World;
  private readonly writer: FactWriter;
  private readonly isWon: Next;
  private readonly actions: ReadonlyMap<string, { operator: Operator; root: Branch }>;
  private readonly templates: readonly string[];
  private history: History | null = null;
  private isRunning = false;
  private listings = 0;

  constructor(
    domain: Domain,
    problem: Problem,
    private readonly name: string,
  ) {
    const world = new World(domain, problem);
    const predicates = new Set(domain.arities.keys());
    this.world = world;
    this.writer = new FactWriter(world);
    this.isWon = new Planner(world).test(problem.goal, []);
    this.actions = new Map(
      domain.actions.map((action) => [
        action.name,
        { operator: new Operator(action, world, predicates), root: { command: action.name, listed: 0 } },
      ]),
    );
    this.templates = Object.freeze(
      domain.actions.map(({ name, parameters }) =>
        [name, ...parameters.map(({ type }) => `{${type}}`)].join(" "),
      ),
    );
  }

  reset(): GameState {
    this.restore(null);
    return this.observe("");
  }

  step(command: string): GameState {
    if (!this.isRunning) {
      const problem = `The game ${this.name} cannot take a step: it is over, or has not begun.`;
      throw new InputError(problem, "Call reset() first.");
    }
    const { world } = this;
    world.budget.renew();
    const [verb = "", ...names] = command.toLowerCase().match(/[^\s()]+/g) ?? [];
    const operator = this.actions.get(verb)?.operator;
    const objects = names.map((name) => world.problem.places.get(name) ?? world.absent);
    if (!operator?.isApplicable(objects)) return this.observe("That action is not applicable.");
    world.apply(operator.changesFor(objects));
    for (const { relation, row, truth } of world.trail.slice(this.history?.length ?? 0)) {
      const before = this.history;
      this.history = { predicate: relation.name, row, truth, length: (before?.length ?? 0) + 1, before };
    }
    return this.observe("");
  }

  snapshot(): unknown {
    return this.history;
  }

  restore(snapshot: unknown): void {
    const { world } = this;
    const ahead: History[] = [];
    let [from, to] = [this.history, snapshot as History | null];
    while (from !== to) {
      if (to && to.length >= (from?.length ?? 0)) {
        ahead.push(to);
        to = to.before;
      } else from = from?.before ?? null;
    }
    world.undo(from?.length ?? 0);
    world.apply(
      ahead
        .reverse()
        .map(({ predicate, row, truth }) => ({ relation: world.relation(predicate), row, truth })),
    );
    this.history = snapshot as History | null;
    this.isRunning = true;
  }

  close(): void {
    this.isRunning = false;
  }

  private observe(feedback: string): GameState {
    try {
      this.world.budget.renew();
      const won = this.isWon();
      const admissibleCommands = won ? [] : this.commands();
      this.isRunning = admissibleCommands.length > 0;
      return {
        objective: "",
        feedback,
        description: "",
        inventory: "",
        admissibleCommands,
        commandTemplates: this.templates,
        facts: this.writer.facts(),
        score: Number(won),
        maxScore: 1,
        won,
        lost: !won && !this.isRunning,
      };
    } catch (error) {
      this.isRunning = false;
      throw blame(this.name, error);
    }
  }

  private commands(): string[] {
    const { objects } = this.world.problem;
    const commands: string[] = [];
    const listing = ++this.listings;
    for (const { operator, root } of this.actions.values()) {
      operator.forEachApplicable((values, slots) => {
        let branch = root;
        for (const slot of slots) {
          const object = values[slot] as number;
          branch.next ??= new Map();
          let next = branch.next.get(object);
          if (!next) {
            next = { command: `${branch.command} ${objects[object]?.name}`, listed: 0 };
            branch.next.set(object, next);
          }
          branch = next;
        }
        if (branch.listed === listing) return;
        branch.listed = listing;
        if (commands.push(branch.command) > LIMITS.applicable)
          throw pastLimit(LIMITS.applicable, "applicable actions");
      });
    }
    return commands;
  }
}
