import { InputError, SUIT_NAMES, SUITS, splitHoldings } from '@tenace/domain';

// Hands as people type them, and as books print them.

/** What an x may stand for, lowest first. */
const SMALL_RANKS = [...'23456789T'];

/** The words for a void become a dash. */
export const withDashes = (text: string): string => text.replace(/none|void|−/gi, '-');

/** The holdings of a hand whose suits are named, or set apart by dots, commas, spaces or dashes. */
export function typedHoldings(text: string): string[] {
  const hand = withDashes(text).trim();
  const named = splitHoldings(hand.replace(/[,:;]/g, ''));
  if (named.length === 4) return named;
  const parts = [/[,;/]/, /\s+/, /[-–—]/].map((mark) => hand.split(mark)).find(({ length }) => length === 4);
  return parts ? splitHoldings(parts.join('.')) : named;
}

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

export const typedHand = (text: string): string => withSmallCards([typedHoldings(text)])[0] as string;
