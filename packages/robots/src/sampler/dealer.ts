import {
  bySeat,
  type Card,
  cardIndex,
  type Holdings,
  holdingAt,
  lengthOf,
  masksOf,
  type Random,
  randomBelow,
  rankBitOf,
  seatIndex,
  shuffled,
  suitIndexOf,
  suitOf,
} from '@tenace/domain';
import { hiddenSeats, type Knowledge, playedBy } from '../knowledge.ts';

/** The logarithm of how likely four hands are. It is never minus infinity. */
export type DealScore = (dealt: Holdings) => number;

const SWAPS_TO_SETTLE = 1500;
const SWAPS_PER_CARD = 2;

/**
 * Deals the unseen cards, and then swaps them in pairs, keeping each swap with the chance that it deserves
 * (Metropolis). The hands so move towards what the auction has shown, however rare that is, and no deal is refused.
 */
export class Dealer {
  readonly #dealt: number[];
  /** The cards that more than one seat could hold, and who has each at present. */
  readonly #cards: number[] = [];
  readonly #owners: number[] = [];
  readonly #score: DealScore;
  readonly #random: Random;

  constructor(known: Knowledge, score: DealScore, random: Random) {
    const hidden = hiddenSeats(known);
    const played = playedBy(known);
    this.#dealt = masksOf(bySeat((seat) => [...played[seat], ...(known.hands[seat] ?? [])]));
    this.#score = score;
    this.#random = random;
    // Nobody shows out before dummy is down, so a card is open either to one hidden seat or to all of them.
    const free: Card[] = [];
    for (const card of known.unseen) {
      const [only, another] = hidden.filter((seat) => !known.voids[seat].has(suitOf(card)));
      if (only && !another) this.#toggle(seatIndex(only), cardIndex(card));
      else free.push(card);
    }
    const seats = hidden.map(seatIndex);
    for (const card of shuffled(free, random).map(cardIndex)) {
      const seat = seats.find((each) => this.#count(each) < 13) as number;
      this.#toggle(seat, card);
      this.#cards.push(card);
      this.#owners.push(seat);
    }
    this.#stir(SWAPS_TO_SETTLE);
  }

  /** All four hands, as they were dealt. */
  next(): number[] {
    // An odd number every so often, since an even number of swaps cannot reach every deal.
    this.#stir(SWAPS_PER_CARD * this.#cards.length + randomBelow(2, this.#random));
    return [...this.#dealt];
  }

  #count(seat: number): number {
    return [0, 1, 2, 3].reduce((count, suit) => count + lengthOf(holdingAt(this.#dealt, seat, suit)), 0);
  }

  #toggle(seat: number, card: number): void {
    (this.#dealt[4 * seat + suitIndexOf(card)] as number) ^= 1 << rankBitOf(card);
  }

  #swap(one: number, other: number): void {
    const [from, to] = [this.#owners[one] as number, this.#owners[other] as number];
    this.#toggle(from, this.#cards[one] as number);
    this.#toggle(to, this.#cards[one] as number);
    this.#toggle(from, this.#cards[other] as number);
    this.#toggle(to, this.#cards[other] as number);
    this.#owners[one] = to;
    this.#owners[other] = from;
  }

  #stir(swaps: number): void {
    const count = this.#cards.length;
    let score = this.#score(this.#dealt);
    for (let swap = 0; swap < swaps; swap++) {
      const pair = randomBelow(count * count, this.#random);
      const one = pair % count;
      const other = Math.floor(pair / count);
      if (this.#owners[one] === this.#owners[other]) continue;
      this.#swap(one, other);
      const swapped = this.#score(this.#dealt);
      if (swapped >= score || this.#random() < Math.exp(swapped - score)) score = swapped;
      else this.#swap(one, other);
    }
  }
}
