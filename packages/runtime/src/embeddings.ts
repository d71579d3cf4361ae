import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Embedder, InputError } from "@explorer/core";
import { importOptional } from "./optional.js";
import type { PartialSettings, Settings } from "./settings.js";

export interface DownloadOptions {
  /** Called as an embedding model is downloaded, with bytes. */
  readonly onDownload?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** The two halves of `MODEL@sha256:HASH`, which is how a run records its model. */
export function splitModel(setting: Settings["embeddings"]): { model?: string; hash?: string } {
  if (typeof setting !== "string") return {};
  const [, model = setting, hash] = /^(.+)@sha256:([0-9a-f]{64})$/s.exec(setting) ?? [];
  return { model, hash };
}

/**
 * The model that the `embeddings` setting names, if it names one. It must have the hash in that setting, and in
 * `recorded`, the setting of the run that is to be played. The caller closes it.
 */
export async function loadEmbedder(
  { embeddings }: PartialSettings,
  { onDownload, signal }: DownloadOptions = {},
  recorded?: Settings["embeddings"],
): Promise<Embedder | undefined> {
  if (!embeddings) {
    if (!recorded) return undefined;
    throw new InputError(
      "The run was trained with --embeddings, and needs them.",
      "Leave the setting as it is.",
    );
  }
  const { createEmbedder } = await importOptional(
    "@explorer/embeddings",
    "--embeddings",
    () => import("@explorer/embeddings"),
  );
  const embedder = await createEmbedder({ model: splitModel(embeddings).model, onDownload, signal });
  for (const { model, hash } of [recorded, embeddings].map(splitModel)) {
    if (hash === undefined || hash === embedder.hash) continue;
    await embedder.close();
    throw new InputError(
      `The model ${embedder.name} has the hash ${embedder.hash.slice(0, 12)}, but the rules are for ${model} with ${hash.slice(0, 12)}.`,
      "Give --embeddings a folder that holds that model, or train again.",
    );
  }
  return embedder;
}

/** The settings as a run records them: with the model's hash, and a folder's full path. */
export function withModel({ embeddings: _, ...others }: Settings, embedder: Embedder | undefined): Settings {
  if (!embedder) return others;
  const { name, hash } = embedder;
  return { ...others, embeddings: `${existsSync(name) ? resolve(name) : name}@sha256:${hash}` };
}
