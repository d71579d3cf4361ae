import { type Environment, type GameState, InputError } from "@explorer/core";
import { blame, blaming, fault } from "./faults.js";
import { Game, type Move } from "./game.js";
import { checkGameFile, readGameFile } from "./game-file.js";
import { objectiveIn } from "./goals.js";

/** An environment whose methods answer at once. */
export interface PddlEnvironment extends Environment {
  reset(): GameState;
  step(command: string): GameState;
  close(): void;
}

/** Opens a `.tw-pddl` file. */
export function loadPddlGame(path: string): PddlEnvironment {
  return createPddlGame(readGameFile(path), path);
}

/** Opens a game from the JSON value of a `.tw-pddl` file. `name` stands for it in errors. */
export function createPddlGame(json: unknown, name = "(unnamed)"): PddlEnvironment {
  const file = checkGameFile(json, name);
  return blaming(name, () => new Play(new Game(file), name));
}

class Play implements PddlEnvironment {
  readonly interfaceVersion = "environment-v1";
  private readonly opening: GameState;
  private readonly objective: string;
  private moves = new Map<string, Move>();
  private state: GameState | undefined;

  constructor(
    private readonly game: Game,
    private readonly name: string,
  ) {
    const text = game.opening();
    this.objective = objectiveIn(text);
    this.opening = this.observe(text);
    if (this.opening.won) throw fault("it is over before its first command", "Change its goal.");
  }

  reset(): GameState {
    const { world } = this.game;
    if (world.trail.length > 0) {
      world.undo(0);
      world.budget.renew();
      this.moves = this.game.moves();
    }
    this.state = this.opening;
    return this.state;
  }

  step(command: string): GameState {
    const { game, state } = this;
    if (!state || state.won) {
      const problem = `The game ${this.name} cannot take a step: it ${state ? "is over" : "has not begun"}.`;
      throw new InputError(problem, "Call reset() first.");
    }
    try {
      game.world.budget.renew();
      const move = this.moves.get(command) ?? this.moves.get(command.trim());
      const before = game.world.trail.length;
      const feedback = move ? game.perform(move) : "Nothing happens.";
      this.state = game.world.trail.length === before ? { ...state, feedback } : this.observe(feedback);
      return this.state;
    } catch (error) {
      this.state = undefined;
      throw blame(this.name, error);
    }
  }

  close(): void {
    this.state = undefined;
  }

  private observe(feedback: string): GameState {
    const { game } = this;
    this.moves = game.moves();
    const won = game.isWon();
    return {
      objective: this.objective,
      feedback,
      description: this.answerTo("look"),
      inventory: this.answerTo("inventory"),
      admissibleCommands: [...this.moves.keys()].sort(),
      commandTemplates: game.templates,
      score: won ? 1 : 0,
      maxScore: 1,
      won,
      lost: false,
    };
  }

  /** What the command would answer, with the game left as it is. */
  private answerTo(command: string): string {
    const move = this.moves.get(command);
    if (!move) return "";
    const before = this.game.world.trail.length;
    const answer = this.game.perform(move);
    this.game.world.undo(before);
    return answer;
  }
}
