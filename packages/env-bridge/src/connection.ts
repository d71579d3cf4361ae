import { EnvironmentError, InputError, PluginError } from "@explorer/core";
import { type Child, type Command, startChild } from "./child.js";
import {
  excerpt,
  MAX_LINE_CHARS,
  PROTOCOL_VERSION,
  type Requests,
  type Result,
  readReply,
} from "./protocol.js";

export interface ConnectionSettings extends Command {
  readonly name: string;
  readonly startTimeoutMs: number;
  /** What to do when the command cannot be run. */
  readonly missingRemedy: string;
}

const GOODBYE_MS = 2000;
const CHECK_SIMULATOR = "Check the simulator.";
const CHECK_PROTOCOL = "A simulator prints one reply for each request, and its logs on standard error.";

/** One child, asked one thing at a time. Its first fault ends it for good. */
export class Connection {
  readonly #settings: ConnectionSettings;
  readonly #child: Child;
  #lastId = 0;
  #partial = "";
  #queue: Promise<unknown> = Promise.resolve();
  #waiting: { answer(line: string): void; reject(error: Error): void } | null = null;
  #failure: Error | null = null;

  constructor(settings: ConnectionSettings) {
    this.#settings = settings;
    this.#child = startChild(settings);
    // A request's timer keeps our process running; an idle child must not.
    this.#child.unref();
    this.#child.process.stdout.on("data", (text: string) => this.#read(text));
    void this.#child.ended.then(({ how, started }) => {
      if (started || this.#lastId > 1) return this.#fault(how, CHECK_SIMULATOR);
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
    const result = this.#queue.then(() => this.#exchange(op, fields, timeoutMs));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Ends the child's input, and kills it if it lingers. Safe to call twice. */
  async close(): Promise<void> {
    this.#failure ??= new EnvironmentError(`The simulator ${this.#settings.name} was closed.`, "");
    this.#waiting?.reject(this.#failure);
    this.#child.process.stdin.end();
    const timer = setInterval(() => this.#child.kill(), GOODBYE_MS);
    await this.#child.ended;
    clearInterval(timer);
  }

  async #exchange<Op extends keyof Requests>(
    op: Op,
    fields: Requests[Op],
    timeoutMs: number,
  ): Promise<Result<Op>> {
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

    const reply = readReply(line, id, op);
    if (reply.kind === "result") return reply.result;
    if (reply.kind === "rubbish") throw this.#fault(reply.problem, CHECK_PROTOCOL);
    if (reply.kind === "input") throw new InputError(reply.problem, reply.remedy ?? "");
    throw this.#fault(`failed in "${op}" (${reply.problem})`, reply.remedy ?? CHECK_SIMULATOR);
  }

  #read(text: string): void {
    const pieces = text.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (this.#failure) return;
      this.#partial += piece;
      if (this.#partial.length > MAX_LINE_CHARS) {
        this.#fault(`printed a line of more than ${MAX_LINE_CHARS} characters`, CHECK_PROTOCOL);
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
    else this.#fault(`printed ${excerpt(line)} when nothing was asked`, CHECK_PROTOCOL);
  }

  #fault(what: string, remedy: string): Error {
    const problem = `The simulator ${this.#settings.name} ${what}.${this.#child.lastWords()}`;
    return this.#fail(new EnvironmentError(problem, remedy));
  }

  #fail(error: Error): Error {
    this.#failure ??= error;
    this.#child.kill();
    this.#waiting?.reject(this.#failure);
    return error;
  }
}
