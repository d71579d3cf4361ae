import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const varint = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >>> 7)]);

/** A message of protocol buffers, from its fields by number. */
function message(...fields: [number, number | string | Buffer][]): Buffer {
  return Buffer.concat(
    fields.flatMap(([field, value]) => {
      if (typeof value === "number") return [Buffer.from([...varint(field * 8), ...varint(value)])];
      const bytes = Buffer.from(value);
      return [Buffer.from([...varint(field * 8 + 2), ...varint(bytes.length)]), bytes];
    }),
  );
}

/** The files of a real ONNX model that only looks each word up in `vectors`. */
export function tinyModel(vectors: Record<string, number[]>): Record<string, Buffer> {
  const rows = [[0, 0, 1], ...Object.values(vectors)];
  const [FLOAT, INT64] = [1, 7];
  const port = (name: string, type: number) => message([1, name], [2, message([1, message([1, type])])]);
  const weights = Buffer.from(Float32Array.from(rows.flat()).buffer);
  const graph = message(
    [1, message([1, "table"], [1, "input_ids"], [2, "last_hidden_state"], [4, "Gather"])],
    [2, "tiny"],
    [5, message([1, rows.length], [1, 3], [2, FLOAT], [8, "table"], [9, weights])],
    [11, port("input_ids", INT64)],
    [12, port("last_hidden_state", FLOAT)],
  );
  const vocab = Object.fromEntries(["[UNK]", ...Object.keys(vectors)].map((word, id) => [word, id]));
  const tokenizer = {
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: null,
    decoder: null,
    model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
  };
  return {
    "onnx/model.onnx": message([1, 8], [7, graph], [8, message([2, 13])]),
    "tokenizer.json": Buffer.from(JSON.stringify(tokenizer)),
    "tokenizer_config.json": Buffer.from("{}"),
  };
}

export function writeModel(folder: string, files: Record<string, Buffer>): string {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}
