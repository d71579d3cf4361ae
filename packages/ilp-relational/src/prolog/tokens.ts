import { InputError } from "@explorer/core";
import type { Syntax } from "@explorer/logic";

export type TokenKind = "name" | "variable" | "number" | "quoted" | "symbol" | "punctuation" | "stop";

const NUMBER =
  /0'(?:\\(?:[0-7]+\\|x[\da-fA-F]+\\|.)|''|[^'\\])|0x[\da-fA-F]+|0o[0-7]+|0b[01]+|\d+(?:_\d+)*(?:\.\d+)?(?:[eE][+-]?\d+)?/uy;
const QUOTED =
  /'(?:[^'\\\n]|\\(?:x[\da-fA-F]+(?![\da-fA-F])|[0-7]+(?![0-7]))(?:\\|(?!\\))|\\\r\n|\\[^x0-7]|'')*'(?!')|"(?:[^"\\\n]|\\(?:x[\da-fA-F]+(?![\da-fA-F])|[0-7]+(?![0-7]))(?:\\|(?!\\))|\\\r\n|\\[^x0-7]|"")*"(?!")/y;

/** Prolog's tokens. A run of symbols that is no operator is split after the longest that is one, as in `X=-1`. */
export function prologSyntax(isOperator: (name: string) => boolean): Syntax<TokenKind> {
  const shorten = (run: string): string => {
    for (let end = run.length; end > 0; end--) if (isOperator(run.slice(0, end))) return run.slice(0, end);
    return run;
  };
  return {
    punctuation: { kind: "punctuation", characters: "(),[]{}|" },
    // Files of facts are long, so their tokens come first.
    rules: [
      { kind: "name", pattern: /(?!\p{Lu})\p{L}[\p{L}\p{M}\p{N}_]*/uy },
      { kind: "stop", pattern: /\.(?!\.)/y },
      { kind: "number", pattern: NUMBER, spansLines: true },
      { kind: "variable", pattern: /[\p{Lu}_][\p{L}\p{M}\p{N}_]*/uy },
      { kind: "quoted", pattern: QUOTED, spansLines: true },
      { kind: "symbol", pattern: /!=|[-+*/\\^<>=~:.?@#&$]+|./suy, shorten },
    ],
    blockComments: { open: "/*", close: "*/", nest: false },
    isBlank: (code) => code <= 32 || (code > 127 && /\s/.test(String.fromCharCode(code))),
    unclosedComment: ({ file, line }) =>
      new InputError(`${file}:${line}: this comment never ends.`, "Close it with */."),
  };
}
