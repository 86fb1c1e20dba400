import { parseBoard, parseHand, recordOf } from '@tenace/domain';
import { expect, test } from 'vitest';
import { STYLES } from '../generated/styles.ts';
import { BaselineBotStrategy, playOtherTable } from '../src/index.ts';

test.each([
  ['light', '1S', 'Pass', 'KQ832.A94.Q75.32'],
  ['sound', 'Pass', '1D', 'KQT3.A94.KT95.82'],
  ['weak-notrump', '1NT', '1D', 'KQ83.A94.KJ75.82'],
  ['wild-preempts', '2S', 'Pass', 'KQJ83.94.Q75.832'],
])('the %s style has an opening of its own', async (style, own, standard, hand) => {
  const open = (NS) =>
    new BaselineBotStrategy().bid(parseHand(hand), { dealer: 'N', vul: 'None', auction: [], systems: { NS } });
  expect([await open(STYLES[style]), await open('sayc')]).toEqual([own, standard]);
});

test("another table bids and plays the board from the start, whatever the person's has done", async () => {
  const deal = 'N:K84.Q73.AJ62.Q95 T92.JT84.T95.K73 AQJ5.AK2.K83.JT4 763.965.Q74.A862';
  const board = parseBoard({ deal, auction: ['7NT'] });
  const { names, ...record } = await playOtherTable({ board, table: 2, scoring: 'matchpoints', strategy: 'expert' });
  expect(record.auction[0]).toBe('1NT');
  expect(record.play).toHaveLength(52);
  expect(recordOf(parseBoard({ deal, ...record }))).toMatchObject(record);
  expect(names.N).toBe('Club, weak notrump');
}, 60_000);
