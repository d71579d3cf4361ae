import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";

export interface Command {
  /** A program's name or path. No shell reads it. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Exit {
  readonly code: number | null;
  /** Such as "exited with code 3". */
  readonly how: string;
  /** False when the program was not found or could not be run. */
  readonly started: boolean;
}

/** A process that ends, with all that it started, when ours does. */
export interface Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves when it has ended and its output has been read. */
  readonly ended: Promise<Exit>;
  /** The end of its standard error, ready to follow a sentence; empty when it wrote nothing. */
  lastWords(): string;
  /** Safe to call twice. */
  kill(): void;
  /** Lets our process end while the child is still running. */
  unref(): void;
}

// No handler of ours runs after SIGKILL, but the kernel then closes our end of descriptor 3. A subshell waits
// for that and kills the process group, so the child need not cooperate and may even be stuck.
const SUPERVISOR = '(read -r _ <&3; kill -s KILL 0) </dev/null >/dev/null 2>&1 & exec "$@" 3<&-';
const SHELL_COULD_NOT_RUN = [126, 127];
const LAST_WORDS_CHARS = 1500;
const DRAIN_MS = 1000;

export function startChild({ command, args = [], cwd, env }: Command): Child {
  // On Windows, Node itself puts children in a job that ends with their parent.
  const grouped = process.platform !== "win32";
  const child = grouped
    ? (spawn("/bin/sh", ["-c", SUPERVISOR, "sh", command, ...args], {
        cwd,
        env,
        detached: true,
        stdio: ["pipe", "pipe", "pipe", "pipe"],
      }) as ChildProcessWithoutNullStreams)
    : spawn(command, args, { cwd, env });

  // A broken pipe only means that the child has gone, which `ended` reports.
  for (const pipe of child.stdio) pipe?.on("error", () => {});
  let errors = "";
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-LAST_WORDS_CHARS);
  });

  let killed = false;
  const kill = (): void => {
    // Only once: afterwards the group's number may belong to someone else.
    if (killed || child.pid === undefined) return;
    killed = true;
    try {
      process.kill(grouped ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  };

  const ended = new Promise<Exit>((resolve) => {
    child.once("error", (error) => resolve({ code: null, how: `failed (${error.message})`, started: false }));
    child.once("exit", () => {
      kill();
      // A descendant that left the group could hold the pipes open for ever.
      setTimeout(() => {
        for (const pipe of child.stdio) pipe?.destroy();
      }, DRAIN_MS).unref();
    });
    child.once("close", (code, signal) => {
      const started = !SHELL_COULD_NOT_RUN.includes(code ?? 0);
      resolve({ code, how: signal ? `was killed by ${signal}` : `exited with code ${code}`, started });
    });
  });

  return {
    process: child,
    ended,
    kill,
    lastWords: () => (errors.trim() ? ` Its last words:\n${errors.trim()}\n` : ""),
    unref(): void {
      child.unref();
      for (const pipe of child.stdio) (pipe as Socket | null)?.unref();
    },
  };
}

export interface Outcome extends Exit {
  /** The end of standard output. */
  readonly output: string;
  readonly lastWords: string;
}

export interface RunOptions {
  readonly input?: string;
  /** Gets both of the program's streams as they come. */
  readonly onOutput?: (text: string) => void;
  /** Gets each line of standard output. If it throws, the program is stopped and the error passed on. */
  readonly onLine?: (line: string) => void;
}

/** Runs a program to its end, or until `timeoutMs` have passed. */
export async function runToEnd(
  command: Command,
  timeoutMs: number,
  { input, onOutput, onLine }: RunOptions = {},
): Promise<Outcome> {
  const child = startChild(command);
  const { stdin, stdout, stderr } = child.process;
  stdin.end(input);
  let output = "";
  stdout.on("data", (text: string) => {
    output = (output + text).slice(-LAST_WORDS_CHARS);
    onOutput?.(text);
  });
  if (onOutput) stderr.on("data", onOutput);
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    child.kill();
  }, timeoutMs);
  try {
    if (onLine && child.process.pid) for await (const line of createInterface(stdout)) onLine(line);
    const exit = await child.ended;
    const how = late ? `did not finish in ${timeoutMs / 1000} s` : exit.how;
    return { ...exit, how, output, lastWords: child.lastWords() };
  } finally {
    clearTimeout(timer);
    child.kill();
  }
}
