import {
  type Action,
  type Explorer,
  type ExplorerEpisode,
  type ExplorerStart,
  type ExplorerStep,
  parseInput,
  textOf,
} from "@explorer/core";
import { z } from "zod";
import { type Effect, type Intent, isDeed, isPaid } from "../episode/effect.js";
import { EpisodeMemory } from "../episode/memory.js";
import { isDirection } from "../episode/room-map.js";
import { Describer } from "../facts/describer.js";
import { Observer, type Scene } from "../facts/scene.js";
import { assignCredit } from "../learn/credit.js";
import { Planner } from "../play/planner.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import { Appraisal, type Impression } from "./appraisal.js";
import { Instinct, instinctSchema } from "./instinct.js";

/** Version 1 counted the tries, gains and losses of each verb, and of kinds of action that are told apart otherwise now. */
const savedSchema = z.discriminatedUnion("version", [
  instinctSchema,
  z.object({
    version: z.literal(1),
    tallies: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number(), z.number()])])),
  }),
]);

interface Pick {
  readonly command: string;
  readonly worth: number;
  readonly intent?: Intent;
}

class CuriousEpisode implements ExplorerEpisode {
  private readonly memory: EpisodeMemory;
  private readonly planner: Planner;
  private readonly appraisal: Appraisal;
  private readonly look: () => Scene;
  private scene: Scene | undefined;
  /** How each step looked when the explorer chose it. */
  private readonly impressions = new Map<number, Impression>();
  /** Every action offered so far, and what has been in hand in each room. */
  private readonly offered: Action[];
  private readonly carried = new Map<string, Set<string>>();
  /** Whether this episode probes a thing before any deed, and repeats a deed that is wanted several times. */
  private readonly isThorough: boolean;

  constructor(
    private readonly start: ExplorerStart,
    private readonly instinct: Instinct,
    observer: Observer,
  ) {
    const { knowHow } = instinct.census;
    this.memory = new EpisodeMemory(start.observation, start.percept, knowHow.verbsThat("move"));
    this.planner = new Planner(this.memory, knowHow);
    this.appraisal = new Appraisal(this.memory, instinct, observer, start.random, start.training);
    this.look = observer.watch(this.memory);
    this.offered = [...this.memory.opening];
    this.isThorough = start.training && start.random.next() < TUNING.usual;
    this.noteCarried();
  }

  choose(avoid: ReadonlySet<string>): string {
    const { memory, planner, appraisal } = this;
    const { random, training } = this.start;
    const scene = this.look();
    this.scene = scene;
    let best: Pick = { command: "", worth: 0 };
    const isDared = (intent?: Intent): boolean =>
      training && planner.knowHow.does(intent?.verb ?? "", "lose");
    const consider = (command: string | null | undefined, worth: number, intent?: Intent): void => {
      const dared = avoid.has(command ?? "") ? (isDared(intent) ? worth * TUNING.perStep : 0) : worth;
      if (command && dared > best.worth) best = { command, worth: dared, intent };
    };
    const worthOf = (intent: Intent): number => {
      const impression = appraisal.impressionOf(intent, scene);
      const fresh = this.freshness(intent, impression);
      return fresh === 0 ? 0 : fresh * appraisal.worthOf(intent, impression);
    };
    for (const action of memory.percept.actions) {
      if (!this.isPlain(action)) consider(action.command, worthOf(action) * (1 + random.next() / 50), action);
    }
    for (const [command, worth] of this.trips(scene)) consider(command, worth);
    const prospects = this.prospects(scene).map((intent) => ({
      intent,
      worth: worthOf(intent) * TUNING.perStep,
    }));
    for (const { intent, worth } of prospects.sort((one, other) => other.worth - one.worth)) {
      if (worth <= best.worth) break;
      const plan = planner.approach(intent);
      if (typeof plan === "string") continue;
      const command = plan.means === "make-room" ? this.freeHand(scene) : plan.command;
      consider(command, worth * TUNING.perStep ** Math.min(2, Math.max(0, plan.distance - 1)));
    }
    if (best.worth > 0) return this.probeBefore(best.intent) ?? best.command;
    const cost = (action: Action): number =>
      avoid.has(action.command) ? Number.MAX_VALUE : (memory.tries.lastOf(action)?.count ?? 0);
    return random
      .shuffle(memory.percept.actions)
      .reduce((least, action) => (cost(action) < cost(least) ? action : least)).command;
  }

