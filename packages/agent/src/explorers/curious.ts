import type { Explorer, ExplorerEpisode, ExplorerStart, ExplorerStep, Percept } from "@explorer/core";
import { mayChange, TELLING, tellingRate } from "../study/answers.js";
import { Experience } from "../study/experience.js";
import { Guesser } from "../study/guesser.js";
import { Survey } from "../study/survey.js";
import { noteTrace } from "../study/traces.js";
import { TUNING } from "../study/tuning.js";
import { type Event, Memory } from "../text/memory.js";
import { nounOf, wordsIn } from "../text/names.js";
import { type Move, type Option, optionsOf, pursue } from "../text/options.js";
import { lastReading } from "../text/pilot.js";
import { type Act, type Deed, GO, keyOf, OPEN, SceneReader } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { acceptanceOf, noteAcceptance } from "./acceptance.js";
import { Cues } from "./cues.js";
import { readSaved, VERSION } from "./saved.js";

/** How many guesses are drawn before any command will do. */
const DRAWS = 8;
/** In training, so few readings of one verb are all made. */
const FEW = 3;

/** The next command for an option, after picking up what it needs in hand. */
function approach(option: Option, travel: Travel): Move | undefined {
  const { knowHow, memory } = travel;
  const missing = knowHow
    .heldBy(option.verb)
    .flatMap((place) => option.args[place] ?? [])
    .find((thing) => !memory.scene.held.has(thing));
  if (missing === undefined) return pursue(option, travel);
  const taking = optionsOf(travel).find(
    ({ verb, args }) => knowHow.does(verb, "take") && args[0] === missing,
  );
  const move = taking && pursue(taking, travel);
  return move && { ...move, isLast: false };
}

class CuriousEpisode implements ExplorerEpisode {
  private readonly reader = new SceneReader({ read: () => this.percept });
  private readonly survey: Survey;
  private readonly guesser: Guesser;
  private percept: Percept;
  private memory: Memory;
  private aim: { option: Option; from: Memory; isLast: boolean } | undefined;
  /** The readings that it has decided against. */
  private readonly skipped = new Set<string>();

  constructor(
    private readonly start: ExplorerStart,
    private readonly experience: Experience,
  ) {
    this.percept = start.percept;
    this.memory = Memory.of(this.reader.read(start.observation));
    this.survey = new Survey(experience);
    this.survey.note(this.memory);
    this.guesser = new Guesser(this.survey, start.parse ?? (() => []), start.random, start);
  }

  choose(avoid: ReadonlySet<string>): string {
    const { memory, experience, guesser } = this;
    const acts = memory.scene.acts.filter(({ command }) => !avoid.has(command));
    const first = acts.find((act) => this.isWorthReading(act)) ?? this.trialAmong(acts);
    if (first) return first.command;
    const travel = new Travel(memory, experience.hopes);
    const greed = TUNING.online.greed[this.start.training ? 0 : 1];
    // A warning may rest on bad luck, and only a try can show that.
    const dares = (option: Option): boolean =>
      this.start.training &&
      this.start.random.next() <
        (cues ? cues.chanceOf(option) : TUNING.online.cues.prior ** 2) / TUNING.online.cues.prior;
    guesser.salience.read(memory);
    const cues = experience.knowHow.any("lose") ? this.cuesIn(memory) : undefined;
    for (let draw = 0; draw < DRAWS; draw++) {
      const option =
        this.aim?.option ??
        guesser.choose(memory, greed, (one) => this.biasOf(one, cues) * this.acceptanceOf(one));
      const move = option && approach(option, travel);
      if (
        option &&
        move &&
        (!avoid.has(move.command) || dares(option)) &&
        memory.sight.observation.admissibleCommands.includes(move.command)
      ) {
        this.aim = { option, from: this.aim?.from ?? memory, isLast: move.isLast };
        return move.command;
      }
      if (option) guesser.note(memory, option, memory, false);
      this.aim = undefined;
    }
    const { admissibleCommands: all } = memory.sight.observation;
    const safe = all.filter((command) => !avoid.has(command));
    return this.start.random.pick(safe.length > 0 ? safe : all);
  }

  observe({ command, observation, percept, chosenByExplorer }: ExplorerStep): void {
    const { experience, aim } = this;
    const before = this.memory;
    this.percept = percept;
    this.memory = before.after(command, this.reader.read(observation));
    this.survey.note(this.memory);
    const event = this.memory.events.at(-1) as Event;
    if (before.sight.isComposed) noteAcceptance(experience, event);
    const isRisky = this.memory.isHurt || experience.knowHow.does(event.verb, "lose");
    if (
      isRisky ||
      (event.reward > 0 && event.args.length > 1 && !experience.knowHow.does(event.verb, "take"))
    )
      this.cuesIn(before).note(event, event.reward > 0);
    if (!chosenByExplorer) this.guesser.note(before, { ...event, room: null }, this.memory, true);
    else if (aim?.isLast) this.guesser.note(aim.from, aim.option, this.memory, true);
    // An aim outlasts a rule's reading, but not its deed.
    if (chosenByExplorer ? aim?.isLast : event.changed) this.aim = undefined;
    if (experience.of(event.verb).tries <= DRAWS) experience.update();
  }

