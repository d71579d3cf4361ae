import type { Observation } from "@explorer/core";
import { BLANK, verbOf } from "../state/actions.js";
import { CuedNames } from "./cued-names.js";
import { type Grammar, HELD, LOOSE, slotOf } from "./grammar.js";
import type { KnowHow } from "./know-how.js";
import { isClosedIn, isIn, kindOf, namedIn, nounOf, wordsIn } from "./names.js";
import { COMPASS, GO, INVENTORY, LOOK, OPEN, OPPOSITES } from "./scene.js";
import { Sightings } from "./sightings.js";

/** An observation whose commands the agent has built itself. The game may refuse any of them. */
export type Composed = Observation & { readonly isComposed?: true; readonly doubtful?: readonly string[] };

/** How English says that a thing is open, or that one can see into it. */
const OPENNESS = ["open _", "opened _", "_ is open", "_ (that is open)", "_ is empty", "_ contains"];
interface Form {
  readonly template: string;
  readonly verb: string;
  readonly slots: number;
}

export const listsNothing = ({ admissibleCommands, facts, won, lost }: Observation): boolean =>
  admissibleCommands.length === 0 && facts === undefined && !won && !lost;

export const givesNoList = (observation: Observation): boolean =>
  listsNothing(observation) && observation.commandTemplates.length > 0;

/** Whether a game's commands are to be built: from its own templates, or from the forms that a policy has learned. */
export const isToCompose = (opening: Observation, { forms }: Grammar): boolean =>
  listsNothing(opening) && opening.commandTemplates.length + forms.size > 0;

/** Builds the commands of one episode of a game that lists none, from its templates and the things that it names. */
export class Composer {
  private readonly sightings: Sightings;
  private readonly cued: CuedNames;
  private readonly opened = new Set<string>();
  /** What could not be picked up, with how many things in hand. Until there are fewer, it may be a fixture that no training game had. */
  private readonly stuck = new Map<string, number>();

  /**
   * One that `guesses` also builds the commands that its grammar has not seen to work. Of two things, the first is then
   * one in hand. With `triesTools` it may be the second instead, as in "unlock chest with key".
   */
  constructor(
    private readonly grammar: Grammar,
    private readonly knowHow: KnowHow,
    phrasesIn: (text: string) => string[],
    private readonly guesses = grammar.fillers.size === 0,
    private readonly triesTools = false,
  ) {
    const isHeard = (verb: string): boolean => grammar.heardAfter.has(slotOf(verb, 0));
    const isShownInAnswers = grammar.seenAfter.size === 0 || knowHow.verbsThat("take").some(isHeard);
    this.sightings = new Sightings(grammar, phrasesIn, isShownInAnswers);
    this.cued = new CuedNames(grammar, knowHow, this.sightings.fixtures, phrasesIn);
  }

