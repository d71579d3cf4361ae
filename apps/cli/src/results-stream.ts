// Standard output is for results alone, but a plug-in in this process can write to descriptor 1, or start a child that does.
import { spawn } from "node:child_process";
import { Console } from "node:console";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { PLUGIN_CHANNEL } from "@explorer/runtime";

const DRAIN_MS = 100;

/** Copies its input to its output until the input ends, even after Ctrl-C. It tells of a failure on standard error. */
const RELAY = `
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.stdout.on("error", ({ code, message }) => {
  process.stderr.write(JSON.stringify({ code, message }), () => process.exit(1));
});
process.stdin.pipe(process.stdout);`;

const original = process.stdout;

/** Where results go. Errors in writing them are emitted by the stream that this is at first. */
export let stdout: Writable = original;
export const isTerminal: boolean = original.isTTY === true;

let finish: (() => Promise<unknown>) | undefined;

/** Node has no dup2. So a child keeps the real output open, and the descriptor that we then free is the next one opened. */
function divert(): void {
  const folder = mkdtempSync(join(tmpdir(), "explorer-output-"));
  const relay = spawn(process.execPath, ["-e", RELAY], {
    stdio: ["pipe", 1, "pipe"],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  // A socket, which standard error may be, cannot be opened again. So a file stands in, and is copied there.
  closeSync(1);
  const drain = copying(openSync(join(folder, "stray"), "a+"));
  rmSync(folder, { recursive: true, force: true });
  setInterval(drain, DRAIN_MS).unref();

  const [input, complaints] = [relay.stdin as Socket, relay.stderr as Socket];
  stdout = input.on("error", () => {});
  complaints.on("data", (text) => original.emit("error", JSON.parse(String(text))));
  const closed = once(relay, "close");
  // The relay must not keep the process alive while a plug-in's promise never settles.
  const handles = [relay, input, complaints];
  for (const handle of handles) handle.unref();
  finish = () => {
    for (const handle of handles) handle.ref();
    drain();
    input.end();
    return closed;
  };
}

/** A function that copies to standard error what a file has gained. */
function copying(descriptor: number): () => void {
  let position = 0;
  return () => {
    const gained = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - position));
    if (gained.length === 0) return;
    const count = readSync(descriptor, gained, 0, gained.length, position);
    position += count;
    process.stderr.write(gained.subarray(0, count));
  };
}

/** From now on, whatever else is printed goes to standard error. Descriptor 1 is moved only once a plug-in is loaded. */
export function reserveStdout(): void {
  Object.defineProperty(process, "stdout", { value: process.stderr });
  syncBuiltinESMExports();
  globalThis.console = new Console(process.stderr);
  subscribe(PLUGIN_CHANNEL, () => {
    // On a terminal both go to the same place. On Windows a handle, not the number 1, is what children inherit.
    if (!finish && !isTerminal && process.platform !== "win32") divert();
  });
}

/** Waits until every result has been written. Nothing can be written afterwards. */
export function closeStdout(): Promise<unknown> {
  return finish?.() ?? new Promise((flushed) => stdout.write("", () => setImmediate(flushed)));
}
