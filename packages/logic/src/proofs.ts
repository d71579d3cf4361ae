import {
  type Atom,
  type Bindings,
  formatAtom,
  instantiate,
  type Literal,
  type Rule,
  signatureOf,
  substitute,
  unify,
  variablesOf,
} from "@explorer/core";
import { comparisonHolds } from "./order.js";

/** Why an atom is true. */
export interface Proof {
  readonly atom: Atom;
  /** Null when none of the rules derives it: it is a given fact, or comes from a statement that is not a normal rule. */
  readonly rule: Rule | null;
  /** One for each positive condition, in order. */
  readonly premises: readonly Proof[];
  /** The atoms under `not`, which are false. */
  readonly absent: readonly Atom[];
}

/** Why a rule does not derive an atom. Variables are filled in as far as the rule got. */
export type Failure =
  | { readonly rule: Rule; readonly reason: "missing"; readonly atom: Atom }
  | { readonly rule: Rule; readonly reason: "blocked"; readonly proof: Proof }
  | { readonly rule: Rule; readonly reason: "comparison"; readonly literal: Literal };

/** The atoms of a model, sorted so that an explanation does not depend on the solver's order. */
class Model {
  private readonly atoms: Map<string, Atom>;
  private readonly relations = new Map<string, Atom[]>();

  constructor(model: readonly Atom[]) {
    this.atoms = new Map(model.map((atom) => [formatAtom(atom), atom]));
    for (const key of [...this.atoms.keys()].sort()) {
      const atom = this.atoms.get(key) as Atom;
      const relation = this.relations.get(signatureOf(atom)) ?? [];
      this.relations.set(signatureOf(atom), relation);
      relation.push(atom);
    }
  }

  *matching(pattern: Atom, bindings: Bindings): Generator<[Atom, Bindings]> {
    const filled = instantiate(pattern, bindings);
    if (variablesOf(filled.args).length === 0) {
      const atom = this.atoms.get(formatAtom(filled));
      if (atom) yield [atom, bindings];
      return;
    }
    for (const atom of this.relations.get(signatureOf(pattern)) ?? []) {
      const extended = unify(filled, atom, bindings);
      if (extended) yield [atom, extended];
    }
  }
}

/** One way through a rule's body: to its end, or to the literal that fails. */
interface Attempt {
  readonly rule: Rule;
  readonly bindings: Bindings;
  readonly premises: readonly Atom[];
  readonly passed: number;
  readonly failed?: Literal;
  readonly blocker?: Atom;
}

function* attempts(rule: Rule, goal: Atom, model: Model): Generator<Attempt> {
  const rank = (literal: Literal): number => (literal.kind === "comparison" ? 1 : literal.negated ? 2 : 0);
  const body = rule.body.toSorted((left, right) => rank(left) - rank(right));
  function* from(passed: number, bindings: Bindings, premises: readonly Atom[]): Generator<Attempt> {
    const literal = body[passed];
    const attempt = { rule, bindings, premises, passed };
    if (!literal) {
      yield attempt;
    } else if (literal.kind === "comparison") {
      const [left, right] = [substitute(literal.left, bindings), substitute(literal.right, bindings)];
      if (comparisonHolds(left, literal.operator, right)) yield* from(passed + 1, bindings, premises);
      else yield { ...attempt, failed: { ...literal, left, right } };
    } else if (literal.negated) {
      const [match] = model.matching(literal.atom, bindings);
      if (match) yield { ...attempt, failed: literal, blocker: match[0] };
      else yield* from(passed + 1, bindings, premises);
    } else {
      const found = [...model.matching(literal.atom, bindings)];
      if (found.length === 0) yield { ...attempt, failed: literal };
      for (const [atom, extended] of found) yield* from(passed + 1, extended, [...premises, atom]);
    }
  }
  const bindings = unify(rule.head, goal, new Map());
  if (bindings) yield* from(0, bindings, []);
}

/** Every atom that the goal may rest on, with its derivations; premises come before their conclusions where they can. */
function supportOf(rules: readonly Rule[], model: Model, goal: Atom): Map<Atom, Attempt[]> {
  const entered = new Map<Atom, Attempt[]>();
  const finished = new Map<Atom, Attempt[]>();
  const stack = [{ atom: goal, leaving: false }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { atom, leaving } = top;
    if (leaving) finished.set(atom, entered.get(atom) ?? []);
    if (entered.has(atom)) continue;
    const derivations = rules
      .filter(({ head }) => head.predicate === atom.predicate)
      .flatMap((rule) => [...attempts(rule, atom, model)].filter(({ failed }) => !failed));
    entered.set(atom, derivations);
    stack.push({ atom, leaving: true });
    for (const { premises } of derivations)
      for (const premise of premises) stack.push({ atom: premise, leaving: false });
  }
  return finished;
}

/** Proofs are built from the facts upwards, so that none is circular. */
function proveIn(rules: readonly Rule[], model: Model, goal: Atom): Proof {
  const open = supportOf(rules, model, goal);
  const proofs = new Map<Atom, Proof>();
  const settle = (atom: Atom, derivation?: Attempt): void => {
    const { rule = null, premises = [], bindings = new Map() } = derivation ?? {};
    const absent = (rule?.body ?? []).flatMap((literal) =>
      literal.kind === "atom" && literal.negated ? [instantiate(literal.atom, bindings)] : [],
    );
    proofs.set(atom, {
      atom,
      rule,
      premises: premises.map((premise) => proofs.get(premise) as Proof),
      absent,
    });
    open.delete(atom);
  };
  while (open.has(goal)) {
    const before = open.size;
    for (const [atom, derivations] of open) {
      const derivation = derivations.find(({ premises }) => premises.every((premise) => proofs.has(premise)));
      if (derivation || derivations.length === 0) settle(atom, derivation);
    }
    // What is left supports only itself, so one of its atoms was given.
    const [stuck] = open.keys();
    if (stuck && open.size === before) settle(stuck);
  }
  return proofs.get(goal) as Proof;
}

/** Why `goal` is in an answer set; null if it is not. `model` holds the facts too. Earlier rules are preferred. */
export function prove(rules: readonly Rule[], model: readonly Atom[], goal: Atom): Proof | null {
  const indexed = new Model(model);
  const [match] = indexed.matching(goal, new Map());
  return match ? proveIn(rules, indexed, match[0]) : null;
}

/** For each rule whose head matches the ground `goal` and that does not derive it, the furthest condition at which it fails. */
export function whyNot(rules: readonly Rule[], model: readonly Atom[], goal: Atom): Failure[] {
  const indexed = new Model(model);
  return rules.flatMap((rule): Failure[] => {
    let best: Attempt | undefined;
    for (const attempt of attempts(rule, goal, indexed))
      if (!best || attempt.passed > best.passed) best = attempt;
    if (!best?.failed) return [];
    const { failed, blocker, bindings } = best;
    if (blocker) return [{ rule, reason: "blocked", proof: proveIn(rules, indexed, blocker) }];
    if (failed.kind === "comparison") return [{ rule, reason: "comparison", literal: failed }];
    return [{ rule, reason: "missing", atom: instantiate(failed.atom, bindings) }];
  });
}
