import { dealCards, legalCardsIn, seededRandom } from '@tenace/domain';
import { expect, test } from 'vitest';
import { BaselineBotStrategy, baselineCard, mctsCard, playOut } from '../src/index.ts';
import { NOTRUMP, position, SPADES } from './positions.ts';

const TERMS = { scoring: 'imps', seed: 1, samples: 32 };
const lead = position(NOTRUMP, 'KQJT9.A32.432.32');

test.each([
  ['leads the top of a solid suit', lead, 'SK'],
  [
    'takes a finesse that is marked by a void',
    position(NOTRUMP, 'A32.AK2.K5432.32', '654.543.AQT6.AK4', 'SK S4 S7 SA DK D7 D6 H6 D2 D8'),
    'DT',
  ],
  ['keeps the king under the ace', position(SPADES, '432.K2.5432.5432', 'K65.A543.K76.K76', 'HJ HA'), 'H2'],
  ['encourages partner', position(SPADES, '432.Q82.5432.432', 'K65.6543.K76.K76', 'HA H3'), 'H8'],
  ['ruffs a winner', position(SPADES, 'AKQJT9..K32.A432', '876.5432.AQ4.K65', 'HA H2 H6'), 'S9'],
])('mcts %s', (_, view, card) => {
  expect(mctsCard({ ...view, ...TERMS })).toBe(card);
});

test('a cancelled search, or one out of time, still gives the natural card', () => {
  const endless = { ...lead, ...TERMS, samples: Infinity };
  expect(mctsCard(endless, { cancel: Int32Array.of(1) })).toBe(baselineCard(lead));
  expect(mctsCard(endless, { deadline: 0 })).toBe(baselineCard(lead));
});

test('equals need no search', () => {
  const view = position(SPADES, '432.32.K5432.432', 'K65.A654.Q76.K76', 'HJ HA');
  expect(legalCardsIn(view)).toHaveLength(2);
  expect(mctsCard({ ...view, ...TERMS, samples: Infinity })).toBe('H2');
});

class Mcts extends BaselineBotStrategy {
  playCard = async (_, context) => mctsCard(context);
}

const start = (calls) => ({
  board: 1,
  dealer: 'S',
  vul: 'None',
  deal: dealCards(seededRandom(7)),
  auction: position(calls, 'AKQJT98765432...').auction,
  played: [],
});

test.each([NOTRUMP, SPADES])('a board is played out legally, and alike for one seed: %s', async (calls) => {
  const play = (board) => playOut(board, { NS: new Mcts(), EW: new Mcts() }, { ...TERMS, samples: 4 });
  const board = await play(start(calls));
  expect(board.played).toHaveLength(52);
  expect(await play({ ...board, played: board.played.slice(0, 30) })).toEqual(board);
});

test('playing out refuses an illegal card', async () => {
  const stuck = { playCard: async () => 'SA' };
  await expect(playOut(start(SPADES), { NS: stuck, EW: stuck }, TERMS)).rejects.toThrow('illegal move SA');
});
