import {
  type Action,
  type Explorer,
  type ExplorerEpisode,
  type ExplorerStart,
  type ExplorerStep,
  parseInput,
} from "@explorer/core";
import { z } from "zod";
import { type Effect, EpisodeMemory } from "../episode/memory.js";
import { situationOf } from "../episode/situation.js";

/** How often a kind of action was tried, what it gained in all, and how often it lost the game. */
type Tally = [tries: number, gains: number, losses: number];

const savedSchema = z.object({
  version: z.literal(1),
  tallies: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number(), z.number()])])),
});

/** What outcomes are worth, on a scale where a reward is 1. Reading comes first, since it changes what the rest is worth. */
const GAIN = { reading: 3, reward: 1, revealing: 0.8, unlocking: 0.8, taking: 0.4, unseenRoom: 0.3 };
/** What is hoped of an action before it has been tried. */
const HOPE = { objective: 1.5, ordered: 2.5, novel: 1.1, applying: 0.4, other: 0.35, dropping: 0.02 };
/** Something that changes nothing counts as this many failed tries of its verb. */
const IDLE_TRIES = 4;
/** How much of its worth an action keeps for each move needed to reach it. */
const PER_MOVE = 0.6;
/** How much of its worth an action keeps, in training, when the rules expect it to lose but its kind is hardly tried. */
const DARING = 0.5;
/** A kind of action is hardly tried before this many tries. */
const FAMILIAR = 3;
/** How much of its worth taking keeps for the thing that was just put down. */
const AGAIN = 0.25;

function gainOf(
  { reward, lost, informed, revealed, acquired, released }: Effect,
  unlockedVerb: boolean,
): number {
  if (lost || reward < 0) return 0;
  if (informed.length > 0) return GAIN.reading;
  if (reward > 0) return GAIN.reward;
  if (revealed.length > 0) return GAIN.revealing;
  if (acquired.length > 0) return unlockedVerb ? GAIN.unlocking : GAIN.taking;
  return unlockedVerb && !released ? GAIN.taking : 0;
}

class CuriousEpisode implements ExplorerEpisode {
  private readonly memory: EpisodeMemory;
  /** The actions last seen in each room, and what was in hand then. */
  private readonly left = new Map<string, { actions: readonly Action[]; held: readonly string[] }>();
  /** Rooms left for a better one. Until something changes there is no going back, so hope cannot lead in circles. */
  private readonly barren = new Set<string>();

  /** Whether picking something up has ever seemed to keep other things from being picked up. */
  private handsWereFull = false;

  constructor(
    private readonly start: ExplorerStart,
    private readonly tallies: Map<string, Tally>,
  ) {
    this.memory = new EpisodeMemory(start.observation, start.percept);
  }

  choose(avoid: ReadonlySet<string>): string {
    const { memory } = this;
    const { random, training } = this.start;
    const { actions } = memory.percept;
    let best = { command: "", worth: 0, leaves: false };
    const consider = (command: string, worth: number, leaves = false): void => {
      if (worth > best.worth && !avoid.has(command)) best = { command, worth, leaves };
    };
    for (const action of actions) {
      const dared = training && avoid.has(action.command) && this.isUnfamiliar(action);
      const worth = this.worth(action) * (1 + random.next() / 4) * (dared ? DARING : 1);
      if (dared && worth > best.worth) best = { command: action.command, worth, leaves: false };
      else consider(action.command, worth);
    }
    const unexplored = memory.map.routeToUnexplored();
    if (unexplored)
      consider(unexplored.command, GAIN.unseenRoom * PER_MOVE ** Math.min(2, unexplored.steps - 1));
    for (const room of this.left.keys()) {
      const route = memory.map.routeTo(room);
      if (!route || this.barren.has(room)) continue;
      consider(route.command, this.worthOfReturning(room) * PER_MOVE ** route.steps, true);
    }
    if (best.leaves) this.barren.add(memory.percept.room);
    if (best.worth > 0) return best.command;
    this.barren.clear();
    const cost = (action: Action): number =>
      avoid.has(action.command) ? Number.MAX_VALUE : memory.timesTried(action);
    return random.shuffle(actions).reduce((least, action) => (cost(action) < cost(least) ? action : least))
      .command;
  }

  observe(step: ExplorerStep): void {
    const { memory } = this;
    const action = memory.percept.actions.find(({ command }) => command === step.command);
    const contexts = action ? this.contextsOf(action) : [];
    const verbKey = this.verbKey(action?.verb ?? "");
    const verbsBefore = memory.verbs.size;
    this.left.set(memory.percept.room, {
      actions: memory.percept.actions,
      held: memory.held.map(({ name }) => name),
    });
    const rivals = memory.percept.actions.filter(
      ({ verb, args }) => verb === action?.verb && args[0] !== action.args[0],
    );
    const effect = memory.advance(step, step.percept);
    if (effect.acquired.length > 0)
      this.handsWereFull ||= rivals.some(({ command }) => !memory.commands.has(command));
    else if (!effect.changed && !effect.inHand && memory.mayPickUp(effect.action.verb))
      this.handsWereFull = true;
    if (effect.reward > 0 || effect.acquired.length + effect.informed.length > 0) this.barren.clear();
    if (!action || effect.moved || this.isAboutDoor(action)) return;
    const gain = gainOf(effect, memory.verbs.size > verbsBefore);
    const note = (key: string, weight: number, gained: number): void => {
      const [tries, gains, losses] = this.tallies.get(key) ?? [0, 0, 0];
      this.tallies.set(key, [tries + weight, gains + gained, losses + Number(effect.lost)]);
    };
    // That one thing can be read says little about the others.
    if (effect.informed.length === 0) note(verbKey, effect.changed ? 1 : IDLE_TRIES, gain);
    for (const context of contexts) note(context, 1, gain);
  }

