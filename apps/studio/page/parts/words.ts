export const plural = (count: number | undefined, noun: string): string => (count === 1 ? noun : `${noun}s`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${plural(count, noun)}`;

export const rounded = (points: number): number => Number(points.toFixed(3));

export const signed = (reward: number): string => `${reward > 0 ? "+" : "−"}${rounded(Math.abs(reward))}`;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Whether a text has every word of what was typed into a filter. */
export const matches = (text: string, filter: string): boolean =>
  filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