  end(): void {
    const { experience, memory, survey } = this;
    const game = experience.plans.size;
    const plan = noteTrace(game, memory, survey);
    // Only their number matters here, and they would be saved after every episode.
    if (experience.plans.has(game)) experience.plans.set(game, { ...plan, steps: [], commands: [] });
  }

  private acceptanceOf(deed: Deed): number {
    return this.memory.sight.isComposed && deed.verb !== GO
      ? acceptanceOf(this.experience, deed, this.memory.scene.held)
      : 1;
  }

  private cuesIn(memory: Memory): Cues {
    return new Cues(this.experience, this.start.parse ?? (() => []), memory, (thing) =>
      this.guesser.salience.isAsked(thing),
    );
  }

  /** Readings have had their turn, a deed that may lose counts by its chance, and one that has long been of no use for less. */
  private biasOf(option: Option, cues: Cues | undefined): number {
    const { hopes } = this.experience;
    if (option.args.length > 0 && hopes.does(option.verb, "inform")) return 0;
    const { patience, spent } = TUNING.online;
    const { events } = this.memory;
    // The longer nothing has paid, the less there is to lose.
    const idle = events
      .slice(events.findLastIndex(({ reward }) => reward > 0) + 1)
      .filter(({ isExit, verb }) => !isExit && !hopes.does(verb, "inform"));
    const boldness = 1 + (idle.length / TUNING.online.cues.idle) ** 3;
    if (cues && hopes.does(option.verb, "lose"))
      return boldness * (cues.chanceOf(option) / TUNING.online.cues.prior) ** 2;
    const { tries, plans, changed } = this.experience.of(option.verb);
    const isIdle = plans === 0 && changed > 0 && tries > patience && this.experience.plans.size > 0;
    return isIdle && option.verb !== OPEN && option.verb !== GO ? spent : 1;
  }

  /** Where a game can be lost, a verb that has done no harm gets its first tries before anything is risked. */
  private trialAmong(acts: readonly Act[]): Act | undefined {
    const { experience, memory, start } = this;
    if (memory.sight.isComposed) return undefined;
    if (!start.training || ![...experience.verbs.values()].some(({ hurt }) => hurt > 0)) return undefined;
    const untried = acts.filter(({ verb, command }) => {
      const { tries, hurt } = experience.of(verb);
      return tries < DRAWS && hurt === 0 && !memory.events.some((event) => event.command === command);
    });
    return untried.length > 0 ? start.random.pick(untried) : undefined;
  }

  private isNamed({ args: [thing] }: Deed): boolean {
    return thing === undefined || wordsIn(this.memory.scene.objective).includes(nounOf(thing));
  }

  /** Where any thing goes into any command, there is no end of things to read. */
  private get hasBrowsedEnough(): boolean {
    const [{ events, sight }, { knowHow }] = [this.memory, this.experience];
    const isReading = (event: Event): boolean => knowHow.does(event.verb, "inform") && !this.isNamed(event);
    return sight.isComposed && events.filter(isReading).length > TUNING.online.browsing * events.length;
  }

  /** What the objective names is read, and anything else as often as its like has told of other things. */
  private isWorthReading(act: Act): boolean {
    const { experience, memory, skipped } = this;
    const { verb, args } = act;
    if (!experience.knowHow.does(verb, "inform")) return false;
    const last = lastReading(memory, { ...act, room: memory.room });
    const isNamed = this.isNamed(act);
    if (!isNamed && this.hasBrowsedEnough) return false;
    const isStale = (): boolean =>
      mayChange(act, experience) && last < new Travel(memory, experience.hopes).lastChange;
    if (last >= 0)
      return (
        !memory.events[last]?.isRefused &&
        args.length > 0 &&
        tellingRate(act, experience, 0) > TELLING &&
        isStale()
      );
    if (skipped.size === skipped.add(keyOf(act)).size) return false;
    const isCheap = this.start.training && memory.scene.acts.filter((one) => one.verb === verb).length <= FEW;
    const chance = Math.min(1, TUNING.online.acceptance.reading * this.acceptanceOf(act));
    return (
      isCheap || this.start.random.next() < chance * tellingRate(act, experience, isNamed ? 1 : undefined)
    );
  }
}

/**
 * Reads what is likely to tell something, and then guesses as search does: a choice is the likelier the more of it
 * a sentence has, the more often its verb has earned credit, and the less it has been tried.
 */
export function createCuriousExplorer(): Explorer {
  let experience = new Experience();
  const copy = (): Experience["saved"] => structuredClone(experience.saved);
  return {
    interfaceVersion: "explorer-v1",
    name: "curious",
    begin: (start) => new CuriousEpisode(start, start.training ? experience : new Experience(copy())),
    save: () => JSON.parse(JSON.stringify({ version: VERSION, ...experience.saved })),
    load(saved) {
      experience = new Experience(readSaved(saved));
    },
  };
}
