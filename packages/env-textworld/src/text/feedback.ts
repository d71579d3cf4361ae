import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import type { Progress } from "../engine/quests.js";
import { COOKINGS, followsRecipe, type Shortfall } from "../engine/recipe.js";
import { type Entity, isPlacement, type World } from "../engine/world.js";
import { inWords, the, withArticle } from "./english.js";
import type { Scene } from "./scene.js";

/** The answer to an action, from the scene after it. */
export type Report = (scene: Scene) => string;

const CUTTING_VERBS = new Map([
  ["sliced", "slice"],
  ["diced", "dice"],
  ["chopped", "chop"],
]);

/**
 * Chooses the words for an action by its effects, or by its rule's name and Inform event where it has none.
 * The command's spelling is used only for an action of no known kind.
 */
export function reportFor(action: Action, world: World): Report {
  if (followsRecipe(action)) {
    const dish = action.adds.find(isPlacement)?.args[0];
    if (dish) return fixed(`Adding ${the(dish)} to your inventory.\n\n\n`);
  }
  return (
    reportMove(action, world) ??
    reportOpening(action) ??
    reportFood(action) ??
    reportLooking(action) ??
    fixed(`You ${paraphrase(action)}.\n\n`)
  );
}

function fixed(text: string): Report {
  return () => text;
}

function reportMove({ adds, removes }: Action, world: World): Report | undefined {
  const moves = adds.filter(isPlacement);
  if (moves.some(({ args }) => args[0] === world.player)) return (scene) => `\n${scene.look()}`;
  const [move, another] = moves;
  if (!move || another) return undefined;
  const [thing, to] = move.args;
  const origin = removes.filter(isPlacement).find(({ args }) => args[0] === thing);
  if (!origin) return undefined;
  if (to === world.inventory) {
    if (origin.name === "at") return fixed(`You pick up ${the(thing)} from the ground.\n\n\n`);
    return fixed(`You take ${the(thing)} from ${the(origin.args[1])}.\n\n\n`);
  }
  if (origin.args[1] !== world.inventory) return undefined;
  if (move.name === "at") return fixed(`You drop ${the(thing)} on the ground.\n\n`);
  return fixed(`You put ${the(thing)} ${move.name === "on" ? "on" : "into"} ${the(to)}.\n\n`);
}

/** The entity that the action puts into a state. */
function becomes({ adds }: Action, state: string): Entity | undefined {
  return adds.find(({ name, args }) => name === state && args.length === 1)?.args[0];
}

function reportOpening(action: Action): Report | undefined {
  const opened = becomes(action, "open");
  if (opened) {
    const start = `You open ${the(opened)}`;
    return (scene) =>
      scene.countIn(opened) === 0 ? `${start}.\n\n` : `${start}, revealing ${scene.listOf(opened)}.\n\n`;
  }
  const locked = becomes(action, "locked");
  if (locked) return fixed(`You lock ${the(locked)}.\n\n`);
  const closed = becomes(action, "closed");
  const verb = action.removes.some(({ name }) => name === "locked") ? "unlock" : "close";
  return closed && fixed(`You ${verb} ${the(closed)}.\n\n`);
}

function reportFood(action: Action): Report | undefined {
  const burned = becomes(action, "burned");
  if (burned) return fixed(`You burned ${the(burned)}!\n\n\n`);
  for (const state of [...COOKINGS, ...CUTTING_VERBS.keys()]) {
    const food = becomes(action, state);
    if (food) return fixed(`You ${CUTTING_VERBS.get(state) ?? state} ${the(food)}.\n\n\n`);
  }
  const gone = action.removes.find(isPlacement)?.args[0];
  if (!gone) return undefined;
  const uses = (state: string) => action.removes.some(({ name }) => name === state);
  if (uses("drinkable") || isKind(action, "drink", "drinking")) {
    return fixed(`You drink ${the(gone)}. Not bad.\n\n`);
  }
  if (uses("edible") || isKind(action, "eat", "eating")) return fixed(`You eat ${the(gone)}. Not bad.\n\n`);
  return undefined;
}

function reportLooking(action: Action): Report | undefined {
  const [subject] = action.named;
  if (subject) {
    return isKind(action, "examine", "examining") ? (scene) => `${scene.examine(subject)}\n\n\n` : undefined;
  }
  if (isKind(action, "inventory", "taking inventory")) return (scene) => `${scene.inventory()}\n\n\n`;
  return isKind(action, "look", "looking") ? (scene) => scene.look() : undefined;
}

function isKind({ source: { rule } }: Action, name: string, event: string): boolean {
  return rule.name.split("/")[0] === name || `${rule.event} `.startsWith(`${event} `);
}

/** `wash plate with sponge` as `wash the plate with the sponge`. */
function paraphrase({ source, binding }: Action): string {
  return source.rule.command
    .map((part) => (typeof part === "string" ? part : the(binding[part] as Entity)))
    .join("");
}

export function reportShortfall({ ingredient, lacks }: Shortfall, game: Game): string {
  if (game.firstEdition) {
    const { cut, cooking, food } = ingredient;
    return `The recipe requires ${withArticle([cut, cooking, food.name].filter(Boolean).join(" "))}.\n\n`;
  }
  if (lacks === "food") return "You still miss something.\n\n";
  return `Something still needs to be ${lacks === "cut" ? "cut" : "cooked"}.\n\n`;
}

export function reportPoints(points: number): string {
  const verb = points > 0 ? "has just gone up" : "changed";
  return `\nYour score ${verb} by ${inWords(points)} ${Math.abs(points) <= 1 ? "point" : "points"}.\n`;
}

export function reportScore({ score }: Progress, turnsTaken: number, game: Game): string {
  const turns = turnsTaken + 1 + Number(game.firstEdition);
  return `You have so far scored ${score} out of a possible ${game.maxScore}, in ${turns} ${turns === 1 ? "turn" : "turns"}.`;
}

export function reportEnding({ won, score }: Progress, turnsTaken: number, game: Game): string {
  const banner = won ? `\n\n${" ".repeat(31)}*** The End ***` : `\n${" ".repeat(30)}*** You lost! ***`;
  const turns = turnsTaken + Number(won) + Number(game.firstEdition);
  const unit = game.modern ? (turns === 1 ? "turn" : "turns") : "turn(s)";
  return `${banner}\n\nYou scored ${score} out of a possible ${game.maxScore}, in ${turns} ${unit}.\n`;
}