  /** `command` is what led to the observation. */
  see(observation: Observation, command?: string): Composed {
    if (observation.won || observation.lost || observation.admissibleCommands.length > 0) return observation;
    const { held, present: sighted, places, signposted, place } = this.sightings.see(observation, command);
    this.cued.see(observation, held);
    const isMissed = (name: string): boolean =>
      ![...held, ...sighted].some((one) => isIn(one, name) || isIn(name, one));
    const present = [...new Set([...sighted, ...this.cued.loose.filter(isMissed)])];
    const { description } = observation;
    const isDescribed = namedIn(description);
    if (command?.startsWith(`${OPEN} `)) this.opened.add(`${place} ${command.slice(OPEN.length + 1)}`);
    const forms = this.formsOf(observation);
    for (const { template } of forms.filter(({ verb }) => this.knowHow.does(verb, "take")))
      for (const name of present) if (command === filled(template, [name])) this.stuck.set(name, held.length);
    for (const [name, load] of this.stuck) if (held.length < load) this.stuck.delete(name);
    // Commands leave the articles out of a name.
    const said = `${description} ${observation.feedback}`.replaceAll(" the ", " ");
    const isOpen = (name: string): boolean =>
      this.opened.has(`${place} ${name}`) || OPENNESS.some((text) => said.includes(text.replace("_", name)));
    // What is closed can be opened. What else bars a way, the game may tell only to one who tries it.
    const isWayOpen = (direction: string): boolean =>
      description.split(/[.!?\n]/).some((one) => wordsIn(one).includes(direction) && !/\bclosed\b/.test(one));
    const isUnfit = (verb: string, name: string): boolean => {
      const words = [nounOf(name), ...this.sightings.statesOf(name)];
      return this.grammar.unfit.get(verb)?.some((word) => words.includes(word)) ?? false;
    };
    const isClosed = (name: string): boolean => isClosedIn(description, name);
    // That some loose things can be opened says nothing of the others.
    const isShut = (name: string): boolean =>
      this.sightings.isFixed(name) && this.fits(OPEN, 0, name, false)
        ? isClosed(name) || (!isOpen(name) && !this.stuck.has(name))
        : isClosed(name) && !this.sightings.fixtures.has(kindOf(name));
    const doubtful = new Set<string>();
    // Where no list has shown how ways are told of, "up" and "down" are tried everywhere.
    const directions = this.grammar.seenAfter.size > 0 ? [...OPPOSITES.keys()] : COMPASS;
    const commands = forms.flatMap(({ template, verb, slots }) => {
      if (this.grammar.inSight.get(verb)?.every((name) => !isDescribed(name))) return [];
      if (slots === 0) {
        const [word = "", ...rest] = template.split(" ");
        if (this.cued.of(word, 0).includes(rest.join(" "))) return template;
        const ways = wordsIn(template).filter((word) => directions.includes(word));
        return (ways.length > 0 ? ways.every(isWayOpen) : this.guesses || this.isOfUse(verb)) ? template : [];
      }
      const isTrip = verb.startsWith(`${GO}_`);
      const hasTool =
        this.triesTools && isIn(template, "with") && !this.grammar.fillers.get(verb)?.[0]?.has(HELD);
      const key = isTrip ? `${GO}_to` : verb;
      const fillers = Array.from({ length: slots }, (_, slot) => {
        // What an answer has shown at one place is not at another.
        const cued = this.cued
          .of(key, slot)
          .filter((name) => isTrip || isDescribed(name) || !this.sightings.sources.has(name));
        for (const name of cued) doubtful.add(name);
        if (isTrip && this.grammar.seenAfter.has(slotOf(key, slot))) return cued;
        const fitting = (isTrip ? places : [...held, ...present]).filter((name) => {
          if (verb === OPEN && isClosed(name)) return true;
          if (slot === 0 && this.stuck.has(name) && this.knowHow.does(verb, "take")) return false;
          if (isTrip && signposted.length > 0) return signposted.includes(name);
          const isGuess = this.guesses && (slots === 1 || slot > 0 || hasTool || held.includes(name));
          const isInTheWay =
            verb === OPEN
              ? isOpen(name)
              : slot > 0 && !isGuess && isShut(name) && this.knowHow.nounsFor(verb).length === 0;
          if (slot === 0 && !isGuess && held.includes(name) && isUnfit(verb, name)) return false;
          const nouns = slot === 1 ? this.knowHow.nounsFor(verb) : [];
          if (!isGuess && nouns.length > 0 && !nouns.includes(nounOf(name))) return false;
          return (isGuess || this.fits(verb, slot, name, held.includes(name))) && !isInTheWay;
        });
        const isJudged = (name: string): boolean => present.includes(name) && this.sightings.isFixed(name);
        return [
          ...new Set([
            ...fitting,
            ...cued.filter((name) => !isJudged(name) && !(verb === OPEN && isOpen(name))),
          ]),
        ];
      });
      const isThere = ([thing = "", source]: readonly string[]): boolean =>
        !source ||
        !this.knowHow.does(verb, "take") ||
        (this.sightings.sources.get(thing) ?? source) === source;
      const isHandy = (names: readonly string[]): boolean =>
        !hasTool ||
        names.some((name) => held.includes(name)) ||
        this.fits(verb, 0, names[0] as string, false);
      return combinations(fillers)
        .filter((names) => isThere(names) && isHandy(names))
        .map((names) => filled(template, names));
    });
    // A game with no command would be over, so then anything goes.
    const any =
      commands.length > 0 ? commands : forms.flatMap((form) => everyWay(form, [...held, ...present]));
    return {
      ...observation,
      admissibleCommands: [...new Set(any)].sort(),
      isComposed: true,
      doubtful: [...doubtful],
    };
  }

  private isOfUse(verb: string): boolean {
    const effects = ["help", "inform", "move"] as const;
    const isShared = [LOOK, INVENTORY].includes(verb) || verb.startsWith(`${GO}_`);
    return isShared || effects.some((effect) => this.knowHow.does(verb, effect));
  }

  /** Of the ways to pick a thing up, the shortest is enough. */
  private formsOf({ commandTemplates }: Observation): Form[] {
    const templates = commandTemplates.length > 0 ? commandTemplates : [...this.grammar.forms];
    const forms = templates.map((template) => ({
      template,
      verb: verbOf(template.split(BLANK)[0] as string),
      slots: template.match(BLANK)?.length ?? 0,
    }));
    return forms.filter(
      ({ verb, slots }) =>
        slots <= 2 &&
        !(this.knowHow.does(verb, "take") && forms.some((one) => one.verb === verb && one.slots < slots)),
    );
  }

  private fits(verb: string, slot: number, name: string, isHeld: boolean): boolean {
    const names = this.grammar.fillers.get(verb)?.[slot];
    if (!names) return false;
    if (isHeld) return names.has(HELD);
    if (this.sightings.fixtures.has(kindOf(name))) return names.has(kindOf(name));
    if (this.stuck.has(name)) return [...names].some((one) => one !== HELD && one !== LOOSE);
    // A new name with the noun of a fixture may be one, as doors are.
    const isLike = (one: string): boolean =>
      nounOf(one) === nounOf(name) && kindOf(name).endsWith(` ${nounOf(one)}`);
    return (
      [...names].some(isLike) ||
      (names.has(LOOSE) && !(this.sightings.isFixed(name) && !name.includes(" of ")))
    );
  }
}

const combinations = (slots: readonly string[][]): string[][] =>
  slots.reduce<string[][]>(
    (all, names) =>
      all.flatMap((some) => names.flatMap((name) => (some.includes(name) ? [] : [[...some, name]]))),
    [[]],
  );

const filled = (template: string, names: string[]): string =>
  template.replace(BLANK, () => names.shift() as string);

const everyWay = ({ template, slots }: Form, names: string[]): string[] =>
  combinations(Array(slots).fill(names)).map((some) => filled(template, some));
