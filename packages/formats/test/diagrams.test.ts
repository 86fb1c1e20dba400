import { expect, test } from 'vitest';
import { faultsOf, recordsOf } from './helpers.ts';
import { compass, DEAL, HANDS, holdings, NAMED_HANDS, TWO_HANDS } from './teachers-files.ts';

const read = (...lines) => recordsOf(lines.flat().join('\n'));
const LINES = compass();
const named = (write) => Object.entries(HANDS).flatMap(([seat, hand]) => write(seat, hand));
const beside = (extras) => LINES.map((line, place) => line + (extras[place] ?? ''));

test.each([
  ['quoted in a reply', LINES.map((line) => `> ${line}`)],
  ['with its spaces run together', compass({ between: ' ' }).map((line) => line.replace(/ +/g, ' '))],
  ['from a table, with tabs', LINES.map((line) => line.replace(/ +/g, '\t'))],
  ['with no suit signs', compass({ signs: ['', '', '', ''], between: ' ', empty: '--' })],
  ["with BBO's signs", compass({ signs: ['!s', '!h', '!d', '!c'] })],
  ['in the Symbol font', compass({ signs: [...'ª©¨§'] })],
  [
    'with words and commas',
    compass({ signs: ['Spades ', 'Hearts ', 'Diamonds ', 'Clubs '], between: ',', empty: 'none' }),
  ],
  ['with dashes', compass({ signs: ['S - ', 'H - ', 'D - ', 'C - '], between: '-', empty: 'void' })],
  ['in lower case', compass({ signs: ['s ', 'h ', 'd ', 'c '] }).map((line) => line.toLowerCase())],
  ['beside the lead and par', beside({ 8: '     ♣ ♦ ♥ ♠ NT', 10: '     Lead: ♦2', 11: '    Par 4♠' })],
  ['between a contract and an auction', ['4♠ by South', ...LINES, 'P 1♠', 'P 2♥', 'P 3♦', 'P 4♣']],
  ['with a line for each hand', [NAMED_HANDS]],
  ['with dotted hands', named((seat, hand) => `${seat[0]}: ${hand}`)],
  ['with a name above each line', named((seat, hand) => [seat, holdings(hand).join('  ')])],
  ['in one column', named((seat, hand) => [`${seat} (Ann)`, ...holdings(hand), ''])],
  ['as `printcompact`', named((seat, hand) => `${seat[0].toLowerCase()} ${hand}`)],
])('reads a deal %s', (_, lines) => {
  expect(read(lines, '', lines)).toMatchObject([
    { board: 1, deal: DEAL },
    { board: 2, deal: DEAL },
  ]);
});

test.each([
  ['Game all. Dealer East.', 'E', 'All'],
  ['N/S Game, dealer West', 'W', 'NS'],
  ['S/EW', 'S', 'EW'],
  ['Vulnerable: North-South Dealer: East', 'E', 'NS'],
  ['South dealer N-S vul', 'S', 'NS'],
  ['West deals. East and West are vulnerable.', 'W', 'EW'],
  ['Board 4   Dlr: S   Vul: -', 'S', 'None'],
  ['Board 4. With this hand 3♠ is enough.', 'W', 'All'],
])('reads %j above a diagram or below it', (caption, dealer, vul) => {
  expect(read(caption, LINES)).toMatchObject([{ dealer, vul }]);
  if (!caption.startsWith('Board')) expect(read(LINES, caption)).toMatchObject([{ dealer, vul }]);
});

test('words below a diagram stay with it, up to the next heading', () => {
  expect(read('Board 1', LINES, 'Dealer West', 'Board 2', LINES)).toMatchObject([{ dealer: 'W' }, { dealer: 'E' }]);
});

test('two hands are kept when they are named, and an ending is kept as text', () => {
  const ending = ['  ♠ K', '  ♥ A', '  ♦ -', '  ♣ -', '♠ Q    ♠ -', '♥ 7    ♥ Q 10', '♦ -    ♦ -', '♣ -    ♣ -'];
  expect(read('North', LINES.slice(0, 4), 'South (you)', LINES.slice(8), ending)).toMatchObject([
    { deal: TWO_HANDS, comments: [{ text: 'North: ♠K ♥A\nEast: ♥Q10\nWest: ♠Q ♥7' }] },
  ]);
  expect(() => read(ending)).toThrow('no hand has 13 cards');
});

test('a slip in a diagram is named', () => {
  expect(faultsOf(LINES.join('\n').replace('K642', 'K64'))).toEqual([expect.stringContaining('North has 12 cards')]);
});

test('reading stops at 100,000 lines', () => {
  const text = LINES.join('\n');
  expect(faultsOf(text + '\n'.repeat(100_000) + text)).toEqual([expect.stringContaining('at most 100,000 lines')]);
});

test('`printall` may have suits that overrun their columns', () => {
  const hands = ['AKQJT98765.2.2.2', '432.AKQJT98765..', '..AKQJT9876543.3', '.43..AKQJT987654'];
  const cell = (hand, suit) => `${[...(hand.split('.')[suit] || '-')].join(' ').padEnd(19)} `;
  const rows = [0, 1, 2, 3].map((suit) => hands.map((hand) => cell(hand, suit)).join(''));
  expect(read('   1.', rows, '', 'Generated 9 hands')).toMatchObject([{ deal: `N:${hands.join(' ')}` }]);
});
