import { type Atom, atom, constant, integer, type Term, textOf } from "@explorer/core";
import { asTerm } from "../state/facts.js";
import { termOf } from "../text/describer.js";
import { ANYTHING, type Counted, DOES, type Effect, FOUND_AT, KnowHow, NEEDS } from "../text/know-how.js";
import { cuesIn, spelling } from "../text/meanings.js";
import type { Chart, Event, Memory } from "../text/memory.js";
import { nounOf, wordsIn } from "../text/names.js";
import { type Deed, GO, INVENTORY, keyOf, LOOK, OPEN, type Scene } from "../text/scene.js";
import { isTelling, noteReading } from "./answers.js";
import { goalOf } from "./meanings.js";
import { Tallies } from "./tallies.js";
import type { Goal, Plan, TextProgress, VerbRecord } from "./text-progress.js";
import { TUNING } from "./tuning.js";

const { fewest, never, always } = TUNING.verbs;

export const unseen = (): VerbRecord => ({
  ...{ tries: 0, changed: 0, shown: 0, hurt: 0, paid: 0, moved: 0, took: 0, answers: [] },
  ...{ offers: 0, pairs: 0, held: [0, 0], load: 0, games: 0, nouns: [], tools: null, plans: 0, repeats: 0 },
});

/** A verb with the noun of its second thing and one word of its first. */
export function pairingsOf({ verb, args: [first = "", second] }: Deed): string[] {
  return second === undefined
    ? [`${verb} ${nounOf(first)}`]
    : wordsIn(first).map((word) => `${verb} ${word} ${nounOf(second)}`);
}

type Saved = Pick<TextProgress, "verbs" | "plans" | "tallies" | "goals">;

/** Counts what verbs do and where things are, over all games, and sums that up as know-how. */
export class Experience extends Tallies {
  readonly verbs: Map<string, VerbRecord>;
  readonly plans: Map<number, Plan>;
  readonly goals: Goal[];
  knowHow: KnowHow;
  /** The same, but every verb is taken to help. Search must try what no win has needed yet. */
  hopes: KnowHow;

  constructor({ verbs, plans, tallies, goals = [] }: Partial<Saved> = {}) {
    super(new Map(tallies));
    [this.verbs, this.plans, this.goals] = [new Map(verbs), new Map(plans), [...goals]];
    [this.knowHow, this.hopes] = [new KnowHow(this.summary(false)), new KnowHow(this.summary(true))];
  }

  get saved(): Saved {
    return {
      verbs: [...this.verbs],
      plans: [...this.plans],
      tallies: [...this.tallies],
      goals: [...this.goals],
    };
  }

  of(verb: string): VerbRecord {
    const record = this.verbs.get(verb) ?? unseen();
    this.verbs.set(verb, record);
    return record;
  }

  /** `counted` has what the game has already been counted for, and `offers` what each of its rooms first had to take. */
  noteScene({ acts, held, room }: Scene, counted: Set<string>, offers: Map<string, string[]>): void {
    const isNew = (key: string): boolean => counted.size < counted.add(key).size;
    // The hands are full if they have stopped a room from offering what it did.
    const loose = acts.flatMap(({ verb, args }) => (this.of(verb).took > 0 ? args.slice(0, 1) : []));
    if (loose.length === 0 && (offers.get(room) ?? []).filter((thing) => !held.has(thing)).length > 1)
      this.count("full", String(held.size));
    if (!offers.has(room)) offers.set(room, loose);
    const carried = Array.from(held, nounOf);
    for (const { verb, args, command } of acts) {
      const record = this.of(verb);
      if (record.tools?.length !== 0)
        record.tools = record.tools?.filter((one) => carried.includes(one)) ?? carried;
      record.offers++;
      record.load = Math.max(record.load, held.size);
      record.pairs += Number(args.length > 1);
      for (const place of [0, 1] as const) record.held[place] += Number(held.has(args[place] ?? ""));
      record.games += Number(isNew(verb));
      if (args.length === 2)
        record.said ??= command.replace(args[0] as string, "X").replace(args[1] as string, "Y");
      const noun = args[1] && nounOf(args[1]);
      if (!noun || record.nouns.length > TUNING.verbs.nouns) continue;
      if (!record.nouns.includes(noun)) record.nouns.push(noun);
    }
  }

