import { writeOutput } from "@explorer/runtime";
import { print, warn } from "./output.js";
import { stdout } from "./results-stream.js";

export { checkOutput } from "@explorer/runtime";

/** Prints a result, or writes it to the file that `--out` names. */
export function deliver(text: string, out: string | undefined): void {
  if (out === undefined) print(text.trimEnd());
  else if (out === "/dev/stdout") stdout.write(text);
  else writeOutput(out, text, { onWarning: warn });
}
