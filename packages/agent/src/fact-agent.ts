import {
  type Atom,
  constant,
  formatAtom,
  type Observation,
  type Ontology,
  type Solver,
  textOf,
} from "@explorer/core";
import { comparisonOf } from "./act/criteria.js";
import { explained } from "./act/explain.js";
import { Player } from "./act/player.js";
import { type Firing, Program } from "./act/program.js";
import { originInOntology } from "./act/proofs.js";
import type { Decision } from "./decision.js";
import { type AgentEpisode, episodeEnded, nothingToDecide, type PlayOptions } from "./playing.js";
import type { Origin } from "./reason.js";
import { ADMISSIBLE } from "./state/actions.js";
import { FactTable, KEPT_FACTS } from "./state/facts.js";
import { IS_A, stemOf } from "./state/kinds.js";
import { type State, StateReader } from "./state/state.js";

type Options = Pick<PlayOptions, "random" | "explain" | "name">;

/** Plays games that give facts. Each step is one look-up in the policy, and nothing is carried between episodes. */
export function createFactAgent({
  solver,
  policy = "",
  policyFile,
  ontology,
}: {
  solver: Solver;
  policy?: string;
  policyFile: string;
  ontology?: Ontology;
}) {
  const fresh = (text: string) => ({ text, table: new FactTable(), programs: new Map<boolean, Program>() });
  let current = fresh(policy);
  return {
    setPolicy(text: string): void {
      current = fresh(text);
    },
    begin(options: Options): AgentEpisode {
      if (current.table.size > KEPT_FACTS) current = fresh(current.text);
      const [{ text, table, programs }, { explain = false }] = [current, options];
      return episodeOf(options, table, ontology, async () => {
        if (!programs.has(explain))
          programs.set(
            explain,
            await Program.load(text, policyFile, { solver, table, ontology, whole: explain }),
          );
        return programs.get(explain) as Program;
      });
    },
  };
}

function originOf(fact: Atom, { facts }: State, ontology: Ontology | undefined): Origin {
  const text = formatAtom(fact);
  if (fact.predicate === ADMISSIBLE || facts.some((one) => one.text === text)) return { from: "game" };
  const [thing, kind] = fact.predicate === IS_A ? fact.args : [];
  const name = thing && stemOf(thing);
  const sense = name ? ontology?.lookup(name) : null;
  if (!name || !sense || !kind) return { from: "agent" };
  const { concept = "" } =
    sense.hypernyms.find((one) => textOf(constant(one.concept)) === textOf(kind)) ?? {};
  return originInOntology(name, sense, concept);
}

function episodeOf(
  { random, explain, name }: Options,
  table: FactTable,
  ontology: Ontology | undefined,
  load: () => Promise<Program>,
): AgentEpisode {
  let parts: { program: Program; reader: StateReader; player: Player } | undefined;
  let last: { state: State; command: string; firing: Firing | undefined } | undefined;
  let [steps, isEnded] = [0, false];
  const read = async (observation: Observation) => {
    if (!parts) {
      const program = await load();
      const reader = new StateReader(table, ({ text }) => program.names.has(text), program.templates);
      parts = { program, reader, player: new Player(program.patience) };
    }
    return {
      ...parts,
      state: parts.reader.read(observation, () => `The game${name ? ` ${name}` : ""}, at step ${steps},`),
    };
  };
  return {
    async act(observation, command = last?.command): Promise<Decision> {
      if (isEnded) throw episodeEnded();
      const { program, player, state } = await read(observation);
      if (state.isOver) throw nothingToDecide();
      if (last)
        player.record(last.state, command as string, command === last.command ? last.firing : undefined);
      const solution = await program.solve(state);
      const advice = player.advise(state, solution.firings);
      const { action = player.explore(state, advice, random), rule } = advice.chosen ?? {};
      last = { state, command: action.command, firing: advice.chosen };
      steps++;
      const decision: Decision = {
        command: action.command,
        kind: rule ? "rule" : "explore",
        rule: rule?.text ?? null,
        confidence: rule?.confidence ?? null,
      };
      if (!explain) return decision;
      const criteria = rule ? undefined : player.reluctance(state, advice);
      const reasons = explained({
        program,
        solution,
        advice,
        chosen: action.command,
        passed:
          criteria && new Map(state.actions.map((one) => [one.command, comparisonOf(criteria, action, one)])),
        actionsOf(other) {
          const choice = state.choiceFor(other);
          return choice && [choice];
        },
        commandOf: (one) => one.command,
        originOf: (fact) => originOf(fact, state, ontology),
      });
      return { ...decision, ...reasons };
    },
    async end(observation): Promise<void> {
      // A malformed fact is refused in the last state too.
      if (observation && !isEnded) await read(observation);
      isEnded = true;
    },
  };
}