  noteStep(memory: Memory): void {
    const { events, sight } = memory;
    if (events.at(-1)?.isRefused) return;
    const { verb, args, before, changed, moved, reward, isComposed } = events.at(-1) as Event;
    const [record, { scene, won }] = [this.of(verb), sight];
    const hasGrown = scene.inventory === before.inventory && before.acts.length < scene.acts.length && !moved;
    const wording =
      record.answers.length < 2 &&
      !changed &&
      args.reduce((rest, arg) => rest.replaceAll(arg, ""), (events.at(-1) as Event).answer);
    if (wording && !record.answers.includes(wording)) record.answers.push(wording);
    if (this.knowHow.does(verb, "inform")) noteReading(this, memory, (one) => this.of(one).plans > 0);
    if (isComposed && !changed) this.count(isTelling(memory) ? "answered" : "brushed off", verb);
    record.tries++;
    record.hurt += Number(memory.isHurt);
    record.paid += Number(reward > 0 || won);
    record.moved += Number(moved);
    record.changed += Number(changed);
    record.shown += Number(
      hasGrown && before.acts.every(({ command }) => scene.acts.some((act) => act.command === command)),
    );
    record.took += Number(!before.held.has(args[0] ?? "") && scene.held.has(args[0] ?? ""));
  }

  notePlan(game: number, plan: Plan, { rooms }: Chart, objective: string, opened: boolean): void {
    const isKnown = this.plans.has(game);
    this.plans.set(game, plan);
    if (isKnown) return;
    const things = [...rooms].flatMap(([room, { scene }]) => [
      room,
      ...scene.things,
      ...scene.exits.flatMap(({ named }) => named ?? []),
    ]);
    if (plan.won) this.goals.push(...goalOf(game, objective, plan.steps, things));
    if (opened) this.count("opened");
    for (const step of plan.steps) for (const pairing of pairingsOf(step)) this.count("planned", pairing);
    const keys = plan.steps.map(keyOf);
    for (const verb of new Set(plan.steps.map((step) => step.verb))) {
      this.of(verb).plans++;
      this.of(verb).repeats += Number(
        plan.steps.some((step, place) => step.verb === verb && keys.indexOf(keys[place] as string) < place),
      );
    }
  }

  /** Counts, for each kind of thing in a game, which of the places that were seen into had one. */
  notePlaces({ rooms }: Chart, objective: string): void {
    const places = new Map<string, Set<string>>();
    for (const [room, { scene }] of rooms) {
      const isClosed = (name: string): boolean =>
        scene.acts.some(({ verb, args }) => verb === OPEN && args[0] === name);
      const found = scene.acts.filter(({ verb }) => this.knowHow.does(verb, "take"));
      if (!isClosed(room)) places.set(room, new Set(found.map(({ args }) => nounOf(args[0] as string))));
    }
    const nouns = new Set([...places.values()].flatMap((some) => [...some]));
    const words = [...wordsIn(objective), ...cuesIn(objective)];
    for (const noun of nouns) if (words.some((word) => spelling(word, noun) > 0)) this.count("sought", noun);
    for (const [room, found] of places) {
      if (
        ![...rooms.values()].some(({ scene }) =>
          scene.exits.some(({ direction }) => direction.toLowerCase() === room),
        )
      )
        continue;
      for (const noun of [...nouns, ANYTHING]) {
        this.count("visits", noun, nounOf(room));
        if (found.has(noun) || (noun === ANYTHING && found.size > 0)) this.count("found", noun, nounOf(room));
      }
    }
  }

  get wins(): number {
    return [...this.plans.values()].filter(({ won }) => won).length;
  }

  update(): void {
    [this.knowHow, this.hopes] = [new KnowHow(this.summary(false)), new KnowHow(this.summary(true))];
  }