  observe(step: ExplorerStep): void {
    const { memory, appraisal } = this;
    const action = memory.percept.actions.find(({ command }) => command === step.command);
    const impression =
      action && this.scene && step.chosenByExplorer ? appraisal.impressionOf(action, this.scene) : undefined;
    const verbs = memory.verbs.size;
    const effect = memory.advance(step, step.percept);
    this.scene = undefined;
    this.offered.push(...effect.enabled);
    this.noteCarried();
    if (!impression) return;
    this.impressions.set(memory.effects.length - 1, impression);
    appraisal.note(effect, impression, memory.verbs.size > verbs);
  }

  end(): void {
    const { memory, instinct, impressions } = this;
    if (!this.start.training) return;
    const { census } = instinct;
    this.appraisal.noteWords(this.look());
    census.recordPlay(memory);
    const credits = assignCredit(memory, {
      toolsOf: (verb) => this.planner.knowHow.needs(verb, "holding"),
      isHinted: (step) => impressions.get(step)?.isHinted ?? true,
    });
    census.recordCredit(memory, credits);
    for (const [step, { signs, prior }] of impressions) {
      const effect = memory.effects[step];
      if (!effect) continue;
      const isKnown =
        memory.observation.won ||
        effect.lost ||
        isPaid(effect) ||
        effect.idle ||
        census.isPrompt(effect.action.verb);
      instinct.adjust(signs, prior, credits.has(step), isKnown ? 1 : TUNING.tolerance / 2);
    }
  }

  /** The commands that only show again what the agent is shown anyway. */
  private isPlain({ verb, args }: Intent): boolean {
    return args.length === 0 && /^(look( around)?|inventory|help)$/.test(verb);
  }

  /** The share of its worth that an action keeps, given what has been tried. */
  private freshness(intent: Intent, { isDue, isHinted, leadsOn, isTooSeldom }: Impression): number {
    const { memory, instinct } = this;
    const { tries } = memory;
    const { verb, args } = intent;
    const [first = ""] = args;
    const last = tries.lastOf(intent);
    const isAsked = isDue && tries.isAskedAgain(intent);
    // Moving, and opening doors, is the map's business unless a text asks for it.
    if (memory.isMove(intent)) return leadsOn && (last?.count ?? 0) < 2 ? 3 : Number(isAsked);
    if (
      memory.map.doors.has(first) &&
      args.length === 1 &&
      !isAsked &&
      (verb === "open" || memory.history(first).done.has("open"))
    )
      return 0;
    if (last && isAsked && !last.effect.informed) return last.effect.idle ? 0 : 1;
    const isCalled = this.scene?.own.get(first)?.list.some(({ atom }) => atom.predicate === "just_heard");
    if (last?.effect.idle && isCalled && tries.since(intent) === "deed") return 1;
    if (last?.effect.informed && !last.effect.altered && !isPaid(last.effect)) {
      const since = tries.since(intent);
      const cause = since === "deed" ? "go_stale" : "vary_by_room";
      const { census } = instinct;
      return since === null
        ? 0
        : (census.count(verb, cause) + 1) /
            (census.count(verb, `might ${cause}`) + 1) ** (2 ** Number(census.count(verb, cause) === 0));
    }
    if (last && isTooSeldom && this.isThorough && isDeed(last.effect) && !last.effect.released)
      return last.effect === memory.last ? 10 : 1;
    if (
      tries.isSpent(intent) ||
      (last && !last.effect.idle && !isPaid(last.effect) && last.progress === tries.progress)
    )
      return 0;
    const history = memory.percept.things.has(first) ? memory.history(first) : undefined;
    if (history && history.placedAt !== null) return 0;
    const undoes = args.length === 1 && history?.done.has("open") && !isAsked;
    // With few hands, taking back at once what was just put down would keep everything else from being tried.
    const takesBack =
      memory.last?.released && memory.last.action.args[0] === first && memory.handsWereFull && !isHinted;
    const pile = isAsked ? 1 : this.pileOf(intent);
    return (
      (undoes || takesBack ? TUNING.tolerance : pile) /
      (1 + (last && !last.effect.acquired.includes(first) ? last.count : 0) + (last?.count ?? 0) / 8)
    );
  }

