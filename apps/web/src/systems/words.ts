import type { Outline, RuleLine } from '@tenace/authoring';
import { SUIT_SYMBOLS, type Suit } from '@tenace/domain';
import { counted } from '../bridge/words.ts';

// A rule's notation, as a player would read it.

const withSymbols = (text: string): string =>
  text.replace(/(?<=[\d?]|(?:cheapest|jump|game) )[CDHS]\b/g, (suit) => SUIT_SYMBOLS[suit as Suit]);

/** `opening_values` is "opening values". */
export const spaced = (name: string): string => name.replaceAll(/[_-]/g, ' ');

const PAIRS: Readonly<Record<string, string>> = { M: '♥/♠', oM: '♥/♠', m: '♣/♦', om: '♣/♦' };
const SUIT_WORDS: ReadonlyMap<string, string> = new Map([
  ['M', 'the major'],
  ['oM', 'the other major'],
  ['m', 'the minor'],
  ['om', 'the other minor'],
]);

export const purposeOf = ({ id, description }: RuleLine): string =>
  description
    .replace(/\{(o?[Mm]|[xyz])\}/g, (_, word: string) => SUIT_WORDS.get(word) ?? 'the suit')
    .replace(/\.$/, '') || id;

/** `3M` is "3♥/♠", and `jump x` is "Jump in a suit". */
export const callOf = ({ call = '' }: RuleLine): string =>
  withSymbols(call)
    .replace(/(?<=[\d ])o?[Mm]$/, (variable) => PAIRS[variable] as string)
    .replace(/(?<=\d)[xyz]$/, ' of a suit')
    .replace(/^(jump|game) [xyz]$/, '$1 a suit')
    .replace(/ [xyz]$/, ' suit')
    .replace(/^(jump|game) /, '$1 in\u00A0')
    .replace(/^[a-z]/, (letter) => letter.toUpperCase());

export function auctionsOf({ call, auctions }: RuleLine): string {
  if (call === undefined) return '';
  if (auctions.length === 0) return 'In any auction';
  if (auctions.join() === 'start') return 'When nobody has bid';
  const first = withSymbols(auctions[0] ?? '')
    .replace(/:[^\s/)]+/g, '')
    .replace('...', '…');
  return `After ${first}${auctions.length > 1 ? `, and in ${counted(auctions.length - 1, 'other auction')}` : ''}`;
}

export const lineIn = ({ chapters }: Outline, id: string): RuleLine | undefined =>
  chapters.flatMap((chapter) => chapter.rules).find((line) => line.id === id);

export function titleOf(outline: Outline, id: string): string {
  const line = lineIn(outline, id);
  if (!line) return id;
  return line.call ? `${callOf(line)} · ${purposeOf(line)}` : purposeOf(line);
}
