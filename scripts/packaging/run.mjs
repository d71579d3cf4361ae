import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { root } from "./workspace.mjs";

const HANG_MS = 600_000;

/** Runs a program and returns its standard output. A failure's message holds all that it printed. */
export async function run(program, args, options = {}) {
  try {
    const { stdout } = await promisify(execFile)(program, args, { cwd: root, timeout: HANG_MS, ...options });
    return stdout;
  } catch (error) {
    const reason = error.killed ? `\nIt was stopped after ${HANG_MS / 1000} s.` : "";
    throw new Error(`${error.message}${error.stdout ?? ""}${reason}`);
  }
}
