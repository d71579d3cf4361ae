import { type Atom, atom, constant, LimitError, type Rule } from "@explorer/core";
import { formatRule, loadStratified } from "@explorer/logic";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Declaration } from "./prelude.js";

/** Among more things than this, there are too many pairs to relate them all at every step. */
const CROWD = 200;
const FOCUS = "in_focus";

type Program = ReturnType<typeof loadStratified>;

/** The same rules, but two things are related only if one of them is in focus. */
function focused(rules: readonly Rule[], declarations: readonly Declaration[]): Rule[] {
  return rules.flatMap((rule) => {
    const { predicate, args } = rule.head;
    const declared = declarations.find(
      (one) => one.predicate === predicate && one.things.length === args.length,
    );
    const pair = args.filter((_, place) => declared?.things[place]);
    if (pair.length < 2) return [rule];
    return pair.map(
      (term): Rule => ({
        ...rule,
        body: [{ kind: "atom", atom: atom(FOCUS, term), negated: false }, ...rule.body],
      }),
    );
  });
}

/** What is in hand, the room, what the objective names or last paid, and one thing of each command that has two. */
function focusOf({ percept, held, effects }: EpisodeMemory): Atom[] {
  const names = new Set([percept.room, ...held.map(({ name }) => name)]);
  for (const { name, inObjective } of percept.things.values()) if (inObjective) names.add(name);
  for (const name of effects.findLast(({ reward }) => reward > 0)?.action.args ?? []) names.add(name);
  const pairs = percept.actions.flatMap(({ args: [one, other] }) =>
    one && other ? [[one, other] as const] : [],
  );
  const uses = new Map<string, number>();
  for (const name of pairs.flat()) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [one, other] of pairs)
    if (!names.has(one) && !names.has(other))
      names.add((uses.get(one) ?? 0) > (uses.get(other) ?? 0) ? one : other);
  return Array.from(names, (name) => atom(FOCUS, constant(name)));
}

/** Derives from a step's facts all that the learner and the explorer may test. */
export class Derivation {
  private readonly whole: Program;
  private crowded: Program | undefined;

  /** `own` are the user's rules, and `builtIn` the prelude's. */
  constructor(
    private readonly own: readonly Rule[],
    private readonly builtIn: readonly Rule[],
    private readonly declarations: readonly Declaration[],
    private readonly timeLimitMs: number | undefined,
  ) {
    this.whole = this.load(builtIn);
  }

  solve(facts: readonly Atom[], memory: EpisodeMemory): Atom[] {
    const { things, room } = memory.percept;
    try {
      if (things.size <= CROWD) return this.whole.solve(facts);
      this.crowded ??= this.load(focused(this.builtIn, this.declarations));
      return this.crowded.solve([...facts, ...focusOf(memory)]);
    } catch (cause) {
      if (!(cause instanceof LimitError)) throw cause;
      const sentences = memory.texts.reduce((sum, { clauses }) => sum + clauses.length, 0);
      throw new LimitError(
        `${cause.problem} That was in "${room}", with ${things.size} things and ${sentences} clauses known.`,
        `If time ran out, raise --solver-time-limit. ${this.own.length > 0 ? cause.remedy : "Otherwise the game is too large."}`,
        { cause },
      );
    }
  }

  private load(builtIn: readonly Rule[]): Program {
    const name = this.own.length > 0 ? "the rules behind body_pred" : "the agent's own prelude";
    const { timeLimitMs } = this;
    return loadStratified([...this.own, ...builtIn].map(formatRule).join("\n"), name, { timeLimitMs });
  }
}
