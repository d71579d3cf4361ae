// What TextWorld says against each of its standard verbs, in the order in which it checks.
import { CUTS } from "../engine/recipe.js";
import type { Entity, World } from "../engine/world.js";
import { the } from "./english.js";
import type { Reading } from "./parser.js";
import type { Scene } from "./scene.js";

export const UNSEEN = "You can't see any such thing.";

type Objection = string | false | undefined;

/** Why a command that is not admissible fails. Undefined for a verb or a reason that is the game's own. */
export function objectionTo({ verb, things }: Reading, world: World, scene: Scene): string | undefined {
  const [thing, other] = things;
  if (!thing) return undefined;
  const isHeld = (one: Entity) => scene.holderOf(one) === world.inventory;
  const isPortable = (one: Entity) => one.kinds.has("o");
  const hasLid = thing.kinds.has("c") || thing.kinds.has("d");
  const unlessHeld = (one: Entity): Objection =>
    !isHeld(one) &&
    (isPortable(one) ? `You need to take ${the(one)} first.` : `The ${one.name} is fixed in place.`);
  const keyOf = () => world.initial.find(({ name, args }) => name === "match" && args[1] === thing)?.args[0];
  const cut = CUTS.find((state) => scene.is(thing, state));

  function withOne(thing: Entity): Objection[] {
    switch (verb) {
      case "take":
        return [isHeld(thing) && "You already have that.", !isPortable(thing) && "That's fixed in place."];
      case "drop": {
        const isHere = thing.kinds.has("d") || scene.holderOf(thing) === scene.holderOf(world.player);
        return [isHere && `${The(thing)} is already here.`, !isHeld(thing) && "You haven't got that."];
      }
      case "open": {
        const key = scene.is(thing, "locked") && keyOf();
        return [
          !hasLid && "It isn't something you can open.",
          key && `You have to unlock ${the(thing)} with ${the(key)} first.`,
          scene.is(thing, "locked") && "It seems to be locked.",
          scene.is(thing, "open") && "That's already open.",
        ];
      }
      case "close":
        return [
          !hasLid && "It isn't something you can close.",
          !scene.is(thing, "open") && "That's already closed.",
        ];
      case "eat":
        return [
          !thing.kinds.has("f") && "That's plainly inedible.",
          scene.is(thing, "needs_cooking") && `You should cook ${the(thing)} first.`,
          unlessHeld(thing),
          scene.is(thing, "inedible") && "That's plainly inedible.",
        ];
      case "drink":
        return [unlessHeld(thing), `You cannot drink ${the(thing)}.`];
      default:
        return [];
    }
  }

  function withTwo(thing: Entity, other: Entity): Objection[] {
    switch (verb) {
      case "take":
        return [scene.holderOf(thing) !== other && UNSEEN];
      case "put":
        return [
          unlessHeld(thing),
          thing === other && "You can't put something on top of itself.",
          !other.kinds.has("s") && `Putting things on ${the(other)} would achieve nothing.`,
        ];
      case "insert":
        return [
          unlessHeld(thing),
          thing === other && "You can't put something inside itself.",
          !other.kinds.has("c") && "That can't contain things.",
          !scene.is(other, "open") && `${The(other)} is closed.`,
        ];
      case "lock":
        return [
          unlessHeld(other),
          !hasLid && "That doesn't seem to be something you can lock.",
          scene.is(thing, "locked") && "That's locked at the moment.",
          scene.is(thing, "open") && `First you would have to close ${the(thing)}.`,
          keyOf() !== other && "That doesn't seem to fit the lock.",
        ];
      case "unlock":
        return [
          unlessHeld(other),
          !hasLid && "That doesn't seem to be something you can unlock.",
          !scene.is(thing, "locked") && "That's unlocked at the moment.",
          keyOf() !== other && "That doesn't seem to fit the lock.",
        ];
      case "cook":
        return [
          unlessHeld(thing),
          !thing.kinds.has("f") && "Can only cook food.",
          !["oven", "stove", "toaster"].some((kind) => other.kinds.has(kind)) &&
            "Cooking requires a source of heat.",
        ];
      case "slice":
      case "dice":
      case "chop":
        return [
          !scene.is(thing, "cuttable") && "Can only cut cuttable food.",
          cut && `${The(thing)} is already ${cut}.`,
          !scene.is(other, "sharp") && "Cutting something requires a knife.",
          unlessHeld(thing),
          unlessHeld(other),
        ];
      default:
        return [];
    }
  }

  return (other ? withTwo(thing, other) : withOne(thing)).find(Boolean) || undefined;
}

function The(entity: Entity): string {
  return the(entity).replace(/^the /, "The ");
}
