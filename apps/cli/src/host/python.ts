import { createInterface } from "node:readline";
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

/** Answers requests on standard input, and ends the process when that ends. */
export function serve(create: (python: Python) => Operations): void {
  const send = (message: object): void => void process.stdout.write(`${JSON.stringify(message)}\n`);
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

  async function answer(request: { op: string }): Promise<void> {
    try {
      send({ result: (await operations[request.op]?.(request as never)) ?? null });
    } catch (error) {
      send({ error: describe(error) });
    }
  }

  let working = Promise.resolve();
  process.stdout.on("error", () => {});
  createInterface({ input: process.stdin })
    .on("line", (line) => {
      const message = JSON.parse(line);
      if ("op" in message) working = answer(message);
      else calls.shift()?.resolve(message.result);
    })
    .on("close", () => {
      gone.abort();
      for (const { reject } of calls) reject(gone.signal.reason);
      setTimeout(() => process.exit(), PARTING_MS);
      void working.then(() => process.exit());
    });
}
