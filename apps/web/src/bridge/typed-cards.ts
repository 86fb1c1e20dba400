import { splitHoldings, withSmallCards } from '@tenace/domain';

// Hands as people type them, and as books print them.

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

export const typedHand = (text: string): string => withSmallCards([typedHoldings(text)])[0] as string;
