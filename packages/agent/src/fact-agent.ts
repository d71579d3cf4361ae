import type { Observation, Ontology, Solver } from "@explorer/core";
import { explainChoice, explainRejection, insightInto } from "./act/explain.js";
import { Player } from "./act/player.js";
import { type Firing, Program } from "./act/program.js";
import type { Decision } from "./decision.js";
import { type AgentEpisode, episodeEnded, nothingToDecide, type PlayOptions } from "./playing.js";
import { FactTable, KEPT_FACTS } from "./state/facts.js";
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
      return episodeOf(options, table, async () => {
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

function episodeOf(
  { random, explain, name }: Options,
  table: FactTable,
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
      const grounds = { program, state, solution, advice, action };
      last = { state, command: action.command, firing: advice.chosen };
      steps++;
      return {
        command: action.command,
        kind: rule ? "rule" : "explore",
        rule: rule?.text ?? null,
        confidence: rule?.confidence ?? null,
        ...(explain && {
          explanation: explainChoice(grounds),
          whyNot: (other: string) => explainRejection(grounds, other),
          insight: insightInto(grounds),
        }),
      };
    },
    async end(observation): Promise<void> {
      // A malformed fact is refused in the last state too.
      if (observation && !isEnded) await read(observation);
      isEnded = true;
    },
  };
}
