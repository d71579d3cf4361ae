import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const BIN = fileURLToPath(new URL("../../bin/explorer-bench.js", import.meta.url));

export interface Running {
  readonly child: ChildProcess;
  readonly output: { stdout: string; stderr: string };
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

/** Starts the built command in `folder`, with no shared data. It is killed when the test ends. */
export function start(folder: string, ...args: string[]): Running {
  const env = { ...process.env, EXPLORER_DATA: join(folder, "no-data") };
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder, env: { ...env, TMPDIR: folder } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    child,
    output,
    ended: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output }))),
  };
}

export function bench(folder: string, ...args: string[]): Running["ended"] {
  return start(folder, ...args).ended;
}

/** Waits for a condition; the test's own time-out ends a wait that is in vain. */
export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(20);
}

export const TINY_LEVEL = {
  name: "easy",
  train: { generate: "tidy", level: "easy", split: "train", count: 3 },
  splits: {
    in: { generate: "tidy", level: "easy", split: "in", count: 3 },
    out: { generate: "tidy", level: "easy", split: "out", count: 2 },
  },
};

export const TINY_SUITE = {
  name: "tiny",
  agents: ["no-rules", "default", "informed"],
  seeds: 2,
  episodes: 3,
  levels: [TINY_LEVEL],
};

/** Writes suite.json: the tiny suite, with changes. */
export function writeSuite(folder: string, changes: object = {}): string {
  const path = join(folder, "suite.json");
  writeFileSync(path, JSON.stringify({ ...TINY_SUITE, ...changes }));
  return path;
}

/** An agent whose explorer runs `code` at the start of each episode, and then plays the first command. */
export function agentThatDoes(folder: string, name: string, code: string): object {
  writeFileSync(
    join(folder, `${name}.mjs`),
    `import * as fs from "node:fs";
export default {
  interfaceVersion: "explorer-v1", name: "${name}", save: () => null, load() {},
  begin({ observation }) {
    ${code};
    return { choose: () => observation.admissibleCommands[0], observe(step) { observation = step.observation; }, end() {} };
  },
};`,
  );
  return { name, settings: { explorer: `./${name}.mjs`, rules: false } };
}

/** The rows of `--json`, without the one figure that differs between runs. */
export function rowsOf(stdout: string): Record<string, unknown>[] {
  return JSON.parse(stdout).rows.map(({ seconds: _, ...row }: Record<string, unknown>) => row);
}
