import { type Environment, type GameState, InputError, parseInput } from "@explorer/core";
import { z } from "zod";
import { Action } from "./engine/action.js";
import { compileGame, type Game } from "./engine/game.js";
import { Machine } from "./engine/machine.js";
import { Progress } from "./engine/quests.js";
import { findShortfall, followsRecipe } from "./engine/recipe.js";
import { readGame } from "./files.js";
import { informQuotes } from "./text/english.js";
import {
  type Report,
  reportEnding,
  reportFor,
  reportPoints,
  reportScore,
  reportShortfall,
} from "./text/feedback.js";
import { type Answer, Listener } from "./text/listener.js";
import { normalise } from "./text/parser.js";
import { Scene } from "./text/scene.js";

export interface GameOptions {
  /**
   * `list` prints a thing a line, as TextWorld did up to 1.3.2; `sentence` prints one sentence, as it has since.
   * The default is `sentence` for a file from TextWorld 1.5 or later, and `list` otherwise.
   */
  readonly inventoryLayout?: "list" | "sentence" | undefined;
}

/** An environment whose methods answer at once. */
export interface TextWorldEnvironment extends Environment {
  reset(): GameState;
  step(command: string): GameState;
  close(): void;
}

const optionsSchema = z.object({ inventoryLayout: z.enum(["list", "sentence"]).optional() });

export function checkOptions(options: GameOptions): GameOptions {
  return parseInput(optionsSchema, options, "A TextWorld option", 'Use "list" or "sentence".');
}

/** Opens a `.json` game, or the `.json` beside a `.z8` or `.ulx`. */
export function loadGame(path: string, options: GameOptions = {}): TextWorldEnvironment {
  return new Play(readGame(path), checkOptions(options));
}

/** Opens a game from its JSON value. `name` stands for it in errors. */
export function createGame(
  json: unknown,
  name = "(unnamed)",
  options: GameOptions = {},
): TextWorldEnvironment {
  return new Play(compileGame(json, name), checkOptions(options));
}

/** What is worked out about an action when it is first used. */
interface Plan {
  readonly report: Report;
  readonly followsRecipe: boolean;
}

export class Play implements TextWorldEnvironment {
  readonly interfaceVersion = "environment-v1";
  private readonly machine: Machine;
  private readonly scene: Scene;
  private readonly progress: Progress;
  private readonly plans = new Map<Action, Plan>();
  private listener: Listener | undefined;
  private opening: GameState | undefined;
  private playing = false;
  private turns = 0;
  private lastAnswer: Answer | undefined;

  constructor(
    private readonly game: Game,
    options: GameOptions,
  ) {
    const layout = options.inventoryLayout ?? (game.modern ? "sentence" : "list");
    this.machine = new Machine(game.program);
    this.scene = new Scene(game.world, this.machine, layout);
    this.progress = new Progress(game.quests, this.machine);
  }

  reset(): GameState {
    this.machine.reset();
    this.scene.reset();
    this.progress.reset();
    if (this.progress.won || this.progress.lost) {
      throw new InputError(
        `The game ${this.game.name} is over before its first command.`,
        "Change its quests.",
      );
    }
    this.turns = 0;
    this.lastAnswer = undefined;
    this.playing = true;
    const { objective } = this.game;
    this.opening ??= this.observe(
      `${objective && `${informQuotes(objective)}\n\n`}${this.scene.description()}\n`,
    );
    return this.opening;
  }

  step(command: string): GameState {
    if (!this.playing) {
      throw new InputError(
        `The game ${this.game.name} cannot take a step: it ${this.opening ? "is over" : "has not begun"}.`,
        "Call reset() first.",
      );
    }
    const heard = this.machine.actionFor(command) ?? this.hear(command);
    this.lastAnswer = heard instanceof Action ? undefined : heard;
    if (heard instanceof Action) return this.observe(this.perform(heard) + this.endTurn());
    return this.observe(`${heard.text}\n\n${heard.takesTurn ? this.endTurn() : ""}`);
  }

  close(): void {
    this.playing = false;
  }

  private perform(action: Action): string {
    const { game, machine, scene } = this;
    const plan = this.planFor(action);
    const shortfall = plan.followsRecipe ? findShortfall(game.recipe, machine) : undefined;
    if (!shortfall) {
      machine.apply(action);
      scene.apply(action);
    }
    return shortfall ? reportShortfall(shortfall, game) : plan.report(scene);
  }

  /** Visits the quests, and says what came of it. */
  private endTurn(): string {
    const { game, progress } = this;
    const before = progress.score;
    this.turns++;
    progress.update();
    let feedback = progress.score === before ? "" : reportPoints(progress.score - before);
    if (progress.won || progress.lost) {
      this.playing = false;
      feedback += reportEnding(progress, this.turns, game);
    }
    return feedback;
  }

  private planFor(action: Action): Plan {
    let plan = this.plans.get(action);
    if (!plan) {
      plan = { report: reportFor(action, this.game.world), followsRecipe: followsRecipe(action) };
      this.plans.set(action, plan);
    }
    return plan;
  }

  private hear(command: string): Action | Answer {
    const { game, progress } = this;
    if (normalise(command) === "score")
      return { text: reportScore(progress, this.turns, game), takesTurn: false };
    this.listener ??= new Listener(game, this.machine, this.scene);
    return this.listener.hear(command, this.lastAnswer?.choices);
  }

  private observe(feedback: string): GameState {
    const { game, progress } = this;
    return {
      objective: game.objective,
      feedback,
      description: this.scene.description(),
      inventory: this.scene.inventory(),
      // A copy, because the machine keeps its list and a caller may sort or shorten this one.
      admissibleCommands: this.machine.admissible().slice(),
      commandTemplates: game.templates,
      score: progress.score,
      maxScore: game.maxScore,
      won: progress.won,
      lost: progress.lost,
    };
  }
}
