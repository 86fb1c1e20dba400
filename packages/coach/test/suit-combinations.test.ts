import { expect, test } from 'vitest';
import { SUIT_COMBINATIONS } from '../../robots/test/suit-combinations.ts';
import { reviewCard } from '../src/index.ts';
import { STAKES } from './boards.ts';

test.each(SUIT_COMBINATIONS)('$name', ({ board, right, wrong }) => {
  const { verdict, options } = reviewCard({ ...STAKES, board, card: wrong[0] });
  const sound = options.filter((option) => option.sound).map(({ card }) => card);
  expect(['error', 'lucky']).toContain(verdict);
  expect(sound).toEqual(expect.arrayContaining(right));
  expect(sound.filter((card) => wrong.includes(card))).toEqual([]);
});
