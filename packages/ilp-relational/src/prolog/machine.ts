import { remember } from "../engine/database.js";
import { range } from "../engine/tuples.js";
import { evaluate } from "./arithmetic.js";
import { GROUND_TESTS, LIBRARY, TERM_TESTS, UNSUPPORTED } from "./builtins.js";
import { Failure, NeedsInput } from "./failures.js";
import { CLINGO_NOT, type Statement } from "./parser.js";
import { bodyOf, headOf, type Procedure, proceduresOf } from "./procedure.js";
import { tabulate } from "./tabling.js";
import {
  argsOf,
  type Compound,
  compound,
  copy,
  fresh,
  listOf,
  nameOf,
  resolve,
  signatureOf,
  spell,
  type Value,
  type Variable,
  variablesIn,
} from "./values.js";

/** One use of a clause, or a condition: what a cut cuts. */
interface Frame {
  readonly clause: Statement | undefined;
  /** The query's free variables that it was called with, and how many goals were waiting then. */
  readonly open: readonly Variable[];
  readonly waiting: number;
}

/** Null to go on with the next solution, or else the frame whose other solutions are cut. */
type Outcome = Frame | null;
type Next = () => Outcome;

const MAX_STEPS = 100_000_000;
const MAX_ANSWERS = 4_000_000;

/**
 * Runs Prolog as SWI-Prolog does, to list the ground calls that succeed. A call with free arguments stands for all of
 * those, so a test of such an argument waits until it is bound, and a cut after binding one is given up.
 */
export class Machine {
  /** The user's clause that ran last, to name in an error. */
  clause: Statement | undefined;
  /** Set when a test had to wait, so that Prolog itself would need the arguments bound. */
  waited = false;
  /** The predicates that were called and have no clause, with the first caller. */
  readonly missing = new Map<string, Statement | undefined>();
  private readonly library = proceduresOf(LIBRARY);
  /** The answers of recursive predicates, or null for those that run as they are written. */
  private readonly tables = new Map<Procedure, Procedure | null>();
  private readonly trail: Variable[] = [];
  private waiting: (readonly [Value, Frame])[] = [];
  private query: readonly Variable[] = [];
  private last = false;
  private steps = 0;

  /** No clause may call `forbidden`. */
  constructor(
    private readonly procedures: ReadonlyMap<string, Procedure>,
    private readonly forbidden = "",
  ) {}

  /** The arguments of each answer, once. Unless it is `general`, the call means what Prolog makes of it in this one mode. */
  answers(goal: Value, general = true): Value[][] {
    const found = new Map<string, Value[]>();
    const procedure = this.procedures.get(signatureOf(goal));
    const frame = { clause: undefined, open: [], waiting: 0 };
    const run = (next: Next): Outcome =>
      procedure ? this.call(this.tableOf(procedure) ?? procedure, goal, next) : this.solve(goal, frame, next);
    this.collect(goal, general, run, (key, args) => found.set(key, args).size);
    return [...found.values()];
  }

  private collect(
    goal: Value,
    general: boolean,
    run: (next: Next) => Outcome,
    keep: (key: string, args: Value[]) => number,
  ): void {
    const [{ query, last, waiting }, mark] = [this, this.trail.length];
    this.query = general ? variablesIn(goal) : [];
    const free = (): never => {
      throw new NeedsInput("no condition lists the values of one of its arguments");
    };
    try {
      this.whole(run, () => {
        const args = argsOf(goal).map((arg) => copy(arg, free));
        if (keep(args.map(spell).join(), args) > MAX_ANSWERS)
          throw new NeedsInput(`it has more than ${MAX_ANSWERS} answers`);
        return null;
      });
    } catch (error) {
      if (error instanceof RangeError)
        throw new NeedsInput("it does not end, as with recursion through negation");
      // A test that was still waiting may be what guards against the error.
      const unguarded = error instanceof Failure && this.waited && this.query.length > 0;
      throw unguarded ? new NeedsInput(error.message) : error;
    } finally {
      this.undo(mark);
      [this.query, this.last, this.waiting] = [query, last, waiting];
    }
  }

