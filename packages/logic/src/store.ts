import { type Atom, formatTerm, LimitError, signatureOf, type Term } from "@explorer/core";
import { checkFact } from "./facts.js";
import { ENDLESS_REMEDY, LIMITS } from "./limits.js";

/** A ground term. Equal terms are one object. */
export interface Value {
  readonly id: number;
  readonly term: Term;
  readonly args: readonly Value[];
  readonly depth: number;
  readonly size: number;
}

/** A term of a rule. A variable is a slot; the anonymous one has slot -1. */
export type Pattern =
  | { readonly kind: "value"; readonly value: Value }
  | { readonly kind: "slot"; readonly slot: number }
  | { readonly kind: "function"; readonly name: string; readonly args: readonly Pattern[] };

/** A ground atom that has been seen. It is true while `stamp` is the store's. */
export interface Ground {
  readonly atom: Atom;
  readonly relation: Relation;
  readonly args: readonly Value[];
  /** Where it is listed when it is true, worked out once. */
  readonly buckets: Bucket[];
  stamp: number;
}

/** A trie node. At the end of a key it lists the true atoms: the first `size` rows, if `stamp` is current. */
export class Bucket {
  stamp = 0;
  size = 0;
  readonly rows: Ground[] = [];
  children: Map<number, Bucket> | null = null;
}

/** The atoms that match `patterns`, by the values of the slots in `keys`. */
export interface Index {
  readonly patterns: readonly Pattern[];
  readonly keys: readonly number[];
  readonly root: Bucket;
}

export interface Relation {
  readonly predicate: string;
  readonly known: Bucket;
  readonly grounds: Ground[];
  readonly indexes: Map<string, Index>;
}

/** Whether the values fit the patterns. Empty slots are filled. */
export function matches(patterns: readonly Pattern[], values: readonly Value[], slots: Value[]): boolean {
  return patterns.every((pattern, place) => {
    const value = values[place] as Value;
    if (pattern.kind === "value") return pattern.value === value;
    if (pattern.kind === "function") {
      const { term, args } = value;
      const fits =
        term.kind === "function" && term.name === pattern.name && args.length === pattern.args.length;
      return fits && matches(pattern.args, args, slots);
    }
    if (pattern.slot < 0) return true;
    slots[pattern.slot] ??= value;
    return slots[pattern.slot] === value;
  });
}

/**
 * Interned terms and atoms, and indexes over those that are true. All of it outlives a solve: a new stamp
 * empties every index at once, so a solve that meets nothing new builds nothing.
 */
export class Store {
  stamp = 0;
  /** How many things it holds. */
  cells = 0;
  private readonly values = new Map<string, Value>();
  private readonly relations = new Map<string, Relation>();
  private readonly facts = new WeakMap<Atom, Ground>();

  constructor(private readonly file: string) {}

  relation(atom: Atom): Relation {
    const key = signatureOf(atom);
    let relation = this.relations.get(key);
    if (!relation) {
      relation = { predicate: atom.predicate, known: new Bucket(), grounds: [], indexes: new Map() };
      this.relations.set(key, relation);
      this.spend(2);
    }
    return relation;
  }

  value(term: Term): Value {
    if (term.kind === "function") {
      return this.compound(
        term.name,
        term.args.map((arg) => this.value(arg)),
      );
    }
    const key = formatTerm(term);
    return this.values.get(key) ?? this.keep(key, term, []);
  }

  compound(name: string, args: readonly Value[]): Value {
    const key = `${name}(${args.map(({ id }) => id).join()}`;
    return this.values.get(key) ?? this.keep(key, { kind: "function", name, args: args.map(termOf) }, args);
  }

  fact(atom: Atom): Ground {
    let ground = this.facts.get(atom);
    if (!ground) {
      checkFact(atom);
      const args = atom.args.map((arg) => this.value(arg));
      ground = this.ground(this.relation(atom), args);
      this.facts.set(atom, ground);
    }
    return ground;
  }

  ground(relation: Relation, args: readonly Value[]): Ground {
    let node = relation.known;
    for (const arg of args) node = this.child(node, arg);
    let ground = node.rows[0];
    if (!ground) {
      const atom = { predicate: relation.predicate, args: args.map(termOf) };
      ground = { atom, relation, args, buckets: [], stamp: 0 };
      node.rows.push(ground);
      relation.grounds.push(ground);
      this.spend(2 + (args.length >> 2));
      for (const index of relation.indexes.values()) this.enter(ground, index);
    }
    return ground;
  }

  /** Makes an atom true. False if it already was. */
  assert(ground: Ground): boolean {
    if (ground.stamp === this.stamp) return false;
    ground.stamp = this.stamp;
    for (const bucket of ground.buckets) this.list(ground, bucket);
    return true;
  }

  /** Conditions of the same shape share an index: `shape` is equal just when the patterns and keys are. */
  index(relation: Relation, shape: string, patterns: readonly Pattern[], keys: readonly number[]): Bucket {
    let index = relation.indexes.get(shape);
    if (!index) {
      index = { patterns, keys, root: new Bucket() };
      relation.indexes.set(shape, index);
      for (const ground of relation.grounds) this.enter(ground, index);
    }
    return index.root;
  }

  child(node: Bucket, { id }: Value): Bucket {
    node.children ??= new Map();
    let child = node.children.get(id);
    if (!child) {
      child = new Bucket();
      node.children.set(id, child);
      this.spend(1);
    }
    return child;
  }

  spend(cells: number): void {
    this.cells += cells;
    if (this.cells > LIMITS.nativeCells) throw this.tooLarge("has too many atoms for the native solver");
  }

  private enter(ground: Ground, index: Index): void {
    const slots: Value[] = [];
    if (!matches(index.patterns, ground.args, slots)) return;
    let bucket = index.root;
    for (const key of index.keys) bucket = this.child(bucket, slots[key] as Value);
    ground.buckets.push(bucket);
    this.spend(0.25);
    if (ground.stamp === this.stamp) this.list(ground, bucket);
  }

  private list(ground: Ground, bucket: Bucket): void {
    if (bucket.stamp !== this.stamp) {
      bucket.stamp = this.stamp;
      bucket.size = 0;
    }
    bucket.rows[bucket.size++] = ground;
  }

  private keep(key: string, term: Term, args: readonly Value[]): Value {
    const depth = 1 + args.reduce((deepest, arg) => Math.max(deepest, arg.depth), 0);
    const size = args.reduce((sum, arg) => sum + arg.size, 1);
    if (depth > LIMITS.nesting || size > LIMITS.termSize) {
      throw this.tooLarge(
        `builds a term more than ${LIMITS.nesting} deep or of over ${LIMITS.termSize} parts`,
      );
    }
    const value = { id: this.values.size, term, args, depth, size };
    this.values.set(key, value);
    this.spend(1 + (key.length >> 5));
    return value;
  }

  private tooLarge(problem: string): LimitError {
    return new LimitError(`The grounding of ${this.file} ${problem}.`, ENDLESS_REMEDY);
  }
}

function termOf({ term }: Value): Term {
  return term;
}
