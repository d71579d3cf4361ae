import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, LimitError, messageOf, sha256 } from "@explorer/core";

/** The files of a model, in memory. */
export interface Model {
  readonly network: Buffer;
  readonly tokenizer: Buffer;
  readonly tokenizerConfig: Buffer;
  readonly hash: string;
}

/** WebAssembly has 4 GiB, and holds a network about three times while it loads. */
const MAX_FILE_BYTES = 2 ** 30;

/** Where each file may be, best first. */
const PLACES = [
  ["onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx"],
  ["tokenizer.json"],
  ["tokenizer_config.json"],
];

/** The paths of the network, the tokenizer and its settings. `sizeOf` gives undefined for a file that is not there. */
export function chooseFiles(name: string, sizeOf: (path: string) => number | undefined): string[] {
  return PLACES.map((places) => {
    const path = places.find((place) => sizeOf(place) !== undefined);
    if (path === undefined) {
      throw new InputError(
        `${name} is no embedding model: it has no ${places.at(-1)}.`,
        "A model has tokenizer.json, tokenizer_config.json, and model.onnx or onnx/model.onnx.",
      );
    }
    if ((sizeOf(path) ?? 0) > MAX_FILE_BYTES) {
      throw new LimitError(
        `${path} of the model ${name} is over 1 GiB.`,
        "Use a smaller or quantised model.",
      );
    }
    return path;
  });
}

export function readModel(folder: string): Model {
  try {
    const sizeOf = (path: string) => statSync(join(folder, path), { throwIfNoEntry: false })?.size;
    const files = chooseFiles(folder, sizeOf).map((path) => readFileSync(join(folder, path)));
    const [network, tokenizer, tokenizerConfig] = files as [Buffer, Buffer, Buffer];
    return {
      network,
      tokenizer,
      tokenizerConfig,
      hash: sha256(files.map((file) => sha256(file)).join("\n")),
    };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      `Cannot read the model ${folder}: ${messageOf(cause)}.`,
      "Name a folder whose files you may read.",
      { cause },
    );
  }
}
