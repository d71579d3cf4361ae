export { checkEnvironment } from "./environment.js";
export { checkExplorer } from "./explorer.js";
export { checkIlpBackend } from "./ilp-backend.js";
export { ConformanceError, type ConformanceOptions } from "./laws.js";
export { consequences, follow } from "./reference.js";
export { checkRelationalLearner } from "./relational-learner.js";
export { checkSolver } from "./solver.js";
