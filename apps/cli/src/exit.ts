// How `explorer` and `explorer-bench` end. It is shared by the two, and is no interface for other programs.
import { constants } from "node:os";
import { ExplorerError, messageOf } from "@explorer/core";
import { blameUncaught } from "@explorer/runtime";
import { CommanderError } from "commander";
import { note } from "./output.js";
import { closeStdout, reserveStdout, stdout } from "./results-stream.js";

export { stdout };

/** How long stopping in good order may take. A run is safe whenever its process ends. */
const PATIENCE_MS = 3000;

class Interruption extends Error {
  readonly code: number;

  constructor(signal: "SIGINT" | "SIGTERM") {
    super(`Stopped by ${signal}.`);
    this.code = 128 + constants.signals[signal];
  }
}

/** Is aborted by Ctrl-C or SIGTERM. The same signal once more ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.once(name, () => {
      const reason = new Interruption(name);
      controller.abort(reason);
      setTimeout(() => process.exit(reason.code), PATIENCE_MS).unref();
    });
  }
  return controller.signal;
}

/** Says what went wrong, and returns the exit code: 2 for bad input, 1 for a fault of ours. */
function report(error: unknown, say: (line: string) => void): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Interruption) {
    say(error.message);
    return error.code;
  }
  if (error instanceof ExplorerError) {
    say(`error: ${error.message}`);
    return 2;
  }
  say(`internal error: ${(error instanceof Error && error.stack) || messageOf(error)}`);
  say("This is a fault in Explorer. Please report it, with the command that led to it.");
  return 1;
}

interface ExitOptions {
  /** Takes secrets out of an error's message. */
  readonly redact?: (text: string) => string;
  /** Goes on when nobody reads the output any more, because there are files to write. */
  readonly outlivesReader?: boolean;
}

/** Runs the program, which may return its exit code, and ends the process even if a plug-in has left a timer open. */
export async function runAndExit(
  program: () => Promise<unknown>,
  { redact = String, outlivesReader }: ExitOptions = {},
): Promise<never> {
  const fail = (error: unknown): number => report(error, (line) => note(redact(line)));
  reserveStdout();
  process.stderr.on("error", () => {});
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader of a pipe, such as `head`, has had enough.
    if (error.code === "EPIPE") return outlivesReader || process.exit(0);
    note(`error: Cannot write the output: ${error.message}. Send it somewhere else.`);
    process.exit(2);
  });
  process.on("uncaughtException", (error) => process.exit(fail(blameUncaught(error))));
  process.once("beforeExit", () => {
    note("error: A plug-in returned a promise that never settles. Mend it, or use another.");
    process.exit(2);
  });
  const code = await program().then((value) => (typeof value === "number" ? value : 0), fail);
  await closeStdout();
  await new Promise((flushed) => process.stderr.write("", () => setImmediate(flushed)));
  process.exit(code);
}
