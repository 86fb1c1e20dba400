import { loadSystem } from '@tenace/bidding';
import { bySeat, byStrain, parseDeal } from '@tenace/domain';
import { expect, test } from 'vitest';
import { biddingTable, playBoard, seededBoard, summariseMatch, systemBidder } from '../src/index.ts';

const opener = (call, rule) => ({
  call: (_, { auction }) => (auction.length === 0 ? { call, rule } : { call: 'Pass', rule: 'pass' }),
});
const boardOf = (id, dealer, vul, tricks) => ({
  ...seededBoard(1, 1),
  ...{ id, dealer, vul, tricks: bySeat(() => byStrain(() => tricks)) },
});

test('swings are scored for A, and blamed on the rules where the tables part', async () => {
  const table = biddingTable({ A: opener('4S', 'bold'), B: opener('2S', 'timid') });
  const boards = [boardOf('x', 'N', 'None', 10), boardOf('y', 'E', 'All', 8), boardOf('z', 'W', 'None', 9)];
  const results = await Promise.all(boards.map((board) => playBoard(board, table)));
  // 420 against 170, −200 against 110, and −50 against 140.
  expect(results.map((result) => result.imps)).toEqual([6, -7, -5]);
  expect(summariseMatch(results)).toEqual({
    boards: 3,
    doubled: { impsPerBoard: -4, standardError: expect.closeTo(5.29) },
    imps: -6,
    impsPerBoard: -2,
    standardError: expect.closeTo(7 / Math.sqrt(3)),
    won: 1,
    lost: 2,
    costliest: { A: [{ rule: 'bold', boards: 3, imps: -6, worstBoard: 'y' }], B: [] },
  });
});

test('a board without a table is solved', async () => {
  const deal = parseDeal('N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432');
  const table = biddingTable({ A: opener('7S'), B: opener('7NT') });
  const { tables } = await playBoard({ id: '1', deal, dealer: 'N', vul: 'None' }, table);
  expect(tables.map(({ scoreNS }) => scoreNS)).toEqual([1510, -650]);
});

test('a system ties with itself', async () => {
  const sayc = systemBidder(loadSystem('sayc'));
  const result = await playBoard(boardOf('x', 'N', 'NS', 9), biddingTable({ A: sayc, B: sayc }));
  expect(result).toMatchObject({ imps: 0, parting: null });
});

test('an illegal call names the board, the seat and the bidder', async () => {
  const table = biddingTable({ A: opener('2S'), B: { call: () => ({ call: '1C' }) } });
  await expect(playBoard(boardOf('x', 'N', 'None', 7), table)).rejects.toThrow(
    'Board x, E after 2♠: bidder B made the illegal call 1♣.',
  );
});
