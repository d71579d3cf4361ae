import { atom, constant, InputError, type Random, type Solver, textOf } from "@explorer/core";
import { bestOf, type Criteria } from "../act/criteria.js";
import { atomsIn } from "../act/demand.js";
import { type Advice, type Obstacle, Player } from "../act/player.js";
import { actionOf, type Firing, Program, type Solution } from "../act/program.js";
import { migrated } from "../migrate/migration.js";
import type { Reluctance } from "../reason.js";
import { Action } from "../state/actions.js";
import { asTerm, type Fact, type FactTable } from "../state/facts.js";
import type { Moment } from "../state/state.js";
import { AVOID, COMMAND } from "../vocabulary.js";
import { Describer, type DescriberParts, termOf } from "./describer.js";
import { Grammar } from "./grammar.js";
import { KnowHow, SETTINGS } from "./know-how.js";
import { type Knowledge, knowledgeOf } from "./knowledge.js";
import { type Memory, wayOf } from "./memory.js";
import {
  aliasesOf,
  EXPLORE,
  type Move,
  OBEY,
  type Option,
  optionOf,
  optionsOf,
  pursue,
  REVISIT,
} from "./options.js";
import {
  EVERYTHING,
  filterFor,
  isLabel,
  PREDICATES,
  type Predicate,
  type Shape,
  STALE,
  UNREAD,
} from "./predicates.js";
import { GO, keyOf, OPEN } from "./scene.js";
import { Travel } from "./travel.js";

/** How often a deed is done in one episode before no rule can ask for it again, and how often if its verb repeats. */
const MOST = { once: 3, repeated: 16 };

const own = (verb: string, ...args: string[]): Option => ({ verb, args, room: null });
/** What the agent does by itself when no rule applies, in this order. */
const HABITS = [own(EXPLORE), own(REVISIT), own(EXPLORE, OPEN)];

export function momentOf(
  facts: readonly Fact[],
  options: readonly Option[],
  table: FactTable,
  key = 0,
): Moment {
  const choices = options.map(
    (option) =>
      new Action(
        keyOf(option),
        option.verb,
        option.args.map((arg, place) =>
          table.constantOf(option.verb === OBEY && place === 0 ? termOf(arg) : constant(arg)),
        ),
      ),
  );
  return {
    key,
    facts,
    actions: choices,
    choices,
    choiceFor: (command) => choices.find((one) => one.command === command),
  };
}

/** A policy for text games, ready to play. */
export class TextPolicy {
  readonly knowHow: KnowHow;
  readonly grammar: Grammar;
  readonly describer: Describer;
  /** The heads of its rules, each as a verb and its number of arguments. */
  readonly heads: ReadonlySet<string>;
  /** The verbs that its rules are about. Undefined if they may be about any. */
  readonly verbs: ReadonlySet<string> | undefined;

  private constructor(
    readonly program: Program,
    readonly parts: DescriberParts,
    isWhole: boolean,
  ) {
    const rules = program.rules.map(({ rule }) => rule);
    this.knowHow = new KnowHow(
      program.rules.flatMap(({ rule: { head }, confidence }) =>
        SETTINGS.includes(head.predicate) ? [{ head, confidence }] : [],
      ),
      (noun) => this.describer.names.senseOf(noun, true)?.hypernyms.map(({ concept }) => concept) ?? [],
    );
    this.grammar = new Grammar(rules.map(({ head }) => head));
    const shapes = rules.flatMap(atomsIn).flatMap(({ predicate, args }): Shape[] => {
      if (!Object.hasOwn(PREDICATES, predicate)) return [];
      const labels = args.filter((_, place) => isLabel(PREDICATES[predicate as Predicate][0][place]));
      return [
        [
          predicate as Predicate,
          ...labels.map((term) => (term.kind === "variable" ? undefined : textOf(term))),
        ],
      ];
    });
    // Nothing tells which facts a statement in full ASP tests, or which verbs a rule with a variable for one is about.
    const isOpen =
      isWhole ||
      program.isOpaque ||
      rules.some(({ head }) => [AVOID, COMMAND].includes(actionOf(head).predicate));
    this.heads = new Set(
      rules.map(({ head }) => actionOf(head)).map((one) => `${one.predicate}/${one.args.length}`),
    );
    const anchors = shapes.flatMap(([predicate, anchor]) => (predicate === "like" && anchor) || []);
    if (!parts.likeness && shapes.some(([predicate]) => predicate === "like" || predicate === "goes_with"))
      throw new InputError(
        `${program.file} tests how alike names are, and no embedding model is given.`,
        "Add --embeddings.",
      );
    this.describer = new Describer(
      { ...parts, anchors },
      this.knowHow,
      isOpen ? EVERYTHING : filterFor(shapes),
    );
    this.verbs = isOpen ? undefined : new Set(rules.map(({ head }) => actionOf(head).predicate));
  }

