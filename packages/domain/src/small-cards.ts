import { SUIT_NAMES, SUITS } from './cards.ts';
import { InputError } from './refusal.ts';

/** What an x may stand for, lowest first. */
const SMALL_RANKS = [...'23456789T'];

/** Each hand in the exact notation. Its x's become the lowest cards that no hand names, dealt round in turn. */
export function withSmallCards(hands: readonly (readonly string[])[]): string[] {
  const filled = hands.map((holdings) => [...holdings]);
  for (const [place, suit] of SUITS.entries()) {
    const free = SMALL_RANKS.filter((rank) => !hands.some((holdings) => holdings[place]?.includes(rank)));
    const waiting = (): string[][] => filled.filter((holdings) => holdings[place]?.includes('X'));
    while (waiting().length > 0) {
      for (const holdings of waiting()) {
        const rank = free.shift();
        if (!rank) throw new InputError(`There are more x's in ${SUIT_NAMES[suit]} than the suit has small cards.`);
        holdings[place] = (holdings[place] as string).replace('X', rank);
      }
    }
  }
  return filled.map((holdings) => holdings.join('.'));
}
