import { decodeText } from "@explorer/core";

/** The text of a quoted string. */
export function unquote(text: string): string {
  return decodeText(text.slice(1, -1)).replace(/\\(.)/g, (_, escaped: string) =>
    escaped === "n" ? "\n" : escaped,
  );
}
