import type { Random } from "@explorer/core";
import type { Decision, Insight } from "../decision.js";
import { isDeed, isPaid } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Describer } from "../facts/describer.js";
import { Sheet } from "../facts/sheet.js";
import { nounOf, soughtIn } from "../facts/texts.js";
import { FactWriter } from "../facts/writer.js";
import { TUNING } from "../tuning.js";
import { Choice } from "./choice.js";
import { explainChoice, explainRejection, type Grounds } from "./explain.js";
import { insightInto } from "./insight.js";
import { type Option, Options } from "./options.js";
import { Planner } from "./planner.js";
import type { Policy } from "./policy.js";
import { quotesFor } from "./quotes.js";
import { Search } from "./search.js";
import { isSure, type Verdict, warningAgainst } from "./verdict.js";

export interface Reasoning {
  readonly training: boolean;
  readonly explain: boolean;
  readonly random: Random;
  /** Chooses when the rules do not. */
  explore(avoid: ReadonlySet<string>): Promise<string>;
}

/** How many turns the explorer gets to finish without a step that is left out. */
const PATIENCE = 3;

/** Makes the decisions of one episode: the rules first, then unseen places, then the explorer. */
export class Reasoner {
  private readonly verbs: Set<string>;
  private readonly facts: FactWriter;
  private readonly options: Options;
  /** A draw for each step that never pays itself. A low one leaves it out of this episode, to see whether it is needed. */
  private readonly whims: Map<string, number>;
  private omitted = new Set<string>();
  /** The things that a rule has had something done to, without a reward. */
  private readonly treated = new Set<string>();
  private waited = 0;
  private chosen: Option | null = null;
  private insight: Insight | undefined;

  constructor(
    private readonly policy: Policy,
    private readonly describer: Describer,
    private readonly memory: EpisodeMemory,
    private readonly how: Reasoning,
  ) {
    const { knowHow } = policy;
    const declared = memory.declaredVerbs;
    this.verbs = new Set(
      declared.size > 0 && !knowHow.isEmpty ? declared : [...policy.verbs, ...knowHow.verbs, ...declared],
    );
    const sheet = new Sheet((predicate, arity) => policy.uses(predicate, arity));
    this.facts = new FactWriter(
      sheet,
      describer,
      memory,
      new Set([...policy.verbs, ...declared]),
      knowHow.verbs,
    );
    this.options = new Options(memory, new Planner(memory, knowHow));
    const mayBeHabit = (verb: string): boolean =>
      verb !== "open" && !(["move", "release", "inform"] as const).some((trait) => knowHow.does(verb, trait));
    const steps = how.training ? knowHow.verbsThat("help").filter(mayBeHabit) : [];
    this.whims = new Map(steps.map((verb) => [verb, how.random.next()]));
  }

  async decide(exploreOnly: boolean): Promise<Decision> {
    const { policy, memory, how } = this;
    for (const verb of memory.verbs) this.verbs.add(verb);
    await this.describer.likeness?.prepare([
      ...this.facts.things.map(({ name }) => memory.kindOf(name)),
      ...soughtIn(memory).map(nounOf),
    ]);
    const facts = policy.isEmpty && !how.explain ? [] : this.facts.write();
    const consult = (guessing: boolean) => policy.consult(facts, (verb) => this.verbs.has(verb), guessing);
    let verdict = await consult(false);
    this.options.review(this.chosen);
    if (this.chosen?.means === "act" && memory.last && isDeed(memory.last) && !isPaid(memory.last))
      this.treated.add(memory.last.action.args[0] ?? "");
    if (verdict.warnings.length > 0) memory.map.bar(this.warned(verdict, TUNING.sure));
    const followsRules = !exploreOnly && !(how.training && this.hasNewOrder(verdict));
    let [listed, choice] = this.choose(verdict, followsRules);
    const { chosen: first } = choice;
    const isSettled =
      first !== null && first.means !== "search" && isSure(first.wish) && first.distance === 0;
    if (policy.hasGuesses && followsRules && !isSettled) {
      verdict = await consult(true);
      [listed, choice] = this.choose(verdict, followsRules);
    } else if (policy.hasGuesses && how.explain) verdict = await consult(true);
    const { chosen } = choice;
    this.chosen = chosen;
    const avoid = chosen ? new Set<string>() : this.warned(verdict, 0);
    for (const action of chosen ? [] : memory.percept.actions)
      if (this.omitted.has(action.verb)) avoid.add(action.command);
    const onward =
      chosen || how.training || !followsRules || policy.isEmpty ? undefined : this.lookFurther(verdict);
    const searching = onward !== undefined && !avoid.has(onward);
    const command = chosen?.command ?? (searching ? onward : await how.explore(avoid));
    const pursuing = chosen?.means === "act" ? "rule" : chosen?.means === "search" ? "search" : "prepare";
    const decision: Decision = {
      command,
      kind: chosen ? pursuing : searching ? "search" : "explore",
      rule: chosen?.wish.rule?.text ?? null,
      confidence: chosen?.wish.confidence ?? null,
    };
    if (!how.explain) return decision;
    const { actions } = memory.percept;
    const senses = new Map(
      this.facts.things.map((thing) => [thing.name, this.describer.profile(thing, memory).sense]),
    );
    const quotes = quotesFor(facts, memory, this.facts.sentences());
    const { obstacles } = this.options;
    const grounds: Grounds = {
      policy,
      facts,
      verdict,
      senses,
      likeness: (one, other) => this.describer.likeness?.between(memory.kindOf(one), memory.kindOf(other)),
      quotes,
      actions,
      listed,
      obstacles,
      choice,
      command,
    };
    this.insight = insightInto(memory, facts, verdict, listed, chosen, this.insight);
    return {
      ...decision,
      insight: this.insight,
      explanation: explainChoice(grounds, searching),
      whyNot: (other) => explainRejection(grounds, other),
    };
  }

