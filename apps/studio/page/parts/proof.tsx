import { groundsIn } from "../../src/text.js";
import { Asp } from "./asp.js";

function HypernymPath({ path }: { path: readonly string[] }) {
  return (
    <ol className="path" aria-label="Hypernym path">
      {[...new Set(path)].map((word) => (
        <li key={word}>
          <span>{word}</span>
        </li>
      ))}
    </ol>
  );
}

/** A rule or an atom inside a sentence. */
const LOGIC =
  /((?:not )?[a-z]\w*(?:\((?:[^()]|\([^()]*\))*\))? :- .*?\.(?= |$)|(?:not )?[a-z]\w*\((?:[^()]|\([^()]*\))*\))/;

function Mixed({ text }: { text: string }) {
  return Array.from(text.split(LOGIC).entries(), ([place, part]) =>
    place % 2 === 1 ? <Asp key={place}>{part}</Asp> : part,
  );
}

/** The agent's lines of explanation, as the tree that their indentation makes. */
export function Proof({ lines }: { lines: readonly string[] }) {
  return (
    <ul className="proof">
      {Array.from(lines.entries(), ([place, line]) => {
        const depth = Math.floor(line.search(/\S|$/) / 2);
        const { claim, path, sentence } = groundsIn(line.trim());
        return (
          <li
            key={place}
            className={depth > 0 ? "premise" : ""}
            style={{ marginLeft: Math.max(0, depth * 14 - 8) }}
          >
            <Mixed text={claim} />
            {path && <HypernymPath path={path} />}
            {sentence && <q>{sentence}</q>}
          </li>
        );
      })}
    </ul>
  );
}
