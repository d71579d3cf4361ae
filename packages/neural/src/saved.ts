import { Buffer } from "node:buffer";
import { InputError, type Json, parseInput } from "@explorer/core";
import { z } from "zod";
import { forEachLayer, LAYER_NAMES, type Model, type Parameter, sizeOf } from "./model.js";
import { settingsSchema } from "./settings.js";
import { stack } from "./vectors.js";

const FORMAT = "lstm-a2c-v1";
const WHAT = "The saved LSTM-A2C explorer";
const REMEDY = `Load what save() returned in the format "${FORMAT}", or train again.`;

/** `data` is the values and Adam's two moments, as little-endian 32-bit floats in base64. */
const parameterSchema = z.object({ updates: z.int().min(0), data: z.string() });
type SavedParameter = z.infer<typeof parameterSchema>;

const savedSchema = z.object({
  format: z.literal(FORMAT),
  settings: settingsSchema,
  layers: z.record(z.enum(LAYER_NAMES), parameterSchema),
  words: z.array(parameterSchema.extend({ word: z.string() })),
});

function pack({ values, mean, variance, updates }: Parameter): SavedParameter {
  return {
    updates,
    data: Buffer.from(stack([values, mean, variance], values.length).buffer).toString("base64"),
  };
}

function unpack({ updates, data }: SavedParameter, size: number, name: string): Parameter {
  const bytes = Uint8Array.from(Buffer.from(data, "base64"));
  const expected = 3 * size * Float32Array.BYTES_PER_ELEMENT;
  if (bytes.length !== expected) {
    throw new InputError(`${WHAT} has ${bytes.length} bytes for ${name}, which needs ${expected}.`, REMEDY);
  }
  const numbers = new Float32Array(bytes.buffer);
  const part = (place: number): Float32Array => numbers.subarray(place * size, (place + 1) * size);
  if (!numbers.every(Number.isFinite) || part(2).some((variance) => variance < 0)) {
    throw new InputError(`${WHAT} has damaged numbers for ${name}.`, REMEDY);
  }
  return { values: part(0), mean: part(1), variance: part(2), updates };
}

export function saveModel({ settings, layers, words }: Model): Json {
  return {
    format: FORMAT,
    settings: { ...settings },
    layers: forEachLayer((name) => pack(layers[name])),
    words: Array.from(words, ([word, parameter]) => ({ word, ...pack(parameter) })),
  };
}

export function loadModel(saved: Json): Model {
  const { settings, layers, words } = parseInput(savedSchema, saved, WHAT, REMEDY);
  return {
    settings,
    layers: forEachLayer((name) => unpack(layers[name], sizeOf(settings, name), `the ${name} layer`)),
    words: new Map(
      words.map((entry) => [entry.word, unpack(entry, settings.embeddingSize, `the word "${entry.word}"`)]),
    ),
  };
}
