import type { Action, Atom } from "@explorer/core";
import { z } from "zod";
import { type Effect, isDeed } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { doesFact, KnowHow, needsFact, type Trait } from "../play/know-how.js";
import { TUNING } from "../tuning.js";
import type { Credit } from "./credit.js";

const nouns = z.array(z.string());

const usageSchema = z.object({
  counts: z.record(z.string(), z.number()),
  /** The nouns that were in hand, or in the room, whenever it was offered. Absent before the first time. */
  inHand: nouns.optional(),
  inRoom: nouns.optional(),
  /** The nouns that were in hand for no other reason, whenever it was right. */
  atSuccess: nouns.optional(),
  /** The nouns of its second arguments. */
  targets: nouns,
  /** The words between its two arguments. */
  link: z.string().optional(),
});

export const censusSchema = z.array(z.tuple([z.string(), usageSchema]));

type Usage = z.infer<typeof usageSchema>;

/** A need may be missed this often, since an inventory can be misread. A rare property shows in this share of uses. */
const SELDOM = 0.03;
/** One case may be an accident. */
const REPEATED = 2;

const common = (known: readonly string[] | undefined, now: readonly string[]): string[] =>
  known ? known.filter((noun) => now.includes(noun)) : [...new Set(now)];

/** Counts what each verb needs and does. */
export class Census {
  private readonly usages: Map<string, Usage>;
  private known: KnowHow | undefined;

  constructor(saved: z.infer<typeof censusSchema> = []) {
    this.usages = new Map(saved);
  }

  save(): z.infer<typeof censusSchema> {
    return censusSchema.parse([...this.usages]);
  }

  get verbs(): string[] {
    return [...this.usages.keys()].sort();
  }

  get knowHow(): KnowHow {
    this.known ??= new KnowHow(this.verbs.flatMap((verb) => this.factsOf(verb)));
    return this.known;
  }

  count(verb: string, what: string): number {
    return this.usages.get(verb)?.counts[what] ?? 0;
  }

  share(verb: string, what: string, of: string): number {
    return this.count(verb, what) / Math.max(1, this.count(verb, of));
  }

  linkOf(verb: string): string | undefined {
    return this.usages.get(verb)?.link;
  }

  targetsOf(verb: string): readonly string[] {
    return this.usages.get(verb)?.targets ?? [];
  }

  /** Whether its second argument is a choice. It is none where it only says where a thing lies, or names the one tool. */
  hasChoice(verb: string): boolean {
    return this.knowHow.does(verb, "choose");
  }

  /** Whether it pays at once when it is right, so that a try which does not was wrong. */
  isPrompt(verb: string): boolean {
    return (
      this.count(verb, "paid") > 0 &&
      !this.knowHow.does(verb, "help") &&
      this.share(verb, "prepared", "paid") < TUNING.usual
    );
  }

  /** A step that is often only suspected may be a mere habit, and one game won without it shows that. */
  mayBeHabit(verb: string): boolean {
    const isTreatment =
      this.count(verb, "paid") === 0 &&
      this.knowHow.needsInHand(verb, 0) &&
      !this.knowHow.does(verb, "release");
    return this.share(verb, "suspected", "right") > (isTreatment ? TUNING.tolerance : 0.5);
  }

