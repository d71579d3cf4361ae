import { execFile, fork } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { InputError, LimitError } from "@explorer/core";
import type { PROBES } from "./probes.js";

type Probes = typeof PROBES;

/** Runs a probe in a fresh process. */
export async function probe<Name extends keyof Probes>(
  name: Name,
  given: Parameters<Probes[Name]>[0],
  deadlineSeconds = 3600,
): Promise<Awaited<ReturnType<Probes[Name]>>> {
  const entry = new URL("./probe-process.js", import.meta.url);
  const child = fork(entry, [String(process.pid)], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<never>((resolve, reject) => {
      const late = new LimitError(
        `It was stopped at the deadline of ${deadlineSeconds} s.`,
        "Raise --deadline.",
      );
      timer = setTimeout(() => reject(late), deadlineSeconds * 1000);
      child.on("error", reject);
      child.on("exit", (code, signal) =>
        reject(new Error(`The measuring process ended with ${signal ?? `exit code ${code}`}.`)),
      );
      child.on("message", (reply: { value?: never; message?: string; theirs?: boolean }) => {
        if (reply.message === undefined) resolve(reply.value as never);
        else reject(reply.theirs ? new InputError(reply.message, "") : new Error(reply.message));
      });
      child.send({ name, given });
    });
  } finally {
    clearTimeout(timer);
    child.kill("SIGKILL");
  }
}

/** The time and peak memory of the real `explorer train`, from its start to its exit. `explorer` may be another checkout's. */
export async function timeTraining(
  args: readonly string[],
  explorer = createRequire(import.meta.url).resolve("@explorer/cli/bin/explorer.js"),
): Promise<{ seconds: number; cpuSeconds: number; megabytes: number }> {
  const hook = new URL("./peak-memory.js", import.meta.url).href;
  const start = performance.now();
  const { stderr } = await promisify(execFile)(
    process.execPath,
    ["--import", hook, explorer, "train", ...args],
    {
      maxBuffer: 256 * 1024 * 1024,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const [, kibibytes, microseconds] = /^peak-memory (\d+) cpu (\d+)$/m.exec(stderr) ?? [];
  return { seconds, cpuSeconds: Number(microseconds) / 1e6, megabytes: (Number(kibibytes) * 1024) / 1e6 };
}
