import type { Environment, GameState } from "@explorer/core";

export const HANDS = "hands";
const FIRST_ROOM = "hall";
const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" } as const;

export interface Furniture {
  readonly name: string;
  readonly room?: string;
  readonly closed?: boolean;
}

export interface Item {
  readonly name: string;
  /** The furniture where it earns a point. */
  readonly home?: string;
  /** A room, a piece of furniture or `HANDS`; the hall if absent. */
  readonly at?: string;
  /** Printed before the name, but no part of any command. */
  readonly state?: string;
  /** If present, it can be eaten from the hand, with this result. */
  readonly eating?: "pays" | "loses";
}

/** A two-way passage. Its door starts closed. */
export type Passage = readonly [from: string, direction: keyof typeof OPPOSITE, to: string, door?: string];

export interface HousePlan {
  readonly furniture: readonly (Furniture | string)[];
  readonly items: readonly Item[];
  readonly passages?: readonly Passage[];
  /** With full hands, taking is either not offered, or offered and refused. */
  readonly carry?: { readonly limit: number; readonly refuses: boolean };
  readonly templates?: boolean;
}

const TEMPLATES = ["take {o}", "take {o} from {c}", "insert {o} into {c}", "drop {o}", "open {c}", "eat {f}"];

/** A small game that shares no code or wording with the engine. The player starts in the hall. */
export function house({ items, passages = [], carry, templates = true, ...plan }: HousePlan): Environment {
  const furniture = plan.furniture.map((piece) => ({
    room: FIRST_ROOM,
    closed: false,
    ...(typeof piece === "string" ? { name: piece } : piece),
  }));
  const exits = passages.flatMap(([from, direction, to, door]) => [
    { from, direction, to, door },
    { from: to, direction: OPPOSITE[direction], to: from, door },
  ]);
  const maxScore = items.filter(({ home, eating }) => home !== undefined || eating === "pays").length;
  const places = new Map<Item, string>();
  const opened = new Set<string>();
  const scored = new Set<Item>();
  let room = FIRST_ROOM;
  let lost = false;

  const itemsAt = (place: string): Item[] => items.filter((item) => places.get(item) === place);
  const piecesHere = () => furniture.filter((piece) => piece.room === room);
  const isShut = ({ name, closed }: Furniture): boolean => closed === true && !opened.has(name);
  const listOf = (place: string): string =>
    itemsAt(place)
      .map(({ name, state }) => `a ${state ? `${state} ` : ""}${name}`)
      .join(", ");

  function moves(): Map<string, () => unknown> {
    const offered = new Map<string, () => unknown>();
    const full = itemsAt(HANDS).length >= (carry?.limit ?? Number.POSITIVE_INFINITY);
    const offerTaking = (command: string, item: Item): void => {
      if (!full || carry?.refuses) offered.set(command, () => full || places.set(item, HANDS));
    };
    for (const item of itemsAt(room)) offerTaking(`take ${item.name}`, item);
    for (const piece of piecesHere()) {
      const { name } = piece;
      if (isShut(piece)) {
        offered.set(`open ${name}`, () => opened.add(name));
        continue;
      }
      for (const item of itemsAt(name)) offerTaking(`take ${item.name} from ${name}`, item);
      for (const item of itemsAt(HANDS)) {
        offered.set(`insert ${item.name} into ${name}`, () => {
          places.set(item, name);
          if (item.home === name) scored.add(item);
        });
      }
    }
    for (const item of itemsAt(HANDS)) {
      offered.set(`drop ${item.name}`, () => places.set(item, room));
      if (!item.eating) continue;
      offered.set(`eat ${item.name}`, () => {
        places.delete(item);
        if (item.eating === "pays") scored.add(item);
        else lost = true;
      });
    }
    for (const { direction, to, door } of exits.filter(({ from }) => from === room)) {
      if (door && !opened.has(door)) offered.set(`open ${door}`, () => opened.add(door));
      else {
        offered.set(`go ${direction}`, () => {
          room = to;
        });
      }
    }
    return offered.set("look", () => {});
  }

  function state(): GameState {
    const pieces = piecesHere().map((piece) => {
      if (isShut(piece)) return `There is a closed ${piece.name}.`;
      return `There is a ${piece.name}.${listOf(piece.name) && ` It has ${listOf(piece.name)}.`}`;
    });
    const doors = exits.flatMap(({ from, direction, door }) =>
      from === room && door
        ? [`To the ${direction} is ${opened.has(door) ? "an open" : "a closed"} ${door}.`]
        : [],
    );
    const floor = listOf(room) && `You see ${listOf(room)}.`;
    return {
      objective: "Set everything right.",
      feedback: "Done.",
      description: [`You are in the ${room}.`, ...pieces, floor, ...doors].join(" "),
      inventory: listOf(HANDS) && `You carry ${listOf(HANDS)}.`,
      admissibleCommands: [...moves().keys()].sort(),
      commandTemplates: templates ? [...TEMPLATES, "look"] : [],
      score: scored.size,
      maxScore,
      won: !lost && scored.size === maxScore,
      lost,
    };
  }

  return {
    interfaceVersion: "environment-v1",
    reset() {
      for (const item of items) places.set(item, item.at ?? FIRST_ROOM);
      opened.clear();
      scored.clear();
      room = FIRST_ROOM;
      lost = false;
      return state();
    },
    step(command) {
      moves().get(command)?.();
      return state();
    },
    close() {},
  };
}
