import type { Label } from "../teach/lesson.js";
import { TUNING } from "../teach/tuning.js";
import type { Clause } from "./clause.js";
import type { Tally } from "./policy-text.js";

/** A clause, with the choices that it makes in each lesson. */
export interface Candidate {
  readonly clause: Clause;
  readonly key: string;
  readonly verb: string;
  readonly avoids: boolean;
  readonly size: number;
  /** Whether no condition is about an argument of the action. */
  readonly isBlind: boolean;
  /** Places among the lesson's choices. Absent where it makes none. */
  readonly fires: readonly (readonly number[] | undefined)[];
}

/** Rules in their order. Those that avoid come first. */
export type List = readonly Candidate[];

/** Orders and picks rules by the labels of the choices that they would make. The first rule that applies decides. */
export class Lists {
  private readonly prices = new Map<Candidate, number>();
  private readonly losses = new Map<string, Map<Candidate, Float32Array>>();

  /** `labels` has for each lesson the label of each choice, if it has one. `harmful` has the verbs of the harmful choices. */
  constructor(
    readonly labels: readonly (readonly (Label | undefined)[])[],
    private readonly harmful: ReadonlySet<string>,
    /** What it costs to have no rule for each lesson that has a right choice. */
    private readonly silence: readonly number[],
    /** What the agent does where no rule applies, as if that were a last rule. */
    private readonly fallback?: Candidate,
    /** How many of the rules that avoid are tried in one place, the most promising first. */
    private readonly breadth = Number.POSITIVE_INFINITY,
  ) {}

  canHarm(verb: string): boolean {
    return this.harmful.has(verb);
  }

  lossOfChoice(lesson: number, choice: number): number {
    return TUNING.loss[this.labels[lesson]?.[choice] ?? "passed"];
  }

  /** For each lesson, the place of the rule that decides it and what that costs. A lesson that none decides has the list's length. */
  decisions(list: List): { places: Int32Array; losses: Float32Array } {
    const places = new Int32Array(this.labels.length).fill(list.length);
    const losses = Float32Array.from(this.labels, (labels, lesson) =>
      labels.includes("right") ? (this.silence[lesson] as number) : TUNING.loss.passed,
    );
    const lossesOf = this.under(list);
    for (const [lesson, loss] of this.fallback ? lossesOf(this.fallback).entries() : [])
      if (!Number.isNaN(loss)) losses[lesson] = loss > TUNING.loss.wasteful ? loss : TUNING.loss.passed;
    for (let place = list.length - 1; place >= 0; place--) {
      const rule = list[place] as Candidate;
      if (rule.avoids) break;
      const own = lossesOf(rule);
      for (let lesson = 0; lesson < own.length; lesson++) {
        if (!Number.isNaN(own[lesson])) [places[lesson], losses[lesson]] = [place, own[lesson] as number];
      }
    }
    return { places, losses };
  }

  /** The cost of its choices, and of its length. */
  loss(list: List): number {
    return (
      this.decisions(list).losses.reduce((sum, one) => sum + one, 0) +
      list.reduce((sum, rule) => sum + this.priceOf(rule), 0)
    );
  }

  /** The lessons in which it has no rule, or its rule may do harm. */
  harms(list: List): number {
    return this.decisions(list).losses.filter((loss) => loss > TUNING.loss.wasteful).length;
  }

  /** The cost of its choices in the other lessons. */
  waste(list: List): number {
    return this.decisions(list).losses.reduce(
      (sum, loss) => sum + (loss > TUNING.loss.wasteful ? 0 : loss),
      0,
    );
  }

  /** Hill climbing. */
  improve(start: List, pool: readonly Candidate[]): List {
    for (let list = start; ; ) {
      const [best] = this.neighbours(list, pool, 1);
      if (!best || this.loss(best) > this.loss(list) - 1e-3) return list;
      list = best;
    }
  }

  /** Sequential covering: the most precise rule first, then the most precise on the lessons that are left, and so on. */
  cover(pool: readonly Candidate[]): List {
    const list: Candidate[] = [];
    const lossesOf = this.under([]);
    for (let left = [...this.labels.keys()]; ; ) {
      const scored = pool
        .filter((rule) => !rule.avoids)
        .map((rule) => {
          const decided = left
            .map((lesson) => lossesOf(rule)[lesson] as number)
            .filter((loss) => !Number.isNaN(loss));
          return {
            rule,
            loss: (decided.reduce((sum, one) => sum + one, 0) + 2 * this.priceOf(rule)) / decided.length,
          };
        });
      const [best] = scored
        .filter(({ loss }) => loss < TUNING.loss.silent)
        .sort((one, other) => one.loss - other.loss);
      if (!best) return list;
      list.push(best.rule);
      left = left.filter((lesson) => Number.isNaN(lossesOf(best.rule)[lesson]));
    }
  }