  /** Counts what an episode has offered, and what its steps did. */
  recordPlay(memory: EpisodeMemory): void {
    const { effects, percept } = memory;
    const headOf = (name: string): string => percept.things.get(name)?.head ?? name;
    const fixtures = [...percept.things.keys()].filter((name) => memory.isFixed(name));
    const seconds = new Map<string, Set<string>>();
    const offer = ({ verb, args, command }: Action, held: readonly string[], room: string): void => {
      const usage = this.usageOf(verb);
      const [first = "", second] = args;
      this.add(verb, "offered");
      args.slice(0, 2).forEach((name, place) => {
        this.add(verb, `has${place + 1}`);
        this.add(verb, `held${place + 1}`, held.includes(name));
      });
      if (usage.inHand?.length !== 0)
        usage.inHand = common(usage.inHand, held.filter((name) => name !== first).map(headOf));
      if (usage.inRoom?.length !== 0 && memory.map.rooms.size > 1)
        usage.inRoom = common(
          usage.inRoom,
          fixtures.filter((name) => memory.roomOf(name) === room).map(headOf),
        );
      if (second === undefined) return;
      const key = `${verb}\n${first}`;
      seconds.set(key, (seconds.get(key) ?? new Set<string>()).add(memory.kindOf(second)));
      if (!usage.targets.includes(headOf(second))) usage.targets.push(headOf(second));
      const link = command.slice(verb.length + first.length + 1, -second.length).trim();
      if (/^[a-z]+( [a-z]+)?$/.test(link)) usage.link ??= link;
    };
    const heldNow = memory.held.map(({ name }) => name);
    for (const action of memory.opening)
      offer(action, effects[0]?.held ?? heldNow, effects[0]?.room ?? percept.room);
    effects.forEach((effect, index) => {
      const next = effects[index + 1];
      for (const action of effect.enabled) {
        offer(action, next?.held ?? heldNow, next?.room ?? percept.room);
        this.add(action.verb, "enabled by a move", effect.moved);
        for (const tool of effect.acquired)
          this.add(
            action.verb,
            `enabled by ${headOf(tool)}`,
            action.args[0] !== tool && this.usageOf(action.verb).inHand?.includes(headOf(tool)) === true,
          );
      }
      if (effect.isOffered) offer(effect.action, effect.held, effect.room);
      this.add(
        effect.action.verb,
        `informs of ${headOf(effect.action.args[0] ?? "")}`,
        effect.informed && !effect.altered,
      );
      if (effect.isOffered) this.recordStep(effects, index);
    });
    for (const [key, kinds] of seconds) {
      const [verb = ""] = key.split("\n");
      this.add(verb, "subjects");
      this.add(verb, "choices", kinds.size > 1);
    }
    this.known = undefined;
  }

  private recordStep(effects: readonly Effect[], index: number): void {
    const effect = effects[index] as Effect;
    const { verb, args, command } = effect.action;
    const [first = ""] = args;
    this.add(verb, "tried");
    this.add(verb, "lose", effect.lost);
    this.add(verb, "said", effect.text !== null && !effect.altered);
    if (effect.filledHands !== null) this.add(verb, `full at ${effect.filledHands}`);
    if (effect.altered && !effect.lost) {
      this.add(verb, "worked");
      this.add(verb, "take", effect.acquired.includes(first));
      this.add(verb, "move", effect.moved && args.length === 1);
      this.add(verb, "release", effect.released || effect.consumed.includes(first));
    }
    const { counts } = this.usageOf(verb);
    if (effect.acquired.includes(first)) counts.hands = Math.max(counts.hands ?? 0, effect.held.length + 1);
    const earlier = effects.findLastIndex((one, at) => at < index && one.action.command === command);
    if (
      !effects[earlier]?.text ||
      !(effects[earlier]?.informed || effect.informed) ||
      effect.altered ||
      effect.reward > 0
    )
      return;
    const between = effects.slice(earlier + 1, index);
    const cause = between.some(isDeed)
      ? "go_stale"
      : between.some(({ moved }) => moved)
        ? "vary_by_room"
        : null;
    if (cause === null) return;
    this.add(verb, `might ${cause}`);
    this.add(verb, cause, effect.text?.since === index + 1);
  }

