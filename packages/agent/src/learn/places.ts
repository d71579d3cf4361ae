import { T } from "../tune.js";
import { recordOfShares } from "./confidence.js";
import type { ScoredRule } from "./select.js";

export function settlePlaces(rules: readonly ScoredRule[]): ScoredRule[] {
  if (!T("resid", 1)) return [...rules];
  const placing = rules.filter(({ shares }) => shares);
  const isBase = (one: ScoredRule): boolean =>
    one.rule.body.length === 1 &&
    one.rule.body[0]?.kind === "atom" &&
    one.rule.body[0].atom.predicate === "held";
  const general = placing.filter(
    (one) => !isBase(one) && recordOfShares([...(one.shares?.values() ?? [])]).hits >= T("general", 2),
  );
  return rules.flatMap((one) => {
    if (!one.shares || (!isBase(one) && !T("residall", 1))) return [one];
    const better = general.filter((other) => other.confidence > Math.max(one.confidence, T("sure", 0.5)));
    const left = [...one.shares].filter(
      ([name]) =>
        !better.some((other) => (T("cross", 0) || other.goal === one.goal) && other.shares?.has(name)),
    );
    const { hits, cases } = recordOfShares(left.map(([, share]) => share));
    const m = isBase(one) ? T("basem", 3) : T("residm", 1);
    const prior = isBase(one)
      ? T("prior", 0.05) + T("keep", 0.3) * one.confidence
      : one.confidence * T("keep2", 0.8);
    return [{ ...one, confidence: Math.min(one.confidence, (hits + m * prior) / (cases + m)) }];
  });
}
