// One clingo instance. clingo-wasm's own client has a single worker for the whole process, no bound on
// memory and a 1 MiB input, so this drives its WebAssembly module directly. That is why its version is exact.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";

export interface WorkerLimits {
  readonly memoryBytes: number;
  readonly outputCharacters: number;
}

export interface Request {
  readonly program: string;
  readonly args: string;
}

export type Reply =
  | { readonly kind: "ready" | "too-large" }
  | { readonly kind: "model"; readonly line: string }
  | { readonly kind: "costs"; readonly costs: number[] }
  | {
      readonly kind: "done";
      readonly status: number;
      readonly messages: string;
      readonly memoryBytes: number;
    };

interface Module {
  ccall(name: string, result: string, types: string[], args: string[]): number;
}

declare const WebAssembly: { Memory: { prototype: { buffer: ArrayBuffer; grow(pages: number): number } } };

const PAGE_BYTES = 65_536;
const limits = workerData as WorkerLimits;
const send = (reply: Reply): void => parentPort?.postMessage(reply);

function giveUp(): never {
  send({ kind: "too-large" });
  // This ends only the worker.
  process.exit(1);
}

// The module asks for memory through this method. The prototype is this thread's own.
let memoryBytes = 0;
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  memoryBytes = this.buffer.byteLength + pages * PAGE_BYTES;
  return memoryBytes > limits.memoryBytes ? giveUp() : grow.call(this, pages);
};

let input = Buffer.alloc(0);
let inputRead = 0;
let messages: string[] = [];
let printed = 0;
let modelIsNext = false;

function print(line: string): void {
  printed += line.length;
  if (printed > limits.outputCharacters) giveUp();
  if (modelIsNext) send({ kind: "model", line });
  else if (line.startsWith("Optimization: "))
    send({ kind: "costs", costs: line.split(" ").slice(1).map(Number) });
  modelIsNext = !modelIsNext && line.startsWith("Answer: ");
}

const manifest = pathToFileURL(createRequire(import.meta.url).resolve("clingo-wasm/package.json"));
const factory: { default(hooks: object): Promise<Module> } = await import(
  new URL("dist/clingo.js", manifest).href
);
const clingo = await factory.default({
  print,
  printErr: (line: string) => messages.push(line),
  stdin: () => input[inputRead++] ?? null,
});

parentPort?.on("message", ({ program, args }: Request) => {
  input = Buffer.from(program);
  [inputRead, printed, messages] = [0, 0, []];
  // An argument is copied to the module's small stack, so the program is read as a file instead.
  const status = clingo.ccall("run", "number", ["string", "string"], ["", `${args} /dev/stdin`]);
  send({ kind: "done", status, messages: messages.join("\n"), memoryBytes });
});
send({ kind: "ready" });
