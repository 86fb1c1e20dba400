import type { Outline, RuleLine } from '@tenace/authoring';
import { type BuiltInSystem, SUIT_SYMBOLS, type Suit, SYSTEM_NAMES } from '@tenace/domain';
import { counted } from '../bridge/words.ts';

export const SYSTEM_SENTENCES: Readonly<Record<BuiltInSystem, string>> = {
  sayc: 'Standard American, as in the booklet: five-card majors and a strong notrump.',
  'two-over-one': 'As in a North American club: five-card majors, and a new suit at the two level forces to game.',
  acol: 'As in a British club: four-card majors and a weak notrump.',
};

/** The built-in system that a pack extends. */
export const baseNameOf = ({ card }: Outline): string | undefined => card?.base && SYSTEM_NAMES[card.base];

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
    .replaceAll('{hcp}', 'so many')
    .replace(/\.$/, '') || id;

/** `3M` is "3♥/♠", `jump x` is "jump in a suit", and `?H` is "any ♥". */
const callWords = (call: string): string =>
  withSymbols(call)
    .replace(/(?<=[\d ?])o?[Mm]\b/g, (variable) => PAIRS[variable] as string)
    .replace(/(?<=\d)[xyz]\b/g, ' of a suit')
    .replace(/\?[xyz]\b/g, 'any suit')
    .replaceAll('?', 'any\u00A0')
    .replace(/^(jump|game) [xyz]$/, '$1 a suit')
    .replace(/ [xyz]$/, ' suit')
    .replace(/^(jump|game) /, '$1 in\u00A0');

export const callOf = ({ call = '' }: RuleLine): string =>
  callWords(call).replace(/^[a-z]/, (letter) => letter.toUpperCase());

const STEP_WORDS: ReadonlyMap<string, string> = new Map([
  ['P', 'pass'],
  ['Pass', 'pass'],
  ['X', 'double'],
  ['XX', 'redouble'],
  ['any', 'any call'],
  ['bid', 'any bid'],
]);

/** `X@takeout` is "double", and `@takeout` alone is "takeout". */
function choiceWords(choice: string): string {
  const [call = '', name = ''] = choice.split(/[:@]/);
  return STEP_WORDS.get(call) ?? (callWords(call) || spaced(name));
}

function stepWords(step: string): string {
  const theirs = /^\((.*)\)$/.exec(step)?.[1];
  const words = [...new Set((theirs ?? step).split('/').map(choiceWords))].join(' or ');
  return theirs === undefined ? words : `their ${words.replace(/^any /, '')}`;
}

export function auctionsOf({ call, auctions }: RuleLine): string {
  if (call === undefined) return '';
  if (auctions.length === 0) return 'In any auction';
  const steps = (auctions[0] ?? '').split(/[\s,]+/).filter((step) => !/^(start|[-–…]|\.\.\.)$/.test(step));
  const first =
    steps.length > 0
      ? `After ${steps.map(stepWords).join(', ')}`
      : auctions[0] === 'start'
        ? 'When nobody has bid'
        : 'In any auction';
  return `${first}${auctions.length > 1 ? `, and in ${counted(auctions.length - 1, 'other auction')}` : ''}`;
}

export const lineIn = ({ chapters }: Outline, id: string): RuleLine | undefined =>
  chapters.flatMap((chapter) => chapter.rules).find((line) => line.id === id);

export function titleOf(outline: Outline, id: string): string {
  const line = lineIn(outline, id);
  if (!line) return id;
  return line.call ? `${callOf(line)} · ${purposeOf(line)}` : purposeOf(line);
}
