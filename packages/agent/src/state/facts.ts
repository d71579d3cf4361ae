import { type Atom, formatAtom, formatTerm, InputError, type Term, variablesOf } from "@explorer/core";
import { parseAtom } from "@explorer/logic";
import { hashText } from "./hash.js";

/** A ground term. In one table, equal terms are one object. */
export interface Constant {
  readonly id: number;
  readonly term: Term;
  readonly text: string;
  /** The hash of its name without the digits, if it is numbered like `box12`; otherwise 0. */
  readonly series: number;
}

/** A ground atom. In one table, equal atoms are one object. */
export interface Fact {
  readonly atom: Atom;
  readonly text: string;
  readonly hash: number;
  readonly args: readonly Constant[];
  /** Its constants at any depth, each with the hash of what the fact says of it. */
  readonly mentions: readonly { readonly constant: Constant; readonly role: number }[];
  /** For `goal(F)`: the fact F, and whether it should hold. `goal(no(F))` asks that it does not. */
  readonly goal?: { readonly fact: Fact; readonly holds: boolean };
}

export const GOAL = "goal";
export const NO = "no";

export function asAtom(term: Term): Atom | undefined {
  if (term.kind === "symbol") return { predicate: term.name, args: [] };
  return term.kind === "function" ? { predicate: term.name, args: term.args } : undefined;
}

export function asTerm({ predicate: name, args }: Atom): Term {
  return args.length === 0 ? { kind: "symbol", name } : { kind: "function", name, args };
}

export function leavesOf(terms: readonly Term[]): Term[] {
  return terms.flatMap((term) => (term.kind === "function" ? leavesOf(term.args) : [term]));
}

/** The atom inside a wrapper of one argument, such as `on(a, b)` in `goal(on(a, b))`. */
export function unwrap({ predicate, args }: Atom, wrapper: string): Atom | undefined {
  return predicate === wrapper && args.length === 1 ? asAtom(args[0] as Term) : undefined;
}

/** Past so many facts in its table, an agent begins its next episode with an empty one. */
export const KEPT_FACTS = 100_000;

/** Parses each text once. States share most of their facts, so nearly all reading is a look-up. */
export class FactTable {
  private readonly facts = new Map<string, Fact>();
  private readonly constants = new Map<string, Constant>();
  private readonly atoms = new WeakMap<Atom, Fact>();

  get size(): number {
    return this.facts.size;
  }

  get constantCount(): number {
    return this.constants.size;
  }

  read(text: string): Fact {
    let fact = this.facts.get(text);
    if (!fact) {
      const atom = parseAtom(text);
      const [variable] = variablesOf(atom.args);
      if (variable !== undefined) {
        throw new InputError(
          `${variable} is a variable.`,
          "Start a name with a lower-case letter, or quote it.",
        );
      }
      fact = this.factOf(atom);
      this.facts.set(text, fact);
    }
    return fact;
  }

  factOf(atom: Atom): Fact {
    let fact = this.atoms.get(atom);
    if (!fact) {
      const text = formatAtom(atom);
      fact = this.facts.get(text) ?? this.create(atom, text);
      this.facts.set(text, fact);
      this.atoms.set(atom, fact);
    }
    return fact;
  }

  constantOf(term: Term): Constant {
    const text = formatTerm(term);
    let constant = this.constants.get(text);
    if (!constant) {
      const isNumbered = (term.kind === "symbol" || term.kind === "function") && /\d/.test(text);
      const series = isNumbered ? hashText(text.replace(/\d/g, "")) : 0;
      constant = { id: this.constants.size, term, text, series };
      this.constants.set(text, constant);
    }
    return constant;
  }

  private create(atom: Atom, text: string): Fact {
    const leaves = leavesOf(atom.args).map((term) => this.constantOf(term));
    const wanted = unwrap(atom, GOAL);
    const denied = wanted && unwrap(wanted, NO);
    const shape = hashText(text.replace(/[\w']+(?=[,)])/g, ""));
    return {
      atom,
      text,
      hash: hashText(text),
      args: atom.args.map((term) => this.constantOf(term)),
      mentions: leaves.map((constant) => ({
        constant,
        role: hashText(`${shape} ${leaves.map((other) => (other === constant ? "" : other.text))}`),
      })),
      goal: wanted && { fact: this.factOf(denied ?? wanted), holds: !denied },
    };
  }
}
