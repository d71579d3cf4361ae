import type { Random } from "@explorer/core";
import type { Draft, Entity } from "./draft.js";
import { type Exit, HINGED_TEXT, roomText, thingText } from "./prose.js";

export interface RoomPlan {
  readonly name: string;
  /** The type of each piece of furniture, by its name. */
  readonly furniture: Readonly<Record<string, string>>;
}

export interface Room {
  readonly entity: Entity;
  readonly furniture: readonly Entity[];
}

const DIRECTIONS = [
  { name: "north", back: "south", dx: 0, dy: 1 },
  { name: "south", back: "north", dx: 0, dy: -1 },
  { name: "east", back: "west", dx: 1, dy: 0 },
  { name: "west", back: "east", dx: -1, dy: 0 },
] as const;

const DOORS = "oak pine birch walnut steel painted panelled narrow wide heavy arched creaky".split(" ");
const DOOR_CHANCE = 0.35;

interface Site extends Room {
  readonly x: number;
  readonly y: number;
  readonly exits: Exit[];
}

function furnish(draft: Draft, room: Entity, plan: RoomPlan, closedChance: number, random: Random): Entity[] {
  return random.shuffle(Object.entries(plan.furniture)).map(([name, type]) => {
    const piece = draft.add(type, name, type === "c" ? HINGED_TEXT : thingText(random));
    draft.place(piece, room);
    if (type === "c") draft.state(random.next() < closedChance ? "closed" : "open", piece);
    return piece;
  });
}

function connect(
  draft: Draft,
  from: Site,
  to: Site,
  way: (typeof DIRECTIONS)[number],
  door: Entity | null,
): void {
  draft.state(`${way.name}_of`, to.entity, from.entity);
  draft.state(`${way.back}_of`, from.entity, to.entity);
  from.exits.push({ direction: way.name, door });
  to.exits.push({ direction: way.back, door });
  if (door) draft.state("closed", door);
  for (const [a, b] of [
    [from, to],
    [to, from],
  ] as const) {
    if (door) draft.state("link", a.entity, door, b.entity);
    else draft.state("free", a.entity, b.entity);
  }
}

/** Lays the rooms out on a grid, each joined to an earlier one, so that all can be reached. */
export function buildHouse(
  draft: Draft,
  plans: readonly RoomPlan[],
  closedChance: number,
  random: Random,
): Room[] {
  const doors = random.shuffle(DOORS);
  const sites: Site[] = [];
  for (const plan of plans) {
    const entity = draft.add("r", plan.name);
    const furniture = furnish(draft, entity, plan, closedChance, random);
    const openings = sites
      .flatMap((from) => DIRECTIONS.map((way) => ({ from, way, x: from.x + way.dx, y: from.y + way.dy })))
      .filter(({ x, y }) => !sites.some((site) => site.x === x && site.y === y));
    const opening = openings.length > 0 ? random.pick(openings) : null;
    const site = { entity, furniture, x: opening?.x ?? 0, y: opening?.y ?? 0, exits: [] };
    if (opening) {
      const door = random.next() < DOOR_CHANCE ? draft.add("d", `${doors.pop()} door`, HINGED_TEXT) : null;
      connect(draft, opening.from, site, opening.way, door);
    }
    sites.push(site);
  }
  for (const { entity, furniture, exits } of sites) entity.desc = roomText(entity, furniture, exits, random);
  draft.place(draft.player, random.pick(sites).entity);
  return sites;
}