  end(): void {}

  /** Opening and shutting doors is the map's business. */
  private isAboutDoor({ args }: Action): boolean {
    return args.length === 1 && this.memory.map.doors.has(args[0] ?? "");
  }

  /** A verb that pays where there is nothing to read may be useless where there is. */
  private verbKey(verb: string): string {
    return this.memory.hasReadAnything ? `${verb}, after reading` : verb;
  }

  /** Besides its verb, an action has kinds: its verb and second argument, with each thing said about the first. */
  private contextsOf({ verb, args: [first, second] }: Action): string[] {
    if (first === undefined)
      return [JSON.stringify([verb, ...situationOf(this.memory).map(({ predicate }) => predicate)])];
    const thing = this.memory.percept.things.get(first);
    const orders = thing?.told.filter((order) => !thing.shown.includes(order)) ?? [];
    const contexts =
      orders.length > 0
        ? orders.map((order) => `told ${order}`)
        : [thing?.named ? "named" : `is ${thing?.head}`];
    return contexts.map((context) => JSON.stringify([verb, thing?.held ? second : null, context]));
  }

  private isUnfamiliar(action: Action): boolean {
    return this.contextsOf(action).some((context) => (this.tallies.get(context)?.[0] ?? 0) < FAMILIAR);
  }

  /** What an action is expected to gain, with optimism about what is untried. */
  private worth(action: Action): number {
    const { memory } = this;
    const { verb, args } = action;
    const [first = "", second] = args;
    if (verb === "go" || (/^(look|inventory)\b/.test(action.command) && args.length === 0)) return 0;
    if (memory.isSpent(action) || this.isAboutDoor(action)) return 0;
    const thing = memory.percept.things.get(first);
    const history = thing && memory.history(first);
    if (history && (history.placedAt !== null || history.done.has("open"))) return 0;
    const applies = thing?.held === true && second !== undefined;
    const hope = verb === "drop" ? HOPE.dropping : applies ? HOPE.applying : HOPE.other;
    const patience = applies ? 4 : 1;
    const [tries, gains, losses] = this.tallies.get(this.verbKey(verb)) ?? [0, 0, 0];
    let prior = ((gains + hope * patience) / (tries + patience)) * (thing?.named ? 2 : 1);
    if (thing?.told.includes(verb) && !thing.shown.includes(verb)) prior = Math.max(prior, HOPE.ordered);
    if (thing?.inObjective && args.length === 1 && verb !== "drop") prior = HOPE.objective;
    if (args.length === 0) prior = HOPE.novel;
    if (verb === "open") prior = Math.max(prior, HOPE.other);
    const expected = this.contextsOf(action).map((context) => {
      const [seen, gained, lost] = this.tallies.get(context) ?? [0, 0, 0];
      // Any kind of thing may turn out to be the one to read, so training tries each verb on each kind once.
      if (seen === 0 && this.start.training && thing?.held === false && !memory.hasReadAnything)
        return Math.max(prior, HOPE.novel);
      // A tool that has only ever lost may be waiting for the right instruction, in other words than its verb.
      if (
        seen === 0 &&
        this.start.training &&
        applies &&
        losses > 0 &&
        gains === 0 &&
        context.includes('"told ')
      )
        return Math.max(prior, HOPE.ordered);
      return ((gained + prior) / (seen + 1)) * (1 - lost / (seen + 1)) ** 2;
    });
    // Once instructions have been read, what they leave out is less likely to matter.
    const sidelined = thing?.held && !thing.named && !thing.inObjective && memory.hasReadAnything;
    // With few hands, taking back at once what was just put down would keep everything else from being tried.
    const takingBack = memory.last?.released && memory.last.action.args[0] === first && this.handsWereFull;
    return Math.max(...expected) * (sidelined ? PER_MOVE ** 2 : 1) * (takingBack ? AGAIN : 1);
  }

  /** The best that is left to try in a room: on its things, or with what has been picked up since. */
  private worthOfReturning(room: string): number {
    const { memory } = this;
    const { actions = [], held = [] } = this.left.get(room) ?? {};
    const gained = memory.held.map(({ name }) => name).filter((name) => !held.includes(name));
    const possible = actions.flatMap((action): Action[] => {
      const [first = "", second] = action.args;
      if (!held.includes(first)) return memory.isHeld(first) ? [] : [action];
      if (second === undefined || held.includes(second)) return [];
      const subjects = [...(memory.isHeld(first) ? [first] : []), ...gained];
      return subjects.map((name) => ({
        ...action,
        command: action.command.replace(first, () => name),
        args: [name, second],
      }));
    });
    const seenEmptyHanded = held.length === 0 && gained.length > 0;
    return Math.max(seenEmptyHanded ? HOPE.applying / 2 : 0, ...possible.map((action) => this.worth(action)));
  }
}

/**
 * Tries what is likeliest to pay, inform or unlock something, never repeats a try, never undoes a reward, and maps
 * the rooms. Its tallies last through training; in evaluation each episode starts with those that were loaded, if any.
 */
export function createCuriousExplorer(): Explorer {
  let tallies = new Map<string, Tally>();
  let loaded: (readonly [string, Tally])[] = [];
  return {
    interfaceVersion: "explorer-v1",
    name: "curious",
    begin: (start) => new CuriousEpisode(start, start.training ? tallies : new Map(loaded)),
    save: () => ({ version: 1, tallies: [...tallies] }),
    load(saved) {
      loaded = parseInput(savedSchema, saved, "The curious explorer's saved state", "Train again.").tallies;
      tallies = new Map(loaded);
    },
  };
}
