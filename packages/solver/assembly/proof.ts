import { below, bitOf, highest } from './cards';

/**
 * The cards whose ranks the latest answer relied on: in each suit, the top few. The answer holds for every position
 * of the same shape in which the same hands hold those cards (partition search).
 */
export let relied: u64 = 0;

// @inline
export function relyOn(cards: u64): void {
  relied = cards;
}

/** Restates the cards that the next trick relied on in the ranks of the trick before it. */
// @inline
export function reliedBefore(played: u64): u64 {
  let cards = relied;
  let gaps = played;
  for (let count = 0; count < 4; count++) {
    const gap = highest(gaps);
    cards |= (cards & (below(gap) | bitOf(gap))) >> 1;
    gaps ^= bitOf(gap);
  }
  return cards;
}
