/** The kinds of token that get a colour. The editor uses them too. */
export const TOKENS = {
  comment: /%.*/,
  string: /"(?:[^"\\]|\\.)*"?/,
  exception: /ab\d+\b/,
  keyword: /not\b ?|#[a-z]+|:-|:~/,
  predicate: /[a-z][\w']*(?=\()/,
  variable: /[A-Z_][\w']*/,
  constant: /[a-z][\w']*|\d+/,
};

const KINDS = Object.keys(TOKENS);
const ANY = new RegExp(
  `${Object.values(TOKENS)
    .map(({ source }) => `(${source})|`)
    .join("")}[^]`,
  "g",
);

/** A rule or a fact, highlighted. */
export function Asp({ children }: { children: string }) {
  return (
    <code className="asp">
      {Array.from(children.matchAll(ANY), ({ 0: text, index, ...groups }) => {
        const kind = KINDS.find((_, place) => groups[place + 1] !== undefined);
        return kind ? (
          <span key={index} className={`asp-${kind}`}>
            {text}
          </span>
        ) : (
          text
        );
      })}
    </code>
  );
}
