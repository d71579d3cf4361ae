/** Counts of outcomes, by what was counted. */
export class Tallies {
  constructor(protected readonly tallies: Map<string, number>) {}

  tally(...key: string[]): number {
    return this.tallies.get(key.join("\n")) ?? 0;
  }

  count(...key: string[]): void {
    this.tallies.set(key.join("\n"), this.tally(...key) + 1);
  }

  /** The rest of each key that begins so. */
  counted(what: string): string[][] {
    return [...this.tallies.keys()].flatMap((key) =>
      key.startsWith(`${what}\n`) ? [key.split("\n").slice(1)] : [],
    );
  }
}
