import { atom, type Random, type Solver, textOf } from "@explorer/core";
import { bestOf, type Criteria } from "../act/criteria.js";
import { atomsIn } from "../act/demand.js";
import { type Advice, type Obstacle, Player } from "../act/player.js";
import { actionOf, type Firing, Program, type Solution } from "../act/program.js";
import type { Reluctance } from "../reason.js";
import { Action } from "../state/actions.js";
import { asTerm, type Fact, type FactTable } from "../state/facts.js";
import type { Moment } from "../state/state.js";
import { AVOID, COMMAND } from "../vocabulary.js";
import { Describer, type DescriberParts, termOf } from "./describer.js";
import { KnowHow, SETTINGS } from "./know-how.js";
import { type Knowledge, knowledgeOf } from "./knowledge.js";
import { type Memory, wayOf } from "./memory.js";
import {
  EXPLORE,
  type Move,
  OBEY,
  type Option,
  obeying,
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
import { type Act, GO, keyOf, OPEN } from "./scene.js";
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
        option.args.map((arg) => table.constantOf(termOf(arg))),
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
  readonly describer: Describer;
  readonly obeys: boolean;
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
    );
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
    this.obeys = rules.some(({ head }) => actionOf(head).predicate === OBEY);
    this.describer = new Describer(parts, this.knowHow, isOpen ? EVERYTHING : filterFor(shapes));
    this.verbs = isOpen ? undefined : new Set(rules.map(({ head }) => actionOf(head).predicate));
  }

  /** With `whole`, every fact is written, and not only those that its rules test. */
  static async load(
    text: string,
    file: string,
    parts: DescriberParts & { solver: Solver },
    whole = false,
  ): Promise<TextPolicy> {
    const program = await Program.load(text, file, {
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

/** What counts against a command where there is no heading. */
export function reluctanceIn({ travel: { memory, knowHow }, advice }: Heading): Criteria<Reluctance, string> {
  const avoided = new Set(Array.from(advice.avoided.keys(), ({ command }) => command));
  const acts = new Map(memory.scene.acts.map((act) => [act.command, act]));
  const isRisky = (act?: Act): boolean =>
    act !== undefined && (knowHow.does(act.verb, "lose") || avoided.has(keyOf(optionOf(act, null, knowHow))));
  const isIdle = (act?: Act): boolean => !isRisky(act) && !(act && knowHow.does(act.verb, "help"));
  return [
    ["uses", (command) => memory.events.filter((event) => event.command === command).length],
    ["risky", (command) => Number(isRisky(acts.get(command)))],
    ["idle", (command) => Number(isIdle(acts.get(command)))],
  ];
}

/** Plays one episode of a text game by a policy. */
export class Pilot {
  private readonly player = new Player(1);
  private readonly shunned = new Set<string>();
  private shunnedAt = 0;

  constructor(readonly policy: TextPolicy) {}

  async heading(memory: Memory): Promise<Heading> {
    const { program, knowHow, describer, verbs, obeys, parts } = this.policy;
    let travel = new Travel(memory, knowHow);
    const all = optionsOf(
      travel,
      (verb) => obeys || (verbs?.has(verb) ?? true) || knowHow.does(verb, "help"),
    );
    const meant = new Map(
      (obeys ? all : []).flatMap((option) => obeying(option).map((alias) => [alias, option] as const)),
    );
    const options = [...all, ...meant.keys(), own(EXPLORE), own(REVISIT)].filter(
      ({ verb }) => verbs?.has(verb) ?? true,
    );
    const knowledge = knowledgeOf(travel, all);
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
    const [counts, dropped] = [this.countsIn(travel), new Map<Firing, Obstacle>()];
    const firings = solution.firings.flatMap((firing): Firing[] => {
      if (firing.rule.avoids) return [firing];
      const option = optionFor(firing);
      const [count, repeats] = [counts.get(keyOf(option)) ?? 0, knowHow.does(option.verb, "repeat")];
      if (count >= (repeats ? MOST.repeated : MOST.once)) dropped.set(firing, { kind: "done", times: count });
      else if (!pursue(option, travel)) dropped.set(firing, { kind: "unreachable" });
      if (dropped.has(firing)) return [];
      const distance = travel.routes.get(option.room ?? "")?.distance ?? 0;
      const journey =
        distance > 0
          ? { target: parts.table.constantOf(termOf(option.room as string)), distance }
          : undefined;
      const vain = repeats ? 0 : count;
      return [{ ...firing, journey, repeats: vain, handicap: knowHow.haste * distance + vain }];
    });
    const advice = this.player.advise(state, firings);
    // What was done before in vain waits until there is nothing left to see.
    const wanted = advice.chosen && optionFor(advice.chosen);
    const isVain = !wanted || (counts.has(keyOf(wanted)) && !knowHow.does(wanted.verb, "repeat"));
    const habit = isVain ? HABITS.find((one) => pursue(one, travel)) : undefined;
    const option = habit ?? wanted;
    for (const firing of habit ? advice.open : [])
      dropped.set(firing, { kind: "waits", best: advice.chosen as Firing });
    const followed = habit ? { ...advice, chosen: undefined } : advice;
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

  /** Where there is no heading: a command that has been tried least, and is not known to lose. */
  wander(heading: Heading, random: Random): string {
    const { admissibleCommands } = heading.travel.memory.sight.observation;
    return random.pick(bestOf(reluctanceIn(heading), admissibleCommands.toSorted()));
  }

  /** How often each deed has been done. One without effect counts until another has had some, and taking a thing counts only then. */
  private countsIn(travel: Travel): Map<string, number> {
    const { memory, knowHow } = travel;
    const counts = new Map<string, number>();
    const since = memory.events.findLastIndex((event) => event.changed && travel.isDeed(event));
    for (const [place, event] of memory.events.entries()) {
      if (event.isExit || knowHow.does(event.verb, "inform")) continue;
      const key = keyOf(optionOf(event, null, knowHow));
      if (event.changed ? !knowHow.does(event.verb, "take") : place > since)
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
