import { z } from "zod";
import { Census, censusSchema } from "../learn/census.js";
import { TUNING } from "../tuning.js";

export const instinctSchema = z.object({
  version: z.literal(2),
  census: censusSchema,
  weights: z.array(z.tuple([z.string(), z.number()])),
  tallies: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number()])])),
});

type Saved = z.infer<typeof instinctSchema>;

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** What the explorer has learned: what verbs need, which signs make an action right, and what tries bring besides. */
export class Instinct {
  readonly census: Census;
  private readonly weights: Map<string, number>;
  private readonly tallies: Map<string, [tries: number, total: number]>;

  constructor(saved?: Omit<Saved, "version">) {
    this.census = new Census(saved?.census);
    this.weights = new Map(saved?.weights);
    this.tallies = new Map(saved?.tallies);
  }

  save(): Saved {
    return { version: 2, census: this.census.save(), weights: [...this.weights], tallies: [...this.tallies] };
  }

  /** What the signs add to the log-odds that an action is right. */
  weigh(signs: readonly string[]): number {
    let total = 0;
    for (const sign of signs) total += this.weights.get(sign) ?? 0;
    return total;
  }

  /** One step of logistic regression. `certainty` is less than 1 where the action may have been right after all. */
  adjust(signs: readonly string[], prior: number, wasRight: boolean, certainty: number): void {
    const error = Number(wasRight) - chanceOf(prior + this.weigh(signs));
    const step = (TUNING.rate * certainty * error) / Math.sqrt(signs.length);
    for (const sign of signs)
      this.weights.set(sign, Math.round(((this.weights.get(sign) ?? 0) + step) * 1000) / 1000);
  }

  tries(key: string): number {
    return this.tallies.get(key)?.[0] ?? 0;
  }

  /** The mean for the narrowest of some kinds, each drawn towards that of the wider one before it. */
  mean(keys: readonly string[], hope: number): number {
    return keys.reduce((wider, key) => {
      const [tries, total] = this.tallies.get(key) ?? [0, 0];
      return (total + wider) / (tries + 1);
    }, hope);
  }

  note(keys: readonly string[], value: number): void {
    for (const key of keys) {
      const [tries, total] = this.tallies.get(key) ?? [0, 0];
      this.tallies.set(key, [tries + 1, Math.round((total + value) * 1000) / 1000]);
    }
  }
}
