export { createGeneralizer, type GeneralizerSetting } from "./generalizer.js";
export { loadTaxonomy } from "./taxonomy.js";
export { createWordNet } from "./wordnet.js";
