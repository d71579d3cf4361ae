import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import type { Model } from "./model.js";

/** Names are far shorter, and every encoder in use takes this many. */
const MAX_TOKENS = 128;

export interface Network {
  encode(text: string): Promise<Float32Array>;
  close(): Promise<void>;
}

/** The mean of some rows, at length 1. */
function pooled({ data, dims }: Tensor): Float32Array {
  const width = dims.at(-1) ?? 0;
  const sums = new Float64Array(width);
  (data as Float32Array).forEach((value, place) => {
    sums[place % width] = (sums[place % width] ?? 0) + value;
  });
  const length = Math.hypot(...sums);
  if (!(length > 0 && Number.isFinite(length))) throw new Error("its output is no vector");
  return Float32Array.from(sums, (sum) => sum / length);
}

export async function startNetwork(model: Model): Promise<Network> {
  const json = (file: Buffer): object => JSON.parse(new TextDecoder().decode(file));
  const tokenizer = new Tokenizer(json(model.tokenizer), json(model.tokenizerConfig));
  // Threads and graph rewriting take longer to start than they save on texts of a few words.
  env.wasm.numThreads = 1;
  env.logLevel = "fatal";
  const session = await InferenceSession.create(model.network, {
    graphOptimizationLevel: "disabled",
    logSeverityLevel: 4,
  });
  return {
    // One text at a time: a quantised network scales a whole batch together, so its texts would change each other.
    async encode(text) {
      const all: number[] = tokenizer.encode(text).ids;
      const ids = all.toSpliced(MAX_TOKENS - 1, all.length - MAX_TOKENS);
      const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
      const feeds = Object.entries(inputs)
        .filter(([name]) => session.inputNames.includes(name))
        .map(([name, row]) => [name, new Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length])]);
      const outputs = await session.run(Object.fromEntries(feeds), { logSeverityLevel: 4 });
      const output = outputs.sentence_embedding ?? outputs.last_hidden_state ?? outputs.token_embeddings;
      if (!output) throw new Error(`it gives ${session.outputNames.join(" and ")}, and no embeddings`);
      return pooled(output);
    },
    close: () => session.release(),
  };
}