  /** Counts how the right steps of an episode came to be right. */
  recordCredit({ effects, percept }: EpisodeMemory, credits: ReadonlyMap<number, Credit>): void {
    const headOf = (name: string): string => percept.things.get(name)?.head ?? name;
    const right = [...credits.keys()].map((index) => effects[index] as Effect);
    for (const verb of new Set(right.map(({ action }) => action.verb))) this.add(verb, "games");
    effects.forEach((effect, index) => {
      if (!effect.isOffered) return;
      const { verb, args } = effect.action;
      const usage = this.usageOf(verb);
      const credit = credits.get(index);
      if (!credit) {
        for (const tool of usage.atSuccess ?? [])
          this.add(verb, `lacked ${tool}`, !effect.held.some((name) => headOf(name) === tool));
        return;
      }
      this.add(verb, "right");
      this.add(verb, credit.kind);
      this.add(verb, "conclude", effect.won);
      const isDeedBefore = ([at, { kind }]: [number, Credit]): boolean =>
        kind === "suspected" && at < index && isDeed(effects[at] as Effect);
      this.add(verb, "prepared", credit.kind === "paid" && [...credits].some(isDeedBefore));
      const isIdle = (name: string): boolean =>
        !args.includes(name) &&
        effects[0]?.held.includes(name) === false &&
        !right.some((one) => one.action.args.includes(name));
      if (credit.kind === "paid")
        usage.atSuccess = common(usage.atSuccess, effect.held.filter(isIdle).map(headOf));
    });
    this.known = undefined;
  }

  /** What is known of a verb, as facts of a policy. */
  factsOf(verb: string): Atom[] {
    const { inHand = [], inRoom = [], atSuccess = [], targets } = this.usageOf(verb);
    const held = [1, 2].filter((place) => this.share(verb, `held${place}`, `has${place}`) >= 1 - SELDOM);
    const tools = [
      ...inHand.filter((noun) => this.count(verb, `enabled by ${noun}`) > 0),
      ...atSuccess.filter(
        (noun) => this.count(verb, `lacked ${noun}`) >= REPEATED && this.count(verb, "paid") > REPEATED,
      ),
    ];
    const isAnywhere = held.includes(1)
      ? this.share(verb, "choices", "subjects") < SELDOM
      : this.count(verb, "has1") === 0;
    const isAtTarget =
      held.includes(1) && !held.includes(2) && targets.length > 0 && targets.length <= REPEATED;
    const places = isAtTarget ? targets : inRoom.toSorted().slice(0, 1);
    const near = isAnywhere && this.count(verb, "enabled by a move") > 0 ? places : [];
    const hands = this.count(verb, "hands");
    const traits: [Trait, boolean][] = [
      [
        "choose",
        this.share(verb, "choices", "subjects") >= SELDOM && this.share(verb, "take", "worked") <= 0.5,
      ],
      ...(["take", "move", "release"] as const).map((trait): [Trait, boolean] => [
        trait,
        this.share(verb, trait, "worked") > 0.5,
      ]),
      ...(["go_stale", "vary_by_room"] as const).map((trait): [Trait, boolean] => [
        trait,
        this.share(verb, trait, `might ${trait}`) >= TUNING.usual,
      ]),
      ["help", this.count(verb, "right") > 0 && 1 - this.share(verb, "paid", "right") > TUNING.tolerance],
      ["conclude", this.share(verb, "conclude", "right") > 0.5],
      [
        "lose",
        this.count(verb, "lose") >= Math.min(REPEATED, this.count(verb, "tried") / 4) &&
          this.count(verb, "lose") > 0,
      ],
    ];
    return [
      ...held.map((place) => needsFact(verb, "held", place)),
      ...[...new Set(tools)].map((noun) => needsFact(verb, "holding", noun)),
      ...near.map((noun) => needsFact(verb, "near", noun)),
      ...(this.count(verb, `full at ${hands}`) >= REPEATED ? [needsFact(verb, "fewer_held", hands)] : []),
      ...traits.flatMap(([trait, shown]) => (shown ? [doesFact(verb, trait)] : [])),
    ];
  }

  private usageOf(verb: string): Usage {
    const usage = this.usages.get(verb) ?? { counts: {}, targets: [] };
    this.usages.set(verb, usage);
    return usage;
  }

  private add(verb: string, what: string, happened = true): void {
    if (!happened) return;
    const { counts } = this.usageOf(verb);
    counts[what] = (counts[what] ?? 0) + 1;
  }
}
