import {
  type Atom,
  atom,
  formatAtom,
  formatTerm,
  holds,
  InputError,
  integer,
  isIdentifier,
  type LoadedProgram,
  type Ontology,
  type Rule,
  type Solver,
  type Term,
  variable,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type OtherStatement, type PolicyRule, readPolicy } from "../policy-file.js";
import { type Action, ADMISSIBLE } from "../state/actions.js";
import { asTerm, type Constant, type FactTable, unwrap } from "../state/facts.js";
import { IS_A, kindsOf } from "../state/kinds.js";
import type { Moment } from "../state/state.js";
import { AVOID, COMMAND } from "../vocabulary.js";
import { atomsIn, onDemand } from "./demand.js";
import { MAP, ROUTE, Router, type Ways } from "./routes.js";

/** `constant(X)` holds of every constant of the state. */
export const CONSTANT = "constant";
/** `patience(N)`: a rule may ask N times for the same action in the same state. Once, if the policy does not say. */
export const PATIENCE = "patience";
/** `template("turn {x}")`: commands of this form are read by it, as by one of the game's own templates. */
export const TEMPLATE = "template";
/** Each rule gets a twin with this head, so that any solver tells which rule fired. */
const FIRED = "_fired";

export interface ProgramParts {
  readonly solver: Solver;
  readonly table: FactTable;
  /** Supplies `is_a`, unless the game's facts do. */
  readonly ontology?: Ontology;
  /** Whether every fact is given and every head derived, and not only those that a choice depends on. */
  readonly whole?: boolean;
  /** Whether every head is derived, though only the facts that some rule tests are given. */
  readonly derives?: boolean;
  /** The predicates of facts that are for the agent, and ask for no action. */
  readonly settings?: readonly string[];
}

/** A rule for an action, or against one. */
export interface ActionRule extends PolicyRule {
  /** Its place among the rules: by confidence, and then by line. */
  readonly rank: number;
  readonly avoids: boolean;
}

export const byRank = (one: PolicyRule, other: PolicyRule): number =>
  other.confidence - one.confidence || one.line - other.line;

export interface Firing {
  readonly rule: ActionRule;
  readonly action: Action;
  /** Where the action leads, if the rule tests a route. */
  readonly journey?: { readonly target: Constant; readonly distance: number };
  /** What the action's circumstances take from the rule's confidence. */
  readonly handicap?: number;
  /** How often it was done before, if that counts against it. */
  readonly repeats?: number;
}

/** A policy, solved in one state. */
export interface Solution {
  readonly given: readonly Atom[];
  readonly derived: readonly Atom[];
  readonly firings: readonly Firing[];
}

/** The action in a head: `move(A, B)` itself, or that in `avoid(...)` or `command(move, A, B)`. */
export function actionOf(head: Atom): Atom {
  const action = unwrap(head, AVOID) ?? head;
  const [verb, ...args] = action.args;
  return action.predicate === COMMAND && verb?.kind === "symbol" ? atom(verb.name, ...args) : action;
}

/** `_fired(Rank, Action)`, with the map, origin and target of the route that the rule tests, if any. */
export function twinOf({ rule: { head, body }, rank }: ActionRule): Rule {
  const [subject] = head.predicate === AVOID ? head.args : [];
  const action = subject?.kind === "variable" ? subject : asTerm(actionOf(head));
  const route = body.find(
    (test) =>
      test.kind === "atom" && !test.negated && test.atom.predicate === ROUTE && test.atom.args.length === 4,
  );
  let unnamed = 0;
  const name = (term: Term): Term => {
    if (term.kind === "function") return { ...term, args: term.args.map(name) };
    return term.kind === "variable" && term.name === "_" ? variable(`_Place${unnamed++}`) : term;
  };
  const ends = route?.kind === "atom" ? route.atom.args.map(name) : [];
  return {
    head: atom(FIRED, integer(rank), action, ...ends.filter((_, place) => place !== 2)),
    body: [
      holds(atom(ADMISSIBLE, action)),
      ...body.map((test) => (test === route ? holds(atom(ROUTE, ...ends)) : test)),
    ],
  };
}

/** A statement in full ASP has no twin. It counts through a rule that repeats whatever it derives. */
function echoesOf({ text, line, heads }: OtherStatement): PolicyRule[] {
  return heads
    .filter(({ predicate }) => isIdentifier(predicate))
    .flatMap(({ predicate, arity }) => {
      const head = formatAtom(
        atom(predicate, ...Array.from({ length: arity }, (_, place) => variable(`V${place}`))),
      );
      return readPolicy(`${head} :- ${head}.`).rules.map((echo) => ({ ...echo, text, line }));
    });
}

/** A policy's text, loaded into a solver. */
export class Program {
  readonly patience: number;
  readonly templates: readonly string[];
  private readonly wantsKinds: boolean;
  private readonly router = new Router();
  private readonly declarations = new Map<Constant, Atom[]>();
  private readonly readings = new WeakMap<Atom, { rank: number; key: string; route: Constant[] }>();

  private constructor(
    readonly text: string,
    readonly file: string,
    readonly rules: readonly ActionRule[],
    /** Every name in the text. A fact of another predicate cannot change the answer. */
    readonly names: ReadonlySet<string>,
    /** Whether it has a statement in full ASP. */
    readonly isOpaque: boolean,
    private readonly loaded: LoadedProgram,
    private readonly parts: ProgramParts,
  ) {
    this.wantsKinds = names.has(IS_A);
    const [limit] = rules.find(({ rule }) => rule.head.predicate === PATIENCE)?.rule.head.args ?? [];
    this.patience = limit?.kind === "integer" ? limit.value : 1;
    this.templates = rules.flatMap(({ rule: { head } }) =>
      head.predicate === TEMPLATE && head.args[0]?.kind === "string" ? [head.args[0].value] : [],
    );
  }

