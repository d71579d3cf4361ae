import { EnvironmentError, type ExplorerError, InputError, PluginError } from "@explorer/core";
import type { z } from "zod";
import { type Child, type Command, startChild } from "./child.js";
import {
  excerpt,
  MAX_LINE_CHARS,
  PROTOCOL_VERSION,
  RESULTS,
  type Requests,
  type Result,
  readReply,
} from "./protocol.js";

export interface ConnectionSettings extends Command {
  readonly name: string;
  readonly startTimeoutMs: number;
  /** What to do when the command cannot be run. */
  readonly missingRemedy: string;
  /** What messages call the child, and the error for its faults. A simulator's cost only an episode. */
  readonly role?: { readonly noun: string; readonly Fault: typeof ExplorerError };
  /** Gets the child's standard error as it comes. */
  readonly onLog?: (text: string) => void;
}

const GOODBYE_MS = 2000;
const SIMULATOR = { noun: "simulator", Fault: EnvironmentError };

/** One child, asked one thing at a time. Its first fault ends it for good. */
export class Connection {
  readonly #settings: ConnectionSettings;
  readonly #child: Child;
  readonly #who: string;
  readonly #Fault: typeof ExplorerError;
  readonly #checkChild: string;
  readonly #checkProtocol: string;
  #lastId = 0;
  #partial = "";
  #queue: Promise<unknown> = Promise.resolve();
  #waiting: { answer(line: string): void; reject(error: Error): void } | null = null;
  #failure: Error | null = null;

  constructor(settings: ConnectionSettings) {
    this.#settings = settings;
    const { noun, Fault } = settings.role ?? SIMULATOR;
    this.#who = `The ${noun} ${settings.name}`;
    this.#Fault = Fault;
    this.#checkChild = `Check the ${noun}.`;
    this.#checkProtocol = `A ${noun} prints one reply for each request, and its logs on standard error.`;
    this.#child = startChild(settings);
    if (settings.onLog) this.#child.process.stderr.on("data", settings.onLog);
    // A request's timer keeps our process running; an idle child must not.
    this.#child.unref();
    this.#child.process.stdout.on("data", (text: string) => this.#read(text));
    void this.#child.ended.then(({ how, started }) => {
      if (started || this.#lastId > 1) return this.#fault(how, this.#checkChild);
      const problem = `Cannot run ${settings.command}: it ${how}.${this.#child.lastWords()}`;
      return this.#fail(new InputError(problem, settings.missingRemedy));
    });
  }

  get alive(): boolean {
    return this.#failure === null;
  }

  /** The first exchange, which settles that both sides speak the same version. */
  async greet(): Promise<void> {
    const { name, startTimeoutMs } = this.#settings;
    try {
      const { protocol } = await this.ask("hello", { protocol: PROTOCOL_VERSION }, startTimeoutMs);
      if (protocol === PROTOCOL_VERSION) return;
      throw new PluginError(
        `The simulator ${name} speaks version ${protocol} of the protocol, but Explorer speaks version ${PROTOCOL_VERSION}.`,
        `Use an adapter written for version ${PROTOCOL_VERSION}.`,
      );
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  ask<Op extends keyof Requests>(op: Op, fields: Requests[Op], timeoutMs: number): Promise<Result<Op>> {
    return this.request(op, fields, RESULTS[op] as z.ZodType, timeoutMs) as Promise<Result<Op>>;
  }

  /** Asks something that need not be a simulator's op, and checks the result against `schema`. */
  request<T>(op: string, fields: object, schema: z.ZodType<T>, timeoutMs: number): Promise<T> {
    const result = this.#queue.then(() => this.#exchange(op, fields, schema, timeoutMs));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Ends the child's input, and kills it if it lingers. Safe to call twice. */
  async close(): Promise<void> {
    this.#failure ??= new this.#Fault(`${this.#who} was closed.`, "");
    this.#waiting?.reject(this.#failure);
    this.#child.process.stdin.end();
    const timer = setInterval(() => this.#child.kill(), GOODBYE_MS);
    await this.#child.ended;
    clearInterval(timer);
  }

  async #exchange<T>(op: string, fields: object, schema: z.ZodType<T>, timeoutMs: number): Promise<T> {
    if (this.#failure) throw this.#failure;
    const id = ++this.#lastId;
    const timer = setTimeout(() => {
      const remedy = "Check that it flushes each reply and ends it with a line break, or allow more time.";
      this.#fault(`did not answer "${op}" within ${timeoutMs / 1000} s`, remedy);
    }, timeoutMs);
    const line = await new Promise<string>((answer, reject) => {
      this.#waiting = { answer, reject };
      this.#child.process.stdin.write(`${JSON.stringify({ id, op, ...fields })}\n`);
    }).finally(() => clearTimeout(timer));

    const reply = readReply(line, id, op, schema);
    if (reply.kind === "result") return reply.result;
    if (reply.kind === "rubbish") throw this.#fault(reply.problem, this.#checkProtocol);
    if (reply.kind === "input") throw new InputError(reply.problem, reply.remedy ?? "");
    throw this.#fault(`failed in "${op}" (${reply.problem})`, reply.remedy ?? this.#checkChild);
  }

  #read(text: string): void {
    const pieces = text.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (this.#failure) return;
      this.#partial += piece;
      if (this.#partial.length > MAX_LINE_CHARS) {
        this.#fault(`printed a line of more than ${MAX_LINE_CHARS} characters`, this.#checkProtocol);
      } else if (index < pieces.length - 1) {
        this.#deliver(this.#partial);
        this.#partial = "";
      }
    }
  }

  #deliver(line: string): void {
    if (line.trim() === "") return;
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting) waiting.answer(line);
    else this.#fault(`printed ${excerpt(line)} when nothing was asked`, this.#checkProtocol);
  }

  #fault(what: string, remedy: string): Error {
    const problem = `${this.#who} ${what}.${this.#child.lastWords()}`;
    return this.#fail(new this.#Fault(problem, remedy));
  }

  #fail(error: Error): Error {
    this.#failure ??= error;
    this.#child.kill();
    this.#waiting?.reject(this.#failure);
    return error;
  }
}
