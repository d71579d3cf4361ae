import type { Play } from "../teach/judge.js";
import type { GameRecord } from "../teach/progress.js";
import { TUNING as CORE } from "../teach/tuning.js";
import { nounOf } from "../text/names.js";
import { type Deed, GO } from "../text/scene.js";
import { mayChange } from "./answers.js";
import { type Browsing, isInstrument } from "./browse.js";
import type { Experience } from "./experience.js";
import type { Lexicon } from "./lexicon.js";
import type { Habits, Reading, TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

/** The confidences at which an action of the agent's own may stand: before all learned rules, before the unsure ones, or last. */
const PLACES = [0, 0.2, 0.5, 0.995];
const HASTES = [0, 0.15, 0.5];
const SAMPLE = 3;

function isOfKind({ verb, noun, isPortable }: Reading, option: Deed, portable: boolean): boolean {
  return (
    verb === option.verb && (noun === null ? isPortable === portable : noun === nounOf(option.args[0] ?? ""))
  );
}

/** Whether a deed is one of some readings. */
export function among(readings: readonly Reading[]): Browsing["wants"] {
  return (deed, isPortable) => readings.some((one) => isOfKind(one, deed, isPortable));
}

/** A lesson as it would be if only some things had been read. */
export function withReadings(lesson: TextLesson, wants: Browsing["wants"]): TextLesson {
  const { answers, portable } = lesson.knowledge;
  const kept = answers.filter(
    (one) => !one.isReading || one.verb === "" || wants(one, portable.includes(one.args[0] ?? "")),
  );
  return { ...lesson, knowledge: { ...lesson.knowledge, answers: kept } };
}

/** The verbs whose answers no lesson has. */
export function unreadAmong(verbs: readonly string[], lessons: readonly TextLesson[]): string[] {
  const answers = lessons.flatMap(({ knowledge }) => knowledge.answers);
  return verbs.filter((verb) => !answers.some((one) => one.isReading && one.verb === verb));
}

/** The habits of the teacher: to look everywhere, and to read every kind of thing that the lessons have an answer about. */
export function curiosity(
  lessons: readonly TextLesson[],
  { fixed }: Lexicon,
  experience: Experience,
): Habits {
  const readings = new Map<string, Reading>();
  for (const { answers, portable, history } of lessons.map(({ knowledge }) => knowledge)) {
    const taken = history.filter(
      ({ verb, args }) => experience.knowHow.does(verb, "take") && isInstrument(args[0] ?? "", experience),
    );
    for (const one of [...taken, ...answers.filter(({ isReading, verb }) => isReading && verb !== "")]) {
      const { verb, args } = one;
      const noun = fixed.has(nounOf(args[0] ?? "")) ? nounOf(args[0] as string) : null;
      const kind = { verb, arity: args.length, noun, isPortable: portable.includes(args[0] ?? "") };
      const again =
        "text" in one &&
        experience.tally("changed", verb, nounOf(args[0] ?? "")) > 1 &&
        mayChange(one, experience);
      for (const reading of [{ ...kind, again: false }, ...(again ? [{ ...kind, again }] : [])])
        readings.set(JSON.stringify(reading), reading);
    }
  }
  return {
    readings: [...readings.keys()].sort().map((key) => readings.get(key) as Reading),
    explore: experience.of(GO).hurt > 0 ? 0 : 0.995,
    revisit: 0.5,
    haste: 0,
  };
}

/** Where many nouns of one kind are worth reading, they are likely to be a sample, and other games to have others. */
export function widened(readings: readonly Reading[]): Reading[] {
  const kindOf = (reading: Reading): string => JSON.stringify({ ...reading, noun: null });
  const isSample = (reading: Reading): boolean =>
    readings.filter((one) => kindOf(one) === kindOf(reading)).length >= SAMPLE;
  return [
    ...new Set(readings.map((reading) => (isSample(reading) ? kindOf(reading) : JSON.stringify(reading)))),
  ].map((text) => JSON.parse(text) as Reading);
}

/** Tries habits in play, and keeps those that cost least. */
export class HabitTrials {
  best: Habits | undefined;
  private costs: number[] = [];

  constructor(
    private readonly records: readonly GameRecord[],
    private readonly playerOf: (habits: Habits) => Promise<(record: GameRecord) => Promise<Play>>,
  ) {}

  /** Fewer readings or revisits may cost a little more, and of two that cost the same the one that explores less wins. */
  async adopts(habits: Habits, isForced = false): Promise<boolean> {
    const [play, { best }, costs] = [await this.playerOf(habits), this, [] as number[]];
    let lead = 0;
    for (const [place, record] of this.records.entries()) {
      costs.push((await play(record)).cost);
      lead += (this.costs[place] ?? Number.POSITIVE_INFINITY) - (costs[place] as number);
      if (lead < -TUNING.trials.deficit && !isForced) return false;
    }
    const { readings, revisit, explore } = best ?? habits;
    const saving = Math.sign(readings.length - habits.readings.length || revisit - habits.revisit);
    const isAdopted =
      isForced || lead > -saving * TUNING.trials.slack || (habits.explore < explore && lead === 0);
    if (isAdopted) [this.best, this.costs] = [habits, costs];
    return isAdopted;
  }

  /** Drops the readings that play does as well without, and then tries the other settings. */
  async economise(hasRooms: boolean): Promise<void> {
    const readings = (): Reading[] => this.best?.readings ?? [];
    await this.drop(readings().filter(({ again }) => again));
    // Where reading everything uses up the steps of each game, reading nothing beats it, though one reading is needed.
    const winsSome = this.costs.some((cost) => cost < CORE.cost.failure);
    if (readings().length > 0 && winsSome) await this.changes({ readings: [] });
    // A kind that has no noun takes in those that have one, and would make each of them look needless.
    await this.drop(readings().filter(({ noun }) => noun === null));
    await this.drop(readings().filter(({ noun }) => noun !== null));
    if (widened(readings()).length < readings().length)
      await this.changes({ readings: widened(readings()) }, true);
    for (const explore of PLACES) if (explore !== this.best?.explore) await this.changes({ explore });
    for (const revisit of PLACES) if (revisit !== this.best?.revisit) await this.changes({ revisit });
    for (const haste of hasRooms ? HASTES : []) if (haste !== this.best?.haste) await this.changes({ haste });
  }

  private async changes(change: Partial<Habits>, isForced = false): Promise<boolean> {
    return this.best !== undefined && this.adopts({ ...this.best, ...change }, isForced);
  }

  /** Where some readings cannot all go, each half of them gets a try. */
  private async drop(some: readonly Reading[]): Promise<void> {
    const readings = this.best?.readings.filter((one) => !some.includes(one));
    if (some.length === 0 || (await this.changes({ readings })) || some.length === 1) return;
    await this.drop(some.slice(0, some.length >> 1));
    await this.drop(some.slice(some.length >> 1));
  }
}
