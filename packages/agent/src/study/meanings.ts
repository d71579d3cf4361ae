import { atom, constant } from "@explorer/core";
import { type Counted, MEANS } from "../text/know-how.js";
import { nounOf, wordsIn } from "../text/names.js";
import { type Deed, GO } from "../text/scene.js";
import type { Tallies } from "./tallies.js";
import { TUNING } from "./tuning.js";

const { meanings: MEANINGS } = TUNING;

/** Counts which words an objective has when its plan needs a noun or a verb that it does not name. */
export function noteWording(tallies: Tallies, objective: string, steps: readonly Deed[]): void {
  const words = [...new Set(wordsIn(objective))];
  if (words.length > MEANINGS.longest) return;
  const joined = wordsIn(objective).join("");
  tallies.count("goals");
  for (const word of words) tallies.count("goal", word);
  for (const needed of new Set(
    steps.flatMap(({ verb, args }) => (verb === GO ? [] : [verb, ...args.map(nounOf)])),
  )) {
    tallies.count("need", needed);
    if (joined.includes(needed)) tallies.count("named", needed);
    else for (const word of words) tallies.count("instead", word, needed);
  }
}

/** `means(chilled, cool)`: a word that mostly comes with a need which other objectives name, and which is not the rule. */
export function meaningsOf(tallies: Tallies): Counted[] {
  const tally = tallies.tally.bind(tallies);
  const best = new Map<string, { needed: string; merit: number }>();
  for (const [word = "", needed = ""] of tallies.counted("instead")) {
    const [together, share] = [tally("instead", word, needed), tally("need", needed) / tally("goals")];
    const precision = together / (tally("goal", word) + MEANINGS.doubt);
    const isNamed = tally("named", needed) >= MEANINGS.named * tally("need", needed);
    if (tally("need", word) > 0 || !isNamed || share > MEANINGS.common || precision < MEANINGS.precision)
      continue;
    if (precision - share > (best.get(word)?.merit ?? 0))
      best.set(word, { needed, merit: precision - share });
  }
  return [...best.keys()].sort().map((word) => ({
    head: atom(MEANS, constant(word), constant(best.get(word)?.needed as string)),
    confidence: 1,
  }));
}
