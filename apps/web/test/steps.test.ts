import { parseBoard } from '@tenace/domain';
import { expect, test } from 'vitest';
import { boardAt, trickAfter, trickBefore } from '../src/viewer/steps.ts';

const board = {
  ...parseBoard({
    deal: 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432',
    auction: ['7S', 'P', 'P', 'P'],
    play: ['HA', 'D2', 'C2', 'S2', 'SA', 'H2'],
  }),
  claimed: 13,
};

test('a claim comes only with the last step', () => {
  expect(boardAt(board, 2)).toMatchObject({ auction: ['7S', 'Pass'], played: [] });
  expect(boardAt(board, 9).played).toHaveLength(5);
  expect([9, 10].map((step) => boardAt(board, step).claimed)).toEqual([undefined, 13]);
});

test('a stride ends with the auction, a trick or the record', () => {
  expect([0, 4, 5, 8].map((step) => trickAfter(board, step))).toEqual([4, 8, 8, 10]);
  expect([4, 5, 8, 10].map((step) => trickBefore(board, step))).toEqual([0, 4, 4, 8]);
});
