import type { GameState } from "@explorer/core";
import { createGame, type TextWorldEnvironment } from "../../environment.js";
import type { GeneratedGame } from "../draft.js";

const APPLIANCES: Record<string, string> = { fry: "stove", roast: "oven", grill: "BBQ" };

/** Plays a generated game with admissible commands alone, knowing from its facts where things start. */
export class Solver {
  state: GameState;
  readonly #env: TextWorldEnvironment;
  readonly #facts: string[][];
  readonly #holders = new Map<string, string>();
  readonly #game: GeneratedGame;

  constructor(game: GeneratedGame) {
    this.#game = game;
    this.#env = createGame(JSON.parse(JSON.stringify(game)));
    this.state = this.#env.reset();
    this.#facts = game.world.map((fact) => this.#spell(fact));
    for (const [name = "", thing = "", holder = ""] of this.#facts) {
      if (["at", "in", "on"].includes(name)) this.#holders.set(thing, holder);
    }
  }

  #spell(fact: GeneratedGame["world"][number]): string[] {
    const nameOf = (id: string) => this.#game.infos.find(([other]) => other === id)?.[1].name ?? id;
    return [fact.name, ...fact.arguments.map(({ name }) => nameOf(name))];
  }

  act(command: string): void {
    if (!this.state.admissibleCommands.includes(command)) throw new Error(`"${command}" is not admissible.`);
    this.state = this.#env.step(command);
  }

  #tryTo(command: string): void {
    if (this.state.admissibleCommands.includes(command)) this.act(command);
  }

  #roomOf(thing: string): string {
    const holder = this.#holders.get(thing);
    return holder ? this.#roomOf(holder) : thing;
  }

  #route(from: string, to: string, previous?: string): string[][] | null {
    if (from === to) return [];
    for (const way of this.#facts.filter(([name, , origin]) => name?.endsWith("_of") && origin === from)) {
      const rest = way[1] === previous ? null : this.#route(way[1] ?? "", to, from);
      if (rest) return [way, ...rest];
    }
    return null;
  }

  goTo(thing: string): void {
    for (const [way = "", to = "", from] of this.#route(this.#roomOf("P"), this.#roomOf(thing)) ?? []) {
      const door = this.#facts.find(([name, a, , b]) => name === "link" && a === from && b === to)?.[2];
      this.#tryTo(`open ${door}`);
      this.act(`go ${way.replace("_of", "")}`);
      this.#holders.set("P", to);
    }
  }

  fetch(thing: string): void {
    const holder = this.#holders.get(thing) ?? "";
    if (holder === "I") return;
    this.goTo(thing);
    this.#tryTo(`open ${holder}`);
    this.act(holder === this.#roomOf(thing) ? `take ${thing}` : `take ${thing} from ${holder}`);
    this.#holders.set(thing, "I");
  }

  drop(thing: string): void {
    this.act(`drop ${thing}`);
    this.#holders.set(thing, this.#roomOf("P"));
  }

  tidy(): GameState {
    for (const goal of this.#game.quests.flatMap(
      (quest) => quest.win_events[0]?.condition.preconditions ?? [],
    )) {
      const [relation, thing = "", home = ""] = this.#spell(goal);
      this.fetch(thing);
      this.goTo(home);
      this.#tryTo(`open ${home}`);
      this.act(relation === "on" ? `put ${thing} on ${home}` : `insert ${thing} into ${home}`);
    }
    return this.state;
  }

  /** The recipe as the cookbook prints it. */
  readRecipe(): { ingredients: string[]; directions: string[] } {
    this.goTo("cookbook");
    this.act("examine cookbook");
    const section = (title: string) =>
      (this.state.feedback.split(`${title}:\n`)[1]?.split("\n\n")[0] ?? "").trim().split(/\n\s*/);
    return { ingredients: section("Ingredients"), directions: section("Directions") };
  }

  /** Follows the cookbook, one ingredient at a time, so that the least carrying limit is enough. */
  cook({ cut = true, cook = true } = {}): GameState {
    for (const [thing, holder] of this.#holders) if (holder === "I") this.drop(thing);
    const { ingredients, directions } = this.readRecipe();
    for (const food of ingredients) {
      this.fetch(food);
      for (const [verb = ""] of directions
        .map((line) => line.split(" the "))
        .filter(([, of]) => of === food)) {
        const appliance = APPLIANCES[verb];
        if (appliance && cook) {
          this.goTo(appliance);
          this.act(`cook ${food} with ${appliance}`);
        } else if (!appliance && cut) {
          this.fetch("knife");
          this.act(`${verb} ${food} with knife`);
          this.drop("knife");
        }
      }
      this.goTo("kitchen");
      this.drop(food);
    }
    for (const food of ingredients) this.fetch(food);
    this.act("prepare meal");
    this.act("eat meal");
    return this.state;
  }
}
