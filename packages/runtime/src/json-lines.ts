import { appendFileSync, closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError, LimitError, messageOf } from "@explorer/core";

const MAX_LINE_LENGTH = 8 * 1024 * 1024;
const MAX_DOCUMENT_LENGTH = 256 * 1024 * 1024;
const CHUNK_BYTES = 1 << 18;
/** The first line of an array, or of an indented object. */
const DOCUMENT = /^\s*(\[|\{\s*$)/;

/** Git may change the line ends of any text that it checks out. */
export function withLineFeeds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** The values in the first `bytes` of a JSON Lines file. Blank lines are skipped. An array or indented objects will do too. */
export function* readJsonLines(
  file: string,
  remedy: string,
  bytes = Number.POSITIVE_INFINITY,
  offset?: number,
): Generator<{ value: unknown; where: string }> {
  let [number, first] = [0, true];
  const lines = readLines(file, bytes, offset);
  for (const line of lines) {
    const where = `Line ${++number} of ${file}`;
    if (line.trim() === "") continue;
    if (first && DOCUMENT.test(line)) yield* readDocument(line, lines, file, where, remedy);
    else yield { value: parseJson(line, where, remedy), where };
    first = false;
  }
}

function* readDocument(
  opening: string,
  lines: Iterable<string>,
  file: string,
  where: string,
  remedy: string,
) {
  let text = opening.trim();
  for (const line of lines) {
    text += `\n${line}`;
    if (text.length > MAX_DOCUMENT_LENGTH) {
      throw new LimitError(
        `${file} is one JSON document of more than ${MAX_DOCUMENT_LENGTH} characters.`,
        "Write one step a line.",
      );
    }
  }
  // Only the outermost braces of indented objects stand at the start of a line.
  const array = text.startsWith("[") ? text : `[${text.replace(/^\}(?=\s*\{)/gm, "},")}]`;
  const values = parseJson(array, `${where} begins a document that`, remedy) as unknown[];
  for (const [place, value] of values.entries()) yield { value, where: `Item ${place + 1} of ${file}` };
}

/** Adds lines to a JSON Lines file, on a line of their own even if its last one is not ended. */
export function appendLines(file: string, lines: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  const size = stats?.isFile() ? stats.size : 0;
  const unended = size > 0 && lines !== "" && String(readBytes(file, size - 1, 1)) !== "\n";
  appendFileSync(file, unended ? `\n${lines}` : lines);
}

/** The first line of a file that is not blank. */
export function firstLine(file: string): string | undefined {
  for (const line of readLines(file, Number.POSITIVE_INFINITY)) if (line.trim() !== "") return line;
  return undefined;
}

/**
 * Passes `wanted` bytes of a JSON Lines file, not counting carriage returns, and says how many it `found` and where
 * they `end`. It stops at a zero byte, which is what a block that never reached the disk reads as.
 */
export function endOfLines(file: string, wanted: number): { end: number; found: number } {
  let [end, found] = [0, 0];
  while (found < wanted) {
    const read = attempt(file, () => readBytes(file, end, Math.min(CHUNK_BYTES, wanted - found)));
    const zero = read.indexOf(0);
    const chunk = zero < 0 ? read : read.subarray(0, zero);
    if (chunk.length === 0) break;
    end += chunk.length;
    found += chunk.length;
    for (let at = chunk.indexOf("\r"); at >= 0; at = chunk.indexOf("\r", at + 1)) found--;
  }
  return { end, found };
}

function readBytes(file: string, position: number, length: number): Buffer {
  const [descriptor, buffer] = [openSync(file, "r"), Buffer.allocUnsafe(length)];
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

export function parseJson(text: string, what: string, remedy: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${what} is not valid JSON (${messageOf(cause)}).`, remedy, { cause });
  }
}

function* readLines(file: string, bytes: number, offset?: number): Generator<string> {
  const descriptor = attempt(file, () => openSync(file, "r"));
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    // Null reads on from where the last read ended, which a pipe needs.
    let [left, count, rest, position] = [bytes, 0, "", offset ?? null];
    do {
      const text = attempt(file, () => {
        count = readSync(descriptor, buffer, 0, Math.min(buffer.length, left), position);
        return decoder.decode(buffer.subarray(0, count), { stream: count > 0 });
      });
      left -= count;
      if (position !== null) position += count;
      const lines = (rest + text).split(/\r?\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      if (rest.length > MAX_LINE_LENGTH) {
        throw new LimitError(
          `${file} has a line of more than ${MAX_LINE_LENGTH} characters.`,
          "Write one step a line.",
        );
      }
      yield* lines;
    } while (count > 0);
    yield rest;
  } finally {
    closeSync(descriptor);
  }
}

function attempt<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new InputError(`${file} is not UTF-8 text.`, "Save it as UTF-8.", { cause });
    const reason = code === "ENOENT" ? "it does not exist" : messageOf(cause);
    throw new InputError(`Cannot read ${file}: ${reason}.`, "Check the path.", { cause });
  }
}
