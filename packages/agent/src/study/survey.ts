import { type Memory, type Visit, wayOf } from "../text/memory.js";
import { OPEN, type Scene } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { noteList } from "./commands.js";
import type { Experience } from "./experience.js";
import { noteMentions } from "./mentions.js";
import { TUNING } from "./tuning.js";

/** Takes note of what one game shows, on however many ways through it. */
export class Survey {
  /** The rooms as they were before any deed, and every way between them that has been safe. */
  readonly chart = {
    rooms: new Map<string, Visit>(),
    ways: new Map<string, string>(),
    sources: new Map<string, string>(),
  };
  private readonly scenes = new Set<Scene>();
  private readonly offers = new Map<string, string[]>();
  private readonly counted = new Set<string>();

  constructor(readonly experience: Experience) {}

  /** Call it once for the start and once for each step. */
  note(memory: Memory): void {
    const [{ chart, experience }, { scene, room, events }] = [this, memory];
    const last = events.at(-1);
    if (last) experience.noteStep(memory);
    if (memory.sight.isOver || memory.isHurt) return;
    if (this.scenes.size < this.scenes.add(scene).size) {
      experience.noteScene(scene, this.counted, this.offers);
      // A game that began with no list of commands may still list the answers to a question.
      if (!(events[0] ?? memory.sight).isComposed && this.scenes.size <= TUNING.grammar.most) {
        noteList(experience, scene);
        noteMentions(experience, memory, this.counted);
      }
    }
    const known = chart.rooms.get(room)?.scene;
    const isFuller = (seen: Scene): boolean =>
      scene.things.size >= seen.things.size &&
      (last?.verb === OPEN || last?.moved === false) &&
      new Travel(memory, experience.knowHow).lastChange === 0;
    if (!known || isFuller(known)) chart.rooms.set(room, { scene, turn: 0 });
    for (const [thing, source] of last?.verb === OPEN ? memory.sources : []) chart.sources.set(thing, source);
    if (last?.moved)
      for (const [way, to] of memory.ways)
        if (!chart.ways.has(way) || way === wayOf(last.room, last.args[0] ?? "")) chart.ways.set(way, to);
  }
}
