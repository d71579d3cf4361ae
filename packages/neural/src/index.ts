export { createLstmA2c } from "./lstm-a2c.js";
export type { LstmA2cOptions } from "./settings.js";
