import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import type { Machine } from "../engine/machine.js";
import { actionsOfCommand } from "../engine/program.js";
import { findShortfall, followsRecipe } from "../engine/recipe.js";
import { type Entity, type Fact, isPlacement } from "../engine/world.js";
import { informQuotes, the, titleCase } from "./english.js";
import { reportShortfall } from "./feedback.js";
import { objectionTo, UNSEEN } from "./objections.js";
import { normalise, type Reading, readingsOf, standardise, thingsCalled, verbOf } from "./parser.js";
import type { Scene } from "./scene.js";

const NO_WAY = "You can't go that way.";
const VAGUE = "You have to be more specific!";

/** Inform knows these in every game, whether or not the game has rules for them. */
const STANDARD_TEMPLATES = ["examine {t}", "eat {t}", "inventory", "goal", "wait"];

/** What is said to a command that changes nothing. No time passes in TextWorld when its parser does not understand. */
export interface Answer {
  readonly text: string;
  readonly takesTurn: boolean;
  /** The readings between which the text asks the player to choose. */
  readonly choices?: readonly Reading[];
}

const answer = (text: string): Answer => ({ text, takesTurn: text !== UNSEEN });
const misheard = (text: string): Answer => ({ text, takesTurn: false });

/** Deals with what is not, letter for letter, an admissible command. It gives away nothing that is out of sight. */
export class Listener {
  private readonly templates: readonly string[];

  constructor(
    private readonly game: Game,
    private readonly machine: Machine,
    private readonly scene: Scene,
  ) {
    this.templates = [...game.templates, ...STANDARD_TEMPLATES];
  }

  /** The admissible action that was meant, or else the answer. `choices` are those of the answer before. */
  hear(typed: string, choices: readonly Reading[] = []): Action | Answer {
    const command = normalise(typed);
    const listed = this.machine.admissible().find((each) => normalise(each) === command);
    if (listed !== undefined) return this.machine.actionFor(listed) as Action;
    const visible = this.visible();
    const readings =
      [
        readingsOf(command, this.templates, visible),
        readingsOf(standardise(command), this.templates, visible),
        chosenBy(command, choices),
      ].find((some) => some.length > 0) ?? [];
    const [action, another] = readings.flatMap((reading) => this.actionFor(reading) ?? []);
    if (action && !another) return action;
    if (readings.length > 1)
      return askWhich(action ? readings.filter((one) => this.actionFor(one)) : readings);
    return readings[0] ? answer(this.answerTo(readings[0])) : this.whyUnread(standardise(command));
  }

  private actionFor({ command, verb, things }: Reading): Action | undefined {
    const holder = verb === "take" && things.length === 1 && this.scene.holderOf(things[0] as Entity);
    return (
      this.machine.actionFor(command) ??
      (holder ? this.machine.actionFor(`${command} from ${holder.name}`) : undefined)
    );
  }

  private answerTo(reading: Reading): string {
    const { game, scene } = this;
    const { command, verb, things } = reading;
    if (verb === "examine" && things[0]) return scene.examine(things[0]);
    if (command === "inventory" || game.inventoryQueries.includes(command)) return scene.inventory();
    if (command === "goal") return informQuotes(game.objective);
    if (command === "wait") return "Time passes.";
    const actions = this.actionsOf(command);
    if (game.directions.includes(command)) return this.whyNoWay(actions);
    return objectionTo(reading, game.world, scene) ?? this.whyNot(reading, actions);
  }

  /** The actions that the command stands for in any state. */
  private actionsOf(command: string): Action[] {
    const index = this.game.program.commandIndex.get(command);
    return index === undefined ? [] : actionsOfCommand(this.game.program, index);
  }

  private unmet(action: Action): Fact[] {
    return action.pre.filter((fact) => !this.machine.holds(fact));
  }

  private isFromHere(action: Action): boolean {
    return !this.unmet(action).some((fact) => isPlacement(fact) && fact.args[0] === this.game.world.player);
  }

  private whyNoWay(actions: readonly Action[]): string {
    const to = actions.find((action) => this.isFromHere(action))?.adds.find(isPlacement)?.args[1];
    const door = this.linksHere().find(({ args }) => args[2] === to)?.args[1];
    return door && !this.scene.is(door, "open") ? `You have to open the ${door.name} first.` : NO_WAY;
  }

  /** The reason that the game's own rules give. */
  private whyNot({ verb, things }: Reading, actions: readonly Action[]): string {
    const { game, machine } = this;
    if (verb === "take" && things.length > 0) return "You're carrying too many things already.";
    const [action] = actions.toSorted((a, b) => this.unmet(a).length - this.unmet(b).length);
    if (!action) return "You can't do that.";
    if (followsRecipe(action)) {
      const room = action.pre.filter(isPlacement).find(({ args }) => args[0] === game.world.player)?.args[1];
      if (room && !this.isFromHere(action))
        return `Can only ${action.command} in the -= ${titleCase(room.name)} =-.`;
      const shortfall = findShortfall(game.recipe, machine);
      if (shortfall) return reportShortfall(shortfall, game).trimEnd();
    }
    const needed = this.unmet(action)
      .filter(isPlacement)
      .find(({ args }) => args[1] === game.world.inventory)?.args[0];
    return needed && things.includes(needed)
      ? `You need to take ${the(needed)} first.`
      : "You can't do that now.";
  }

  /** For a command that no template and no things in sight make. */
  private whyUnread(command: string): Answer {
    if (!command) return misheard("I beg your pardon?");
    if (command === "take all") return answer(VAGUE);
    const verb = verbOf(command);
    const forms = this.templates.map(normalise).filter((template) => verbOf(template) === verb);
    if (forms.length === 0) return misheard("That's not a verb I recognise.");
    if (command === verb) return misheard(VAGUE);
    return misheard(forms.some((form) => form.includes("{")) ? UNSEEN : "You can't do that.");
  }

  private linksHere(): Fact[] {
    const { world } = this.game;
    const room = this.scene.holderOf(world.player);
    return world.initial.filter(({ name, args }) => name === "link" && args[0] === room);
  }

  /** What is carried, what is in the room and not shut away, and the doors. */
  private visible(): Entity[] {
    const { player, inventory } = this.game.world;
    const room = this.scene.holderOf(player);
    const things = new Set(
      [inventory, ...(room ? [room] : [])].flatMap((holder) => this.scene.contentsOf(holder)),
    );
    for (const thing of things) {
      if (thing.kinds.has("c") && !this.scene.is(thing, "open")) continue;
      for (const inner of this.scene.contentsOf(thing)) things.add(inner);
    }
    return [...things, ...this.linksHere().flatMap(({ args }) => args[1] ?? [])];
  }
}

/** The things that the readings put in the first slot on which they differ. */
function rivalsIn(readings: readonly Reading[]): Entity[] {
  const slots = (readings[0]?.things ?? []).map(
    (_, slot) => new Set(readings.flatMap(({ things }) => things[slot] ?? [])),
  );
  return [...(slots.find((things) => things.size > 1) ?? [])];
}

function askWhich(choices: readonly Reading[]): Answer {
  const names = rivalsIn(choices).map(the);
  if (names.length === 0) return misheard(VAGUE);
  return { ...misheard(`Which do you mean, ${names.slice(0, -1).join(", ")} or ${names.at(-1)}?`), choices };
}

function chosenBy(phrase: string, choices: readonly Reading[]): Reading[] {
  const meant = thingsCalled(phrase, rivalsIn(choices));
  return choices.filter(({ things }) => things.some((thing) => meant.includes(thing)));
}
