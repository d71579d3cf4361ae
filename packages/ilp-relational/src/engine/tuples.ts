/** `array`, or a copy of it with room for `length` numbers. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

export function range(length: number): number[] {
  const places: number[] = [];
  for (let place = 0; place < length; place++) places.push(place);
  return places;
}

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * A set of integer tuples of one width, numbered in the order of arrival. A tuple is passed as the `columns` of
 * the row that starts at `base` in `source`, so that looking one up allocates nothing.
 */
export class Tuples {
  size = 0;
  data: Int32Array = new Int32Array(16);
  /** The columns of one of its own rows. */
  readonly columns: readonly number[];
  /** A tuple's number plus one, or 0: at its value if it has only one, and otherwise by open addressing. */
  private slots: Int32Array = new Int32Array(16);

  constructor(readonly width: number) {
    this.columns = range(width);
  }

  /** The tuple's number, or -1. */
  find(source: Int32Array, base: number, columns: readonly number[]): number {
    const { slots, width } = this;
    if (width === 1) {
      const value = source[base + (columns[0] as number)] as number;
      return value < slots.length ? (slots[value] as number) - 1 : -1;
    }
    if (width !== 2 && width !== 3) return (slots[this.slotOf(source, base, columns)] as number) - 1;
    // Most look-ups of a search are of pairs or triples, and run twice as fast without the loops.
    const { data } = this;
    const one = source[base + (columns[0] as number)] as number;
    const other = source[base + (columns[1] as number)] as number;
    const last = slots.length - 1;
    if (width === 3) {
      const third = source[base + (columns[2] as number)] as number;
      for (let slot = mix(mix(mix(1, one), other), third) & last; ; slot = (slot + 1) & last) {
        const row = (slots[slot] as number) - 1;
        if (row < 0 || (data[3 * row + 2] === third && data[3 * row + 1] === other && data[3 * row] === one))
          return row;
      }
    }
    for (let slot = mix(mix(1, one), other) & last; ; slot = (slot + 1) & last) {
      const row = (slots[slot] as number) - 1;
      if (row < 0 || (data[2 * row] === one && data[2 * row + 1] === other)) return row;
    }
  }

  /** The tuple's number, new or not. */
  add(source: Int32Array, base: number, columns: readonly number[]): number {
    const slot = this.slotOf(source, base, columns);
    const found = this.slots[slot] as number;
    if (found > 0) return found - 1;
    const { width, size } = this;
    this.data = withRoom(this.data, (size + 1) * width);
    for (let place = 0; place < width; place++) {
      this.data[size * width + place] = source[base + (columns[place] as number)] as number;
    }
    this.slots[slot] = ++this.size;
    if (width !== 1 && 3 * this.size > this.slots.length) this.rehash();
    return size;
  }

  private slotOf(source: Int32Array, base: number, columns: readonly number[]): number {
    const { width, slots, data } = this;
    if (width === 1) {
      const value = source[base + (columns[0] as number)] as number;
      this.slots = withRoom(slots, value + 1);
      return value;
    }
    const last = slots.length - 1;
    let hash = 1;
    for (let place = 0; place < width; place++) {
      hash = mix(hash, source[base + (columns[place] as number)] as number);
    }
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      const entry = slots[slot] as number;
      if (entry === 0) return slot;
      const start = (entry - 1) * width;
      let place = 0;
      while (place < width && data[start + place] === source[base + (columns[place] as number)]) place++;
      if (place === width) return slot;
    }
  }

  private rehash(): void {
    this.slots = new Int32Array(4 * this.slots.length);
    for (let row = 0; row < this.size; row++) {
      this.slots[this.slotOf(this.data, row * this.width, this.columns)] = row + 1;
    }
  }
}
