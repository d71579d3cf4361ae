export { createFoldBackend, type FoldBackend, type FoldOptions } from "./fold/backend.js";
export type { ReadOptions } from "./table/decode.js";
export { isTableProgram } from "./table/encoding.js";
export { tableFacts } from "./table/facts.js";
export type { Column } from "./table/kinds.js";
export {
  type CrossValidation,
  learnTable,
  type TableOptions,
  type TableResult,
} from "./table/learn.js";
export { type Cell, type RowsOptions, tableFromRows } from "./table/memory.js";
export { type Predictions, type PredictOptions, predictTable } from "./table/predict.js";
export { type FilePredictions, predictFile } from "./table/predict-file.js";
export { describeTableRules, formatTableRules, type TableRule, type TableRules } from "./table/reading.js";
export type { Scores } from "./table/scores.js";
export { parseTable, readTable, type Table } from "./table/table.js";
