import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const SIMULATOR: string = fileURLToPath(new URL("simulator.mjs", import.meta.url));

export interface Running {
  readonly pid: number;
  readonly parent: number;
  readonly command: string;
}

/** A zombie has ended: it only waits for someone to read its exit code. */
function running(): Running[] {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(([, pid, parent, command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

export function descendantsOf(pid: number, all: readonly Running[] = running()): Running[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export async function expectToEnd(processes: readonly { pid: number }[]): Promise<void> {
  const left = () => running().filter(({ pid }) => processes.some((each) => each.pid === pid));
  await expect.poll(left, { timeout: 30_000, interval: 100 }).toEqual([]);
}

/** Starts a Node process that runs `code`, with this package's build as `bridge`. */
export function startParent(code: string) {
  const built = new URL("../../dist/index.js", import.meta.url).href;
  const script = `import * as bridge from ${JSON.stringify(built)};\n${code}`;
  const parent = spawn(process.execPath, ["--input-type=module", "-e", script], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void parent.kill("SIGKILL"));
  return parent;
}

/** Runs `code` in a new process, sends that SIGKILL, waits for all under it to end, and gives their commands. */
export async function killParentAfter(code: string): Promise<string> {
  const parent = startParent(`${code}\nconsole.log("ready"); setInterval(() => {}, 1000);`);
  await once(parent.stdout, "data");
  const family = descendantsOf(parent.pid as number);
  parent.kill("SIGKILL");
  await expectToEnd(family);
  return family.map(({ command }) => command).join("\n");
}
