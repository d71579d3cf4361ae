import { fileURLToPath } from "node:url";
import { runTool } from "../tools.js";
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
  const attempt = { steps: [] as (number | null)[], seconds: 0 };
  const onLine = (line: string): void => {
    const solved: { steps: number | null; seconds: number } = JSON.parse(line);
    attempt.steps.push(solved.steps);
    attempt.seconds += solved.seconds;
  };
  const remedy = "Give --planner an interpreter with pip's up-fast-downward.";
  await runTool({ command: python, args }, { onLine, problem: "Cannot run Fast Downward", remedy });
  return attempt;
}