  /** The lists that differ by one rule dropped, added, moved or replaced: the `count` best of each kind, best first. */
  neighbours(list: List, pool: readonly Candidate[], count: number): List[] {
    const found: { list: List; loss: number }[] = [];
    for (const dropped of [undefined, ...list]) {
      const rest = list.filter((rule) => rule !== dropped);
      const base = this.loss(rest);
      if (dropped) found.push({ list: rest, loss: base });
      const { places, losses } = this.decisions(rest);
      const [lossesOf, first] = [this.under(rest), rest.filter(({ avoids }) => avoids).length];
      const gains = new Float64Array(rest.length + 2);
      const bars = !dropped || dropped.avoids ? this.promising(pool, rest, places, losses) : undefined;
      const added = pool.flatMap((rule) => {
        if (rest.includes(rule) || (dropped && rule.verb !== dropped.verb)) return [];
        if (rule.avoids)
          return bars?.has(rule) ? [{ list: [rule, ...rest], loss: this.loss([rule, ...rest]) }] : [];
        // A rule takes over the lessons that it applies to and that are decided at its place or below.
        const own = lossesOf(rule);
        gains.fill(0);
        for (let lesson = 0; lesson < own.length; lesson++) {
          const gain = (losses[lesson] as number) - (own[lesson] as number);
          if (gain) gains[places[lesson] as number] = (gains[places[lesson] as number] as number) + gain;
        }
        let best = rest.length;
        for (let place = rest.length - 1; place >= first; place--) {
          gains[place] = (gains[place] as number) + (gains[place + 1] as number);
          if ((gains[place] as number) > (gains[best] as number) + 1e-6) best = place;
        }
        if (gains[best] === 0 || (rule === dropped && best === list.indexOf(rule))) return [];
        return [
          { list: rest.toSpliced(best, 0, rule), loss: base - (gains[best] as number) + this.priceOf(rule) },
        ];
      });
      found.push(...added.sort((one, other) => one.loss - other.loss).slice(0, count));
    }
    return found.sort((one, other) => one.loss - other.loss).map((one) => one.list);
  }

  /** For each rule, the lessons in which it decided rightly and wrongly. One that avoids is wrong where it bars a right choice. */
  tallies(list: List): Tally[] {
    const { places, losses } = this.decisions(list);
    return list.map((rule, place) => {
      const verdicts = rule.fires.flatMap((choices, lesson) => {
        if (rule.avoids)
          return choices ? [!choices.some((choice) => this.labels[lesson]?.[choice] === "right")] : [];
        return places[lesson] === place ? [(losses[lesson] as number) <= TUNING.loss.passed] : [];
      });
      return { right: verdicts.filter(Boolean).length, wrong: verdicts.filter((isRight) => !isRight).length };
    });
  }

  /** The rules that avoid, by the loss of the lessons in which they bar a wrong choice of the deciding rule, and no right one. */
  private promising(
    pool: readonly Candidate[],
    list: List,
    places: Int32Array,
    losses: Float32Array,
  ): Set<Candidate> {
    const bars = pool.filter((rule) => rule.avoids);
    if (bars.length <= this.breadth) return new Set(bars);
    const promiseOf = (bar: Candidate): number =>
      bar.fires.reduce((sum, choices, lesson) => {
        const rule = list[places[lesson] as number] ?? this.fallback;
        const barred =
          choices && rule?.verb === bar.verb
            ? choices.filter((choice) => rule.fires[lesson]?.includes(choice))
            : [];
        if (barred.length === 0) return sum;
        return (
          sum +
          (barred.some((choice) => this.lossOfChoice(lesson, choice) === 0)
            ? -TUNING.loss.silent
            : (losses[lesson] as number))
        );
      }, -this.priceOf(bar));
    const ranked = bars
      .map((bar) => ({ bar, promise: promiseOf(bar) }))
      .sort((one, other) => other.promise - one.promise);
    return new Set(ranked.slice(0, this.breadth).map(({ bar }) => bar));
  }

  /** A rule that is safe by itself is worth some conditions, since a larger game may not shield it as the lessons do. */
  private priceOf(rule: Candidate): number {
    let price = this.prices.get(rule);
    if (price === undefined) {
      const harms = rule.fires.filter(
        (choices, lesson) =>
          !rule.avoids && choices?.some((choice) => this.labels[lesson]?.[choice] === "harmful"),
      );
      const evidence = Math.sqrt(Math.min(1, this.labels.length / TUNING.lessons));
      price =
        evidence *
        (TUNING.price.rule +
          TUNING.price.condition * rule.size +
          TUNING.price.risk * Math.sqrt(harms.length));
      this.prices.set(rule, price);
    }
    return price;
  }

  /** Each rule's mean loss in each lesson, without the choices that the list avoids; NaN where it has none left. */
  private under(list: List): (rule: Candidate) => Float32Array {
    const bars = list.filter(({ avoids }) => avoids);
    const key = bars
      .map((rule) => rule.key)
      .sort()
      .join("\n");
    const known = this.losses.get(key) ?? new Map<Candidate, Float32Array>();
    this.losses.set(key, known);
    return (rule) => {
      let losses = known.get(rule);
      if (!losses) {
        const own = bars.filter(({ verb }) => verb === rule.verb);
        if (own.length === 0 && bars.length > 0) return this.under([])(rule);
        losses = Float32Array.from(rule.fires, (choices = [], lesson) => {
          const open = choices.filter((choice) => !own.some(({ fires }) => fires[lesson]?.includes(choice)));
          const losses = open.map((choice) => this.lossOfChoice(lesson, choice));
          // A large game breaks many ties, and one harmful or circular choice among them is enough to lose it.
          const worst = Math.max(...losses);
          if (worst > TUNING.loss.wasteful) return worst;
          // With no condition on its arguments, a rule only guesses between right and wasteful choices, as the explorer would.
          if (rule.isBlind && losses.includes(TUNING.loss.right) && losses.includes(TUNING.loss.wasteful))
            return TUNING.loss.silent;
          return losses.reduce((sum, one) => sum + one, 0) / losses.length;
        });
        known.set(rule, losses);
      }
      return losses;
    };
  }
}