  /** Unpaid deeds that could stand in for each other are done only as often as is asked, which shows the one that counts. */
  private pileOf({ verb, args: [first = ""] }: Intent): number {
    const { memory, appraisal } = this;
    const { knowHow } = this.planner;
    const isUnproven = (one: Effect): boolean =>
      isDeed(one) && !isPaid(one) && !one.released && !appraisal.probes(one.action.verb);
    const last = memory.effects.findLast((one) => isDeed(one) && !appraisal.probes(one.action.verb));
    const [subject = ""] = last?.action.args ?? [];
    const isTest =
      knowHow.does(verb, "release") ||
      knowHow.does(verb, "take") ||
      this.instinct.census.count(verb, "paid") > 0;
    if (!last || !isUnproven(last) || isTest || appraisal.probes(verb) || memory.isMove({ verb })) return 1;
    const isAlike =
      memory.percept.things.has(subject) &&
      (memory.history(subject).offered.has(verb) || (first === subject && memory.isHeld(first)));
    if (!isAlike) return 1;
    const wantsMore = this.scene?.context.list.some(
      ({ atom }) => atom.predicate === "too_seldom" && textOf(atom.args[0] ?? X) === last.action.verb,
    );
    if (wantsMore && verb === last.action.verb) return 1 / TUNING.tolerance;
    return this.isThorough ? TUNING.worth.unseen : TUNING.tolerance ** 2;
  }

  /** Actions that are not admissible now, but were, or should be with some thing in hand. */
  private prospects(scene: Scene): Intent[] {
    const { memory, planner } = this;
    const { census } = this.instinct;
    const { things } = memory.percept;
    const isHinted = (name: string): boolean => scene.own.get(name)?.isHinted === true;
    const earlier = this.offered.filter(
      (action) =>
        action.args.length > 0 &&
        !memory.isMove(action) &&
        !memory.commands.has(action.command) &&
        !planner.knowHow.needsInHand(action.verb, 0) &&
        !memory.isHeld(action.args[0]),
    );
    const declared = memory.declaredVerbs;
    const known = [...things.values()].filter(({ name }) => memory.isMet(name));
    const subjects = known.filter(
      ({ name, held }) => held || (isHinted(name) && memory.history(name).portable !== false),
    );
    const verbs = [
      ...new Set([
        ...census.verbs.filter((verb) => declared.size === 0 || declared.has(verb)),
        ...memory.verbs,
      ]),
    ];
    const applied = verbs.flatMap((verb) => {
      const nouns = planner.knowHow.needsInHand(verb, 0) ? census.targetsOf(verb) : [];
      const targets = known.filter(
        ({ name, head }) => memory.history(name).accepts.has(verb) || nouns.includes(head),
      );
      return subjects.flatMap(({ name, held }) =>
        targets.flatMap((target) =>
          target.name !== name && (held || isHinted(target.name) || !census.hasChoice(verb))
            ? [{ verb, args: [name, target.name] }]
            : [],
        ),
      );
    });
    return [...earlier, ...applied].filter((intent) => planner.offersOf(intent).length === 0);
  }

