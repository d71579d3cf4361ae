import { combine } from "../play/verdict.js";
import { TUNING } from "../tuning.js";
import { sum } from "./rules.js";

/** A place that was on offer for a thing. `share` is how often, for each time that the thing was put away. */
export interface Offer {
  readonly thing: Placed;
  readonly share: number;
  readonly isRight: boolean;
  /** The rules that speak for it, and the odds that they give it. */
  readonly claims: Claim[];
  odds: number;
}

/** One name, however often it was met. `total` sums the odds of its offers. */
export interface Placed {
  readonly noun: string;
  readonly words: readonly string[];
  readonly weight: number;
  readonly times: number;
  total: number;
}

/** A rule, as the offers that it speaks for. */
export interface Claim {
  readonly offers: readonly Offer[];
  /** The confidence that is expected before any evidence, and how firmly. */
  readonly prior: number;
  readonly doubt: number;
  confidence: number;
}

const GRID = [0.01, 0.02, 0.035, 0.06, 0.1, 0.15, 0.22, 0.32, 0.45, 0.6, 0.72, 0.82, 0.9, 0.95, 0.98];

const oddsOf = (confidence: number): number => confidence / (1.001 - confidence);

function oddsWith({ claims }: Offer, claim: Claim, confidence: number): number {
  const confidences = claims.flatMap((one) => (one === claim ? [] : [one.confidence]));
  return oddsOf(combine([...confidences, confidence].sort((one, other) => other - one)));
}

/** For each noun, how much likelier its right places become if the claim has this confidence, as a logarithm. */
function gains(claim: Claim, confidence: number): Map<string, number> {
  const changes = new Map<Placed, { right: number; total: number }>();
  for (const offer of claim.offers) {
    const odds = oddsWith(offer, claim, confidence);
    const change = changes.get(offer.thing) ?? { right: 0, total: offer.thing.total };
    change.total += offer.share * (odds - offer.odds);
    if (offer.isRight) change.right += offer.share * Math.log(odds / offer.odds);
    changes.set(offer.thing, change);
  }
  const byNoun = new Map<string, number>();
  for (const [{ noun, weight, total }, change] of changes)
    byNoun.set(noun, (byNoun.get(noun) ?? 0) + weight * (change.right - Math.log(change.total / total)));
  return byNoun;
}

/**
 * The confidence that ranks the places best, and what it gains. The noun that gains most is left out: it may be what
 * suggested the rule, so the rule must earn its place on the others.
 */
export function fit(claim: Claim, leavesOut: boolean): { confidence: number; gain: number } {
  const at = (place: number): number => {
    const confidence = GRID[place] ?? 0;
    const all = [...gains(claim, confidence).values()];
    const surprise = claim.doubt * Math.abs(Math.log(oddsOf(confidence) / oddsOf(claim.prior))) ** 2;
    return sum(all) - (leavesOut ? Math.max(0, ...all) * TUNING.leftOut : 0) - surprise;
  };
  let place = GRID.findIndex((confidence) => confidence >= Math.max(claim.confidence, claim.prior));
  let gain = at(place);
  for (const step of [1, -1]) {
    for (let next = place + step; GRID[next] !== undefined; next += step) {
      const more = at(next);
      if (more < gain - 0.3) break;
      if (more > gain) [place, gain] = [next, more];
    }
  }
  return { confidence: GRID[place] ?? 0, gain };
}

/** Puts a claim in force, or changes its confidence. */
export function assert(claim: Claim, confidence: number): void {
  for (const offer of claim.offers) {
    const odds = oddsWith(offer, claim, confidence);
    offer.thing.total += offer.share * (odds - offer.odds);
    offer.odds = odds;
    if (!offer.claims.includes(claim)) offer.claims.push(claim);
  }
  claim.confidence = confidence;
}

/** Takes the claim of the highest worth in turn, while that is at least `least`. A claim's worth seldom rises. */
export function chooseGreedily<One extends Claim>(
  claims: readonly One[],
  appraise: (claim: One) => { confidence: number; gain: number },
  least: number,
  most: number,
): One[] {
  const queue = claims.map((claim) => ({ claim, ...appraise(claim), round: 0 }));
  const chosen: One[] = [];
  while (chosen.length < most) {
    const best = queue.reduce(
      (one, other) => (other.gain > (one?.gain ?? least) + 1e-9 ? other : one),
      undefined as (typeof queue)[number] | undefined,
    );
    if (!best) break;
    if (best.round < chosen.length) Object.assign(best, appraise(best.claim), { round: chosen.length });
    else {
      assert(best.claim, best.confidence);
      chosen.push(best.claim);
      queue.splice(queue.indexOf(best), 1);
    }
  }
  return chosen;
}

/** How many wrong first tries a claim would have saved in training. */
export function triesSaved(
  claim: Claim,
  confidence: number,
  offersOf: (thing: Placed) => readonly Offer[],
): number {
  const wrongTries = (thing: Placed, oddsFor: (offer: Offer) => number): number => {
    const offers = offersOf(thing);
    const ahead = (right: Offer): number =>
      sum(
        offers.map((one) =>
          !one.isRight && oddsFor(one) * 2 >= oddsFor(right)
            ? one.share * (oddsFor(one) >= oddsFor(right) ? 1 : 0.3)
            : 0,
        ),
      );
    // A place that is less likely than "somewhere else" is not even gone to.
    const doubt = (right: Offer): number => (oddsFor(right) < oddsOf(TUNING.sure) ? 0.2 : 0);
    // A wrong place that is sure is gone to whenever the right one is not in view.
    const lure = (wrong: Offer): number => (oddsFor(wrong) < oddsOf(TUNING.sure) ? 0 : 0.1);
    return sum(offers.map((one) => one.share * (one.isRight ? ahead(one) + doubt(one) : lure(one))));
  };
  const after = (offer: Offer): number =>
    claim.offers.includes(offer) ? oddsWith(offer, claim, confidence) : offer.odds;
  const things = [...new Set(claim.offers.map(({ thing }) => thing))];
  return sum(
    things.map((thing) => thing.times * (wrongTries(thing, ({ odds }) => odds) - wrongTries(thing, after))),
  );
}
