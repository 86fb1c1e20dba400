import { dealsToOrder } from '@tenace/authoring/dealing';
import { seededRandom } from '@tenace/domain';
import { expect, it } from 'vitest';
import { BLANK_FORM, conditionOf, SHAPES } from '../src/dealing/order-form.ts';
import { parLines } from '../src/dealing/record-words.ts';
import { numbered, unplayed } from '../src/dealing/unplayed.ts';

const withWest = (hand) => ({ ...BLANK_FORM, hands: { ...BLANK_FORM.hands, W: { ...BLANK_FORM.hands.W, ...hand } } });

it('turns the menus into a condition, after the typed one', () => {
  const form = withWest({ points: [6, 10], H: [6, null], S: [null, 0] });
  expect(conditionOf(BLANK_FORM)).toBe('');
  expect(conditionOf({ ...form, sides: { NS: [25, null], EW: [null, null] }, more: 'east.aces = 1, ' })).toBe(
    'east.aces = 1, west.hcp 6-10, west.spades <= 0, west.hearts >= 6, north.hcp + south.hcp >= 25',
  );
});

it('can deal every shape on the menu', () => {
  for (const shape of Object.keys(SHAPES))
    expect(dealsToOrder(conditionOf(withWest({ shape })), seededRandom(1)).next().value.W).toHaveLength(13);
});

it('names partners together in par only when their results agree', () => {
  const spades = (declarer, tricks) => ({ level: 4, strain: 'S', risk: '', declarer, tricks });
  expect(parLines({ contracts: [spades('N', 11), spades('S', 11)] })).toEqual(['4♠ NS +1']);
  expect(parLines({ contracts: [{ ...spades('W', 8), risk: 'X' }] })).toEqual(['4♠X W −2']);
  expect(parLines({ contracts: [] })).toEqual(['Passed out']);
});

it('gives a dealing machine each number once, and no play', () => {
  const deal = 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765';
  const numbersOf = (...numbers) => numbered(numbers.map((board) => ({ board, deal }))).map(({ board }) => board);
  expect(numbersOf(17, 18)).toEqual([17, 18]);
  expect(numbersOf(1, 2, 1)).toEqual([1, 2, 3]);
  expect(numbersOf(2, null)).toEqual([1, 2]);
  expect(unplayed([{ board: 7, dealer: null, vul: 'NS', deal, auction: ['1S'] }])).toMatchObject([
    { board: 7, dealer: 'S', vul: 'NS', auction: [], play: [] },
  ]);
});
