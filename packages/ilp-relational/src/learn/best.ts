/** The highest-scoring items of those offered. Among equals, the earlier comes first. */
export class Best<Item> {
  readonly items: Item[] = [];
  private readonly scores: number[] = [];

  constructor(private readonly capacity: number) {}

  /** The score that an item must beat. */
  get least(): number {
    return this.scores[this.capacity - 1] ?? Number.NEGATIVE_INFINITY;
  }

  offer(item: Item, score: number): void {
    const { items, scores } = this;
    let place = scores.length;
    if (place === this.capacity && score <= (scores[place - 1] as number)) return;
    for (let low = 0; low < place; ) {
      const middle = (low + place) >>> 1;
      if ((scores[middle] as number) >= score) low = middle + 1;
      else place = middle;
    }
    items.splice(place, 0, item);
    scores.splice(place, 0, score);
    if (items.length > this.capacity) {
      items.pop();
      scores.pop();
    }
  }
}
