import { unquote } from "./unquote.js";

/** A pair, or a further `%` comment, which hides the rest of the line. Only `=` can give a value that is no number. */
const PAIR =
  /\s%.*|\s([\w-]+)(?:\s*=[ \t]*|(?:[ \t]*:[ \t]*|[ \t]+)(?=[+-]?[.,]?\d))("(?:[^"\\]|\\.){0,2000}"|\S*)/g;

/** The key=value pairs of a `%!` comment. */
export function annotationOf(comment: string): Record<string, string> {
  if (comment === "") return {};
  const pairs = Array.from(` ${comment.slice(2)}`.matchAll(PAIR)).flatMap(([, key, value = ""]) =>
    key === undefined ? [] : [[key, /^".*"$/.test(value) ? unquote(value) : value]],
  );
  return Object.fromEntries(pairs);
}
