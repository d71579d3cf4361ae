import got, { HTTPError, type RetryObject } from "got";

export interface GetOptions {
  readonly token?: string;
  readonly signal?: AbortSignal;
  /** A longer answer is broken off. */
  readonly maxBytes: number;
  /** With the bytes so far, which start from 0 again at a new attempt. */
  readonly onBytes?: (count: number) => void;
}

const SILENCE_MS = 60_000;
const LONGEST_WAIT_MS = 300_000;

/** 1, 2, 4, 8 and 8 seconds, as in Hugging Face's Python client, unless the hub names a time. got takes 0 for giving up. */
function calculateDelay({ error: { response }, retryAfter, computedValue }: RetryObject): number {
  const reset = response?.statusCode === 429 && /\bt=(\d+)/.exec(String(response.headers.ratelimit))?.[1];
  const wait = retryAfter ?? (reset ? Number(reset) * 1000 : computedValue);
  return wait > LONGEST_WAIT_MS ? 0 : Math.max(1, wait);
}

const client = got.extend({
  timeout: { connect: SILENCE_MS, socket: SILENCE_MS },
  retry: {
    limit: 5,
    backoffLimit: 8000,
    // A connection that was made and lost. Where none can be made, waiting would only delay the message.
    errorCodes: ["ECONNRESET", "EPIPE", "EAI_AGAIN", "ERR_HTTP_CONTENT_LENGTH_MISMATCH"],
    enforceRetryRules: true,
    calculateDelay,
  },
});

function refusalOf({ response: { statusCode, headers } }: HTTPError): Error {
  const missing = [401, 403, 404].includes(statusCode) ? "it has no such public model; " : "";
  const said = headers["x-error-message"]?.slice(0, 300);
  return new Error(`${missing}it answers ${statusCode}${said ? ` ${JSON.stringify(said)}` : ""}`);
}

/** A whole answer of the hub, and its link to the next page. It asks again when the hub is busy or the connection breaks. */
export async function get(url: string, { token, signal, maxBytes, onBytes }: GetOptions) {
  const headers = { authorization: token ? `Bearer ${token}` : undefined };
  const request = client(url, { headers, signal, responseType: "buffer" });
  request.on("downloadProgress", ({ transferred }) => {
    if (transferred > maxBytes) request.cancel();
    else onBytes?.(transferred);
  });
  try {
    const response = await request;
    return { data: response.rawBody, link: response.headers.link?.toString() };
  } catch (error) {
    if (request.isCanceled) throw new Error(`${url} is longer than it should be`);
    throw error instanceof HTTPError ? refusalOf(error) : error;
  }
}
