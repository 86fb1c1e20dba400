import { expect, test } from 'vitest';
import { targetOf, trickLine, turningPoints } from '../src/review/trick-line.ts';

const contract = { level: 3, strain: 'NT', risk: '', declarer: 'S' };

// West's lead gives declarer a trick, and dummy's card gives two back.
const review = (user_position, double_dummy = [{ H4: 9, S2: 8 }, { HQ: 7, H3: 9 }, { HK: 7 }]) => ({
  user_position,
  double_dummy,
  play: ['H4', 'HQ'],
});

test("the line counts the tricks of the person's side", () => {
  expect(trickLine(review('N'), contract).map(({ tricks }) => tricks)).toEqual([8, 9, 7]);
  expect(trickLine(review('E'), contract).map(({ tricks }) => tricks)).toEqual([5, 4, 6]);
  expect([targetOf('N', contract), targetOf('E', contract)]).toEqual([9, 5]);
});

test('a turning point names the card and its player', () => {
  expect(turningPoints(review('W'), contract)).toMatchObject([
    { seat: 'W', card: 'H4', change: -1 },
    { seat: 'N', card: 'HQ', change: 2 },
  ]);
});

test('values that are not known are left out', () => {
  expect(trickLine(review('S', [null, { HQ: 7, H3: 9 }]), contract)).toEqual([{ count: 2, tricks: 7 }]);
  expect(trickLine(review('S', []), contract)).toEqual([]);
});
