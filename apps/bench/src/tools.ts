import { InputError } from "@explorer/core";
import { type Command, type Outcome, type RunOptions, runToEnd } from "@explorer/env-bridge";

const PATIENCE_MS = 24 * 3_600_000;

interface ToolOptions extends RunOptions {
  /** What a failure's message says before and after the cause. */
  readonly problem: string;
  readonly remedy: string;
  readonly timeoutMs?: number;
}

/** Runs another program, which ends if we do, and throws unless it succeeds. */
export async function runTool(tool: Command, options: ToolOptions): Promise<Outcome> {
  const { problem, remedy, timeoutMs = PATIENCE_MS } = options;
  const outcome = await runToEnd(tool, timeoutMs, options);
  if (outcome.code === 0) return outcome;
  const said = outcome.lastWords.replace(/\s+/g, " ").trimEnd();
  const cause = outcome.started ? `${outcome.how}.${said}` : "cannot be run.";
  throw new InputError(`${problem}: ${tool.command} ${cause}`, remedy);
}

export async function unpack(archive: string, folder: string): Promise<void> {
  await runTool(
    { command: "tar", args: ["xf", archive, "-C", folder] },
    { problem: `Cannot unpack ${archive}`, remedy: "Install tar and xz, or copy it again." },
  );
}
