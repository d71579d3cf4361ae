import { type Action, type Atom, type Episode, formatAtom, type Rule } from "@explorer/core";
import { formatRule, loadStratified } from "@explorer/logic";
import type { AgentParts } from "./agent.js";
import { EpisodeMemory } from "./episode/memory.js";
import { Describer } from "./facts/describer.js";
import { backgroundFor, declarationsIn, preludeRules, supportOf } from "./facts/prelude.js";
import { describeFacts } from "./facts/readings.js";
import { Sheet } from "./facts/sheet.js";
import { FactWriter } from "./facts/writer.js";
import { KnowHow } from "./play/know-how.js";
import { readPolicy } from "./policy-file.js";
import { readHead } from "./vocabulary.js";

export type AuditParts = Pick<AgentParts, "perceiver" | "ontology" | "embedder" | "policy" | "policyFile"> & {
  readonly solverTimeLimitMs?: number;
};

/** Goes through played episodes again, to see facts that the agent had no need to write. */
export class Audit {
  readonly rules: ReturnType<typeof readPolicy>;
  private readonly describer: Describer;

  constructor(private readonly parts: AuditParts) {
    this.rules = readPolicy(parts.policy ?? "", parts.policyFile);
    this.describer = new Describer(parts.ontology, parts.embedder);
  }

  /** The state before each step, with the facts of the predicates that `uses` picks. */
  *moments(
    { start, steps }: Episode,
    uses: Sheet["uses"],
  ): Generator<{ facts: Atom[]; actions: readonly Action[] }> {
    const { rules } = this.rules;
    const knowHow = new KnowHow(rules.flatMap(({ rule }) => (rule.body.length === 0 ? [rule.head] : [])));
    const reader = this.parts.perceiver.begin();
    const memory = new EpisodeMemory(start, reader.read(start, null), knowHow.verbsThat("move"));
    const verbs = rules.flatMap(({ rule, annotated }) => (annotated ? [readHead(rule.head).verb] : []));
    const writer = new FactWriter(
      new Sheet(uses),
      this.describer,
      memory,
      new Set([...verbs, ...memory.declaredVerbs]),
    );
    for (const step of steps) {
      yield { facts: writer.write(), actions: memory.percept.actions };
      memory.advance(step, reader.read(step.observation, step.command));
    }
  }

  /**
   * All that a rule could test before a step, counted from 1: what the agent observes, and what the prelude and the
   * policy's own `body_pred` predicates derive from that.
   */
  factsAt(episode: Episode, step: number): { observed: string[]; derived: string[] } {
    const own = this.rules.rules.map(({ rule }): Rule => rule);
    const testable = new Set(
      [...declarationsIn([...own, ...preludeRules()]), ...describeFacts()].map(({ predicate }) => predicate),
    );
    const support = supportOf(testable, own);
    const rules = [...support.rules, ...backgroundFor(support.predicates, support.rules).rules];
    const program = loadStratified(rules.map(formatRule).join("\n"), "the rules behind body_pred", {
      timeLimitMs: this.parts.solverTimeLimitMs,
    });
    const played = { start: episode.start, steps: episode.steps.slice(0, step) };
    const facts = [...this.moments(played, () => true)].at(-1)?.facts ?? [];
    const observed = new Set(facts.map(formatAtom));
    const derived = program.solve(facts).filter(({ predicate }) => testable.has(predicate));
    return { observed: [...observed], derived: derived.map(formatAtom).filter((one) => !observed.has(one)) };
  }
}
