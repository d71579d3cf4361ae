// The inner loops of the table learner, in AssemblyScript. They are WebAssembly because a process makes one fit,
// and JavaScript would spend most of it waiting for its optimiser. src/table/rows.ts lays out the memory.
//
// A set of rows is a bitset of `bytes` bytes, a multiple of 16. A column is an i32 code for each row: first its
// categories, then its numbers in rising order.

export function firstFreeByte(): usize {
  return (__heap_base + 15) & ~15;
}

/** Replaces each cell, which is -1 or more, by `codes[cell + 1]`. */
export function recode(column: usize, rows: usize, codes: usize): void {
  for (let at = column; at < column + 4 * rows; at += 4) {
    store<i32>(at, load<i32>(codes + 4 * <usize>(load<i32>(at) + 1)));
  }
}

/** Keeps the rows whose code is from `low` to `high` or, with a `flip` of -1, all the others. */
export function keepRange(set: usize, bytes: usize, column: usize, low: i32, high: i32, flip: i32): void {
  const lows = i32x4.splat(low);
  const highs = i32x4.splat(high);
  for (let at: usize = 0; at < bytes; at += 4) {
    const word = load<i32>(set + at);
    if (word === 0) continue;
    let inside = 0;
    for (let bit: usize = 0; bit < 32; bit += 4) {
      const codes = v128.load(column + 32 * at + 4 * bit);
      inside |= i32x4.bitmask(v128.and(i32x4.ge_s(codes, lows), i32x4.le_s(codes, highs))) << (<i32>bit);
    }
    store<i32>(set + at, word & (inside ^ flip));
  }
}

/** A `flip` of -1 intersects with the complement. */
export function intersect(set: usize, other: usize, bytes: usize, flip: i32): void {
  const flips = i32x4.splat(flip);
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(set + at, v128.and(v128.load(set + at), v128.xor(v128.load(other + at), flips)));
  }
}

export function unite(set: usize, other: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(set + at, v128.or(v128.load(set + at), v128.load(other + at)));
  }
}

export function countCommon(set: usize, other: usize, bytes: usize): i32 {
  let count: i64 = 0;
  for (let at: usize = 0; at < bytes; at += 8) count += popcnt(load<i64>(set + at) & load<i64>(other + at));
  return <i32>count;
}

/** Lists the rows that two sets share, as offsets into a column. Returns how many there are. */
export function listCommon(set: usize, other: usize, bytes: usize, list: usize): i32 {
  let end = list;
  for (let at: usize = 0; at < bytes; at += 4) {
    for (let word = load<i32>(set + at) & load<i32>(other + at); word !== 0; word &= word - 1) {
      store<i32>(end, 32 * <i32>at + 4 * ctz(word));
      end += 4;
    }
  }
  return <i32>((end - list) >> 2);
}

// The kinds of condition, as `TESTS` in src/table/rows.ts lists them.
const HOLDS = 0;
const AT_MOST = 1;
const ABOVE = 2;
const NOT = 3;

/** Scores this close are a tie, whatever the rounding. */
const TIE = 1e-9;

let p0 = 0;
let n0 = 0;
let support = 1;
let byLead = false;
let bestScore: f64 = 0;
let bestRank = 0;
/** Five i32: the kind, the column, the code, and the positives and negatives that are kept. */
let best: usize = 0;

function consider(kind: i32, place: i32, code: i32, p: i32, n: i32): void {
  if (p < support || n0 - n < support) return;
  let score = <f64>(p - n);
  if (!byLead) {
    const lift = (<f64>p * <f64>(p0 + n0)) / (<f64>p0 * <f64>(p + n));
    // ln(x) <= x - 1 spares most of the logarithms.
    if (<f64>p * (lift - 1) * Math.LOG2E < bestScore - TIE) return;
    score = <f64>p * Math.log2(lift);
  }
  const rank = kind === ABOVE ? AT_MOST : kind;
  if (score < bestScore - TIE || (score <= bestScore + TIE && rank >= bestRank)) return;
  bestScore = score;
  bestRank = rank;
  store<i32>(best, kind);
  store<i32>(best, place, 4);
  store<i32>(best, code, 8);
  store<i32>(best, p, 12);
  store<i32>(best, n, 16);
}

function tally(column: usize, list: usize, count: i32, counts: usize): void {
  for (let at = list; at < list + 4 * <usize>count; at += 4) {
    const slot = counts + 8 * <usize>load<i32>(column + <usize>load<i32>(at));
    store<i32>(slot, load<i32>(slot) + 1);
  }
}

/** Starts a search, by FOIL gain or by the lead of positives over negatives. */
export function startSearch(result: usize, positives: i32, negatives: i32, least: i32, lead: bool): void {
  best = result;
  p0 = positives;
  n0 = negatives;
  support = least;
  byLead = lead;
  bestScore = lead ? -Infinity : 0;
  bestRank = NOT + 1;
  store<i32>(best, -1);
}

/** Considers every condition on a column. `list` has the positives, then the negatives. `counts` is left zero. */
export function searchColumn(
  place: i32,
  column: usize,
  categories: i32,
  codes: i32,
  negation: bool,
  list: usize,
  counts: usize,
): void {
  tally(column, list, p0, counts);
  tally(column, list + 4 * <usize>p0, n0, counts + 4);
  let knownP = p0;
  let knownN = n0;
  let belowP = 0;
  let belowN = 0;
  let last = -1;
  for (let code = 0; code < codes; code++) {
    const slot = counts + 8 * <usize>code;
    if (load<i64>(slot) === 0) continue;
    const p = load<i32>(slot);
    const n = load<i32>(slot, 4);
    store<i64>(slot, 0);
    if (code < categories) {
      consider(HOLDS, place, code, p, n);
      if (negation) consider(NOT, place, code, p0 - p, n0 - n);
      knownP -= p;
      knownN -= n;
      continue;
    }
    if (last >= 0) {
      const cut = (last + code) >> 1;
      consider(AT_MOST, place, cut, belowP, belowN);
      consider(ABOVE, place, cut, knownP - belowP, knownN - belowN);
    }
    belowP += p;
    belowN += n;
    last = code;
  }
}
