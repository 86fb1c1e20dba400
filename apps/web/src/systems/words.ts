import { SUIT_SYMBOLS, type Suit } from '@tenace/domain';
import type { Outline, RuleLine } from '@tenace/workshop';

// A rule's notation, as a player would read it.

const withSymbols = (text: string): string =>
  text.replace(/(?<=[\d?]|(?:cheapest|jump|game) )[CDHS]\b/g, (suit) => SUIT_SYMBOLS[suit as Suit]);

/** `opening_values` is "opening values". */
export const spaced = (name: string): string => name.replaceAll(/[_-]/g, ' ');

export const purposeOf = ({ id, description }: RuleLine): string =>
  description.replace(/\{(\w+)\}/g, '$1').replace(/\.$/, '') || id;

export const callOf = ({ call = '' }: RuleLine): string => withSymbols(call);

export function auctionsOf({ call, auctions }: RuleLine): string {
  if (call === undefined) return '';
  if (auctions.length === 0) return 'In any auction';
  if (auctions.join() === 'start') return 'When nobody has bid';
  return `After ${withSymbols(auctions.join(' or ').replace(/:[^\s/)]+/g, '')).replaceAll('...', '…')}`;
}

export const lineIn = ({ chapters }: Outline, id: string): RuleLine | undefined =>
  chapters.flatMap((chapter) => chapter.rules).find((line) => line.id === id);

export function titleOf(outline: Outline, id: string): string {
  const line = lineIn(outline, id);
  if (!line) return id;
  return line.call ? `${callOf(line)}: ${purposeOf(line)}` : purposeOf(line);
}
