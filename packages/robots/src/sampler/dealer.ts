import {
  bitOf,
  bySeat,
  cardIndex,
  FOUR,
  type Holdings,
  holdingAt,
  lengthOf,
  masksOf,
  type Random,
  randomBelow,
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

const countAt = (dealt: Holdings, seat: number): number =>
  FOUR.reduce((count, suit) => count + lengthOf(holdingAt(dealt, seat, suit)), 0);

function toggle(dealt: number[], seat: number, card: number): void {
  (dealt[4 * seat + suitIndexOf(card)] as number) ^= bitOf(card);
}

/** The cards whose place is certain, and those that any hidden seat could hold. */
function certainties(known: Knowledge): { dealt: number[]; free: number[] } {
  const hidden = hiddenSeats(known);
  const played = playedBy(known);
  const dealt = masksOf(bySeat((seat) => [...played[seat], ...(known.hands[seat] ?? [])]));
  const free: number[] = [];
  // Nobody shows out before dummy is down, so a card is open either to one hidden seat or to all of them.
  for (const card of known.unseen) {
    const [only, another] = hidden.filter((seat) => !known.voids[seat].has(suitOf(card)));
    if (only && !another) toggle(dealt, seatIndex(only), cardIndex(card));
    else free.push(cardIndex(card));
  }
  return { dealt, free };
}

/** Every way that the hands may have been dealt; null if there are more than `most`. */
export function everyDeal(known: Knowledge, most: number): number[][] | null {
  const { dealt, free } = certainties(known);
  const seats = hiddenSeats(known).map(seatIndex);
  const room = 13 - countAt(dealt, seats[0] as number);
  let ways = 1;
  for (let chosen = 0; chosen < room; chosen++) ways *= (free.length - chosen) / (chosen + 1);
  if (ways > most) return null;
  const deals: number[][] = [];
  const place = (index: number, left: number): void => {
    const card = free[index];
    if (card === undefined) deals.push([...dealt]);
    else
      for (const [order, seat] of seats.entries()) {
        if (order === 0 ? left === 0 : left === free.length - index) continue;
        toggle(dealt, seat, card);
        place(index + 1, order === 0 ? left - 1 : left);
        toggle(dealt, seat, card);
      }
  };
  place(0, room);
  return deals;
}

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
    const { dealt, free } = certainties(known);
    const seats = hiddenSeats(known).map(seatIndex);
    this.#dealt = dealt;
    this.#score = score;
    this.#random = random;
    for (const card of shuffled(free, random)) {
      const seat = seats.find((each) => countAt(dealt, each) < 13) as number;
      toggle(dealt, seat, card);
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

  #swap(one: number, other: number): void {
    const [from, to] = [this.#owners[one] as number, this.#owners[other] as number];
    toggle(this.#dealt, from, this.#cards[one] as number);
    toggle(this.#dealt, to, this.#cards[one] as number);
    toggle(this.#dealt, from, this.#cards[other] as number);
    toggle(this.#dealt, to, this.#cards[other] as number);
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
