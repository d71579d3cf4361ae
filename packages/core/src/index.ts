export { bundledFile, readBundled } from "./bundled.js";
export {
  COMPARISONS,
  type Coverage,
  checkHypothesis,
  countCovered,
  coverageOf,
  coveredAmong,
  predict,
} from "./coverage.js";
export type { Embedder } from "./embedder.js";
export {
  type Awaitable,
  type Environment,
  type EnvironmentProvider,
  type Episode,
  type GameRef,
  type GameSet,
  type GameState,
  gameStateSchema,
  type Observation,
  observationSchema,
  type Transition,
} from "./environment.js";
export {
  EnvironmentError,
  ExplorerError,
  InputError,
  LimitError,
  messageOf,
  PluginError,
  parseInput,
} from "./errors.js";
export type { Explorer, ExplorerEpisode, ExplorerStart, ExplorerStep, Json } from "./explorer.js";
export { readFileBytes, readTextFile } from "./files.js";
export {
  checkGameUnchanged,
  hashOfGameFile,
  isGameFolder,
  listGameFolder,
  parseGameJson,
} from "./game-files.js";
export { sha256 } from "./hash.js";
export {
  type Example,
  type ExceptionLearner,
  type Generalizer,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  ruleFor,
  withHypernyms,
} from "./learning.js";
export { hypernymPath, type Ontology, type Sense, type SenseContext } from "./ontology.js";
export type {
  Action,
  EpisodeReader,
  Exit,
  Parser,
  Perceiver,
  Percept,
  Phrase,
  Quantity,
  Sentence,
  TextContext,
  Thing,
} from "./perception.js";
export { createRandom, type Random } from "./random.js";
export {
  type Bias,
  checkRelationalHypothesis,
  type Mode,
  type RelationalExample,
  type RelationalFeature,
  type RelationalHypothesis,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
  type Situation,
  situationsOf,
} from "./relational.js";
export { learnRelational } from "./relational-rewriting.js";
export type { LoadedProgram, Solver } from "./solver.js";
export {
  type Atom,
  atom,
  atomSchema,
  bodyAtoms,
  type ComparisonOperator,
  compare,
  constant,
  formatAtom,
  formatTerm,
  holds,
  integer,
  isIdentifier,
  type Literal,
  not,
  type Rule,
  ruleSchema,
  signatureOf,
  type Term,
  termsOf,
  textOf,
  unsafeVariables,
  variable,
  variablesOf,
} from "./terms.js";
export { decodeText, encodeText } from "./text-encoding.js";
export { type Bindings, instantiate, substitute, unify } from "./unification.js";
export { checkImplementation, type Interfaces } from "./versions.js";
export { flushFile, flushFolder, makeFolder, type ReplaceOptions, replaceFile } from "./writing.js";
