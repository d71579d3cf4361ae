import type { Describer } from "../episode/describer.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { explainChoice, explainRejection, type Grounds } from "./explain.js";
import { FactWriter } from "./facts.js";
import { type Insight, insightInto } from "./insight.js";
import { type Option, Options, SURE, warningAgainst } from "./options.js";
import { choose } from "./planner.js";
import type { Policy } from "./policy.js";

/** Why a command was given. */
export interface Decision {
  readonly command: string;
  /** `rule`: a rule derived it. `prepare`: it leads to what a rule wants. `search`: it leads to places not seen yet. `explore`: the explorer chose it. */
  readonly kind: "rule" | "prepare" | "search" | "explore";
  readonly rule: string | null;
  readonly confidence: number | null;
  /** The rule and the facts that satisfied it, a line each. Present when explaining was asked for. */
  readonly explanation?: readonly string[];
  /** Why another command was not chosen. Present when explaining was asked for. */
  whyNot?(command: string): string[];
  /** What the agent knew and wanted. Present when explaining was asked for. */
  readonly insight?: Insight;
}

const KINDS = {
  act: "rule",
  open: "prepare",
  travel: "prepare",
  "make-room": "prepare",
  search: "search",
} as const;

/** Makes the decisions of one episode: the rules first, then unseen rooms, then the explorer. */
export class Reasoner {
  private readonly verbs: Set<string>;
  private readonly facts: FactWriter;
  private readonly options: Options;
  private chosen: Option | null = null;
  private insight: Insight | undefined;

  constructor(
    private readonly policy: Policy,
    private readonly describer: Describer,
    private readonly memory: EpisodeMemory,
    private readonly explore: (avoid: ReadonlySet<string>) => Promise<string>,
    private readonly explain: boolean,
  ) {
    const templateVerbs = memory.observation.commandTemplates.map(
      (template) => template.split("{", 1)[0]?.trim().toLowerCase() ?? "",
    );
    this.verbs = new Set([...policy.verbs, ...templateVerbs]);
    this.facts = new FactWriter(describer, memory, (predicate) => policy.uses(predicate), this.verbs);
    this.options = new Options(memory);
  }

  /** Whether a text asks for something that can be done now, and that no rule is about yet. */
  get hasNewOrder(): boolean {
    const { policy, memory } = this;
    return (
      memory.hasReadAnything &&
      memory.percept.actions.some((action) => {
        const thing = memory.percept.things.get(action.args[0] ?? "");
        return (
          thing?.told.includes(action.verb) &&
          !thing.shown.includes(action.verb) &&
          !policy.wishedVerbs.has(action.verb) &&
          !memory.isSpent(action)
        );
      })
    );
  }

  async decide(exploreOnly: boolean): Promise<Decision> {
    const { policy, memory } = this;
    const { actions, things } = memory.percept;
    for (const verb of memory.verbs) this.verbs.add(verb);
    const facts = policy.isEmpty ? [] : this.facts.write();
    const consult = (guessing: boolean) => policy.consult(facts, (verb) => this.verbs.has(verb), guessing);
    let verdict = await consult(false);
    this.options.review(this.chosen);
    const warned = (confidence: number): Set<string> =>
      new Set(
        actions.filter((action) => warningAgainst(action, confidence, verdict)).map(({ command }) => command),
      );
    if (verdict.warnings.length > 0) memory.map.bar(warned(SURE));
    let listed = exploreOnly ? [] : this.options.list(verdict);
    let chosen = exploreOnly ? null : choose(listed, memory);
    const isSettled =
      chosen !== null && chosen.means !== "search" && chosen.wish.confidence >= SURE && chosen.distance === 0;
    if (policy.hasGuesses && !exploreOnly && !isSettled) {
      verdict = await consult(true);
      listed = this.options.list(verdict);
      chosen = choose(listed, memory);
    } else if (policy.hasGuesses && this.explain) verdict = await consult(true);
    this.chosen = chosen;
    const avoid = chosen ? new Set<string>() : warned(0);
    const onward =
      chosen || exploreOnly || policy.isEmpty ? undefined : this.options.lookFurther(verdict)?.command;
    const searching = onward !== undefined && !avoid.has(onward);
    const command = chosen?.command ?? (searching ? onward : await this.explore(avoid));
    const decision: Decision = {
      command,
      kind: chosen ? KINDS[chosen.means] : searching ? "search" : "explore",
      rule: chosen?.wish.rule?.text ?? null,
      confidence: chosen?.wish.confidence ?? null,
    };
    if (!this.explain) return decision;
    const tangible = [...things.values()].filter(({ name, named }) => named || memory.isTangible(name));
    const senses = new Map(
      tangible.map((thing) => [thing.name, this.describer.profile(thing, memory).sense]),
    );
    const spent = new Set(actions.filter((action) => memory.isSpent(action)).map((action) => action.command));
    const grounds: Grounds = { policy, facts, verdict, senses, actions, spent, chosen, command };
    this.insight = insightInto(memory, facts, verdict, listed, chosen, this.insight);
    return {
      ...decision,
      insight: this.insight,
      explanation: explainChoice(grounds, searching),
      whyNot: (other) => explainRejection(grounds, other),
    };
  }
}
