import type { Awaitable } from "./environment.js";
import type { Atom } from "./terms.js";

/** A program that is ready to run on changing facts. */
export interface LoadedProgram {
  /** The atoms of an answer set (an optimal one, if the program optimises), in any order; null if there is none. The given facts may be left out. */
  solve(facts: readonly Atom[]): Awaitable<readonly Atom[] | null>;
}

export interface Solver {
  readonly interfaceVersion: "solver-v1";
  readonly name: string;
  /** Takes a program in clingo's syntax. `file` names it in errors. */
  load(program: string, file?: string): Awaitable<LoadedProgram>;
  /** Safe to call twice. */
  close(): Awaitable<void>;
}
