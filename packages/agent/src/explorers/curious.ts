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

/** How often a kind of action was tried, led somewhere, and lost the game. */
type Tally = [tries: number, gains: number, losses: number];

const savedSchema = z.object({
  version: z.literal(1),
  tallies: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number(), z.number()])])),
});

/** What a step into an unseen room is worth, on the scale of an action's chance of leading somewhere. */
const UNSEEN_ROOM = 0.3;
/** Below this worth, going back to untried things elsewhere is better. */
const POOR = 0.04;
/** Something that changes nothing counts as this many failed tries of its verb. */
const IDLE_TRIES = 4;
/** How much of its worth an action keeps, in training, when the rules expect it to lose. */
const DARING = 0.2;

class CuriousEpisode implements ExplorerEpisode {
  private readonly memory: EpisodeMemory;
  /** The actions last seen in each room, and what was in hand then. */
  private readonly left = new Map<string, readonly Action[]>();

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
    let best = { command: "", worth: 0 };
    for (const action of actions) {
      const caution = avoid.has(action.command) ? (training ? DARING : 0) : 1;
      const worth = this.worth(action) * caution * (1 + random.next() / 4);
      if (worth > best.worth) best = { command: action.command, worth };
    }
    const unexplored = memory.map.routeToUnexplored();
    if (unexplored && best.worth < UNSEEN_ROOM && !avoid.has(unexplored.command)) return unexplored.command;
    const errand = best.worth < POOR ? this.errand(best.worth) : null;
    if (errand !== null && !avoid.has(errand)) return errand;
    if (best.worth > 0) return best.command;
    const cost = (action: Action): number =>
      memory.timesTried(action) + (avoid.has(action.command) ? 1000 : 0);
    return random.shuffle(actions).reduce((least, action) => (cost(action) < cost(least) ? action : least))
      .command;
  }

  observe(step: ExplorerStep): void {
    const { memory } = this;
    const action = memory.percept.actions.find(({ command }) => command === step.command);
    const keys = action ? this.keysOf(action) : null;
    const verbsBefore = memory.verbs.size;
    this.left.set(memory.percept.room, memory.percept.actions);
    const effect = memory.advance(step, step.percept);
    if (!keys || effect.moved) return;
    const gained = !effect.lost && this.ledSomewhere(effect, memory.verbs.size > verbsBefore);
    for (const key of [keys.verb, ...keys.contexts]) {
      const [tries, gains, losses] = this.tallies.get(key) ?? [0, 0, 0];
      const weight = key === keys.verb && !gained && !effect.changed ? IDLE_TRIES : 1;
      this.tallies.set(key, [tries + weight, gains + Number(gained), losses + Number(effect.lost)]);
    }
  }

  end(): void {}

  private ledSomewhere(
    { reward, informed, revealed, acquired, released }: Effect,
    unlockedVerb: boolean,
  ): boolean {
    if (reward !== 0) return reward > 0;
    return informed.length + revealed.length + acquired.length > 0 || (unlockedVerb && !released);
  }

  /** An action is of several kinds: its verb, and its verb and second argument with each thing said about the first. */
  private keysOf({ verb, args: [first, second] }: Action): { verb: string; contexts: string[] } {
    const thing = this.memory.percept.things.get(first ?? "");
    const orders = thing?.told.filter((order) => !thing.shown.includes(order)) ?? [];
    const contexts =
      orders.length > 0
        ? orders.map((order) => `told ${order}`)
        : [thing?.named ? "named" : `is ${thing?.head}`];
    return {
      verb,
      contexts: contexts.map((context) => JSON.stringify([verb, thing?.held ? second : null, context])),
    };
  }

  /** The chance that an action leads somewhere, with optimism about what is untried. */
  private worth(action: Action): number {
    const { memory } = this;
    const { verb, args } = action;
    const [first, second] = args;
    const thing = memory.percept.things.get(first ?? "");
    const history = memory.history(first ?? "");
    if (verb === "go" || verb === "look" || verb === "inventory" || memory.isSpent(action)) return 0;
    if (history.placedAt !== null || history.done.has("open")) return 0;
    if (thing && memory.map.doors.has(thing.name) && second === undefined) return 0;
    const keys = this.keysOf(action);
    const [tries, gains] = this.tallies.get(keys.verb) ?? [0, 0, 0];
    const applies = thing?.held === true && second !== undefined;
    const hope = verb === "drop" ? 0.02 : applies || verb === "open" ? 0.5 : 0.4;
    const patience = applies ? 4 : 1;
    const ofVerb = (gains + hope * patience) / (tries + patience);
    const singledOut = thing !== undefined && (thing.named || thing.inObjective);
    const chances = keys.contexts.map((key) => {
      const [seen, gained, lost] = this.tallies.get(key) ?? [0, 0, 0];
      const prior = thing?.told.includes(verb)
        ? 0.9
        : singledOut
          ? Math.max(ofVerb, hope / Math.sqrt(1 + tries / 4)) * 1.5
          : ofVerb;
      return ((gained + prior) / (seen + 1)) * (1 - lost / (seen + 1));
    });
    return Math.max(...chances);
  }

  /** The first move towards the nearest room where something better is left to try. */
  private errand(toBeat: number): string | null {
    const { memory } = this;
    let nearest: { steps: number; command: string } | null = null;
    for (const [room, actions] of this.left) {
      const route = memory.map.routeTo(room);
      if (!route || (nearest && nearest.steps <= route.steps)) continue;
      // What could be done there with one thing in hand can probably be done with another.
      const possible = actions.flatMap((action): Action[] => {
        const [first = "", second] = action.args;
        const there = memory.percept.things.get(first)?.room === room;
        if (second === undefined || !memory.history(second).accepts.has(action.verb))
          return there ? [action] : [];
        return memory.held.map(({ name }) => ({
          ...action,
          command: action.command.replace(first, () => name),
          args: [name, second],
        }));
      });
      const unseenWithHands =
        memory.held.length > 0 && !actions.some(({ args: [first] }) => memory.history(first ?? "").portable);
      if (unseenWithHands || possible.some((action) => this.worth(action) > Math.max(2 * toBeat, POOR / 4)))
        nearest = route;
    }
    return nearest?.command ?? null;
  }
}

/**
 * Tries what is likeliest to pay, reveal or unlock something, never repeats a try, never undoes a reward, and maps
 * the rooms. Its tallies last through training; in evaluation each episode starts with none.
 */
export function createCuriousExplorer(): Explorer {
  let tallies = new Map<string, Tally>();
  return {
    interfaceVersion: "explorer-v1",
    name: "curious",
    begin: (start) => new CuriousEpisode(start, start.training ? tallies : new Map()),
    save: () => ({ version: 1, tallies: [...tallies] }),
    load(saved) {
      tallies = new Map(
        parseInput(savedSchema, saved, "The curious explorer's saved state", "Train again.").tallies,
      );
    },
  };
}
