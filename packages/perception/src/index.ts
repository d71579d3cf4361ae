import type { Perceiver } from "@explorer/core";
import { thingPhrases } from "./noun-phrases.js";
import { Reader } from "./reader.js";
import { parse } from "./sentences.js";

/** Finds things by their noun phrases and by matching command templates against the admissible commands. */
export function createPerceiver(): Perceiver {
  return {
    interfaceVersion: "perceiver-v1",
    name: "noun-phrases",
    begin: () => new Reader(),
    parse,
    phrases: thingPhrases,
  };
}