  /** Runs something and then the goals that it left waiting. */
  private whole(run: (next: Next) => Outcome, next: Next): Outcome {
    const { waiting, last } = this;
    const own: Machine["waiting"] = [];
    const under = (goals: Machine["waiting"], isLast: boolean, act: Next): Outcome => {
      const before = [this.waiting, this.last] as const;
      [this.waiting, this.last] = [goals, isLast];
      const outcome = act();
      [this.waiting, this.last] = before;
      return outcome;
    };
    const finish = (at: number): Outcome => {
      const goal = own[at];
      return goal
        ? under(own, true, () => this.solve(...goal, () => finish(at + 1)))
        : under(waiting, last, next);
    };
    return under(own, false, () => run(() => finish(0)));
  }

  private wait(goal: Value, frame: Frame, next: Next): Outcome {
    if (this.last) throw new NeedsInput(`no condition lists the values of what ${signatureOf(goal)} tests`);
    this.waited = true;
    const { waiting } = this;
    waiting.push([goal, frame]);
    const outcome = next();
    waiting.pop();
    return outcome;
  }

  private openIn(goal: Value): Variable[] {
    if (this.query.length === 0) return [];
    const open = this.query.flatMap(variablesIn);
    return open.length > 0 ? variablesIn(goal).filter((variable) => open.includes(variable)) : open;
  }

  private cut(frame: Frame, next: Next): Outcome {
    const free = new Set(frame.open.map(resolve).filter(({ kind }) => kind === "variable"));
    if (free.size < new Set(frame.open).size || this.waiting.length > frame.waiting)
      throw new NeedsInput("its cut or condition depends on which arguments are bound");
    return next() ?? frame;
  }

  private solve(given: Value, frame: Frame, next: Next): Outcome {
    if (++this.steps > MAX_STEPS) throw new Failure(`it takes more than ${MAX_STEPS} steps`);
    if (frame.clause?.tokens.file) this.clause = frame.clause;
    const goal = resolve(given);
    const signature = signatureOf(goal);
    const [one, other, third] = argsOf(goal) as [Value, Value, Value];
    switch (signature) {
      case "true/0":
        return next();
      case "fail/0":
      case "false/0":
        return null;
      case "!/0":
        return this.cut(frame, next);
      case ",/2":
        return this.solve(one, frame, () => this.solve(other, frame, next));
      case "->/2":
        return this.branch(goal as Compound, frame, next, () => null);
      case ";/2": {
        const otherwise = (): Outcome => this.solve(other, frame, next);
        if (signatureOf(one) === "->/2") return this.branch(one as Compound, frame, next, otherwise);
        return this.solve(one, frame, next) ?? otherwise();
      }
      case "=/2":
        return this.unifying(one, other, next);
      case "is/2":
        return variablesIn(other).length > 0
          ? this.wait(goal, frame, next)
          : this.unifying(one, evaluate(other), next);
      case "between/3": {
        if (variablesIn(listOf([one, other])).length > 0) return this.wait(goal, frame, next);
        let outcome: Outcome = null;
        for (
          let value = evaluate(one).value, high = evaluate(other).value;
          !outcome && value <= high;
          value++
        )
          outcome = this.solve(compound("=", third, { kind: "integer", value }), frame, next);
        return outcome;
      }
      case "findall/3": {
        if (this.openIn(other).length > 0)
          throw new NeedsInput("it collects the answers of a goal with free arguments");
        const items: Value[] = [];
        const keep = (): Outcome => {
          items.push(copy(one, () => fresh()));
          return null;
        };
        this.whole((done) => this.solve(other, { ...frame }, done), keep);
        return this.unifying(third, listOf(items), next);
      }
      case `${CLINGO_NOT}/1`:
      case "\\+/1": {
        if (signature !== "\\+/1" && !this.last && variablesIn(one).length > 0)
          return this.wait(goal, frame, next);
        if (this.openIn(one).length > 0) return this.postpone(goal, frame, next);
        return this.branch(compound("->", one, { kind: "symbol", name: "fail" }), frame, next, next);
      }
    }
    const procedure = this.procedures.get(signature) ?? this.library.get(signature);
    const test = procedure ? undefined : (GROUND_TESTS[signature] ?? TERM_TESTS[signature]);
    if (test) {
      if (signature in GROUND_TESTS && variablesIn(goal).length > 0) return this.wait(goal, frame, next);
      return this.openIn(goal).length > 0
        ? this.postpone(goal, frame, next)
        : test(one, other)
          ? next()
          : null;
    }
    if (signature === this.forbidden) throw new Failure(`it tests ${signature}, which is to be learned`);
    if (procedure) return this.call(this.tableOf(procedure) ?? procedure, goal, next);
    if (!nameOf(goal)) throw new Failure(`it calls ${spell(goal)}`);
    if (UNSUPPORTED.test(nameOf(goal)))
      throw new Failure(`${signature} is built into Prolog, and not supported`);
    if (!this.missing.has(signature)) this.missing.set(signature, this.clause);
    return null;
  }

