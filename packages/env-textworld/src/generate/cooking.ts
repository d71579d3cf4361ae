import { createRandom, InputError, parseInput, type Random } from "@explorer/core";
import { z } from "zod";
import { Draft, type Entity, fact, type GeneratedGame } from "./draft.js";
import { buildHouse, type RoomPlan } from "./house.js";
import { backyard, CLUTTER, FOODS, type FoodGroup, KITCHEN, OTHER_ROOMS, STORES } from "./larder.js";
import { COOKING_METHODS, CUTS, cookingLogic, MAX_INGREDIENTS } from "./logic-text.js";
import { seedSchema, wholeNumber } from "./options.js";
import { thingText } from "./prose.js";

export interface CookingOptions {
  readonly seed: number;
  /** The two splits share no food. */
  readonly split: "train" | "test";
  /** 1 to 5; 3 if absent. */
  readonly ingredients?: number | undefined;
  /** 1 to 12; 6 if absent. */
  readonly rooms?: number | undefined;
  /** Puts a BBQ in the backyard, and has the recipe grill something. */
  readonly barbecue?: boolean | undefined;
  /** How many things the player can hold; no limit if absent. */
  readonly carryLimit?: number | null | undefined;
  /** If false, the ingredients start out cut as the recipe says. */
  readonly cut?: boolean | undefined;
  /** If false, the ingredients start out cooked as the recipe says. */
  readonly cook?: boolean | undefined;
}

const optionsSchema = z.strictObject({
  seed: seedSchema,
  split: z.enum(["train", "test"]),
  ingredients: wholeNumber(1, MAX_INGREDIENTS).default(3),
  rooms: wholeNumber(1, 12).default(6),
  barbecue: z.boolean().default(false),
  carryLimit: wholeNumber(1, 10).nullable().default(null),
  cut: z.boolean().default(true),
  cook: z.boolean().default(true),
});

type Settings = z.output<typeof optionsSchema>;

interface Treatment {
  readonly verb: string;
  readonly result: string;
}

/** A food, with what the recipe asks for. A food outside the recipe is asked nothing. */
interface Food {
  readonly name: string;
  readonly group: FoodGroup;
  readonly cut: Treatment | null;
  readonly method: Treatment | null;
}

const OBJECTIVE =
  "It is time to eat. Read the cookbook in the kitchen, follow the recipe to prepare a meal, and then eat the meal.";
const CLOSED_CHANCE = 0.8;
/** How often a food that could be is left raw, or left whole. */
const UNTREATED_CHANCE = 0.2;

function settingsOf(given: CookingOptions): Settings {
  const settings = parseInput(optionsSchema, given, "The cooking game's setting", "Correct that option.");
  const { barbecue, rooms, carryLimit, ingredients, cut } = settings;
  if (barbecue && rooms < 2) {
    throw new InputError("A barbecue stands outdoors, but the game has 1 room.", "Ask for at least 2 rooms.");
  }
  const least = Math.max(ingredients, cut ? 2 : 1);
  if (carryLimit !== null && carryLimit < least) {
    const reason = least === ingredients ? `all ${ingredients} ingredients` : "the knife and a food";
    throw new InputError(
      `A carrying limit of ${carryLimit} cannot be won: the player must hold ${reason} at once.`,
      `Give a limit of at least ${least}.`,
    );
  }
  return settings;
}

function planRooms({ rooms, barbecue }: Settings, random: Random): RoomPlan[] {
  const [store, ...stores] = random.shuffle(STORES);
  const rest = random.shuffle([...stores, ...OTHER_ROOMS, ...(barbecue ? [] : [backyard(false)])]);
  const first = [KITCHEN, ...(barbecue ? [backyard(true)] : []), ...(store ? [store] : [])];
  return random.shuffle([...first, ...rest].slice(0, rooms));
}

function isPrepared({ nature }: FoodGroup): boolean {
  return nature === "fresh" || nature === "needs cooking";
}

/** The recipe's foods, and as many again and two more that it does not need. */
function chooseFoods(settings: Settings, random: Random): { recipe: Food[]; distractors: Food[] } {
  const all = random.shuffle(
    FOODS.flatMap((group) =>
      group[settings.split].split(", ").map((name): Food => ({ name, group, cut: null, method: null })),
    ),
  );
  // One food gets every treatment, so that each option that is on matters in each game.
  const main = random.pick(all.filter(({ group }) => isPrepared(group)));
  const foods = [main, ...all.filter((food) => food !== main)];
  const [, , grilling] = COOKING_METHODS;
  const methods = COOKING_METHODS.filter((method) => settings.barbecue || method !== grilling);
  const recipe = foods.slice(0, settings.ingredients).map((food): Food => {
    if (!isPrepared(food.group)) return food;
    const spared = (): boolean => food !== main && random.next() < UNTREATED_CHANCE;
    const method = food === main && settings.barbecue ? grilling : random.pick(methods);
    return {
      ...food,
      cut: spared() ? null : random.pick(CUTS),
      method: food.group.nature === "fresh" && spared() ? null : method,
    };
  });
  return { recipe: random.shuffle(recipe), distractors: foods.slice(recipe.length, 2 * recipe.length + 2) };
}

