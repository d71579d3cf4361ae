export { type CookingOptions, generateCooking } from "./cooking.js";
export type { GeneratedGame } from "./draft.js";
export { generateTidy, type TidyOptions } from "./tidy.js";
