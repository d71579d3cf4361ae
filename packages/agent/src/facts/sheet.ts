import { type Atom, atom, constant, integer } from "@explorer/core";

/** Bounds what a long-lived sheet remembers. */
const MOST_ATOMS = 50_000;

/** The atoms that start with the same predicate and arguments. */
interface Node {
  fact?: Atom;
  children?: Map<string | number, Node>;
}

function childOf(parent: Node, key: string | number): Node {
  parent.children ??= new Map();
  let child = parent.children.get(key);
  if (!child) {
    child = {};
    parent.children.set(key, child);
  }
  return child;
}

/** Collects the facts of one step. A solver knows an atom again by its identity, so each is made once. */
export class Sheet {
  facts: Atom[] = [];
  private root: Node = {};
  private size = 0;

  /** Facts of a predicate that nothing `uses` cannot change an answer, and are left out. */
  constructor(readonly uses: (predicate: string, arity?: number) => boolean) {}

  add(predicate: string, ...args: readonly (string | number)[]): void {
    if (!this.uses(predicate, args.length)) return;
    if (this.size > MOST_ATOMS) [this.root, this.size] = [{}, 0];
    let node = childOf(this.root, predicate);
    for (const arg of args) node = childOf(node, arg);
    if (!node.fact) {
      node.fact = atom(
        predicate,
        ...args.map((arg) => (typeof arg === "number" ? integer(arg) : constant(arg))),
      );
      this.size++;
    }
    this.facts.push(node.fact);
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
