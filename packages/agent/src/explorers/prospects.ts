import type { Action, Random } from "@explorer/core";
import type { Intent } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { isDirection } from "../episode/room-map.js";
import type { Scene } from "../facts/scene.js";
import type { Planner } from "../play/planner.js";
import { TUNING } from "../tuning.js";
import type { Instinct } from "./instinct.js";

/** What the explorer could do elsewhere. */
export class Prospects {
  /** Every action offered so far, and what has been in hand in each room. */
  private readonly offered: Action[];
  private readonly carried = new Map<string, Set<string>>();

  constructor(
    private readonly memory: EpisodeMemory,
    private readonly instinct: Instinct,
    private readonly planner: Planner,
    private readonly random: Random,
  ) {
    this.offered = [...memory.opening];
    this.note();
  }

  /** Actions that are not admissible now, but were, or should be with some thing in hand. */
  actions(scene: Scene): Intent[] {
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
  trips(scene: Scene): [string, number][] {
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
      return [command, unseen * hope * far(steps) * (1 + this.random.next() / 8)];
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

  /** Takes in the last step. */
  note(): void {
    const { memory, instinct } = this;
    this.offered.push(...(memory.last?.enabled ?? []));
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
}
