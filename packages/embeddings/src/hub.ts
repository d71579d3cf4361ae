import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf, sha256 } from "@explorer/core";
import { z } from "zod";
import { store } from "./cache.js";
import { chooseFiles, type Model, readModel } from "./model.js";

export const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";

/** The default is the same for everyone, whatever its repository becomes. */
const DEFAULT_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
const DEFAULT_HASH = "7a88b074be3cc8dd03d5a30c862b51637d5871c774e42f61a51828cc137cace2";

const MAX_LISTED = 100_000;
/** Room for a page of the listing, or for an error page in the place of a small file. */
const PAGE_BYTES = 2 ** 24;

/** Written last, so a download that broke off is never taken for a model. */
const RECEIPT = "sha256";

export interface DownloadOptions {
  /** Called as a model is downloaded, with bytes. */
  readonly onDownload?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

const listingSchema = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).optional(),
  }),
);

type Listed = z.output<typeof listingSchema>[number];

export function isHubName(name: string): boolean {
  return /^\w[\w-]*\/\w[\w.-]*$/.test(name);
}

/** The hub lists a large file's SHA-256, and a small one's name in git. */
function isIntact(data: Buffer, { oid, lfs }: Listed): boolean {
  if (lfs) return sha256(data) === lfs.oid;
  return createHash("sha1").update(`blob ${data.length}\0`).update(data).digest("hex") === oid;
}

async function listingOf(
  hubUrl: string,
  repo: string,
  revision: string,
  signal?: AbortSignal,
): Promise<Listed[]> {
  const [{ listFiles }, { get }] = [await import("@huggingface/hub"), await import("./http.js")];
  // The hub's client knows the listing and its pages, but has no deadline and never tries again.
  const fetch = async (url: unknown) => {
    const token = tokenFor(String(url), hubUrl);
    const { data, link } = await get(String(url), { signal, token, maxBytes: PAGE_BYTES });
    return new Response(new Uint8Array(data), { headers: link ? { link } : {} });
  };
  const entries: unknown[] = [];
  for await (const entry of listFiles({
    repo: { type: "model", name: repo },
    revision,
    recursive: true,
    hubUrl,
    fetch,
  })) {
    if (entries.push(entry) > MAX_LISTED) throw new Error(`it lists more than ${MAX_LISTED} files`);
  }
  const listing = listingSchema.safeParse(entries).data;
  if (!listing) throw new Error("its answer is no list of files");
  return listing;
}

/** The next page of a listing may be anywhere, and the token is for the hub alone. */
function tokenFor(url: string, hub: string): string | undefined {
  return new URL(url).origin === new URL(hub).origin ? process.env.HF_TOKEN?.trim() : undefined;
}

async function download(hub: string, name: string, folder: string, options: DownloadOptions): Promise<Model> {
  const { signal, onDownload } = options;
  if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) throw new Error("HF_HUB_OFFLINE is set");
  const revision = name === DEFAULT_MODEL ? DEFAULT_REVISION : "main";
  const listing = await listingOf(hub, name, revision, signal);
  const paths = chooseFiles(name, (wanted) => listing.find(({ path }) => path === wanted)?.size);
  const files = listing.filter(({ path }) => paths.includes(path));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const { get } = await import("./http.js");
  let done = 0;
  for (const file of files) {
    const url = `${hub}/${name}/resolve/${revision}/${file.path}`;
    const onBytes = (count: number) => onDownload?.(done + Math.min(count, file.size), total);
    const maxBytes = Math.max(file.size, PAGE_BYTES);
    const { data } = await get(url, { signal, maxBytes, onBytes, token: tokenFor(url, hub) });
    done += file.size;
    if (!isIntact(data, file)) throw new Error(`${file.path} does not match its checksum`);
    store(join(folder, file.path), data);
  }
  const model = readModel(folder);
  if (name === DEFAULT_MODEL && model.hash !== DEFAULT_HASH)
    throw new Error("it serves other files by that name");
  store(join(folder, RECEIPT), model.hash);
  return model;
}

function keptModel(folder: string): Model | undefined {
  try {
    const model = readModel(folder);
    return model.hash === readFileSync(join(folder, RECEIPT), "utf8") ? model : undefined;
  } catch {
    return undefined;
  }
}

/** A model of huggingface.co. It is downloaded unless `cache` holds it undamaged. */
export async function hubModel(name: string, cache: string, options: DownloadOptions): Promise<Model> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const folder = join(cache, name.replace("/", "--"));
  try {
    return keptModel(folder) ?? (await download(hub, name, folder, options));
  } catch (cause) {
    options.signal?.throwIfAborted();
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      `The model ${name} is no folder here, and cannot be downloaded from ${hub} into ${cache}: ${messageOf(cause)}.`,
      "Check the name and try again, or give --embeddings a folder that holds the model.",
      { cause },
    );
  }
}
