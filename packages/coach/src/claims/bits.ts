import { rankBitOf, suitIndexOf } from '@tenace/solver';

// As in the solver, seats and suits are numbered from 0, a card is its place in `PACK`, and a holding is 13 bits with
// the deuce lowest.

export const FOUR: readonly number[] = [0, 1, 2, 3];

/** Four hands, as sixteen holdings at `4 * seat + suit`. */
export type Hands = readonly number[];

/** No trumps, like a suit that has gone, has nothing in it. */
export const at = (values: readonly number[], index: number): number => values[index] ?? 0;

export const holding = (hands: Hands, seat: number, suit: number): number =>
  suit < 4 ? at(hands, 4 * seat + suit) : 0;

export function changed(values: readonly number[], index: number, by: number): number[] {
  const copy = values.slice();
  copy[index] = at(values, index) + by;
  return copy;
}

export const bitOf = (card: number): number => 1 << rankBitOf(card);

export const cardOf = (suit: number, bit: number): number => 13 * suit + Math.clz32(bit) - 19;

export const holds = (hands: Hands, seat: number, card: number): boolean =>
  (holding(hands, seat, suitIndexOf(card)) & bitOf(card)) !== 0;

export const lowest = (cards: number): number => cards & -cards;

export const highest = (cards: number): number => (cards ? 1 << (31 - Math.clz32(cards)) : 0);

/** Those of `cards` that beat all of `others`. */
export const above = (cards: number, others: number): number => (others ? cards & -(2 * highest(others)) : cards);

export function lengthOf(cards: number): number {
  let length = 0;
  for (let rest = cards; rest; rest &= rest - 1) length++;
  return length;
}

/** Splits `cards` into sequences that none of `others` comes between, lowest first. */
export function sequences(cards: number, others: number): number[] {
  const found: number[] = [];
  for (let rest = cards; rest; ) {
    const sequence = rest & (lowest(above(others, lowest(rest))) - 1);
    found.push(sequence);
    rest -= sequence;
  }
  return found;
}

/** Highest first. */
export function cardsOf(suit: number, cards: number): number[] {
  const found: number[] = [];
  for (let rest = cards; rest; rest -= highest(rest)) found.push(cardOf(suit, highest(rest)));
  return found;
}
