import { type Atom, atom, constant, integer } from "@explorer/core";

/** Bounds what a long-lived sheet remembers. */
const MOST_ATOMS = 50_000;

/** Collects the facts of one step. A solver knows an atom again by its identity, so each is made once. */
export class Sheet {
  facts: Atom[] = [];
  private readonly atoms = new Map<string, Atom>();

  /** Facts of a predicate that nothing `uses` cannot change an answer, and are left out. */
  constructor(readonly uses: (predicate: string, arity?: number) => boolean) {}

  add(predicate: string, ...args: readonly (string | number)[]): void {
    if (!this.uses(predicate, args.length)) return;
    let key = predicate;
    for (const arg of args) key += typeof arg === "number" ? `\r${arg}` : `\n${arg}`;
    let fact = this.atoms.get(key);
    if (!fact) {
      if (this.atoms.size > MOST_ATOMS) this.atoms.clear();
      fact = atom(predicate, ...args.map((arg) => (typeof arg === "number" ? integer(arg) : constant(arg))));
      this.atoms.set(key, fact);
    }
    this.facts.push(fact);
  }

  /** The facts that `write` adds. */
  collect(write: () => void): Atom[] {
    const outer = this.facts;
    const inner: Atom[] = [];
    this.facts = inner;
    write();
    this.facts = outer;
    return inner;
  }

  addAll(facts: readonly Atom[]): void {
    for (const fact of facts) this.facts.push(fact);
  }
}
