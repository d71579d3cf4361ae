import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { InputError, messageOf } from "@explorer/core";
import type { Attempt } from "./probes.js";
import type { Domain, Problem } from "./problems.js";

const SCRIPT = fileURLToPath(new URL("../../python/lama.py", import.meta.url));

/** Fast Downward's `lama-first`, through an interpreter that has the package `up-fast-downward`. */
export async function plan(
  python: string,
  seconds: number,
  domain: Pick<Domain, "file">,
  problems: readonly Problem[],
): Promise<Attempt> {
  const args = [SCRIPT, domain.file, String(Math.ceil(seconds)), ...problems.map(({ path }) => path)];
  const { stdout } = await promisify(execFile)(python, args).catch((cause: unknown) => {
    const reason = String(Object(cause).stderr ?? "").trim() || messageOf(cause);
    throw new InputError(
      `--planner ${python} cannot run Fast Downward: ${reason}`,
      "Install up-fast-downward in it with pip.",
      { cause },
    );
  });
  const lines: { steps: number | null; seconds: number }[] = stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return {
    steps: lines.map(({ steps }) => steps),
    seconds: lines.reduce((sum, line) => sum + line.seconds, 0),
  };
}
