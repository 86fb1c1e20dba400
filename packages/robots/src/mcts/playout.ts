import { holdingAt, lengthOf, rankBitOf, suitIndexOf } from '@tenace/domain';
import { type Layout, NO_TRUMPS } from '@tenace/solver';

// Here a card is `16 * suit + rank`, where the rank is its bit in a holding. Seats and suits count as in a `Layout`.

export const cardAt = (suit: number, rank: number): number => 16 * suit + rank;

export const fromCardIndex = (index: number): number => cardAt(suitIndexOf(index), rankBitOf(index));

/** −1 for a void. */
export const topRank = (mask: number): number => 31 - Math.clz32(mask);

export const bottomRank = (mask: number): number => topRank(mask & -mask);

/** The cards that outrank `rank`, which may be −1. */
export const over = (mask: number, rank: number): number => (mask >> (rank + 1)) << (rank + 1);

/** A trump's power in a trick is its rank plus this. */
export const RUFF = 16;

/** A layout that is being played to the end. It is changed in place, and set up again for each playout. */
export class Playout {
  readonly #holdings: Int32Array = new Int32Array(16);
  #cardsLeft: number = 0;
  trumps: number = NO_TRUMPS;
  turn: number = 0;
  /** How many cards are on the table. */
  count: number = 0;
  /** The suit led. */
  led: number = 0;
  /** Who holds the trick so far, and with what power. */
  winner: number = 0;
  best: number = -1;
  /** Won by North-South since the set-up. */
  tricksNS: number = 0;

  setUp({ holdings, trumps, leader, trick }: Layout): void {
    this.#holdings.set(holdings);
    this.#cardsLeft = trick.length;
    for (const mask of this.#holdings) this.#cardsLeft += lengthOf(mask);
    this.trumps = trumps;
    this.turn = leader;
    this.count = 0;
    this.tricksNS = 0;
    for (const index of trick) this.play(fromCardIndex(index));
  }

  get isOver(): boolean {
    return this.#cardsLeft === 0;
  }

  /** The holding of the seat that is `step` places after the one on turn: 2 is partner. */
  holding(step: number, suit: number): number {
    return suit === NO_TRUMPS ? 0 : holdingAt(this.#holdings, (this.turn + step) & 3, suit);
  }

  /** The power of that seat's best card when `suit` is led; −1 when it can only discard. */
  power(step: number, suit: number): number {
    const following = this.holding(step, suit);
    if (following) return topRank(following);
    const trumps = this.holding(step, this.trumps);
    return trumps ? RUFF + topRank(trumps) : -1;
  }

  /** The legal cards, with only the lowest of each run of touching ones. */
  choices(): number[] {
    const mustFollow = this.count > 0 && this.holding(0, this.led) !== 0;
    const cards: number[] = [];
    for (let suit = 0; suit < 4; suit++) {
      const own = mustFollow && suit !== this.led ? 0 : this.holding(0, suit);
      for (let rest = own & ~(own << 1); rest; rest &= rest - 1) cards.push(cardAt(suit, bottomRank(rest)));
    }
    return cards;
  }

  /** The one of `choices` that stands for `card`. */
  choiceFor(card: number): number {
    const own = this.holding(0, card >> 4);
    let lowest = card;
    while ((own << 1) & (1 << (lowest & 15))) lowest--;
    return lowest;
  }

  play(card: number): void {
    const suit = card >> 4;
    const rank = card & 15;
    this.#holdings[4 * this.turn + suit] = this.holding(0, suit) & ~(1 << rank);
    this.#cardsLeft--;
    if (this.count === 0) {
      this.led = suit;
      this.best = -1;
    }
    const power = suit === this.led ? rank : suit === this.trumps ? RUFF + rank : -1;
    if (power > this.best) {
      this.best = power;
      this.winner = this.turn;
    }
    this.count = (this.count + 1) & 3;
    this.turn = this.count === 0 ? this.winner : (this.turn + 1) & 3;
    if (this.count === 0 && this.winner % 2 === 0) this.tricksNS++;
  }
}
