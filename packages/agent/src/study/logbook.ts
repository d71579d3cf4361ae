import { createRandom, type Episode, type Observation, type Perceiver } from "@explorer/core";
import { verbOf } from "../state/actions.js";
import { Composer, givesNoList } from "../text/composer.js";
import type { KnowHow } from "../text/know-how.js";
import { answerIn, hasChanged, Memory } from "../text/memory.js";
import { isAbout, isIn, nounOf } from "../text/names.js";
import { type Deed, GO, SceneReader } from "../text/scene.js";
import { phrasesOf } from "../text/texts.js";
import { grammarOf, noteCommand, noteStates } from "./commands.js";
import type { Experience } from "./experience.js";
import { Stakes } from "./stakes.js";
import { Survey } from "./survey.js";
import type { TextLesson } from "./text-progress.js";
import { lessonsOfTrace, noteTrace } from "./traces.js";
import { TUNING } from "./tuning.js";

interface Entry {
  readonly game: number;
  /** One before each command, and one after the last. */
  readonly memories: readonly Memory[];
  readonly isShown: boolean;
  /** Reads a demonstration without a list again, with all that later ones have shown of the commands. */
  readonly reread?: () => Memory[];
}

/** Episodes that have been played, to be labelled from their rewards. */
export class Logbook {
  private entries: Entry[] = [];
  private count = 0;

  constructor(
    private readonly perceiver: Perceiver,
    readonly experience: Experience,
  ) {}

  /** An episode that `isShown` is a demonstration: if it is won, all of its deeds are right. */
  record(episode: Episode, isShown = false): void {
    const accepted = givesNoList(episode.start) ? this.noteGrammar(episode, isShown) : undefined;
    const read = (): Memory[] => this.memoriesOf(accepted ? this.composed(episode, accepted) : episode);
    const [memories, survey] = [read(), new Survey(this.experience)];
    for (const memory of memories) survey.note(memory);
    // No game that search studies has such a number.
    const game = FIRST_LOGGED + this.count++;
    noteTrace(game, memories.at(-1) as Memory, survey, isShown);
    this.entries.push({ game, memories, isShown, reread: isShown && accepted ? read : undefined });
    if (this.entries.length > TUNING.lessons.episodes) this.entries.splice(this.leastUseful(), 1);
  }

  /** Whether nearly all of the latest episodes were won. */
  get isWinning(): boolean {
    const latest = this.entries.slice(-TUNING.online.alone);
    return 4 * latest.filter(({ memories }) => memories.at(-1)?.sight.won).length > 3 * latest.length;
  }

  /** Whether all episodes are demonstrations, and whether all are of games that list no commands. */
  get sources(): { isShown: boolean; isComposed: boolean } {
    return {
      isShown: this.entries.every(({ isShown }) => isShown),
      isComposed: this.entries.every(({ memories }) => memories[0]?.sight.isComposed),
    };
  }

  /** With too many, each episode gives as many as the others. */
  lessons(knowHow: KnowHow): TextLesson[] {
    const random = createRandom("logged play");
    const ends = this.entries.flatMap(({ memories, isShown }) => (isShown ? memories.slice(-1) : []));
    return this.entries
      .flatMap(({ game, memories: first, isShown, reread }) => {
        const memories = reread?.() ?? first;
        const stakes = isShown ? new Stakes(memories, ends, this.experience) : undefined;
        const isPerilous = this.experience.of(GO).hurt > 0;
        return random
          .shuffle(lessonsOfTrace(game, memories, knowHow, isPerilous, stakes))
          .map((lesson, turn) => ({ lesson, turn }));
      })
      .sort((one, other) => one.turn - other.turn)
      .slice(0, TUNING.lessons.most)
      .map(({ lesson }) => lesson)
      .sort((one, other) => one.game - other.game);
  }

  private memoriesOf({ start, steps }: Episode): Memory[] {
    const reader = new SceneReader(this.perceiver.begin());
    const memories = [Memory.of(reader.read(start))];
    for (const { command, observation } of steps)
      memories.push((memories.at(-1) as Memory).after(command, reader.read(observation)));
    return memories;
  }

  /** Counts the commands that a game without a list has accepted, and gives them by their places. */
  private noteGrammar({ start, steps }: Episode, isShown: boolean): Map<number, string> {
    const { experience, perceiver } = this;
    const seen = [start, ...steps.map(({ observation }) => observation)];
    const [reader, accepted] = [perceiver.begin(), new Map<number, string>()];
    const idle = new Set<string>();
    experience.count("unlisted");
    for (const [place, { command, reward, observation: after }] of steps.entries()) {
      const before = seen[place] as Observation;
      const {
        actions: [action],
        things,
      } = reader.read({ ...before, admissibleCommands: [command] }, null);
      const changed = action !== undefined && hasChanged(before, after, action, (said) => idle.has(said));
      if (!changed) idle.add(answerIn(after));
      const hasWorked = changed || reward !== 0 || after.lost || after.won;
      const isAnswered = ({ verb, args: [thing = "\0", second] }: Deed): boolean =>
        second === undefined && experience.of(verbOf(verb)).changed === 0 && isAbout(after.feedback, thing);
      if (action?.args[0] && !hasWorked && experience.of(verbOf(action.verb)).took > 0)
        experience.count("stuck", nounOf(action.args[0]));
      if (!action || !(isShown || hasWorked || isAnswered(action))) continue;
      accepted.set(place, command);
      noteStates(experience, action.args, phrasesOf(perceiver)(`${before.description}\n${before.inventory}`));
      const held = new Set(action.args.filter((name) => things.get(name)?.held));
      const isLoose = (name: string): boolean => isIn(after.inventory, name);
      noteCommand(
        experience,
        { verb: verbOf(action.verb), args: action.args },
        held,
        isLoose,
        isShown || hasWorked ? "fills" : "replied",
      );
    }
    return accepted;
  }

  /** An episode of a game that lists no commands, with those that the commands which have worked so far would give. */
  private composed({ start, steps }: Episode, accepted: ReadonlyMap<number, string>): Episode {
    const { experience, perceiver } = this;
    const seen = [start, ...steps.map(({ observation }) => observation)];
    const composer = new Composer(grammarOf(experience, true), experience.knowHow, phrasesOf(perceiver));
    const [first, ...later] = seen.map((observation, place) => {
      const built = composer.see(observation, steps[place - 1]?.command);
      return {
        ...built,
        admissibleCommands: [...new Set(built.admissibleCommands.concat(accepted.get(place) ?? []))],
      };
    });
    return {
      start: first as Observation,
      steps: steps.map((step, place) => ({ ...step, observation: later[place] as Observation })),
    };
  }

  /** The oldest that earned nothing, or else the oldest that was not shown. Demonstrations often come sorted, so any of those may go. */
  private leastUseful(): number {
    const own = this.entries.filter(({ isShown }) => !isShown);
    const idle = own.find(({ memories }) => (memories.at(-1) as Memory).sight.score <= 0);
    return this.entries.indexOf(idle ?? own[0] ?? createRandom("logged play", this.count).pick(this.entries));
  }
}

const FIRST_LOGGED = 1e9;
