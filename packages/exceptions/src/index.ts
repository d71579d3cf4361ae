export { createExceptionLearner } from "./learner.js";
