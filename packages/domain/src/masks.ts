import { type Card, type Deal, type Hand, PACK, rankValue, SUITS, type Suit, suitOf } from './cards.ts';
import { SEATS } from './seats.ts';

// Cards as numbers, for searches. A holding is a mask of 13 bits with the deuce in bit 0. Seats count as in `SEATS`,
// suits as in `SUITS`, and a card is its `cardIndex`.

/** Four hands as sixteen masks: that of a seat and suit is at `4 * seat + suit`. */
export type Holdings = ArrayLike<number>;

/** The numbers of the seats, or of the suits. */
export const FOUR: readonly number[] = [0, 1, 2, 3];

const LENGTHS = new Uint8Array(1 << 13);
for (let mask = 1; mask < LENGTHS.length; mask++) LENGTHS[mask] = (LENGTHS[mask >> 1] as number) + (mask & 1);

/** By the four bits of the ace, king, queen and jack. */
const POINTS: readonly number[] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];

export const lengthOf = (mask: number): number => LENGTHS[mask] as number;

export const pointsIn = (mask: number): number => POINTS[mask >> 9] as number;

export const lowestBit = (mask: number): number => mask & -mask;

export const highestBit = (mask: number): number => (mask ? 1 << (31 - Math.clz32(mask)) : 0);

/** Those of `mask` that beat all of `others`. */
export const bitsAbove = (mask: number, others: number): number => (others ? mask & -(2 * highestBit(others)) : mask);

/** Splits `mask` into sequences that none of `others` comes between, lowest first. */
export function sequencesOf(mask: number, others: number): number[] {
  const found: number[] = [];
  for (let rest = mask; rest; ) {
    const sequence = rest & (lowestBit(bitsAbove(others, lowestBit(rest))) - 1);
    found.push(sequence);
    rest -= sequence;
  }
  return found;
}

export const suitIndexOf = (card: number): number => Math.floor(card / 13);

/** The number of the card's bit: 0 for the deuce. */
export const rankBitOf = (card: number): number => 12 - (card % 13);

export const bitOf = (card: number): number => 1 << rankBitOf(card);

/** The card that a mask's highest bit stands for. */
export const cardAt = (suit: number, mask: number): number => 13 * suit + Math.clz32(mask) - 19;

/** Highest first. */
export function cardIndicesIn(suit: number, mask: number): number[] {
  const found: number[] = [];
  for (let rest = mask; rest; rest -= highestBit(rest)) found.push(cardAt(suit, rest));
  return found;
}

/** Highest first. */
export const cardsIn = (suit: number, mask: number): Card[] =>
  cardIndicesIn(suit, mask).map((card) => PACK[card] as Card);

export function holdingMask(hand: Hand, suit: Suit): number {
  let mask = 0;
  for (const card of hand) if (suitOf(card) === suit) mask |= 1 << (rankValue(card) - 2);
  return mask;
}

export const masksOf = (hands: Deal): number[] =>
  SEATS.flatMap((seat) => SUITS.map((suit) => holdingMask(hands[seat], suit)));

/** Suit 4 stands for notrump, in which nobody holds a card. */
export const holdingAt = (holdings: Holdings, seat: number, suit: number): number =>
  suit < 4 ? (holdings[4 * seat + suit] as number) : 0;

export const holds = (holdings: Holdings, seat: number, card: number): boolean =>
  (holdingAt(holdings, seat, suitIndexOf(card)) & bitOf(card)) !== 0;

export function pointsAt(holdings: Holdings, seat: number): number {
  let points = 0;
  for (let suit = 0; suit < 4; suit++) points += pointsIn(holdingAt(holdings, seat, suit));
  return points;
}
