import { parseInput } from "@explorer/core";
import { z } from "zod";
import type { Game } from "../engine/game.js";
import { Play } from "../environment.js";
import { readGame } from "../files.js";
import { type Freedom, usefulMoves } from "./moves.js";
import { search } from "./search.js";

export interface InformedPlay {
  readonly score: number;
  readonly maxScore: number;
  readonly won: boolean;
  /** The commands that were played, however the game ended. */
  readonly steps: number;
  readonly commands: string[];
}

/** Tried in turn, each with its beam's width. The narrow one is for houses so large that the others give up. */
const SEARCHES: readonly (readonly [Freedom, number])[] = [
  ["direct", 32],
  ["dropping", 32],
  ["dropping", 2],
  ["any", 32],
];

/**
 * Plays a game knowing its facts and quests: a reference for benchmarks, never an agent.
 * It plans a short solution, and follows the file's walkthrough only if that scores more.
 */
export function playInformed(path: string, maxSteps: number): InformedPlay {
  parseInput(z.int().min(0), maxSteps, `The step limit ${maxSteps}`, "Give a whole number, 0 or more.");
  const game = readGame(path);
  return follow(game, solve(game).slice(0, maxSteps));
}

/** The best plan that starts with the admissible commands of `opening`. */
export function solve(game: Game, opening: readonly string[] = []): string[] {
  let best = follow(game, []);
  for (const plan of plansFor(game, opening)) {
    const play = follow(game, plan);
    if (play.won === best.won ? play.score > best.score : play.won) best = play;
    if (best.won && best.score >= best.maxScore) break;
  }
  return best.commands;
}

function* plansFor(game: Game, opening: readonly string[]): Generator<readonly string[]> {
  for (const [freedom, width] of SEARCHES)
    yield [...opening, ...search(game, usefulMoves(game, freedom), width, opening)];
  yield game.walkthrough;
}

function follow(game: Game, plan: readonly string[]): InformedPlay {
  const play = new Play(game, {});
  const commands: string[] = [];
  let state = play.reset();
  for (const command of plan) {
    if (state.won || state.lost) break;
    state = play.step(command);
    commands.push(command);
  }
  return { score: state.score, maxScore: state.maxScore, won: state.won, steps: commands.length, commands };
}
