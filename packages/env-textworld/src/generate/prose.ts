import type { Random } from "@explorer/core";
import { withArticle } from "../text/english.js";
import { type Entity, isSupporter } from "./draft.js";

export interface Exit {
  readonly direction: string;
  readonly door: Entity | null;
}

export const HINGED_TEXT = "The [noun] is [if open]open[otherwise]closed[end if].";

function withState({ id, name }: Entity): string {
  return `[if ${id} is open]an open[otherwise]a closed[end if] ${name}`;
}

function introduce(thing: string, random: Random): string {
  return random.pick([`You notice ${thing}.`, `You spot ${thing}.`, `Nearby is ${thing}.`]);
}

function furnitureText(piece: Entity, random: Random): string {
  const { id, name } = piece;
  if (isSupporter(piece)) {
    return (
      introduce(withArticle(name ?? ""), random) +
      `[if there is something on the ${id}] On the ${name} you find [a list of things on the ${id}].[end if]` +
      `[if there is nothing on the ${id}] Nothing is on it.[end if]`
    );
  }
  // An oven or a barbecue is a container that never opens.
  if (piece.type !== "c") return introduce(withArticle(name ?? ""), random);
  return (
    introduce(withState(piece), random) +
    `[if ${id} is open and there is something in the ${id}] In the ${name} you find [a list of things in the ${id}].[end if]` +
    `[if ${id} is open and the ${id} contains nothing] Nothing is in it.[end if]`
  );
}

function exitText({ direction, door }: Exit): string {
  return door ? `You find ${withState(door)} leading ${direction}.` : `You can walk ${direction} from here.`;
}

export function roomText(
  room: Entity,
  furniture: readonly Entity[],
  exits: readonly Exit[],
  random: Random,
): string {
  const opening = random.pick([
    `This is the ${room.name}.`,
    `You have reached the ${room.name}.`,
    `You look around the ${room.name}.`,
  ]);
  const pieces = furniture.map((piece) => furnitureText(piece, random));
  return [opening, pieces.join(" "), exits.map(exitText).join(" ")].filter(Boolean).join("\n\n");
}

/** Says nothing about where a thing belongs or what to do with it. */
export function thingText(random: Random): string {
  return random.pick([
    "Nothing about the [noun] surprises you.",
    "You look the [noun] over and learn little.",
    "You have seen the [noun] before.",
  ]);
}
