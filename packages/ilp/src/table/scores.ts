/** How well predictions agree with the classes of some rows. The lists follow the order of `classes`. */
export interface Scores {
  readonly accuracy: number;
  /** With a positive class, it comes first, and all the others count as one. */
  readonly classes: readonly string[];
  /** Null for a class that is never predicted. */
  readonly precision: readonly (number | null)[];
  /** Null for a class that no row has. */
  readonly recall: readonly (number | null)[];
  /** `confusion[a][b]` rows have class `a` and are predicted as `b`. */
  readonly confusion: readonly (readonly number[])[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** `actual` and `predicted` are places in `classes`. A row whose actual class is -1 does not count. */
export function scoresOf(classes: readonly string[], actual: Int32Array, predicted: Int32Array): Scores {
  const confusion = classes.map(() => classes.map(() => 0));
  actual.forEach((label, row) => {
    const [counts, guess] = [confusion[label], predicted[row] as number];
    if (counts) counts[guess] = (counts[guess] as number) + 1;
  });
  const right = confusion.map((counts, label) => counts[label] as number);
  const share = (label: number, total: number) => (total > 0 ? (right[label] as number) / total : null);
  return {
    accuracy: sum(right) / sum(confusion.map(sum)),
    classes,
    precision: classes.map((_, label) => share(label, sum(confusion.map((row) => row[label] as number)))),
    recall: confusion.map((counts, label) => share(label, sum(counts))),
    confusion,
  };
}