  private choose(verdict: Verdict, followsRules: boolean): [Option[], Choice] {
    const { memory, policy, how } = this;
    const search = new Search(memory, verdict);
    // Training does not look for more to read, which would leave the explorer no turns.
    const isIdle = ({ wish, means }: Option): boolean =>
      how.training && means === "search" && memory.hasRead && policy.knowHow.does(wish.verb, "inform");
    const all = followsRules ? this.options.list(verdict, search).filter((option) => !isIdle(option)) : [];
    // In training, a doubtful step that may lose is left to the explorer, which first does what is safe.
    // A last step after a deed that a rule asked for is no such step: only it can show whether that deed was right.
    const dared = all.filter(
      ({ wish }) =>
        !how.training ||
        wish.confidence > 1 - 2 * TUNING.tolerance ||
        (isSure(wish) &&
          this.treated.has(wish.args[0] ?? "") &&
          policy.knowHow.does(wish.verb, "conclude")) ||
        !policy.knowHow.does(wish.verb, "lose"),
    );
    const kept = dared.filter(
      ({ wish }) => (this.whims.get(wish.verb) ?? 1) >= Math.max(TUNING.omission, 2 * (1 - wish.confidence)),
    );
    // Once nothing else has been wanted for a while, the step is taken after all.
    if (kept.length === 0 && dared.length > 0 && ++this.waited > PATIENCE) this.whims.clear();
    const listed = this.whims.size > 0 ? kept : dared;
    this.omitted = new Set(dared.flatMap((option) => (listed.includes(option) ? [] : [option.wish.verb])));
    return [listed, new Choice(listed, memory, policy.knowHow, search)];
  }

  private warned(verdict: Verdict, confidence: number): Set<string> {
    const { actions } = this.memory.percept;
    return new Set(
      actions.flatMap((action) => (warningAgainst(action, confidence, verdict) ? [action.command] : [])),
    );
  }

  /** Where to look when no rule applies. What a text speaks of may be shut away, or at a place with a name. */
  private lookFurther(verdict: Verdict): string | undefined {
    const { memory, policy } = this;
    const search = new Search(memory, verdict);
    const sought = verdict.whereabouts.length > 0 ? soughtIn(memory) : [];
    const { hasRead } = memory;
    if (sought.length > 0 || (hasRead && policy.knowHow.verbsThat("move").length === 0))
      return search.forThings(sought, true)?.command;
    const shut = policy.knowHow.does("open", "help") ? search.forThings([], true) : undefined;
    return (search.unseenRoom ?? shut)?.command;
  }

  /** Whether a text asks for something that can be done now, and that no rule is about yet. */
  private hasNewOrder({ wishes }: Verdict): boolean {
    const { policy, memory } = this;
    return memory.percept.actions.some((action) => {
      const thing = memory.percept.things.get(action.args[0] ?? "");
      const isOrdered =
        thing?.named && thing.told.includes(action.verb) && !thing.shown.includes(action.verb);
      const isKnown = policy.wishedVerbs.has(action.verb) || wishes.some(({ verb }) => verb === action.verb);
      return isOrdered && !isKnown && !memory.tries.isSpent(action);
    });
  }
}
