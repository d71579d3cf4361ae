const ESCAPE = "\u0001";
const UNSAFE = new RegExp(`[\\0${ESCAPE}\\p{Cs}]`, "gu");
const ESCAPED = new RegExp(`${ESCAPE}(000[01]|d[89a-f][\\da-f]{2})`, "g");

/**
 * clingo's strings end at NUL, and a UTF-8 file cannot hold a lone surrogate. Both are written as an escape
 * character and four hex digits. That character is the next after NUL, so a NUL keeps its place in the order.
 */
export function encodeText(text: string): string {
  return text.replace(UNSAFE, (unit) => ESCAPE + unit.charCodeAt(0).toString(16).padStart(4, "0"));
}

/** The inverse of `encodeText`. */
export function decodeText(text: string): string {
  if (!text.includes(ESCAPE)) return text;
  return text.replace(ESCAPED, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