  static async load(text: string, file: string, parts: ProgramParts): Promise<Program> {
    const { solver, whole = parts.derives } = parts;
    const { rules: written, others } = readPolicy(text, file);
    const echoes = others.flatMap(echoesOf);
    const rules = [...written, ...echoes]
      .filter(({ confidence }) => confidence > 0)
      .sort(byRank)
      .map((one, rank) => ({ ...one, rank, avoids: one.rule.head.predicate === AVOID }));
    const tested = new Set(rules.flatMap(({ rule }) => atomsIn(rule).map(({ predicate }) => predicate)));
    for (const name of Object.values(MAP)) tested.add(name);
    const helpers = rules.filter(
      ({ rule }) =>
        !echoes.some((echo) => echo.rule === rule) &&
        (whole || others.length > 0 || tested.has(rule.head.predicate)),
    );
    const normal = [
      ...helpers.map(({ rule }) => rule),
      ...rules.filter(({ rule }) => !parts.settings?.includes(rule.head.predicate)).map(twinOf),
    ];
    const statements = [
      ...others.map((other) => other.text),
      ...(others.some((other) => other.text.startsWith("#program")) ? ["#program base."] : []),
      ...(whole || others.length > 0 ? normal : onDemand(normal)).map(formatRule),
    ];
    const source = statements.join("\n");
    const names = new Set(source.match(/[\w']+/g));
    return new Program(
      text,
      file,
      rules,
      names,
      others.length > 0,
      await solver.load(`${source}\n`, file),
      parts,
    );
  }

  async solve(state: Moment): Promise<Solution> {
    const given = this.givenIn(state);
    const ways = this.names.has(MAP.link) ? await this.waysIn(given) : undefined;
    for (const origins of ways?.values() ?? [])
      for (const { routes } of origins.values()) for (const route of routes) given.push(route);
    const derived = await this.run(given);
    const actions = new Map<string, Action>();
    for (const action of state.choices) actions.set(action.key, action);
    const firings: Firing[] = [];
    for (const one of derived) {
      if (one.predicate !== FIRED) continue;
      const { rank, key, route } = this.readingOf(one);
      const [rule, action] = [this.rules[rank] as ActionRule, actions.get(key)];
      const [map, origin, target] = route as [Constant, Constant, Constant | undefined];
      const distance = target && ways?.get(map)?.get(origin)?.distances.get(target);
      if (action) firings.push({ rule, action, journey: target && { target, distance: distance ?? 0 } });
    }
    return { given, derived, firings };
  }

  private givenIn({ facts, choices }: Moment): Atom[] {
    const given: Atom[] = [];
    let [predicate, isUsed] = ["", false];
    for (const { atom } of facts) {
      if (atom.predicate !== predicate)
        [predicate, isUsed] = [atom.predicate, this.parts.whole || this.names.has(atom.predicate)];
      if (isUsed) given.push(atom);
    }
    for (const action of choices) given.push(action.admissible);
    const lifts = this.wantsKinds && !facts.some((fact) => fact.atom.predicate === IS_A);
    const declares = this.names.has(CONSTANT) && !facts.some((fact) => fact.atom.predicate === CONSTANT);
    if (lifts || declares) {
      const constants = new Set<Constant>();
      for (const { mentions } of facts) for (const { constant } of mentions) constants.add(constant);
      for (const { args } of choices) for (const constant of args) constants.add(constant);
      for (const constant of constants)
        given.push(...this.declare(constant).slice(declares ? 0 : 1, lifts ? undefined : 1));
    }
    return given;
  }

  /** That it is a constant, and then what it is a kind of. */
  private declare(constant: Constant): Atom[] {
    let atoms = this.declarations.get(constant);
    if (!atoms) {
      const { ontology } = this.parts;
      atoms = [
        atom(CONSTANT, constant.term),
        ...(this.wantsKinds && ontology ? kindsOf(constant.term, ontology) : []),
      ];
      this.declarations.set(constant, atoms);
    }
    return atoms;
  }

  private async waysIn(given: readonly Atom[]): Promise<Map<Constant, Map<Constant, Ways>>> {
    const isOfMap = ({ predicate, args }: Atom): boolean =>
      predicate === MAP.link
        ? args.length === 3
        : args.length === 2 && (predicate === MAP.origin || predicate === MAP.barred);
    const derived = await this.run(given.filter(({ predicate }) => predicate !== ADMISSIBLE));
    return this.router.waysIn(derived.filter(isOfMap).map((one) => this.parts.table.factOf(one)));
  }

  private async run(facts: readonly Atom[]): Promise<readonly Atom[]> {
    const answer = await this.loaded.solve(facts);
    if (answer) return answer;
    throw new InputError(
      `${this.file} has no answer set in this situation.`,
      "Relax its constraints or its loops through negation.",
    );
  }

  private readingOf(fired: Atom): { rank: number; key: string; route: Constant[] } {
    let reading = this.readings.get(fired);
    if (!reading) {
      const [rank, action, ...route] = fired.args as [Term, Term, ...Term[]];
      const place = rank.kind === "integer" ? rank.value : 0;
      reading = {
        rank: place,
        key: formatTerm(action),
        route: route.map((term) => this.parts.table.constantOf(term)),
      };
      this.readings.set(fired, reading);
    }
    return reading;
  }
}
