import { setTimeout as sleep } from "node:timers/promises";

export interface GetOptions {
  readonly token?: string;
  readonly signal?: AbortSignal;
  /** With the bytes so far, which start from 0 again at a new attempt. */
  readonly onBytes?: (count: number) => void;
}

const SILENCE_MS = 60_000;
/** The seconds before each new attempt, as in Hugging Face's Python client, unless the server names them. */
const WAITS = [1, 2, 4, 8, 8];
const LONGEST_WAIT = 300;
/** A connection that was made and lost. Where none can be made, waiting would only delay the message. */
const BROKEN = /^(ECONNRESET|EPIPE|EAI_AGAIN|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/;

class Refusal extends Error {
  readonly passing: boolean;
  readonly seconds: number;

  constructor({ status, headers }: Response) {
    const missing = [401, 403, 404].includes(status) ? "it has no such public model; " : "";
    const said = headers.get("x-error-message");
    super(`${missing}it answers ${status}${said ? ` ${JSON.stringify(said.slice(0, 300))}` : ""}`);
    const reset = /\bt=(\d+)/.exec((status === 429 && headers.get("ratelimit")) || "")?.[1];
    this.seconds = Number(headers.get("retry-after") ?? reset);
    this.passing = (status === 408 || status === 429 || status >= 500) && !(this.seconds > LONGEST_WAIT);
  }
}

async function attempt(url: string, { token, signal, onBytes }: GetOptions) {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(() => stop.abort(new Error("it has been silent for a minute")), SILENCE_MS);
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, { headers, signal: stop.signal });
    if (!response.ok) throw new Refusal(response);
    const chunks: Uint8Array[] = [];
    let count = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      chunks.push(chunk);
      count += chunk.length;
      onBytes?.(count);
    }
    return { data: Buffer.concat(chunks), headers: response.headers };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

/** A whole answer of the hub. It asks again when the hub is busy or the connection breaks. */
export async function get(url: string, options: GetOptions): Promise<{ data: Buffer; headers: Headers }> {
  for (const wait of WAITS) {
    try {
      return await attempt(url, options);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : undefined;
      if (!(refusal?.passing ?? BROKEN.test(Object(error).cause?.code))) throw error;
      const seconds = refusal && refusal.seconds >= 0 ? refusal.seconds : wait;
      await sleep(seconds * 1000, undefined, { signal: options.signal });
    }
  }
  return attempt(url, options);
}
