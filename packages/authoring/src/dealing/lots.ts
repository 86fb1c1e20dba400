import type { Random } from '@tenace/domain';

/** Things to draw from, each in proportion to the number of ways in which it can happen. */
export class Lots<T> {
  readonly items: T[] = [];
  /** For each item, its ways and those of all before it. */
  readonly #upTo: number[] = [];

  get ways(): number {
    return this.#upTo.at(-1) ?? 0;
  }

  add(item: T, ways: number): void {
    this.#upTo.push(this.ways + ways);
    this.items.push(item);
  }

  /** There must be an item. */
  draw(random: Random): T {
    const drawn = random() * this.ways;
    let [low, high] = [0, this.items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#upTo[middle] as number) > drawn) high = middle;
      else low = middle + 1;
    }
    return this.items[low] as T;
  }
}

/** The number of ways to choose `cards` from `stock`. */
export function handsFrom(stock: number, cards: number): number {
  let ways = 1;
  for (let card = 0; card < cards; card++) ways *= (stock - card) / (card + 1);
  return ways;
}
