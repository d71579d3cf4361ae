import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import type { Machine } from "../engine/machine.js";
import { actionsOfCommand } from "../engine/program.js";
import { findShortfall, followsRecipe } from "../engine/recipe.js";
import { type Entity, type Fact, isPlacement } from "../engine/world.js";
import { the } from "./english.js";
import { becomes, reportShortfall } from "./feedback.js";
import type { Scene } from "./scene.js";

const UNSEEN = "You can't see any such thing.";
const NO_WAY = "You can't go that way.";
const CANNOT = "You can't do that now.";
const NO_COMMAND = "I beg your pardon?";
const NO_VERB = "That's not a verb I recognise.";
const UNKNOWN = "You can't do that.";
const VAGUE = "You have to be more specific!";
/** No time passes in TextWorld when its parser does not understand. */
const NOT_UNDERSTOOD = [UNSEEN, NO_COMMAND, NO_VERB, UNKNOWN, VAGUE];

function normalise(command: string): string {
  return command.normalize("NFC").toLowerCase().trim().split(/\s+/).join(" ");
}

/** Deals with what is not, letter for letter, an admissible command. */
export class Listener {
  private readonly spellings = new Map<string, number[]>();

  constructor(
    private readonly game: Game,
    private readonly machine: Machine,
    private readonly scene: Scene,
  ) {
    for (const [index, command] of game.program.commands.entries()) {
      const key = normalise(command);
      const known = this.spellings.get(key);
      if (known) known.push(index);
      else this.spellings.set(key, [index]);
    }
  }

  /** The admissible action that was meant, whatever the letter case and spacing. */
  understand(typed: string): Action | undefined {
    return this.spellings
      .get(normalise(typed))
      ?.map((index) => this.machine.actionFor(this.game.program.commands[index] as string))
      .find(Boolean);
  }

  /** Says why a command cannot be followed, and gives away nothing that is out of sight. */
  refuse(typed: string): { reason: string; takesTurn: boolean } {
    const command = normalise(typed);
    const actions = (this.spellings.get(command) ?? []).flatMap((index) =>
      actionsOfCommand(this.game.program, index),
    );
    const reason = actions.length > 0 ? this.whyNot(actions) : this.whyUnknown(command);
    return { reason: `${reason}\n\n`, takesTurn: !NOT_UNDERSTOOD.includes(reason) };
  }

  private whyNot(actions: readonly Action[]): string {
    const { player, inventory } = this.game.world;
    const unmet = (action: Action) => action.pre.filter((fact) => !this.machine.holds(fact));
    const about = (thing: Entity) => (fact: Fact) => isPlacement(fact) && fact.args[0] === thing;
    const distance = (action: Action) =>
      unmet(action).length + (unmet(action).some(about(player)) ? 1000 : 0);
    const action = actions.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const missing = unmet(action);
    if (action.adds.some(about(player)))
      return missing.some(about(player)) ? NO_WAY : this.whyBlocked(action);

    const named = action.named;
    const shut = named.find((thing) => missing.includes(thing.traits.get("open") as Fact));
    if (!named.every((thing) => this.canSee(thing))) return UNSEEN;
    for (const state of ["open", "closed", "locked"]) {
      const thing = becomes(action, state);
      if (!thing) continue;
      const unlocks = action.removes.some(({ name }) => name === "locked");
      if (unlocks && !this.scene.is(thing, "locked")) return "That's unlocked at the moment.";
      if (!unlocks && this.scene.is(thing, state)) return `That's already ${state}.`;
      if (!unlocks && this.scene.is(thing, "locked")) return "It seems to be locked.";
    }
    const taken = action.adds.filter(isPlacement).find(({ args }) => args[1] === inventory);
    if (this.machine.holds(taken)) return "You already have that.";
    const needed = missing.filter(isPlacement).find(({ args }) => args[1] === inventory)?.args[0];
    if (needed && named.includes(needed)) {
      return named.length > 1 ? `You need to take ${the(needed)} first.` : "You haven't got that.";
    }
    if (shut) return `The ${shut.name} is closed.`;
    if (taken && missing.every((fact) => action.source.levels.includes(fact))) {
      return "You're carrying too many things already.";
    }
    const shortfall = followsRecipe(action) && findShortfall(this.game.recipe, this.machine);
    if (shortfall && !missing.some(about(player))) return reportShortfall(shortfall, this.game).trimEnd();
    const misplaced = taken && named.length > 1 && missing.some(about(taken.args[0]));
    return this.withHint(misplaced ? "But it isn't there now." : CANNOT, action.command);
  }

  private whyBlocked(action: Action): string {
    const to = action.adds.find(isPlacement)?.args[1];
    const door = this.linksHere().find(({ args }) => args[2] === to)?.args[1];
    return door && !this.scene.is(door, "open") ? `You have to open the ${door.name} first.` : NO_WAY;
  }

  /** For a command that no state of the game would allow. */
  private whyUnknown(command: string): string {
    if (!command) return NO_COMMAND;
    if (this.game.inventoryQueries.some((query) => normalise(query) === command))
      return this.scene.inventory();
    const [verb] = command.split(" ", 1);
    const forms = this.game.templates.map(normalise).filter((template) => template.split(" ", 1)[0] === verb);
    if (forms.length === 0) return NO_VERB;
    const goes = this.game.directions.some((direction) => normalise(direction) === command);
    if (goes) return NO_WAY;
    const seen = this.game.world.entities.some(
      (thing) => `${command} `.includes(` ${normalise(thing.name)} `) && this.canSee(thing),
    );
    const namesThing = command !== verb && forms.some((form) => form.includes("{"));
    return this.withHint(namesThing && !seen ? UNSEEN : UNKNOWN, command);
  }

  /** Offers the admissible command that has all the words that were typed. */
  private withHint(refusal: string, command: string): string {
    const typed = normalise(command).split(" ");
    const [meant, another] = this.machine.admissible().filter((each) => {
      const words = normalise(each).split(" ");
      return words[0] === typed[0] && typed.every((word) => words.includes(word));
    });
    if (!meant) return refusal;
    return another ? VAGUE : `Try "${meant}".`;
  }

  private linksHere(): Fact[] {
    const { world } = this.game;
    const room = this.scene.holderOf(world.player);
    return world.initial.filter(({ name, args }) => name === "link" && args[0] === room);
  }

  private canSee(thing: Entity): boolean {
    const { world } = this.game;
    if (thing.kinds.has("d")) return this.linksHere().some(({ args }) => args[1] === thing);
    const room = this.scene.holderOf(world.player);
    // Damaged facts may put things inside each other in a ring.
    const passed = new Set<Entity>();
    for (let holder = this.scene.holderOf(thing); holder; holder = this.scene.holderOf(holder)) {
      if (holder === room || holder === world.inventory) return thing !== world.player;
      if (passed.has(holder) || (holder.kinds.has("c") && !this.scene.is(holder, "open"))) break;
      passed.add(holder);
    }
    return false;
  }
}
