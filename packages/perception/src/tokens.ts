/** A word in lower case, a number or a mark. */
export interface Token {
  readonly text: string;
  readonly capital: boolean;
}

const TOKEN =
  /(?<![\p{L}\p{N}])-?\d+(?:,\d{3})*(?:\.\d+)?(?:st|nd|rd|th)?|\p{L}[\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*|[,;:"“”+*×÷/]|(?<!\p{L})['‘]|(?<=\s)-(?=\s)|->|→/gu;

const SPELT: Readonly<Record<string, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "×": "times",
  "÷": "over",
  "/": "over",
  "->": "to",
  "→": "to",
  "“": '"',
  "”": '"',
  "'": '"',
  "‘": '"',
  cannot: "not",
};

/** Names and texts are cut the same way, so that one can be found in the other. */
export function tokensOf(text: string): Token[] {
  return (text.match(TOKEN) ?? []).map((raw) => {
    const lower = raw.toLowerCase();
    const word = /n['’]t$/.test(lower) ? "not" : lower.replace(/['’](s|ve|re|ll|d|m)$/, "");
    return {
      text: Object.hasOwn(SPELT, word) ? (SPELT[word] as string) : word,
      capital: raw[0] !== lower[0],
    };
  });
}
