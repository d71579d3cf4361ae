const RANGE = 2 ** 52;

/** A whole number below 2^52, from two rounds of FNV-1a. Sums of them identify sets, in any order. */
export function hashText(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  // Without this, texts that differ in their last letters have hashes whose differences cancel in a sum.
  const mixed = scramble(low ^ scramble(high));
  return (scramble(high + mixed) >>> 12) * 2 ** 32 + (mixed >>> 0);
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function addHashes(one: number, other: number): number {
  const sum = one + other;
  return sum < RANGE ? sum : sum - RANGE;
}

export const subtractHash = (sum: number, one: number): number => addHashes(sum, RANGE - one);
