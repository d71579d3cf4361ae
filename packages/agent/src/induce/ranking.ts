import { TUNING } from "../teach/tuning.js";
import type { Candidate } from "./decision-list.js";

const { ranking: RANKING } = TUNING;

/** One of several choices is right. Questions of one `group` are so alike that they count as one piece of evidence. */
export interface Question {
  readonly group: string;
  readonly weight: number;
  readonly isRight: readonly boolean[];
}

export interface Guess {
  readonly rule: Candidate;
  readonly confidence: number;
  readonly highest: number;
  readonly doubted: boolean;
}

const GRID = [0.01, 0.02, 0.035, 0.06, 0.1, 0.15, 0.22, 0.32, 0.45, 0.6, 0.72, 0.82, 0.9, 0.95, 0.98];

const oddsOf = (confidence: number): number => confidence / (1 - confidence);
const sum = (values: Iterable<number>): number => [...values].reduce((total, one) => total + one, 0);

/**
 * Picks rules, and gives each the confidence that makes the right choices likeliest. A choice has the odds of its
 * surest rule, and its chance is their share of the odds of all choices. Unlike a list's loss, this values a second guess.
 */
export class Ranking {
  readonly guesses: Guess[] = [];
  private odds: number[][] = [];

  constructor(private readonly questions: readonly Question[]) {
    this.recount();
  }

  /** Takes the rule of the highest gain in turn, up to `most` in all. Rules are `doubted` if they were found by trying many. */
  choose(rules: readonly Candidate[], most: number, doubted: boolean, highest = 1): void {
    const { guesses } = this;
    const appraise = (rule: Candidate) => ({
      rule,
      ...this.fit(rule, doubted, highest),
      after: guesses.length,
    });
    let queue = rules.filter((rule) => !guesses.some((one) => one.rule === rule)).map(appraise);
    while (guesses.length < most && queue.length > 0) {
      const [best, ...rest] = queue.sort(
        (one, other) => other.gain - one.gain || one.rule.size - other.rule.size,
      ) as [ReturnType<typeof appraise>];
      const isWorthy = best.gain >= RANKING.gain * this.evidence;
      // A gain seldom rises, so only the best is worked out again, until it falls short.
      if (isWorthy && best.after < guesses.length) queue = [appraise(best.rule), ...rest];
      else if (isWorthy) {
        guesses.push({ rule: best.rule, confidence: best.confidence, highest, doubted });
        queue = rest;
        this.recount();
      } else if (queue.every(({ after }) => after === guesses.length)) return;
      else queue = queue.map(({ rule }) => appraise(rule));
    }
  }

  /** Few questions give no rule the chance to gain much. */
  private get evidence(): number {
    return Math.min(1, this.questions.length / RANKING.evidence);
  }

  /** Fits each rule again beside the others, and drops those that they have made needless. */
  refit(): void {
    for (const guess of this.guesses.toReversed()) {
      const place = this.guesses.indexOf(guess);
      this.guesses.splice(place, 1);
      this.recount();
      const { confidence, gain } = this.fit(guess.rule, guess.doubted, guess.highest);
      if (gain > 0 || !guess.doubted) this.guesses.splice(place, 0, { ...guess, confidence });
    }
    this.recount();
  }

  private recount(): void {
    this.odds = this.questions.map(({ isRight }) => isRight.map(() => oddsOf(RANKING.floor)));
    for (const { rule, confidence } of this.guesses) {
      for (const [question, choices = []] of rule.fires.entries()) {
        const odds = this.odds[question] as number[];
        for (const choice of choices) odds[choice] = Math.max(odds[choice] as number, oddsOf(confidence));
      }
    }
  }

  /** The group that gains most may be what suggested a doubted rule, so the rule must earn its place on the others. */
  private fit(rule: Candidate, doubted: boolean, highest: number): { confidence: number; gain: number } {
    const fired = [...rule.fires.keys()].filter((question) => rule.fires[question]);
    const groupsOf = (some: readonly number[]): number =>
      new Set(some.map((one) => this.questions[one]?.group)).size;
    const right = fired.filter((one) =>
      rule.fires[one]?.some((choice) => this.questions[one]?.isRight[choice]),
    );
    const wrong = fired.filter((one) =>
      rule.fires[one]?.some((choice) => !this.questions[one]?.isRight[choice]),
    );
    const prior = (groupsOf(right) + RANKING.prior) / (groupsOf(right) + groupsOf(wrong) + 1);
    const fits = GRID.filter((confidence) => confidence <= highest).map((confidence) => {
      const gains = new Map<string, number>();
      for (const question of fired) {
        const { group, weight } = this.questions[question] as Question;
        const choices = rule.fires[question] as readonly number[];
        const gain =
          this.likelihood(question, choices, oddsOf(confidence)) - this.likelihood(question, [], 0);
        gains.set(group, (gains.get(group) ?? 0) + weight * gain);
      }
      const luck = doubted ? RANKING.luck * Math.max(0, ...gains.values()) : 0;
      const surprise = RANKING.doubt * this.evidence * Math.log(oddsOf(confidence) / oddsOf(prior)) ** 2;
      return { confidence, gain: sum(gains.values()) - luck - Math.max(1, rule.size - 1) * surprise };
    });
    return fits.reduce((best, one) => (one.gain > best.gain ? one : best));
  }

  /** The logarithm of the chance of a right choice, were some choices `raised` to these odds. */
  private likelihood(question: number, raised: readonly number[], to: number): number {
    const { isRight } = this.questions[question] as Question;
    let [right, all] = [0, 0];
    for (const [choice, odds] of (this.odds[question] as number[]).entries()) {
      const own = to > odds && raised.includes(choice) ? to : odds;
      all += own;
      if (isRight[choice]) right += own;
    }
    return Math.log(right / all);
  }
}
