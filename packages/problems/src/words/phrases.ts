import {
  type Card,
  type Contract,
  displayCard,
  getPartner,
  SEAT_NAMES,
  type Seat,
  SUIT_NAMES,
  type Suit,
} from '@tenace/domain';
import type { Span } from '../findings.ts';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

export const numberWord = (count: number): string => NUMBERS[count] ?? String(count);

/** "no tricks", "one trick", "two tricks". */
export const counted = (count: number, noun: string): string => `${numberWord(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "spade", as in "a spade". */
export const suitNoun = (suit: Suit): string => SUIT_NAMES[suit].slice(0, -1);

export const the = (card: Card): string => `the ${displayCard(card)}`;

export const listed = (items: readonly string[], last: 'and' | 'or' = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const spanWords = ([least, most]: Span): string => (least === most ? `${least}` : `${least}–${most}`);

/** A sample is too small for finer figures, and cannot show that something always or never happens. */
export function shareWords(percent: number): string {
  const rough = 5 * Math.round(percent / 5);
  return rough === 0 ? 'hardly any' : rough === 100 ? 'nearly all' : `about ${rough}%`;
}

/** What South calls a seat, as the subject of a verb in the third person. */
export function seatWord(seat: Seat, contract: Contract | null): string {
  if (seat === 'S') return 'your hand';
  if (contract && seat === getPartner(contract.declarer)) return 'dummy';
  if (seat === 'N') return 'partner';
  return seat === contract?.declarer ? 'declarer' : SEAT_NAMES[seat];
}

export const sentences = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
