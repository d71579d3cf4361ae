import { readSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Writable } from "node:stream";
import { ExplorerError, messageOf } from "@explorer/core";

/** The interpreter that started us. It sends one request at a time, and serves us while it waits. */
export interface Python {
  /** Runs an operation of one of its objects. */
  call(part: string, op: string, fields: object): Promise<unknown>;
  tell(event: "episode" | "warning", fields: object): void;
  /** Aborted when it has gone, or has lost interest. */
  readonly signal: AbortSignal;
}

export type Operations = Readonly<Record<string, (request: never) => unknown>>;

/** Time for a training to release its folder. */
const PARTING_MS = 1000;

function describe(error: unknown): object {
  if (error instanceof ExplorerError)
    return { kind: error.name, problem: error.problem, remedy: error.remedy };
  const problem = (error instanceof Error && error.stack) || messageOf(error);
  return { kind: "ExplorerError", problem, remedy: "\nThis is a fault in Explorer. Please report it." };
}

async function answer(operations: Operations, request: { op: string }): Promise<object> {
  try {
    return { result: (await operations[request.op]?.(request as never)) ?? null };
  } catch (error) {
    return { error: describe(error) };
  }
}

/**
 * As `serve`, for operations that never call Python. Streams and the event loop cost ten times as much as a step of
 * a game. Nothing may touch `process.stdin` or `process.stdout`, which would stop the pipes from blocking.
 */
export async function serveBlocking(operations: Operations): Promise<never> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  try {
    for (let line = "", count = readSync(0, buffer); count > 0; count = readSync(0, buffer)) {
      // Python writes ASCII, so a read cannot end inside a character.
      line += buffer.toString("latin1", 0, count);
      if (!line.endsWith("\n")) continue;
      const reply = Buffer.from(`${JSON.stringify(await answer(operations, JSON.parse(line)))}\n`);
      for (let written = 0; written < reply.length; ) written += writeSync(1, reply, written);
      line = "";
    }
  } catch (error) {
    if (!["EPIPE", "EOF"].includes(Object(error).code)) throw error;
  }
  process.exit();
}

/** Answers requests on standard input, and ends the process when that ends. */
export function serve(create: (python: Python) => Operations, output: { readonly stdout: Writable }): void {
  const send = (message: object): void => void output.stdout.write(`${JSON.stringify(message)}\n`);
  const calls: { resolve(result: unknown): void; reject(reason: unknown): void }[] = [];
  const gone = new AbortController();
  const operations = create({
    call: (part, op, fields) =>
      new Promise((resolve, reject) => {
        gone.signal.throwIfAborted();
        calls.push({ resolve, reject });
        send({ part, op, ...fields });
      }),
    tell: (event, fields) => send({ part: "progress", op: event, ...fields, oneWay: true }),
    signal: gone.signal,
  });

  let working = Promise.resolve();
  output.stdout.on("error", () => {});
  createInterface({ input: process.stdin })
    .on("line", (line) => {
      const message = JSON.parse(line);
      if ("op" in message) working = answer(operations, message).then(send);
      else calls.shift()?.resolve(message.result);
    })
    .on("close", () => {
      gone.abort();
      for (const { reject } of calls) reject(gone.signal.reason);
      setTimeout(() => process.exit(), PARTING_MS);
      void working.then(() => process.exit());
    });
}
