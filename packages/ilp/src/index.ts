export { createFoldBackend, type FoldBackend, type FoldOptions } from "./fold/backend.js";
export { tableFacts } from "./table/encoding.js";
export { learnTable, type TableOptions, type TableResult } from "./table/learn.js";
export { type Column, parseTable, readTable, type Table } from "./table/table.js";
