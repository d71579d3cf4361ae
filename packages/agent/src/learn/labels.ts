import { TUNING } from "../tuning.js";
import { isRight, type Outcome } from "./cases.js";
import type { Census } from "./census.js";
import type { CountedCase } from "./experience.js";
import { weightOf } from "./induce.js";
import { sum } from "./rules.js";
import type { Label } from "./tasks.js";

/** How much a case says for or against doing its action. */
export function labelOf(source: CountedCase, census: Census): Label {
  const { verb, outcome, count } = source;
  const { knowHow } = census;
  const isPrompt =
    census.isPrompt(verb) ||
    (knowHow.does(verb, "take") && census.share(verb, "paid", "right") > TUNING.usual);
  // Where one reward follows several steps, a try that earns nothing may be right. It only counts against their order.
  const isSequence = !knowHow.does(verb, "take") && census.share(verb, "right", "games") >= 2;
  const weights: Partial<Record<Outcome, number>> = {
    passed: census.mayBeHabit(verb)
      ? TUNING.tried * TUNING.needless
      : knowHow.does(verb, "move") || (knowHow.does(verb, "lose") && isPrompt)
        ? TUNING.tried
        : 1,
    unpaid: isPrompt ? TUNING.tried : Number(isSequence),
    // The last step may lose for want of an earlier one.
    lost:
      knowHow.does(verb, "conclude") && census.share(verb, "prepared", "paid") > TUNING.usual
        ? 1
        : TUNING.tried,
  };
  const weight = weights[outcome] ?? TUNING.tried;
  return { source, positive: isRight(source), weight: weight * count };
}

/**
 * Good play stops making mistakes, and its successes would soon outweigh the losses that taught it. So the losses keep
 * a share of the weight, though no single one may undo a rule.
 */
export function withLossesKept(labels: Label[]): Label[] {
  const isLoss = ({ source, weight }: Label): boolean =>
    source.outcome === "lost" && weight >= TUNING.tried * source.count;
  const total = weightOf(labels);
  const losses = sum(labels.filter(isLoss).map(({ weight }) => weight));
  const factor = Math.round(
    Math.min((total * 2 * TUNING.tolerance) / losses, (total * TUNING.leastShare) / 2 / TUNING.tried),
  );
  return factor > 1
    ? labels.map((label) => (isLoss(label) ? { ...label, weight: label.weight * factor } : label))
    : labels;
}

/** Where success follows reading, what was done in ignorance shows only what loses. */
export function withoutIgnorance(labels: Label[]): Label[] {
  const informed = labels.filter(({ source }) => source.informed || source.outcome === "lost");
  return weightOf(informed) > weightOf(labels) * TUNING.sure ? informed : labels;
}
