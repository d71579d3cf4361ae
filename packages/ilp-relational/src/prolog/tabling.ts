import { cycleOf } from "../engine/graph.js";
import { NeedsInput } from "./failures.js";
import type { Statement } from "./parser.js";
import { headOf, Procedure } from "./procedure.js";
import { argsOf, callOf, fresh, nameOf, type Value } from "./values.js";

const MAX_ROUNDS = 20_000;

/** Runs some clauses, and gives each answer with its text to `keep`, which returns how many it has. */
type Run = (
  procedure: Procedure,
  goal: Value,
  clauses: Statement[],
  keep: (key: string, args: Value[]) => number,
) => void;

/**
 * Prolog may loop on recursion that has finitely many answers. This finds them in rounds, until none is new, and puts
 * them into `tables`. A predicate that is not recursive, or cannot be listed so, gets null and runs as it is written.
 */
export function tabulate(
  procedure: Procedure,
  procedures: ReadonlyMap<string, Procedure>,
  tables: Map<Procedure, Procedure | null>,
  run: Run,
): void {
  const callees = (own: Procedure) => own.calls().flatMap(({ signature }) => procedures.get(signature) ?? []);
  const group = cycleOf(procedure, callees);
  const within = ({ signature }: { signature: string }): boolean =>
    group.includes(procedures.get(signature) as Procedure);
  const untable = (): void => {
    for (const member of [procedure, ...group]) tables.set(member, null);
  };
  untable();
  if (
    group
      .flatMap((member) => member.calls())
      .some((call) => call.signature === "!/0" || (within(call) && !call.monotone))
  )
    return;
  const members = group.map((member) => {
    const recursions = new Map(
      member.clauses.map((clause) => [clause, member.calls([clause]).filter(within).length]),
    );
    return { member, recursions, seen: new Set<string>(), all: new Procedure(), latest: new Procedure() };
  });
  // Where no clause has two recursive calls, a round needs only the answers of the last.
  const linear = members.every(({ recursions }) => [...recursions.values()].every((count) => count < 2));
  try {
    for (let round = 0; round === 0 || members.some(({ latest }) => latest.clauses.length > 0); round++) {
      if (round > MAX_ROUNDS) throw new NeedsInput();
      for (const own of members) {
        tables.set(own.member, linear ? own.latest : own.all);
        own.latest = new Procedure();
      }
      for (const { member, recursions, seen, all, latest } of members) {
        const first = member.clauses[0] as Statement;
        const name = nameOf(headOf(first));
        const clauses = member.clauses.filter((clause) => round === 0 || recursions.get(clause));
        run(
          member,
          callOf(
            name,
            argsOf(headOf(first)).map(() => fresh()),
          ),
          clauses,
          (key, args) => {
            if (seen.has(key)) return seen.size;
            const answer = { ...first, variables: 0, term: callOf(name, args) };
            all.add(answer);
            latest.add(answer);
            return seen.add(key).size;
          },
        );
      }
    }
    for (const { member, all } of members) tables.set(member, all);
  } catch (error) {
    untable();
    if (!(error instanceof NeedsInput)) throw error;
  }
}
