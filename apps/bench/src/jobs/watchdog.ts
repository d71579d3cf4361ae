import { isMainThread, Worker, workerData } from "node:worker_threads";

const POLL_MS = 250;

/** Ends this process soon after its parent, from a thread of its own, so that it works in a busy loop too. */
export function dieWithParent(parent: number): void {
  new Worker(new URL(import.meta.url), { workerData: { watchedParent: parent } }).unref();
}

function isAlive(parent: number): boolean {
  // POSIX gives an orphan a new parent. Windows keeps the old number, so there we ask after it.
  try {
    return process.ppid === parent && process.kill(parent, 0);
  } catch {
    return false;
  }
}

if (!isMainThread && workerData?.watchedParent) {
  setInterval(() => isAlive(workerData.watchedParent) || process.kill(process.pid, "SIGKILL"), POLL_MS);
}
