import { z } from "zod";
import type { KnowHow } from "./know-how.js";
import { type Event, wayOf } from "./memory.js";
import { type Option, optionOf } from "./options.js";
import type { Scene } from "./scene.js";
import type { Travel } from "./travel.js";

const names = z.array(z.string()).readonly();
const deed = { verb: z.string(), args: names };

export const optionSchema = z.object({
  ...deed,
  room: z.string().nullable(),
  home: z.string().optional(),
  source: z.string().optional(),
});

/** What the facts of one step are written from. Plain data, so that training can keep it and describe it anew. */
export const knowledgeSchema = z.object({
  objective: z.string(),
  room: z.string(),
  inventory: z.string(),
  /** Each room that was seen, with its last description and the things in it. */
  rooms: z.array(z.object({ name: z.string(), description: z.string(), things: names })),
  /** Where the exits of this room are known to lead. */
  exits: z.array(z.tuple([z.string(), z.string()])),
  /** Every thing and room that a command has named. */
  names,
  held: names,
  portable: names,
  states: z.array(z.tuple([z.string(), z.string()]).readonly()).readonly(),
  /** The last answer to each command, oldest first. The game's opening words count as a reading. */
  answers: z.array(z.object({ ...deed, text: z.string(), isReading: z.boolean() })),
  news: z.string(),
  /** Deeds and moves, in order. */
  history: z.array(z.object({ ...deed, paid: z.boolean(), isMove: z.boolean() })),
  options: z.array(optionSchema),
  isExplored: z.boolean(),
});

export type Knowledge = z.output<typeof knowledgeSchema>;

const portables = new WeakMap<Scene, { knowHow: KnowHow; things: readonly string[] }>();

export function portableIn(scene: Scene, knowHow: KnowHow): readonly string[] {
  if (portables.get(scene)?.knowHow !== knowHow) {
    const loose = scene.acts.flatMap(({ verb, args }) =>
      knowHow.does(verb, "take") && !scene.doubtful?.includes(args[0] ?? "") ? args.slice(0, 1) : [],
    );
    portables.set(scene, { knowHow, things: [...scene.held, ...loose] });
  }
  return portables.get(scene)?.things ?? [];
}

export function knowledgeOf(travel: Travel, options: readonly Option[]): Knowledge {
  const { memory, knowHow } = travel;
  const { scene, room, events } = memory;
  const scenes = new Set([...events.map(({ before }) => before), scene]);
  const portable = new Set<string>();
  for (const seen of scenes) for (const thing of portableIn(seen, knowHow)) portable.add(thing);
  const answers = new Map<string, Knowledge["answers"][number]>([
    ["", { verb: "", args: [], text: memory.intro, isReading: true }],
  ]);
  const history: Knowledge["history"] = [];
  let news = "";
  const counted = new Set(travel.events);
  // A refusal is heard like any other answer, but is not what was to be read.
  const isHeard = (event: Event): boolean =>
    counted.has(event) || (event.isRefused && !knowHow.does(event.verb, "inform"));
  for (const event of events.filter(isHeard)) {
    const { verb, args } = optionOf(event, null, knowHow);
    const [isReading, isMove] = [knowHow.does(verb, "inform"), travel.isMove(event)];
    answers.delete(event.command);
    if (!event.moved) answers.set(event.command, { verb, args, text: event.answer, isReading });
    if (isReading) continue;
    if (counted.has(event) && (!isMove || event.moved))
      history.push({ verb, args, paid: event.reward > 0, isMove });
    // A penalty takes back what a thing has earned.
    for (const one of event.reward < 0 ? history : []) if (one.args[0] === args[0]) one.paid = false;
    news = event.answer;
  }
  return {
    objective: scene.objective,
    room,
    inventory: scene.inventory,
    rooms: Array.from(memory.rooms, ([name, { scene: seen }]) => ({
      name,
      description: seen.description,
      things: [...seen.things].filter((thing) => !seen.held.has(thing) && !scene.held.has(thing)),
    })),
    exits: travel.exitsOf(scene).flatMap((exit): [string, string][] => {
      const to = exit.named ? undefined : (memory.ways.get(wayOf(room, exit.direction)) ?? exit.to);
      return to === undefined ? [] : [[exit.direction, to]];
    }),
    names: memory.names,
    held: [...scene.held],
    portable: [...portable],
    states: scene.states,
    answers: [...answers.values()].filter(({ text }) => text !== ""),
    news,
    history,
    options: [...options],
    isExplored: travel.frontiers(false).length === 0,
  };
}