  private summary(isHopeful: boolean): Counted[] {
    const heads = [...this.verbs]
      .filter(([verb]) => verb !== LOOK && verb !== INVENTORY && verb !== GO)
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(
        ([verb, record]) =>
          [
            verb,
            isHopeful && !this.informs(verb, record)
              ? { ...record, plans: Math.max(record.plans, 0.01), games: TUNING.verbs.games }
              : record,
          ] as const,
      )
      .flatMap(([verb, record]) => [
        ...this.effectsOf(verb, record).map((effect) => atom(DOES, termOf(verb), constant(effect))),
        ...(record.plans > 0 || this.informs(verb, record) ? this.needsOf(record) : []).map((need) =>
          atom(NEEDS, termOf(verb), asTerm(need)),
        ),
      ]);
    return [...heads.map((head) => ({ head, confidence: 1 })), ...this.whereabouts()];
  }

  private informs(
    verb: string,
    { tries, hurt, paid, changed, shown, plans, pairs, answers }: VerbRecord,
  ): boolean {
    const isIdle = plans <= never * this.plans.size || (shown > 0 && pairs === 0);
    return (
      verb !== OPEN &&
      answers.length + shown > 1 &&
      // A parser also has many ways to say that a command is of no use.
      this.tally("answered", verb) >= TUNING.verbs.telling * this.tally("brushed off", verb) &&
      tries >= fewest &&
      hurt + paid === 0 &&
      changed - shown <= never * tries &&
      2 * changed <= tries &&
      isIdle
    );
  }

  private effectsOf(verb: string, record: VerbRecord): Effect[] {
    const { tries, hurt, paid, moved, took, changed, offers, held, pairs, plans, repeats } = record;
    const informs = this.informs(verb, record);
    const moves = tries >= fewest && hurt + paid === 0 && moved >= always * tries;
    // A verb that changes a thing in hand may give it a new name, which looks like picking one up.
    const takes = took > 0 && 2 * took > changed - hurt && 2 * held[0] <= offers;
    const effects: [Effect, boolean][] = [
      ["inform", informs],
      ["take", takes],
      ["move", moves],
      ["help", plans > 0 && !informs && !moves],
      ["choose", plans > 0 && pairs >= always * offers && !takes],
      ["repeat", repeats > never * plans && !takes],
      ["lose", hurt > 0],
      ["reveal", verb === OPEN && this.tally("opened") > never * this.plans.size],
    ];
    return effects.flatMap(([effect, holds]) => (holds ? [effect] : []));
  }

  private whereabouts(): Counted[] {
    const found = [...this.tallies].flatMap(([key, count]): Counted[] => {
      const [what, noun = "", place = ""] = key.split("\n");
      if (what !== "found" || (this.tally("sought", noun) === 0 && noun !== ANYTHING)) return [];
      const confidence = Number((count / (this.tally("visits", noun, place) + 1)).toFixed(2));
      return confidence < TUNING.found
        ? []
        : [{ head: atom(FOUND_AT, constant(noun), constant(place)), confidence }];
    });
    return found.some(({ head }) => textOf(head.args[0] as Term) !== ANYTHING) ? found : [];
  }

  private needsOf({ offers, held, nouns, games, load, took }: VerbRecord): Atom[] {
    const isLimited = took > 0 && this.tally("full", String(load + 1)) > TUNING.verbs.games;
    // Demonstrations may be all the games there are, so it is enough that each noun has come twice.
    const least = this.tally("shown") > 0 ? 2 * nouns.length : TUNING.verbs.games;
    const isClosed = nouns.length <= TUNING.verbs.nouns && games >= least;
    return [
      ...held.flatMap((count, place) =>
        offers > 0 && count >= always * offers ? [atom("held", integer(place + 1))] : [],
      ),
      ...(isClosed && took === 0 ? nouns : []).map((noun) => atom("near", constant(noun))),
      ...(isLimited ? [atom("fewer_held", integer(load + 1))] : []),
    ];
  }
}
