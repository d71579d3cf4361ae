import { TUNING } from "../tuning.js";
import { isRight } from "./cases.js";
import type { Census } from "./census.js";
import type { CountedCase } from "./experience.js";
import { weightOf } from "./induce.js";
import type { Label } from "./tasks.js";

/** A step that is only ever suspected may be a mere habit, and one game won without it shows that. */
export const mayBeHabit = (verb: string, census: Census): boolean =>
  census.share(verb, "suspected", "right") > 0.5;

/** How much a case says for or against doing its action. */
export function labelOf(source: CountedCase, census: Census): Label {
  const { verb, outcome, count } = source;
  const weights = {
    passed: mayBeHabit(verb, census) ? TUNING.tried * TUNING.needless : 1,
    unpaid: census.isPrompt(verb) ? TUNING.tried : 1,
  };
  const weight = outcome === "passed" || outcome === "unpaid" ? weights[outcome] : TUNING.tried;
  return { source, positive: isRight(source), weight: weight * count };
}

/** Where success follows reading, what was done in ignorance says nothing about the rules. */
export function withoutIgnorance(labels: Label[]): Label[] {
  const informed = labels.filter(({ source }) => source.informed);
  return weightOf(informed) > weightOf(labels) * (1 - TUNING.usual / 2) ? informed : labels;
}
