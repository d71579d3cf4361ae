import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, sha256 } from "@explorer/core";

const LOCK_NAME = /^train-(\w+)-(\d+)-(\d+)\.lock$/;
/** A process on another machine cannot be asked, so it counts as dead once it has saved nothing for this long. */
const SILENCE_MS = 10 * 60_000;
const TRIES = 3;

export interface Lock {
  /** Shows other machines that the holder is alive. */
  touch(): void;
  close(): void;
}

/**
 * Each process leaves a file named after itself and then looks for others. Unlike taking over one shared file,
 * this cannot let two processes in at once when both find a dead holder.
 *
 * proper-lockfile 4.1 judges a holder by a timer's touches alone. With its defaults, a holder in a synchronous step of
 * 14 s, as learning has, lost its lock after 11 s, and that of a killed holder stayed for 10 s. One setting governs both.
 */
export async function lockFolder(folder: string): Promise<Lock> {
  const own = `train-${thisHost()}-${process.pid}-${statusOf(process.pid)?.started ?? 0}.lock`;
  const path = join(folder, own);
  for (let tried = 1; ; tried++) {
    try {
      writeFileSync(path, "", { flag: "wx" });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "EEXIST" ? busy(folder, own) : error;
    }
    const others = readdirSync(folder).filter((name) => LOCK_NAME.test(name) && name !== own);
    const holder = others.find((name) => isHeld(folder, name));
    if (holder === undefined) {
      for (const dead of others) rmSync(join(folder, dead), { force: true });
      return {
        touch: () => utimesSync(path, new Date(), new Date()),
        close: () => rmSync(path, { force: true }),
      };
    }
    rmSync(path, { force: true });
    if (tried === TRIES) throw busy(folder, holder);
    // Two that arrive together both step back, for different times.
    await sleep(own < holder ? 10 : 60);
  }
}

const thisHost = (): string => sha256(hostname()).slice(0, 8);

function isHeld(folder: string, lock: string): boolean {
  const [, machine, pid, started] = LOCK_NAME.exec(lock) ?? [];
  if (machine === thisHost()) return isAlive(Number(pid), started);
  return Date.now() - (statSync(join(folder, lock), { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE_MS;
}

/** Whether a process is training in the folder. */
export function isLocked(folder: string): boolean {
  return readdirSync(folder).some((name) => LOCK_NAME.test(name) && isHeld(folder, name));
}

function busy(folder: string, lock: string): InputError {
  return new InputError(
    `${folder} is in use: the process ${LOCK_NAME.exec(lock)?.[2]} is training there.`,
    `Wait for it or choose another --out. If it ran on another machine and has ended, delete ${join(folder, lock)}.`,
  );
}

function isAlive(pid: number, started: string | undefined): boolean {
  const status = statusOf(pid);
  // A killed process keeps its number until its parent collects it, and a new process may be given it after that.
  if (status) return status.state !== "Z" && status.started === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Fields 3 and 22 of proc_pid_stat(5); null where the process or /proc does not exist. */
function statusOf(pid: number): { state?: string; started?: string } | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], started: fields[19] };
  } catch {
    return null;
  }
}
