// Shared by the Python host and the benchmark's jobs, and no interface for other programs.
import { Worker } from "node:worker_threads";

// POSIX gives an orphan a new parent. Windows keeps the old number, so there we ask after it.
const WATCH = `
const { workerData: parent } = require("node:worker_threads");
setInterval(() => {
  try {
    if (process.ppid === parent && process.kill(parent, 0)) return;
  } catch (error) {
    if (error.code === "EPERM") return;
  }
  process.kill(process.pid, "SIGKILL");
}, 200);`;

/** Ends this process soon after its parent, from a thread of its own, so that it works in a busy loop too. */
export function dieWithParent(parent: number): void {
  // Without streams of its own the thread would open ours, and the host's pipes would stop blocking.
  new Worker(WATCH, { eval: true, workerData: parent, stdout: true, stderr: true }).unref();
}
