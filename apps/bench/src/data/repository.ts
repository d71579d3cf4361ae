import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { InputError } from "@explorer/core";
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
  const git = (...args: string[]) =>
    promisify(execFile)("git", args, {
      cwd: scratch,
      timeout: PATIENCE_MS,
      env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
    });
  try {
    // Only the files that are checked out get downloaded.
    await git("clone", "--quiet", "--no-checkout", "--filter=blob:none", "--", origin, ".");
    await git("-c", "core.autocrlf=false", "checkout", "--quiet", commit, "--", `${folder}/${paths}`);
  } catch (cause) {
    const { code, stderr, message } = Object(cause);
    const reason =
      code === "ENOENT"
        ? "git is not installed"
        : String(stderr || message)
            .trim()
            .split("\n")
            .at(-1);
    throw new InputError(
      `Cannot get ${folder} at commit ${commit.slice(0, 7)} of ${origin}: ${reason?.replace(/\.$/, "")}.`,
      `Try again, or download ${url} in another way and name its folder with --from.`,
      { cause },
    );
  }
  return join(scratch, folder);
}
