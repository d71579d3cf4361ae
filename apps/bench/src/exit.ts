import { Console } from "node:console";
import { EnvironmentError, InputError } from "@explorer/core";
import { blameUncaught } from "@explorer/runtime";
import { CommanderError } from "commander";

/** A mistyped flag or command is repeated in the error, and a queue's URL may be part of it. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*)[^\n]*@/gi, "$1");
}

/** Says what went wrong, and returns the exit code: 2 for bad input, 1 for a fault of ours. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const theirs = error instanceof InputError || error instanceof EnvironmentError;
  console.error(withoutPasswords(theirs ? `error: ${error.message}` : String(Object(error).stack ?? error)));
  return theirs ? 2 : 1;
}

/** Runs the program and ends the process, even if a plug-in that was loaded to find games has left a timer open. */
export async function runAndExit(program: () => Promise<number>): Promise<never> {
  // What a plug-in logs must not spoil the results on standard output.
  globalThis.console = new Console(process.stderr);
  // When the reader of a pipe, such as `head`, has had enough, the jobs still run and the files are still written.
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exit(
      report(new InputError(`Cannot write the output: ${error.message}.`, "Send it somewhere else.")),
    );
  });
  process.on("uncaughtException", (error) => process.exit(report(blameUncaught(error))));
  process.once("beforeExit", () => {
    process.exit(
      report(new InputError("A plug-in returned a promise that never settles.", "Mend it, or use another.")),
    );
  });
  const code = await program().catch(report);
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((flushed) => stream.write("", () => setImmediate(flushed)));
  }
  process.exit(code);
}
