import { type Card, PACK } from '@tenace/domain';

// A holding is 13 bits, with the deuce in bit 0. Four hands are sixteen of them, at `4 * seat + suit`.

export type Holdings = ArrayLike<number>;

const LENGTHS = new Uint8Array(1 << 13);
for (let mask = 1; mask < LENGTHS.length; mask++) LENGTHS[mask] = (LENGTHS[mask >> 1] as number) + (mask & 1);

/** By the four bits of the ace, king, queen and jack. */
const POINTS: readonly number[] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];

export const lengthOf = (mask: number): number => LENGTHS[mask] as number;

export const pointsOf = (mask: number): number => POINTS[mask >> 9] as number;

export const holdingAt = (holdings: Holdings, seat: number, suit: number): number =>
  holdings[4 * seat + suit] as number;

export function pointsAt(holdings: Holdings, seat: number): number {
  let points = 0;
  for (let suit = 0; suit < 4; suit++) points += pointsOf(holdingAt(holdings, seat, suit));
  return points;
}

/** Highest first. */
export const cardsIn = (mask: number, suit: number): Card[] =>
  PACK.slice(13 * suit, 13 * suit + 13).filter((_, place) => (mask >> (12 - place)) & 1);
