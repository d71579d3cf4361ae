import type { RoomPlan } from "./house.js";

/** Things that belong in the same place. The list is model-labelled. */
export interface Group {
  readonly home: string;
  /** Modifiers that send a thing elsewhere, with where. */
  readonly states?: Readonly<Record<string, string>>;
  /** Modifiers that change nothing. */
  readonly looks?: readonly string[];
  /** Names, apart by commas. No two in the whole list share their last word. */
  readonly training: string;
  readonly unseen: string;
}

export const TIDY_ROOMS: readonly RoomPlan[] = [
  {
    name: "kitchen",
    furniture: {
      fridge: "c",
      "kitchen cupboard": "c",
      dishwasher: "c",
      "trash can": "c",
      "cutlery drawer": "c",
      counter: "s",
    },
  },
  { name: "pantry", furniture: { "spice rack": "s", "food shelf": "s", "wine rack": "s", stepladder: "s" } },
  { name: "bedroom", furniture: { wardrobe: "c", "jewelry box": "c", bed: "s", nightstand: "s" } },
  { name: "bathroom", furniture: { "medicine cabinet": "c", "dressing table": "s", "towel rail": "s" } },
  { name: "laundry room", furniture: { "washing machine": "c", "broom closet": "c", "ironing board": "s" } },
  { name: "hallway", furniture: { "shoe cabinet": "c", "hat rack": "s", "coat stand": "s", bench: "s" } },
  { name: "study", furniture: { bookcase: "s", desk: "s", "toy chest": "c", armchair: "s" } },
  { name: "backyard", furniture: { clothesline: "s", toolbox: "c", "potting table": "s", hammock: "s" } },
];

const COLOURS = ["red", "blue", "green", "yellow", "black", "white", "brown", "striped"];
const SPOILS = { rotten: "trash can" };
const WASHED_UP = { dirty: "dishwasher" };
const LAUNDERED = { dirty: "washing machine", wet: "clothesline" };

export const HOUSEHOLD: readonly Group[] = [
  {
    home: "fridge",
    states: SPOILS,
    training: "apple, pear, peach, plum, orange, lemon, melon, strawberry",
    unseen: "banana, apricot, mango, cherry, grapefruit",
  },
  {
    home: "fridge",
    states: SPOILS,
    training: "carrot, cucumber, cabbage, tomato, leek, radish",
    unseen: "zucchini, eggplant, cauliflower, turnip",
  },
  {
    home: "kitchen cupboard",
    states: WASHED_UP,
    training: "plate, mug, saucepan, frying pan, teacup, soup bowl",
    unseen: "saucer, wok, platter, goblet",
  },
  {
    home: "cutlery drawer",
    states: WASHED_UP,
    training: "fork, teaspoon, butter knife, soup spoon",
    unseen: "tablespoon, spork",
  },
  {
    home: "spice rack",
    training: "jar of cinnamon, jar of paprika, jar of nutmeg, jar of oregano, jar of thyme",
    unseen: "jar of cumin, jar of turmeric, jar of basil",
  },
  {
    home: "food shelf",
    training: "bag of flour, bag of rice, box of spaghetti, bag of oatmeal, box of macaroni",
    unseen: "bag of barley, box of couscous, bag of cornmeal",
  },
  {
    home: "wine rack",
    training: "bottle of champagne, bottle of merlot, bottle of sherry, bottle of claret",
    unseen: "bottle of riesling, bottle of chianti",
  },
  {
    home: "wardrobe",
    states: LAUNDERED,
    looks: COLOURS,
    training: "shirt, skirt, sweater, dress, jeans, vest, blouse, pajamas, scarf",
    unseen: "cardigan, trousers, sweatshirt, kilt, nightgown, leggings",
  },
  {
    home: "jewelry box",
    looks: ["gold", "silver", "copper"],
    training: "necklace, bracelet, earring, brooch",
    unseen: "wedding ring, cufflink, tie clip",
  },
  {
    home: "bed",
    states: LAUNDERED,
    looks: COLOURS,
    training: "blanket, quilt, bedspread",
    unseen: "duvet, coverlet",
  },
  {
    home: "medicine cabinet",
    training:
      "bottle of aspirin, tube of ointment, bottle of antiseptic, box of antacid, bottle of cough syrup",
    unseen: "box of ibuprofen, bottle of laxative, tube of liniment",
  },
  {
    home: "dressing table",
    training: "lipstick, bottle of perfume, eyeliner, tube of hand cream, deodorant",
    unseen: "tube of mascara, bottle of cologne, bottle of lotion, eyeshadow",
  },
  {
    home: "towel rail",
    states: LAUNDERED,
    looks: COLOURS,
    training: "bath towel, washcloth",
    unseen: "bath mat",
  },
  {
    home: "broom closet",
    training: "broom, mop, bottle of detergent, bar of soap, scrub brush",
    unseen: "besom, squeegee, bottle of bleach, dustmop",
  },
  {
    home: "shoe cabinet",
    looks: COLOURS,
    training: "sneakers, sandals, boots, slippers, running shoes",
    unseen: "loafers, moccasins, clogs, galoshes",
  },
  {
    home: "hat rack",
    looks: COLOURS,
    training: "beret, baseball cap, fedora, straw hat, bonnet",
    unseen: "sombrero, beanie, turban",
  },
  {
    home: "coat stand",
    looks: COLOURS,
    training: "raincoat, parka, overcoat, cloak",
    unseen: "anorak, poncho, trench coat",
  },
  {
    home: "bookcase",
    training: "dictionary, atlas, textbook, paperback, cookbook",
    unseen: "encyclopedia, thesaurus, almanac",
  },
  {
    home: "desk",
    looks: COLOURS,
    training: "pencil, fountain pen, crayon, stapler",
    unseen: "ballpoint, highlighter, eraser",
  },
  {
    home: "toy chest",
    looks: COLOURS,
    training: "doll, teddy bear, yo-yo, kite",
    unseen: "frisbee, kaleidoscope, pinwheel",
  },
  {
    home: "toolbox",
    training: "hammer, screwdriver, wrench, chisel, pliers",
    unseen: "hacksaw, mallet, awl, crowbar",
  },
  {
    home: "potting table",
    training: "geranium, fern, cactus, tulip",
    unseen: "orchid, begonia, petunia",
  },
];

/** Modifiers that suit anything, to tell several things of one kind apart. */
export const PLAIN_LOOKS = ["small", "large", "tiny", "huge", "cheap", "expensive", "plain", "fancy"];

/** The names that take "a pair of" for an article. */
export function isPair(noun: string): boolean {
  return /[^su]s$/.test(noun) && !/ of |atlas/.test(noun);
}
