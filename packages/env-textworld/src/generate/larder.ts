import type { RoomPlan } from "./house.js";

/** Foods that are kept and prepared alike. The list is model-labelled. */
export interface FoodGroup {
  /** `fresh` can be eaten raw, `needs cooking` cannot, and the others are neither cut nor cooked. */
  readonly nature: "fresh" | "needs cooking" | "ready" | "drink";
  /** The furniture or rooms where they may be. Every group has a place in the kitchen. */
  readonly places: readonly string[];
  /** Names, apart by commas. */
  readonly train: string;
  readonly test: string;
}

export const FOODS: readonly FoodGroup[] = [
  {
    nature: "fresh",
    places: ["fridge", "counter", "garden", "crate", "market stall"],
    train: "carrot, cucumber, tomato, radish, leek, green bell pepper, white onion, red cabbage",
    test: "zucchini, celery stalk, shallot, fennel bulb, red bell pepper",
  },
  {
    nature: "fresh",
    places: ["counter", "garden", "sideboard", "market stall"],
    train: "pear, peach, plum, green apple, pineapple",
    test: "apricot, mango, fig, nectarine",
  },
  {
    nature: "needs cooking",
    places: ["fridge", "freezer"],
    train: "lamb chop, sausage, turkey breast, salmon fillet, beef steak",
    test: "duck leg, trout, veal cutlet, chicken thigh",
  },
  {
    nature: "needs cooking",
    places: ["counter", "garden", "crate"],
    train: "sweet potato, turnip, eggplant, pumpkin",
    test: "parsnip, beetroot, yam",
  },
  {
    nature: "ready",
    places: ["kitchen cupboard", "shelf"],
    train: "salt, flour, honey, olive oil, paprika",
    test: "sugar, mustard, cinnamon",
  },
  { nature: "drink", places: ["fridge", "sideboard"], train: "milk, water", test: "cider, lemonade" },
];

/** Things that no recipe needs, to fill the player's hands. */
export const CLUTTER = ["umbrella", "candle", "newspaper", "flashlight", "tennis ball", "postcard"];

export const KITCHEN: RoomPlan = {
  name: "kitchen",
  furniture: { fridge: "c", "kitchen cupboard": "c", counter: "s", table: "s", stove: "stove", oven: "oven" },
};

export function backyard(barbecue: boolean): RoomPlan {
  return { name: "backyard", furniture: { "picnic table": "s", ...(barbecue ? { BBQ: "toaster" } : {}) } };
}

/** Rooms where food may be. */
export const STORES: readonly RoomPlan[] = [
  { name: "pantry", furniture: { shelf: "s" } },
  { name: "garden", furniture: {} },
  { name: "cellar", furniture: { freezer: "c", crate: "c" } },
  { name: "dining room", furniture: { sideboard: "s" } },
  { name: "market", furniture: { "market stall": "s" } },
];

export const OTHER_ROOMS: readonly RoomPlan[] = [
  { name: "hallway", furniture: {} },
  { name: "bedroom", furniture: { bed: "s" } },
  { name: "bathroom", furniture: { washstand: "s" } },
  { name: "living room", furniture: { couch: "s" } },
  { name: "garage", furniture: { locker: "c" } },
];
