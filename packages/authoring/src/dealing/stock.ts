import type { Random } from '@tenace/domain';

/** Cards that are yet to be dealt. Millions of hands may be taken for one board, so nothing is allocated. */
export class Stock {
  /** Each is its suit times 16, plus the number of its bit. */
  readonly #cards: Uint8Array = new Uint8Array(52);
  #size: number = 0;
  #left: number = 0;

  /** Holds the cards of four masks, or with `isInverted` all the others. */
  fill(masks: Uint16Array, isInverted: boolean): void {
    let size = 0;
    for (let suit = 0; suit < 4; suit++) {
      for (let rest = (masks[suit] as number) ^ (isInverted ? 0x1fff : 0); rest; rest &= rest - 1)
        this.#cards[size++] = 16 * suit + 31 - Math.clz32(rest & -rest);
    }
    this.#size = size;
    this.#left = size;
  }

  /** Takes back the cards that it has dealt. */
  gather(): void {
    this.#left = this.#size;
  }

  /** Deals thirteen cards at random to a seat of `holdings`. */
  deal(holdings: Uint16Array, seat: number, random: Random): void {
    const cards = this.#cards;
    const first = 4 * seat;
    for (let suit = 0; suit < 4; suit++) holdings[first + suit] = 0;
    const isLastHand = this.#left === 13;
    let left = this.#left;
    let fraction = 0;
    for (let taken = 0; taken < 13; taken++) {
      // One random number has ample bits to choose three cards.
      if (taken % 3 === 0 && !isLastHand) fraction = random();
      fraction *= left--;
      const place = fraction | 0;
      fraction -= place;
      const card = cards[place] as number;
      cards[place] = cards[left] as number;
      cards[left] = card;
      (holdings[first + (card >> 4)] as number) |= 1 << (card & 15);
    }
    this.#left = left;
  }
}
