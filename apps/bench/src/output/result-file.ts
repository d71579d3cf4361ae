import { removeOutput, writeOutput } from "@explorer/runtime";
import { log } from "../progress.js";

const options = { onWarning: (message: string) => log(`Warning: ${message}`) };

export const writeResult = (path: string, text: string): void => writeOutput(path, text, options);

export const removeResult = (path: string): void => removeOutput(path, options);
