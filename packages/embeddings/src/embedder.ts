import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Embedder, InputError, messageOf } from "@explorer/core";
import { defaultCache, keptVector } from "./cache.js";
import { DEFAULT_MODEL, type DownloadOptions, hubModel, isHubName } from "./hub.js";
import { type Model, readModel } from "./model.js";
import type { Network } from "./network.js";

const MAX_REMEMBERED = 50_000;
const MAX_CHARACTERS = 2_000;

export interface EmbedderOptions extends DownloadOptions {
  /** A folder, or else a model of huggingface.co, as `owner/name`. */
  readonly model?: string;
  /** Where downloads and vectors are kept. */
  readonly cache?: string;
}

function findModel(name: string, cache: string, options: DownloadOptions): Model | Promise<Model> {
  if (existsSync(name)) return readModel(name);
  if (isHubName(name)) return hubModel(name, cache, options);
  throw new InputError(
    `The model ${name} does not exist.`,
    `Give --embeddings a folder that holds it, or its name on huggingface.co, such as ${DEFAULT_MODEL}.`,
  );
}

/** An embedder that has been seen to work. Its network starts at the first text that the cache lacks. */
export async function createEmbedder(options: EmbedderOptions = {}): Promise<Required<Embedder>> {
  const { model: name = DEFAULT_MODEL, cache = defaultCache() } = options;
  const model = await findModel(name, cache, options);
  const folder = join(cache, "vectors-v1", model.hash);
  const remembered = new Map<string, Float32Array>();
  let network: Promise<Network> | undefined;

  async function compute(text: string): Promise<Float32Array> {
    try {
      network ??= import("./network.js").then(({ startNetwork }) => startNetwork(model));
      return await (await network).encode(text);
    } catch (cause) {
      throw new InputError(
        `The model ${name} cannot be run: ${messageOf(cause).replace(/\.?\s*$/, "")}.`,
        `Use a sentence-embedding model in ONNX, such as ${DEFAULT_MODEL}.`,
        { cause },
      );
    }
  }

  async function embed(texts: readonly string[]): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const whole of texts) {
      const text = whole.slice(0, MAX_CHARACTERS);
      const vector = remembered.get(text) ?? (await keptVector(folder, text, () => compute(text)));
      if (remembered.size >= MAX_REMEMBERED) remembered.clear();
      remembered.set(text, vector);
      vectors.push(vector);
    }
    return vectors;
  }

  async function close(): Promise<void> {
    const started = network;
    network = undefined;
    await (await started?.catch(() => undefined))?.close();
  }

  await embed(["thing"]).catch(async (error) => {
    await close();
    throw error;
  });
  return { interfaceVersion: "embedder-v1", name, hash: model.hash, embed, close };
}
