import { dealsToOrder } from '@tenace/authoring/dealing';
import { seededRandom } from '@tenace/domain';
import { expect, it } from 'vitest';
import { BLANK_FORM, conditionOf, SHAPES } from '../src/dealing/order-form.ts';
import { parLines } from '../src/dealing/record-words.ts';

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