/** The one-place facts that hold of a food at the start. */
function qualitiesOf({ group, cut, method }: Food, settings: Settings): string[] {
  // "cooked" makes heat burn what needs none.
  if (!isPrepared(group)) return ["edible", "cooked", ...(group.nature === "drink" ? ["drinkable"] : [])];
  const raw = group.nature === "fresh" ? ["raw", "edible"] : ["needs_cooking", "inedible"];
  return [
    "cookable",
    "cuttable",
    cut && !settings.cut ? cut.result : "uncut",
    ...(method && !settings.cook ? [method.result, "cooked", "edible"] : raw),
  ];
}

/** A point for holding the food and for each treatment still to do. Any other treatment loses. */
function addQuests(draft: Draft, entity: Entity, food: Food, settings: Settings): void {
  draft.quest([], [fact("burned", entity)]);
  draft.quest([fact("in", entity, draft.inventory)]);
  const stages = [
    { wanted: food.method, choices: COOKING_METHODS, toDo: settings.cook },
    { wanted: food.cut, choices: CUTS, toDo: settings.cut },
  ];
  for (const { wanted, choices, toDo } of stages) {
    const wrong = choices.filter((choice) => choice !== wanted).map(({ result }) => fact(result, entity));
    draft.quest(wanted && toDo ? [fact(wanted.result, entity)] : [], [fact("consumed", entity), ...wrong]);
  }
}

function cookbookText(recipe: readonly Food[]): string {
  const directions = recipe.flatMap(({ name, cut, method }) =>
    [cut, method].flatMap((treatment) => (treatment ? [`${treatment.verb} the ${name}`] : [])),
  );
  const list = (lines: readonly string[]): string => lines.map((line) => `  ${line}\n`).join("");
  return (
    "The cookbook falls open at a well-thumbed recipe.\n\n" +
    `Ingredients:\n${list(recipe.map(({ name }) => name))}\n` +
    `Directions:\n${list([...directions, "prepare meal"])}`
  );
}

function fillHands(draft: Draft, limit: number, random: Random): void {
  const held = random.shuffle(CLUTTER).slice(0, random.int(limit + 1));
  for (const name of held) draft.place(draft.add("o", name, thingText(random)), draft.inventory);
  for (let slot = 0; slot < limit; slot++)
    draft.state(slot < held.length ? "used" : "free", draft.add("slot"));
}

/** A meal to make from a recipe, with the mechanics, rewards and ways to lose of TW-Cooking. */
export function generateCooking(given: CookingOptions): GeneratedGame {
  const settings = settingsOf(given);
  const random = createRandom("cooking", settings.split, settings.seed);
  const draft = new Draft();
  const rooms = buildHouse(draft, planRooms(settings, random), CLOSED_CHANCE, random);
  const holders = rooms.flatMap(({ entity, furniture }) => [entity, ...furniture]);
  const anyOf = (...names: string[]): Entity =>
    random.pick(holders.filter(({ name }) => names.includes(name ?? "")));

  const { recipe, distractors } = chooseFoods(settings, random);
  const book = draft.add("RECIPE");
  const meal = draft.add("meal", "meal", thingText(random));
  draft.state("cooking_location", anyOf(KITCHEN.name), book);
  draft.state("out", meal, book);
  draft.state("edible", meal);
  const needed: Entity[] = [];
  // Things are listed in the order that they were made, which must not give the recipe away.
  for (const food of random.shuffle([...recipe, ...distractors])) {
    const entity = draft.add("f", food.name, thingText(random), isPrepared(food.group) ? undefined : "some");
    draft.place(entity, anyOf(...food.group.places));
    for (const quality of qualitiesOf(food, settings)) draft.state(quality, entity);
    if (!recipe.includes(food)) continue;
    const ingredient = draft.add("ingredient");
    draft.state("in", ingredient, book);
    draft.state("base", entity, ingredient);
    draft.state(`ingredient_${needed.push(entity)}`, entity);
    draft.state(food.cut?.result ?? "uncut", ingredient);
    draft.state(food.method?.result ?? "raw", ingredient);
    addQuests(draft, entity, food, settings);
  }
  draft.quest(
    [fact("in", meal, draft.inventory)],
    needed.map((entity) => fact("consumed", entity)),
  );
  draft.quest([fact("consumed", meal)], [fact("burned", meal)]);

  draft.place(draft.add("o", "cookbook", cookbookText(recipe)), anyOf("table", "counter"));
  const knife = draft.add("o", "knife", thingText(random));
  draft.place(knife, anyOf("table", "counter"));
  draft.state("sharp", knife);
  if (settings.carryLimit !== null) fillHands(draft, settings.carryLimit, random);
  const logic = cookingLogic(settings.carryLimit !== null);
  return draft.finish(OBJECTIVE, logic, { generator: "cooking", options: settings });
}
