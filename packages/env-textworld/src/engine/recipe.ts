import type { Action } from "./action.js";
import type { Machine } from "./machine.js";
import type { Entity, Fact, World } from "./world.js";

// A cooking game's rules let the meal be prepared as soon as one ingredient is carried. What the recipe really
// asks is checked by Inform code, from the facts that are read here.

export const CUTS = ["sliced", "diced", "chopped"] as const;
export const COOKINGS = ["fried", "roasted", "grilled"] as const;

export interface Ingredient {
  readonly food: Entity;
  readonly carried: Fact;
  /** Undefined where the recipe wants it uncut, or uncooked. */
  readonly cut: string | undefined;
  readonly cooking: string | undefined;
}

export interface Shortfall {
  readonly ingredient: Ingredient;
  readonly lacks: "food" | "cooking" | "cut";
}

/** In the order in which the compiled game checks them: that of the first fact about each entry. */
export function readRecipe(world: World): Ingredient[] {
  const initial = new Set(world.initial);
  const listed: { entry: Entity; ingredient: Ingredient }[] = [];
  for (const { name, args } of initial) {
    const [food, entry] = args;
    if (name !== "base" || !food || !entry) continue;
    const has = (state: string) => initial.has(entry.traits.get(state) as Fact);
    const carried = world.fact("in", [food, world.inventory]);
    listed.push({ entry, ingredient: { food, carried, cut: CUTS.find(has), cooking: COOKINGS.find(has) } });
  }
  const subjects = [...new Set(world.initial.map(({ args }) => args[0]))];
  const places = new Map(subjects.map((subject, place) => [subject, place]));
  const placeOf = (entry: Entity): number => places.get(entry) ?? places.size;
  return listed.sort((a, b) => placeOf(a.entry) - placeOf(b.entry)).map(({ ingredient }) => ingredient);
}

/** Whether the action makes the recipe's dish. */
export function followsRecipe({ source }: Action): boolean {
  const { rule } = source;
  return (
    rule.name.startsWith("make/recipe") ||
    rule.pre.some(({ name, args }) => name === "out" && rule.placeholders[args[1] ?? -1]?.type === "RECIPE")
  );
}

/** The first thing that keeps the dish from being made. */
export function findShortfall(recipe: readonly Ingredient[], machine: Machine): Shortfall | undefined {
  for (const ingredient of recipe) {
    const has = (state: string) => machine.holds(ingredient.food.traits.get(state));
    if (!machine.holds(ingredient.carried)) return { ingredient, lacks: "food" };
    if (COOKINGS.find(has) !== ingredient.cooking) return { ingredient, lacks: "cooking" };
    if (CUTS.find(has) !== ingredient.cut) return { ingredient, lacks: "cut" };
  }
  return undefined;
}
