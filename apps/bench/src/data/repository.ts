import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { runTool } from "../tools.js";
import type { Repository } from "./recipes.js";

const PATIENCE_MS = 30 * 60_000;

/** The repository's folder: in `from` if that is an unpacked copy, or else fetched from it into the empty `scratch`. */
export async function fetchFolder(
  { url, commit, folder }: Repository,
  paths: string,
  from: string | undefined,
  scratch: string,
): Promise<string> {
  if (from !== undefined && existsSync(join(from, folder))) return resolve(from, folder);
  const origin = from !== undefined && existsSync(from) ? resolve(from) : (from ?? url);
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
  const problem = `Cannot get ${folder} at commit ${commit.slice(0, 7)} of ${origin}`;
  const remedy = `Try again, or download ${url} in another way and name its folder with --from.`;
  const git = (...args: string[]) =>
    runTool({ command: "git", args, cwd: scratch, env }, { problem, remedy, timeoutMs: PATIENCE_MS });
  // Only the files that are checked out get downloaded.
  await git("clone", "--quiet", "--no-checkout", "--filter=blob:none", "--", origin, ".");
  await git("-c", "core.autocrlf=false", "checkout", "--quiet", commit, "--", `${folder}/${paths}`);
  return join(scratch, folder);
}
