import { afterAll, expect, it } from 'vitest';
import { clientOf } from './client.ts';
import { MIXED_DEAL, ONE_SUIT_EACH, testServer } from './test-server.ts';

const server = await testServer();
afterAll(() => server.close());

async function tableAt(board) {
  const client = clientOf(server.url);
  const state = await client.start({ board });
  return { client, state, ask: (route, query) => client.get(route, { game_id: state.game_id, ...query }) };
}

const AFTER_1NT = { deal: MIXED_DEAL, dealer: 'N', auction: ['1NT', 'Pass'] };

it('explains the calls made, and each call open to the person, from the calls alone', async () => {
  const { ask, state } = await tableAt(AFTER_1NT);
  const { body } = await ask('meanings');
  expect(body.auction[0].hcp).toEqual([15, 17]);
  expect(Object.keys(body.legal_calls).sort()).toEqual(state.legal_calls.toSorted());
  expect(body.legal_calls['2H'].lengths.S[0]).toBe(5);
  const other = await tableAt({ ...AFTER_1NT, deal: ONE_SUIT_EACH });
  expect((await other.ask('meanings')).body).toEqual(body);
});

it("says why not for the person's hand, and for a robot's only after the board", async () => {
  const { ask, client, state } = await tableAt(AFTER_1NT);
  expect((await ask('why-not', { call: '2h' })).body.reason).toMatch(/spades/);
  expect((await ask('why-not', { call: '1S', index: 0 })).status).toBe(403);
  expect((await ask('why-not', { call: '2S', index: 3 })).status).toBe(400);
  await client.playOut(state);
  expect((await ask('why-not', { call: '1S', index: 0 })).body.reason).toMatch(/1♠/);
});

it('gives the double-dummy table and par once the board is over, and later by its number', async () => {
  const { ask, client, state } = await tableAt({ deal: ONE_SUIT_EACH, dealer: 'S', vul: 'None' });
  expect((await ask('analysis')).status).toBe(403);
  const done = await client.playOut(state);
  const { body } = await ask('analysis');
  expect(body).toMatchObject({ tricks: { N: { S: 13, NT: 0 } }, par_ns: 1510 });
  await client.act('next-board', done);
  expect((await ask('analysis', { board: 1 })).body).toEqual(body);
  expect((await ask('analysis', { board: 2 })).status).toBe(403);
  expect((await ask('analysis', { board: 3 })).status).toBe(404);
});
