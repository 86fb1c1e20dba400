import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGameState, formatDeal, InputError, parseBoard, recordOf } from '../src/index.ts';
import { anyBoard, boardAfter, SAMPLE_DEAL } from './arbitraries.ts';

const deal = formatDeal(SAMPLE_DEAL);

test('a board at any stage survives being recorded and read back', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(parseBoard(JSON.parse(JSON.stringify(recordOf(board))))).toEqual(board);
    }),
  );
});

test.each([
  ['in the auction', boardAfter('4S X'), [null, null, null, null]],
  ['in play', boardAfter('4S X P P P', 'HA'), ['4SX', 'N', null, null]],
  ['passed out', boardAfter('P P P P'), ['Pass', null, null, 0]],
  ['claimed', { ...boardAfter('P 2H P P P', 'DA'), claimed: 9 }, ['2H', 'E', 9, -140]],
])('the record of a board %s has null for what is not known', (_, board, expected) => {
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  expect([contract, declarer, tricks, score_ns]).toEqual(expected);
});

test("Law 2: the board's number supplies a missing dealer or vulnerability", () => {
  expect(parseBoard({ deal })).toMatchObject({ board: 1, dealer: 'N', vul: 'None' });
  expect(parseBoard({ deal, board: 7, dealer: null })).toMatchObject({ dealer: 'S', vul: 'All' });
  expect(parseBoard({ deal, board: 7, dealer: 'w', vul: 'love' })).toMatchObject({ dealer: 'W', vul: 'None' });
});

test('the person sits South unless they choose otherwise', () => {
  expect(createGameState({ deal }).userPosition).toBe('S');
  expect(createGameState({ deal }, 'E').userPosition).toBe('E');
});

test.each([
  [{ board: 0 }, '0 is not a board number'],
  [{ board: -3 }, '-3 is not a board number'],
  [{ board: 1.5 }, '1.5 is not a board number'],
  [{ auction: ['1S', 'P', 'X'] }, 'Call 3 (X) is illegal'],
  [{ auction: ['1S'], play: ['HA'] }, 'the auction has reached no contract'],
  [{ auction: ['P', 'P', 'P', 'P'], play: ['HA'] }, 'the auction has reached no contract'],
  [{ auction: ['1S', 'P', 'P', 'P'], play: ['SA'] }, 'East does not hold ♠A'],
])('a record with %j is refused', (fields, cause) => {
  expect(() => parseBoard({ deal, ...fields })).toThrow(InputError);
  expect(() => parseBoard({ deal, ...fields })).toThrow(cause);
});
