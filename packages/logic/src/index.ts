export {
  type Clingo,
  type ClingoModel,
  type ClingoOptions,
  type ClingoResult,
  createClingo,
} from "./clingo.js";
export type { Signature } from "./expressions.js";
/** @internal */
export { parseAtom, parseProgram, parseRules, parseUnsafeRules, type Statement } from "./parser.js";
export { formatComment, formatLiteral, formatRule } from "./printer.js";
export { type Failure, type Proof, prove, whyNot } from "./proofs.js";
/** @internal */
export { createSolver, type SolverKind, type SolverOptions } from "./solver.js";
/** @internal */
export { excerpt, type Syntax, Tokeniser } from "./tokeniser.js";
