import {
  type Atom,
  atom,
  formatAtom,
  hypernymPath,
  type Literal,
  type Rule,
  type Sense,
  type Term,
} from "@explorer/core";
import { formatLiteral, formatRule, prove, type Proof as Tree, whyNot } from "@explorer/logic";
import type { Cause, Derivation, Origin, Proof } from "../reason.js";
import type { Action } from "../state/actions.js";
import { asTerm } from "../state/facts.js";
import { atomsIn } from "./demand.js";
import { type Firing, type Program, type Solution, twinOf } from "./program.js";

/** Stands in a proof for a rule's head, whatever that wraps its action in. */
const WANTED = "_wanted";

/** From a name, through the concept that it was taken for, up to a hypernym. */
export function originInOntology(name: string, sense: Sense, hypernym: string): Origin {
  const path = hypernymPath(sense, hypernym);
  return { from: "ontology", path: path[0] === name && path.length > 1 ? path : [name, ...path] };
}

/** Shows why the rules of a solved policy fired, or did not. */
export class Prover {
  private readonly helpers: readonly Rule[];
  private readonly model: readonly Atom[];

  constructor(
    private readonly program: Program,
    private readonly solution: Solution,
    /** Where a fact that the solver was given comes from. */
    private readonly originOf: (fact: Atom) => Origin,
  ) {
    const rules = program.rules.map(({ rule }) => rule);
    const tested = new Set(rules.flatMap(atomsIn).map(({ predicate }) => predicate));
    this.helpers = rules.filter(({ head }) => tested.has(head.predicate));
    this.model = [...solution.given, ...solution.derived];
  }

  derivationOf({ rule, action, journey, handicap = 0, repeats = 0 }: Firing): Derivation {
    const { head, body } = twinOf(rule);
    const [, pattern, , , place] = head.args as [Term, Term, ...Term[]];
    // The proof is that for the place to which the agent would really go.
    const [from, to] = place && journey ? [[place], [journey.target.term]] : [[], []];
    const goal = atom(WANTED, asTerm(action.atom), ...to);
    const main = { head: atom(WANTED, pattern, ...from), body };
    const tree = prove([main, ...this.helpers], [...this.model, goal], goal);
    return {
      action: action.key,
      rule: rule.text,
      line: rule.line,
      confidence: rule.confidence,
      handicap,
      repeats,
      distance: journey?.distance ?? 0,
      destination: journey?.target.text ?? null,
      premises: tree ? this.premisesOf(tree) : [],
    };
  }

  /** For each rule whose head matches an action and that does not ask for it, the furthest condition that fails. */
  failuresOf(action: Action): Cause[] {
    return this.program.rules.flatMap((one): Cause[] => {
      if (one.avoids) return [];
      const { head, body } = twinOf(one);
      const main = { head: atom(WANTED, head.args[1] as Term), body: [body[0] as Literal, ...one.rule.body] };
      if (!main.head.args.some((term) => "name" in term && term.name === action.verb)) return [];
      const [failure] = whyNot([main, ...this.helpers], this.model, atom(WANTED, asTerm(action.atom)));
      const cause = { kind: "fails", rule: one.text, line: one.line } as const;
      if (!failure) return [];
      if (failure.reason === "missing") return [{ ...cause, condition: formatAtom(failure.atom) }];
      if (failure.reason === "comparison") return [{ ...cause, condition: formatLiteral(failure.literal) }];
      const proof = this.proofOf(failure.proof);
      return [{ ...cause, condition: `not ${proof.atom}`, proof }];
    });
  }

  private premisesOf({ premises, absent }: Tree): Proof[] {
    return [
      ...Array.from(new Set(premises), (premise) => this.proofOf(premise)),
      ...absent.map((one): Proof => ({ atom: formatAtom(one), from: "absence" })),
    ];
  }

  private proofOf(tree: Tree): Proof {
    const text = formatAtom(tree.atom);
    if (tree.rule?.body.length)
      return { atom: text, from: "rule", rule: formatRule(tree.rule), premises: this.premisesOf(tree) };
    const isGiven = this.solution.given.some(
      (one) => one.predicate === tree.atom.predicate && formatAtom(one) === text,
    );
    return isGiven ? { atom: text, ...this.originOf(tree.atom) } : { atom: text, from: "policy" };
  }
}
