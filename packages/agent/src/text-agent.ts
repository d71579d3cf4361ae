import type { Observation, Ontology, Perceiver, Solver } from "@explorer/core";
import type { Decision } from "./decision.js";
import { type AgentEpisode, episodeEnded, nothingToDecide, type PlayOptions } from "./playing.js";
import { FactTable, KEPT_FACTS } from "./state/facts.js";
import { decisionOf, reasonsFor } from "./text/decision.js";
import { Memory } from "./text/memory.js";
import { Pilot, TextPolicy } from "./text/pilot.js";
import { SceneReader } from "./text/scene.js";
import { parserOf, Texts } from "./text/texts.js";

export interface TextAgentParts {
  readonly perceiver: Perceiver;
  readonly solver: Solver;
  readonly ontology?: Ontology;
  readonly policyFile: string;
}

/** Plays text games by a policy that search has taught. Nothing is carried between episodes. */
export async function createTextAgent(
  text: string,
  { perceiver, solver, ontology, policyFile }: TextAgentParts,
) {
  const texts = new Texts(parserOf(perceiver));
  const load = (whole: boolean): Promise<TextPolicy> =>
    TextPolicy.load(text, policyFile, { solver, ontology, texts, table: new FactTable() }, whole);
  const policies = new Map([[false, await load(false)]]);
  async function policyFor(explain: boolean): Promise<TextPolicy> {
    const known = policies.get(explain);
    if (!known || known.parts.table.size > KEPT_FACTS) policies.set(explain, await load(explain));
    return policies.get(explain) as TextPolicy;
  }
  return {
    begin({ random, explain = false }: Pick<PlayOptions, "random" | "explain">): AgentEpisode {
      const reader = new SceneReader(perceiver.begin());
      let last: { pilot: Pilot; memory: Memory; command: string } | undefined;
      let isEnded = false;
      return {
        async act(observation: Observation, given = last?.command): Promise<Decision> {
          if (isEnded) throw episodeEnded();
          const sight = reader.read(observation);
          if (sight.isOver) throw nothingToDecide();
          const pilot = last?.pilot ?? new Pilot(await policyFor(explain));
          const memory = last ? last.memory.after(given as string, sight) : Memory.of(sight);
          const heading = await pilot.heading(memory);
          const command = heading.move?.command ?? pilot.wander(heading, random);
          last = { pilot, memory, command };
          return {
            ...decisionOf(heading, command),
            ...(explain && reasonsFor(heading, command, pilot.policy)),
          };
        },
        async end(): Promise<void> {
          isEnded = true;
        },
      };
    },
  };
}
