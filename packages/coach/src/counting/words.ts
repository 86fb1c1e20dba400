import type { Range } from '@tenace/bidding';
import { displayRank, type Hand, holdingOf, SUIT_NAMES, SUIT_SYMBOLS, SUITS } from '@tenace/domain';
import type { Quantity } from './arithmetic.ts';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

const LIST = new Intl.ListFormat('en-GB');

export const listed = (items: readonly string[]): string => LIST.format(items);

/** "six", or "none". */
export const numberWords = (count: number): string => (count === 0 ? 'none' : (NUMBERS[count] as string));

export const several = (count: number, noun: string): string => `${NUMBERS[count]} ${noun}${count === 1 ? '' : 's'}`;

export const nounOf = (quantity: Quantity): string =>
  quantity === 'hcp' ? 'point' : SUIT_NAMES[quantity].slice(0, -1);

/** "six spades", or "10 points". */
export const amountWords = (count: number, quantity: Quantity): string =>
  quantity === 'hcp' && count > 0 ? `${count} point${count === 1 ? '' : 's'}` : several(count, nounOf(quantity));

/** A hand seldom has more than this, so a higher limit says nothing. */
const SELDOM_OVER = { length: 6, hcp: 23 } as const;

export function rangeWords([least, most]: Range, quantity: Quantity): string {
  if (least === most) return amountWords(least, quantity);
  if (least === 0) return `at most ${amountWords(most, quantity)}`;
  if (most > SELDOM_OVER[quantity === 'hcp' ? 'hcp' : 'length']) return `at least ${amountWords(least, quantity)}`;
  if (quantity === 'hcp') return `${least}–${most} points`;
  return `${numberWords(least)} ${most === least + 1 ? 'or' : 'to'} ${amountWords(most, quantity)}`;
}

/** "♠K 10 4 and ♥Q". */
export const cardsWords = (cards: Hand): string =>
  listed(
    SUITS.map((suit) => [suit, holdingOf(cards, suit)] as const)
      .filter(([, held]) => held.length > 0)
      .map(([suit, held]) => SUIT_SYMBOLS[suit] + held.map(displayRank).join(' ')),
  );
