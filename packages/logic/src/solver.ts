import { InputError, type Solver } from "@explorer/core";
import { createClingo } from "./clingo.js";
import { loadClingo } from "./clingo-program.js";
import { UNNAMED } from "./lexer.js";
import { checkTimeLimit } from "./limits.js";
import { loadNative } from "./native.js";
import { parseProgram } from "./parser.js";
import { stratify } from "./strata.js";

export type SolverKind = "native" | "clingo" | "auto";

export interface SolverOptions {
  /** For one solve; 10,000 if absent. */
  readonly timeLimitMs?: number;
}

/** `native` runs stratified normal programs, `clingo` runs any, and `auto` picks `native` for each program that it can run. */
export function createSolver(kind: SolverKind, options: SolverOptions = {}): Solver {
  if (!["native", "clingo", "auto"].includes(kind)) {
    throw new InputError(`"${kind}" is not a solver.`, "Use native, clingo or auto.");
  }
  const timeLimitMs = checkTimeLimit(options.timeLimitMs);
  const clingo = createClingo();
  return {
    interfaceVersion: "solver-v1",
    name: kind,
    async load(program, file = UNNAMED) {
      const statements = parseProgram(program, file);
      if (kind !== "clingo") {
        const strata = stratify(statements, file);
        if (Array.isArray(strata)) return loadNative(strata, file, timeLimitMs);
        if (kind === "native") throw strata;
      }
      return loadClingo(clingo, statements, file, timeLimitMs);
    },
    close: () => clingo.close(),
  };
}
