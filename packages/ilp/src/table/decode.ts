// Node 20's own decoder reads windows-1252 as Latin-1, which loses the euro sign, dashes and quotes.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { InputError, readFileBytes } from "@explorer/core";
import { quote } from "./spelling.js";

export interface ReadOptions {
  /** For a file without a byte-order mark, such as `windows-1252` or `shift_jis`. UTF-8 if absent. */
  readonly encoding?: string;
}

const MAX_BYTES = 64 * 1024 * 1024;

export function readTableText(path: string, { encoding = "utf-8" }: ReadOptions): string {
  if ((normalizeEncoding(encoding) ?? "replacement") === "replacement") {
    throw new InputError(
      `--encoding ${quote(encoding)} is not known.`,
      "Give a name such as utf-8, utf-16le, windows-1252, latin1 or shift_jis.",
    );
  }
  const bytes = readFileBytes(path, "table", MAX_BYTES);
  const label = getBOMEncoding(bytes) ?? encoding;
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(
      `The table ${path} is not ${label.toUpperCase()} text.`,
      "Save it as UTF-8, or name its encoding, as in --encoding windows-1252.",
      { cause },
    );
  }
}