  /** Makes a test wait for the query's variables. Its others stay as free as they are now. */
  private postpone(goal: Value, frame: Frame, next: Next): Outcome {
    const own = new Map<Variable, Variable>(this.openIn(goal).map((variable) => [variable, variable]));
    return this.wait(
      copy(goal, (variable) => remember(own, variable, fresh)),
      frame,
      next,
    );
  }

  private branch({ args: [condition, then] }: Compound, frame: Frame, next: Next, otherwise: Next): Outcome {
    const own = { ...frame, open: this.openIn(condition as Value), waiting: this.waiting.length };
    const inner = { ...own, waiting: 0 };
    const outcome = this.whole(
      (done) => this.solve(condition as Value, inner, done),
      () => this.cut(own, () => this.solve(then as Value, frame, next)),
    );
    return outcome === own ? null : outcome && outcome !== inner ? outcome : otherwise();
  }

  private call(
    procedure: Procedure,
    goal: Value,
    next: Next,
    clauses = procedure.matching(argsOf(goal)),
  ): Outcome {
    const open = procedure.plain ? [] : this.openIn(goal);
    for (let at = 0, { length } = clauses; at < length; at++) {
      const clause = clauses[at] as Statement;
      let outcome: Outcome;
      this.steps++;
      if (procedure.plain) {
        outcome = this.unifying(goal, clause.term, next);
      } else {
        const variables = range(clause.variables).map(fresh);
        const renamed = (value: Value): Value => copy(value, ({ place }) => variables[place] as Value);
        const [frame, body] = [{ clause, open, waiting: this.waiting.length }, bodyOf(clause)];
        if (clause.tokens.file) this.clause = clause;
        outcome = this.unifying(renamed(headOf(clause)), goal, () =>
          body ? this.solve(renamed(body), frame, next) : next(),
        );
        if (outcome === frame) return null;
      }
      if (outcome) return outcome;
    }
    return null;
  }

  private tableOf(procedure: Procedure): Procedure | null {
    if (!procedure.plain && !this.tables.has(procedure)) {
      tabulate(procedure, this.procedures, this.tables, (member, goal, clauses, keep) =>
        this.collect(goal, true, (next) => this.call(member, goal, next, clauses), keep),
      );
    }
    return this.tables.get(procedure) ?? null;
  }

  private unifying(one: Value, other: Value, next: Next): Outcome {
    const mark = this.trail.length;
    const outcome = this.unify(one, other) ? next() : null;
    this.undo(mark);
    return outcome;
  }

  private unify(left: Value, right: Value): boolean {
    const one = resolve(left);
    const other = resolve(right);
    if (one === other) return true;
    if (one.kind === "variable" || other.kind === "variable") {
      const variable = (one.kind === "variable" ? one : other) as Variable;
      variable.bound = variable === one ? other : one;
      return this.trail.push(variable) > 0;
    }
    if (one.kind !== other.kind) return false;
    if ("value" in one) return Object.is(one.value, (other as typeof one).value);
    const [own, others] = [argsOf(one), argsOf(other)];
    return (
      one.name === nameOf(other) &&
      own.length === others.length &&
      own.every((arg, at) => this.unify(arg, others[at] as Value))
    );
  }

  private undo(mark: number): void {
    while (this.trail.length > mark) (this.trail.pop() as Variable).bound = undefined;
  }
}
