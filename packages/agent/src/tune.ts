const knobs: Record<string, number> = {};
(globalThis as { knobs?: unknown }).knobs = knobs;
export const T = (name: string, value: number): number => knobs[name] ?? value;