  /** With `whole`, every fact is written, and not only those that its rules test. */
  static async load(
    text: string,
    file: string,
    parts: DescriberParts & { solver: Solver },
    whole = false,
  ): Promise<TextPolicy> {
    const program = await Program.load(migrated(text, file), file, {
      solver: parts.solver,
      table: parts.table,
      whole,
      settings: SETTINGS,
    });
    return new TextPolicy(program, parts, whole);
  }
}

/** One decision, with all that it was made from. */
export interface Heading {
  readonly travel: Travel;
  readonly state: Moment;
  readonly solution: Solution;
  readonly advice: Advice;
  readonly knowledge: Knowledge;
  /** What an action of the state stands for. */
  optionFor(firing: Pick<Firing, "action">): Option;
  /** The firings that were set aside, besides those of the advice. */
  readonly dropped: ReadonlyMap<Firing, Obstacle>;
  /** Absent when neither a rule nor the map has anything to offer. */
  readonly option?: Option;
  readonly move?: Move;
}

/** The commands that the rules warn against. */
export function avoidedIn({ travel, advice, optionFor }: Heading): Set<string> {
  const moves = Array.from(advice.avoided.keys(), (action) =>
    pursue(optionFor({ action }), new Travel(travel.memory, travel.knowHow)),
  );
  return new Set(moves.flatMap((move) => (move?.isLast ? move.command : [])));
}

/** What counts against a command where there is no heading. */
export function reluctanceIn(heading: Heading): Criteria<Reluctance, string> {
  const [{ memory, knowHow }, avoided] = [heading.travel, avoidedIn(heading)];
  const acts = new Map(memory.scene.acts.map((act) => [act.command, act]));
  const isRisky = (command: string): boolean =>
    avoided.has(command) || knowHow.does(acts.get(command)?.verb ?? "", "lose");
  const isIdle = (command: string): boolean =>
    !isRisky(command) && !knowHow.does(acts.get(command)?.verb ?? "", "help");
  const uses = [
    "uses",
    (command: string) => memory.events.filter((event) => event.command === command).length,
  ] as const;
  const risky = ["risky", (command: string) => Number(isRisky(command))] as const;
  // A risk is better than going round in circles only while there are no points to lose.
  return [
    ...(memory.sight.score > 0 ? [risky, uses] : [uses, risky]),
    ["idle", (command) => Number(isIdle(command))],
  ];
}

/** Plays one episode of a text game by a policy. */
export class Pilot {
  private readonly player = new Player(1);
  private readonly shunned = new Set<string>();
  private shunnedAt = 0;

  constructor(readonly policy: TextPolicy) {}

