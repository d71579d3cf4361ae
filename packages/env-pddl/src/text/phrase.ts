import { excerpt, fault, unsupported } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";

/** `name:type`. Two are the same variable if both parts are, and the type defaults to the name. */
export interface Placeholder {
  readonly name: string;
  readonly type: string;
}

/** `p(a:t, b:u) & q(b:u)`. An empty one always holds. */
export type Condition = readonly {
  readonly predicate: string;
  readonly placeholders: readonly Placeholder[];
}[];

const ATTRIBUTES = ["name", "id", "type", "indefinite", "definite"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export type Piece =
  | string
  /** `#symbol#` */
  | { readonly kind: "symbol"; readonly name: string }
  /** `o.name` */
  | { readonly kind: "attribute"; readonly variable: string; readonly attribute: Attribute }
  /** `a or b`: the first that is not empty. */
  | { readonly kind: "first"; readonly options: readonly Phrase[] }
  /** `{item | condition}`: the item once for each match. In square brackets it is an English list. */
  | { readonly kind: "each"; readonly item: Phrase; readonly condition: Condition; readonly listed: boolean };

export type Phrase = readonly Piece[];

const PIECE = /\[\{([^{}]*)\}\]|\{([^{}]*)\}|#([\w()/!<>\-\s,.]+)#|"([^"#{}[\]]*)"|[^"#{[]+|./gsy;
const OPERAND = /\s*(?:'([^'\\]*)'|"([^"\\]*)"|([a-z_]\w*)(?:\.(\w+))?)\s*(\+|or\b|$)/iy;
const ATOM = /^\s*([\w/]+)\s*\(([^()]*)\)\s*$/;
const PLACEHOLDER = /^\s*([\w']+)\s*(?::\s*([\w/-]+)\s*)?$/;

/** Reads a command's template, a feedback or the right side of a rule. */
export function readPhrase(text: string): Phrase {
  // TextWorld's reader drops leading white space, and the quotation marks round plain text.
  return [...text.trimStart().matchAll(PIECE)].map(([whole, list, braces, symbol, quoted]): Piece => {
    if (symbol !== undefined) return { kind: "symbol", name: symbol };
    if (whole === "{") throw fault(`the grammar does not close a "{" in "${excerpt(text)}"`);
    const inside = list ?? braces;
    if (inside === undefined) return quoted ?? whole;
    const [item = "", ...condition] = inside.split("|");
    return {
      kind: "each",
      item: readItem(item.trim()),
      condition: readCondition(condition.join("|")),
      listed: list !== undefined,
    };
  });
}

/** TextWorld runs these as Python. We read names, strings, `+` and `or`, and run nothing. */
function readItem(text: string): Phrase {
  if (/^#[^#]+#$/.test(text)) return [{ kind: "symbol", name: text.slice(1, -1) }];
  const options: Piece[][] = [[]];
  OPERAND.lastIndex = 0;
  for (;;) {
    const [whole, single, double, variable, given = "name", operator] = OPERAND.exec(text) ?? [];
    const attribute = ATTRIBUTES.find((each) => each === given);
    if (whole === undefined || !attribute)
      throw unsupported("the grammar", `the expression "${excerpt(text)}"`);
    options.at(-1)?.push(variable ? { kind: "attribute", variable, attribute } : (single ?? double ?? ""));
    if (operator === "or") options.push([]);
    if (!operator) return options.length === 1 ? (options[0] as Phrase) : [{ kind: "first", options }];
  }
}

export function readCondition(text: string): Condition {
  if (text.trim() === "") return [];
  const wrong = () =>
    fault(
      `the grammar has the condition "${excerpt(text)}", which is not like "p(a:type) & q(a:type, b:type)"`,
    );
  const atoms = text.split("&");
  if (atoms.length > LIMITS.parts) throw pastLimit(LIMITS.parts, "atoms in a condition of the grammar");
  return atoms.map((atom) => {
    const [, predicate, inside = ""] = ATOM.exec(atom) ?? [];
    if (predicate === undefined) throw wrong();
    const placeholders = (inside.trim() === "" ? [] : inside.split(",")).map((placeholder) => {
      const [, name, type] = PLACEHOLDER.exec(placeholder) ?? [];
      if (name === undefined) throw wrong();
      return { name, type: type ?? name };
    });
    return { predicate, placeholders };
  });
}