  /** The ways to places not seen yet, and to rooms that have not been seen with what is now in hand. */
  private trips(scene: Scene): [string, number][] {
    const { memory, instinct } = this;
    const { unseen } = TUNING.worth;
    const { things } = memory.percept;
    const far = (steps: number): number => TUNING.perStep ** Math.min(2, steps - 1);
    const isNew = (name: string): boolean => instinct.tries(`beside ${things.get(name)?.head}`) === 0;
    const carries = memory.held.some(({ name }) => scene.own.get(name)?.isHinted);
    const ways = memory.map.frontier.map(({ name, command, steps }): [string, number] => {
      if (isDirection(name) || !things.has(name)) return [command, unseen * far(steps)];
      const yields = instinct.mean([`finds ${things.get(name)?.head}`], 1);
      const hope = carries ? (isNew(name) ? 1 : TUNING.tolerance) : (1 + yields) / 2;
      return [command, unseen * hope * far(steps) * (1 + this.start.random.next() / 8)];
    });
    for (const [room, seen] of this.carried) {
      const route = memory.held.some(({ name }) => !seen.has(name)) && memory.map.routeTo(room);
      if (!route) continue;
      const hasNew = [...things.keys()].some(
        (name) => memory.isFixed(name) && memory.roomOf(name) === room && isNew(name),
      );
      ways.push([route.command, unseen * (hasNew ? TUNING.perStep : TUNING.tolerance) * far(route.steps)]);
    }
    return ways;
  }

  private noteCarried(): void {
    const { memory, instinct } = this;
    const { room, things } = memory.percept;
    const seen = this.carried.get(room) ?? new Set<string>();
    const isFirst = seen.size === 0 && memory.held.length > 0;
    for (const { name } of memory.held) seen.add(name);
    this.carried.set(room, seen);
    const { last } = memory;
    const place = things.get(last?.action.args[0] ?? "");
    if (place && last?.moved && last.enabled.length > 0)
      instinct.note([`finds ${place.head}`], Number(last.revealed.length > 0));
    for (const { name, head } of isFirst ? things.values() : [])
      if (memory.isFixed(name) && memory.roomOf(name) === room) instinct.note([`beside ${head}`], 1);
  }

  /** Before a deed that may be a mistake, whatever only says something of its things. */
  private probeBefore(intent: Intent | undefined): string | undefined {
    const { memory, planner, appraisal } = this;
    if (!intent || appraisal.probes(intent.verb)) return undefined;
    const { knowHow } = planner;
    if (
      !knowHow.does(intent.verb, "lose") &&
      !(
        this.isThorough &&
        !knowHow.does(intent.verb, "take") &&
        !memory.isMove(intent) &&
        intent.verb !== "open"
      )
    )
      return undefined;
    const probes = intent.args.flatMap((name) => planner.actionsOn(name));
    return probes.find((action) => appraisal.probes(action.verb) && !memory.tries.lastOf(action))?.command;
  }

  /** Puts down something that nothing points to. */
  private freeHand(scene: Scene): string | undefined {
    const { knowHow } = this.planner;
    const spare = this.memory.held.filter(({ name }) => !scene.own.get(name)?.isHinted);
    const ways = spare.flatMap(({ name }) => this.planner.actionsOn(name));
    return (
      ways.find(({ verb }) => verb === "drop") ??
      ways.find(({ verb }) => knowHow.does(verb, "release") && !knowHow.does(verb, "lose"))
    )?.command;
  }
}

/**
 * Follows what texts and names point to, reads and probes before it risks anything, never undoes a reward, and maps
 * the rooms. What it learns lasts through training; in evaluation each episode starts with what was loaded, if anything.
 */
export function createCuriousExplorer(): Explorer {
  let instinct = new Instinct();
  let loaded: ReturnType<Instinct["save"]> | undefined;
  let observer: Observer | undefined;
  return {
    interfaceVersion: "explorer-v1",
    name: "curious",
    begin(start) {
      observer ??= new Observer(new Describer(), []);
      return new CuriousEpisode(start, start.training ? instinct : new Instinct(loaded), observer);
    },
    save: () => instinct.save(),
    load(saved) {
      const state = parseInput(savedSchema, saved, "The curious explorer's saved state", "Train again.");
      if (state.version === 2) instinct = new Instinct(state);
      else
        instinct = new Instinct({
          census: [],
          weights: [],
          tallies: state.tallies.map(([key, [tries, gains]]) => [key, [tries, gains * TUNING.worth.unseen]]),
        });
      loaded = instinct.save();
    },
  };
}
