import { Player } from "../act/player.js";
import { TUNING as CORE } from "../teach/tuning.js";
import { momentOf, type TextPolicy } from "../text/pilot.js";
import { among, widened, withReadings } from "./habits.js";
import { choicesOf, withObeying } from "./language.js";
import type { Lexicon } from "./lexicon.js";
import type { Reading, TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

/** Where no game can be played to find out: the readings without which a policy chooses worse in the lessons. */
export async function neededReadings(
  readings: readonly Reading[],
  policy: TextPolicy,
  given: readonly TextLesson[],
  lexicon: Lexicon,
  isKept: (reading: Reading) => boolean,
): Promise<Reading[]> {
  const { program, describer, parts } = policy;
  const lessons = withObeying(given, lexicon).filter(({ knowledge }) =>
    knowledge.answers.some(({ isReading, verb }) => isReading && verb !== ""),
  );
  for (const { knowledge } of lessons) await describer.names.prepare(knowledge);

  async function lossWith(some: readonly Reading[]): Promise<number> {
    let loss = 0;
    for (const lesson of lessons) {
      const { knowledge, labels } = withReadings(lesson, among(some));
      const state = momentOf(describer.factsOf(knowledge), choicesOf(lesson), parts.table);
      const { chosen } = new Player(1).advise(state, (await program.solve(state)).firings);
      const isMissed = !chosen && labels.some(([, label]) => label === "right");
      loss +=
        CORE.loss[isMissed ? "silent" : (new Map(labels).get(chosen?.action.command ?? "") ?? "passed")];
    }
    return loss;
  }

  const most = (await lossWith(readings)) + TUNING.online.needed * given.length;
  let kept = readings;
  /** Where some readings cannot all go, each half of them gets a try. */
  async function drop(some: readonly Reading[]): Promise<void> {
    const rest = kept.filter((one) => !some.includes(one));
    if (some.length === 0 || (await lossWith(rest)) <= most) kept = rest;
    else if (some.length > 1)
      for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) await drop(half);
  }
  await drop(readings.filter(({ noun }) => noun === null));
  await drop(readings.filter((one) => one.noun !== null && !isKept(one)));
  return widened(kept);
}
