import { InputError } from "@explorer/core";
import { checkGameFile, type GameFile, looksLikeGame } from "../game-file.js";
import { type Rule, readLogic } from "../logic/logic.js";
import { countTokens } from "./counters.js";
import { ground } from "./ground.js";
import { assemble, type Program, sortByCodePoint } from "./program.js";
import { type Quest, readQuests } from "./quests.js";
import { type Ingredient, readRecipe } from "./recipe.js";
import { isPlacement, World } from "./world.js";

/** A game compiled for play. Any number of environments can share one. */
export interface Game {
  readonly name: string;
  readonly objective: string;
  /** Frozen, because every state of every episode shares it. */
  readonly templates: readonly string[];
  /** The commands that move the player, even those that lead nowhere in this game. */
  readonly directions: readonly string[];
  /** Commands that list the inventory although no rule makes them admissible. */
  readonly inventoryQueries: readonly string[];
  readonly maxScore: number;
  readonly world: World;
  readonly program: Program;
  readonly quests: readonly Quest[];
  readonly recipe: readonly Ingredient[];
  /** Written by TextWorld 1.5 or later, which words a few things differently. */
  readonly modern: boolean;
  /** One of the 2018 cooking games, which name the ingredient that is not ready. */
  readonly firstEdition: boolean;
  /** The file's own solution. Play never reads it. */
  readonly walkthrough: readonly string[];
}

export function compileGame(json: unknown, name: string): Game {
  if (!looksLikeGame(json)) {
    throw new InputError(
      `${name} is not a TextWorld game: a game is an object with "world", "infos", "quests" and "KB".`,
      "Give a .json game written by TextWorld or by `explorer generate`.",
    );
  }
  const file = checkGameFile(json, name);
  const logic = readLogic(file.KB.logic, name);
  const world = new World(file, logic, name);
  if (!world.initial.some((fact) => isPlacement(fact) && fact.args[0] === world.player)) {
    throw new InputError(
      `The game ${name} puts the player in no room.`,
      'Add a fact at(P, room) to "world".',
    );
  }
  const quests = readQuests(file, world);
  const recipe = readRecipe(world);
  const questFacts = quests.flatMap(({ wins, fails }) => [...wins, ...fails].flat());
  const { rules, counters, tokens } = countTokens(world, logic.rules, questFacts);
  return {
    name,
    objective: file.objective ?? file.quests.flatMap(({ desc }) => desc || []).join("\nAND\n"),
    templates: Object.freeze(sortByCodePoint([...logic.templates])),
    directions: logic.rules.filter(movesPlayer).map(({ command }) => command.join("")),
    inventoryQueries: logic.spare
      .filter(({ event }) => event === "taking inventory")
      .map(({ template }) => template),
    maxScore: file.quests.reduce(
      (sum, { reward, optional }) => (optional && reward < 0 ? sum : sum + reward),
      0,
    ),
    world,
    program: assemble(world, ground(world, rules, tokens, name), counters),
    quests,
    recipe,
    modern: file.quests.some(({ optional }) => optional !== undefined),
    // Later games keep the sentence, but inside a comment's brackets.
    firstEdition: logic.informCode.some((code) => /\ssay "The recipe requires/.test(code)),
    walkthrough: walkthroughOf(file),
  };
}

function walkthroughOf({ metadata, extras, quests }: GameFile): string[] {
  const traces = quests.map((quest) =>
    quest.commands?.length ? quest.commands : quest.win_events[0]?.commands,
  );
  return metadata?.walkthrough ?? extras?.walkthrough ?? traces.flatMap((commands) => commands ?? []);
}

function movesPlayer({ placeholders, pre, post }: Rule): boolean {
  const place = (atoms: Rule["pre"]) =>
    atoms.find(({ name, args }) => name === "at" && placeholders[args[0] ?? -1]?.type === "P")?.args[1];
  return place(post) !== undefined && place(post) !== place(pre);
}
