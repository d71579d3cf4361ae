import { createRandom, InputError, parseInput, type Random } from "@explorer/core";
import { z } from "zod";
import { Draft, type Entity, type GeneratedGame, isSupporter, placement } from "./draft.js";
import { buildHouse } from "./house.js";
import { HOUSEHOLD, isPair, PLAIN_LOOKS, TIDY_ROOMS } from "./household.js";
import { tidyLogic } from "./logic-text.js";
import { seedSchema, wholeNumber } from "./options.js";
import { thingText } from "./prose.js";

export interface TidyOptions {
  readonly level: "easy" | "medium" | "hard";
  /** `train` and `in` are different games over the same objects; `out` has none of those objects. */
  readonly split: "train" | "in" | "out";
  readonly seed: number;
  /** In place of the level's number of objects: up to 25 for each room. */
  readonly objects?: number | undefined;
  /** In place of the level's number of rooms: 1 to 8. */
  readonly rooms?: number | undefined;
}

const MAX_OBJECTS_A_ROOM = 25;
/** How much rarer a thing in a marked state is than a plain one, so that exceptions stay exceptions. */
const STATE_WEIGHT = 0.4;
const CLOSED_CHANCE = 0.3;

const OBJECTIVE =
  "Guests are on their way, and the house is a mess. Pick up whatever is lying about, and leave each thing where it belongs.";

const optionsSchema = z.strictObject({
  level: z.enum(["easy", "medium", "hard"]),
  split: z.enum(["train", "in", "out"]),
  seed: seedSchema,
  objects: wholeNumber(1, MAX_OBJECTS_A_ROOM * TIDY_ROOMS.length).optional(),
  rooms: wholeNumber(1, TIDY_ROOMS.length).optional(),
});

/** The shapes that a level's games take: the numbers of objects and of rooms to choose from. */
const SHAPES = {
  easy: [{ objects: [1, 2, 3], rooms: [1] }],
  medium: [{ objects: [4, 5], rooms: [1, 2] }],
  hard: [
    { objects: [6, 7], rooms: [1, 2] },
    { objects: [4, 5], rooms: [3, 4] },
  ],
};

/** A noun in a state, with the furniture that it then belongs in. */
interface Kind {
  readonly noun: string;
  readonly state: string;
  readonly looks: readonly string[];
  readonly home: Entity;
}

function kindsFor(furniture: readonly Entity[], pool: "training" | "unseen"): Kind[] {
  return HOUSEHOLD.flatMap((group) =>
    Object.entries({ "": group.home, ...group.states }).flatMap(([state, place]) => {
      const home = furniture.find(({ name }) => name === place);
      if (!home) return [];
      return group[pool].split(", ").map((noun) => ({ noun, state, looks: group.looks ?? [], home }));
    }),
  );
}

/** Distinct names. No kind comes twice until all have come once. */
function drawObjects(kinds: readonly Kind[], count: number, random: Random): (Kind & { name: string })[] {
  // Sorting by an exponential variate over the weight samples without replacement.
  const order = kinds
    .map((kind) => ({ kind, key: -Math.log(1 - random.next()) / (kind.state ? STATE_WEIGHT : 1) }))
    .sort((a, b) => a.key - b.key)
    .slice(0, count)
    .map(({ kind }) => ({ kind, looks: [random.pick(["", ...kind.looks]), ...random.shuffle(PLAIN_LOOKS)] }));
  const rounds = Array.from({ length: Math.ceil(count / order.length) }, (_, round) =>
    order.map(({ kind, looks }) => ({
      ...kind,
      name: [kind.state, looks[round], kind.noun].filter(Boolean).join(" "),
    })),
  );
  return rounds.flat().slice(0, count);
}

/** A house to tidy, in the manner of TextWorld Commonsense: a point for each object put in its place. */
export function generateTidy(given: TidyOptions): GeneratedGame {
  const options = parseInput(optionsSchema, given, "The tidy game's setting", "Correct that option.");
  const random = createRandom("tidy", options.level, options.split, options.seed);
  const shape = random.pick(SHAPES[options.level]);
  const objects = options.objects ?? random.pick(shape.objects);
  const leastRooms = Math.ceil(objects / MAX_OBJECTS_A_ROOM);
  const roomCount = options.rooms ?? Math.max(leastRooms, random.pick(shape.rooms));
  if (roomCount < leastRooms) {
    throw new InputError(
      `${objects} objects are too many with rooms set to ${roomCount}: a room takes ${MAX_OBJECTS_A_ROOM}.`,
      `Ask for at least ${leastRooms} rooms, or for fewer objects.`,
    );
  }

  const draft = new Draft();
  const rooms = buildHouse(draft, random.shuffle(TIDY_ROOMS).slice(0, roomCount), CLOSED_CHANCE, random);
  const furniture = rooms.flatMap((room) => room.furniture);
  const kinds = kindsFor(furniture, options.split === "out" ? "unseen" : "training");
  for (const { name, noun, home } of drawObjects(kinds, objects, random)) {
    const object = draft.add("o", name, thingText(random), isPair(noun) ? "a pair of" : undefined);
    const room = random.pick(rooms);
    const surfaces = room.furniture.filter((piece) => isSupporter(piece) && piece !== home);
    const surface = surfaces.length > 0 ? random.pick(surfaces) : room.entity;
    draft.place(object, random.pick([room.entity, room.entity, surface, draft.inventory]));
    draft.quest([placement(object, home)]);
  }
  return draft.finish(OBJECTIVE, tidyLogic(), { generator: "tidy", options });
}
