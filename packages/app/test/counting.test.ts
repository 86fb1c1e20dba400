import { expect, test } from 'vitest';
import { playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';

const DEAL = 'N:K84.Q73.AJ62.Q95 T92.JT84.T95.K73 AQJ5.AK2.K83.JT4 763.965.Q74.A862';
const SWAPPED = 'N:K84.Q73.AJ62.Q95 T92.JT84.Q74.A86 AQJ5.AK2.K83.JT4 763.965.T95.K732';
const IN_PLAY = { dealer: 'S', auction: ['1NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'], play: ['H9'] };

test('a count marks the board as assisted once, and does not depend on the hidden cards', async () => {
  const player = playerAt(await browserPlace());
  const start = (deal) => player.start({ board: { ...IN_PLAY, deal } });
  const first = await player.act('countHands', await start(DEAL));
  expect(first).toMatchObject({ assisted: true, version: 1 });
  expect(first.count.certain.reasons).toContain('West has shown one heart, and has played no points.');
  expect(await player.act('countHands', first)).toEqual(first);
  expect((await player.act('countHands', await start(SWAPPED))).count).toEqual(first.count);
});

test('it is refused where a hint is, and in the auction, and then marks nothing', async () => {
  const player = playerAt(await browserPlace(), { strategy: { playCard: () => new Promise(() => {}) } });
  const start = (board) => player.call('startGame', { board: { deal: DEAL, ...IN_PLAY, ...board } });
  for (const [code, state] of [
    ['not-your-turn', await start({ play: [] })],
    ['board-over', await start({ tricks: 9 })],
    ['stale-version', { ...(await start({})), version: 3 }],
    ['auction-not-over', await start({ auction: [], play: [] })],
  ]) {
    await expect(player.act('countHands', state)).rejects.toMatchObject({ code });
    expect((await player.state(state)).assisted).toBe(false);
  }
});