  /**
   * An `explorer` that is `eager` chooses wherever no rule asks for something new. For one that is `alone`, the rules
   * only say what to avoid.
   */
  async heading(memory: Memory, explorer?: "eager" | "alone"): Promise<Heading> {
    const { program, describer, verbs, parts } = this.policy;
    const knowHow = this.policy.knowHow.after(memory);
    let travel = new Travel(memory, knowHow);
    const all = optionsOf(travel, (verb) => (verbs?.has(verb) ?? true) || knowHow.does(verb, "help"));
    const meant = aliasesOf(all, this.policy.heads, knowHow);
    const options = [...all, ...meant.keys(), ...HABITS].filter(({ verb }) => verbs?.has(verb) ?? true);
    const knowledge = knowledgeOf(travel, all);
    await describer.names.prepare(knowledge);
    const facts = describer.factsOf(knowledge);
    const state = momentOf(
      facts,
      options,
      parts.table,
      memory.scene.key + 1000 * travel.lastChange + memory.rooms.size,
    );
    facts.push(...this.readings(travel, options, state));
    const solution = await program.solve(state);
    const optionFor = ({ action }: Pick<Firing, "action">): Option => {
      const option = options[state.choices.indexOf(action)] as Option;
      return meant.get(option) ?? option;
    };
    const shunned = solution.firings
      .filter(({ rule, action }) => rule.avoids && action.verb === GO)
      .map(optionFor);
    // An exit that was barred stays so from elsewhere, until the next deed or the next look at it.
    for (const way of this.shunned)
      if (way.startsWith(wayOf(memory.room, "")) || this.shunnedAt !== travel.lastChange)
        this.shunned.delete(way);
    for (const { args } of shunned) this.shunned.add(wayOf(memory.room, args[0] as string));
    this.shunnedAt = travel.lastChange;
    if (this.shunned.size > 0) travel = new Travel(memory, knowHow, undefined, new Set(this.shunned));
    const hasJustPaid = memory.events.slice(-2).some(({ reward }) => reward > 0);
    const [counts, dropped] = [this.countsIn(travel), new Map<Firing, Obstacle>()];
    const firings = solution.firings.flatMap((firing): Firing[] => {
      if (firing.rule.avoids) return [firing];
      // A reward may have opened something up, which an explorer should see before it is led away.
      if (explorer === "alone" || (explorer && firing.action.verb === EXPLORE && hasJustPaid)) return [];
      const option = optionFor(firing);
      const [count, repeats] = [counts.get(keyOf(option)) ?? 0, knowHow.does(option.verb, "repeat")];
      if (count >= (repeats ? MOST.repeated : MOST.once)) dropped.set(firing, { kind: "done", times: count });
      else if (!pursue(option, travel)) dropped.set(firing, { kind: "unreachable" });
      if (dropped.has(firing)) return [];
      const distance = travel.routes.get(option.room ?? "")?.distance ?? 0;
      const journey =
        distance > 0
          ? { target: parts.table.constantOf(constant(option.room as string)), distance }
          : undefined;
      const [vain, { confidence }] = [repeats ? 0 : count, firing.rule];
      const delay = confidence - confidence / (1 + knowHow.haste * distance);
      return [{ ...firing, journey, repeats: vain, handicap: delay + vain }];
    });
    const advice = this.player.advise(state, firings, (action) => optionFor({ action }));
    // What was done before in vain waits until there is nothing left to see.
    const wanted = advice.chosen && optionFor(advice.chosen);
    const isVain = !wanted || (counts.has(keyOf(wanted)) && !knowHow.does(wanted.verb, "repeat"));
    const habit = isVain && !explorer ? HABITS.find((one) => pursue(one, travel)) : undefined;
    const yields = habit !== undefined || (isVain && explorer !== undefined);
    const option = yields ? habit : wanted;
    for (const firing of yields ? advice.open : [])
      dropped.set(firing, { kind: "waits", best: advice.chosen as Firing });
    const followed = yields ? { ...advice, chosen: undefined } : advice;
    if (followed.chosen) this.player.record(state, followed.chosen.action.command, followed.chosen);
    return {
      travel,
      state,
      solution,
      advice: followed,
      knowledge,
      optionFor,
      dropped,
      option,
      move: option && pursue(option, travel),
    };
  }

  /** Where there is no heading: a command that has been tried least, of those worth their risk. */
  wander(heading: Heading, random: Random): string {
    const { admissibleCommands } = heading.travel.memory.sight.observation;
    return random.pick(bestOf(reluctanceIn(heading), admissibleCommands.toSorted()));
  }

  /** How often each deed has been done. One without effect counts until another has had some, and taking a thing counts only then. One that only pays may go on. */
  private countsIn(travel: Travel): Map<string, number> {
    const { events, knowHow } = travel;
    const counts = new Map<string, number>();
    const since = events.findLastIndex((event) => event.changed && travel.isDeed(event));
    for (const [place, event] of events.entries()) {
      if (event.isExit || this.policy.knowHow.does(event.verb, "inform")) continue;
      const key = keyOf(optionOf(event, null, knowHow));
      if (knowHow.does(event.verb, "inform")) counts.set(key, MOST.once);
      else if (event.reward > 0 && !event.changed) counts.delete(key);
      else if (event.changed ? !knowHow.does(event.verb, "take") : place > since)
        counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return counts;
  }

  private readings(travel: Travel, options: readonly Option[], { choices }: Moment): Fact[] {
    const { memory, knowHow, lastChange } = travel;
    return options.flatMap((option, place) => {
      if (!knowHow.does(option.verb, "inform")) return [];
      const last = lastReading(memory, option);
      const predicates = [
        ...(last < 0 ? [UNREAD] : []),
        ...(last < lastChange && option.room === memory.room ? [STALE] : []),
      ];
      return predicates.map((one) =>
        this.policy.parts.table.factOf(atom(one, asTerm((choices[place] as Action).atom))),
      );
    });
  }
}

/** The place among the events at which something was last read, or -1. A fixture of another room is another thing. */
export function lastReading({ events, scene }: Memory, { verb, args, room }: Option): number {
  const isCarried = args.length === 0 || scene.held.has(args[0] as string);
  return events.findLastIndex(
    (event) =>
      event.verb === verb &&
      event.args[0] === args[0] &&
      event.args[1] === args[1] &&
      (isCarried || event.room === room || event.before.held.has(args[0] as string)),
  );
}
