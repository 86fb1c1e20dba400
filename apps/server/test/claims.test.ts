import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

let server: Awaited<ReturnType<typeof testServer>>;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

/** South is in 6♠, off the ace of diamonds, and has won the first trick. */
const SLAM = {
  deal: 'N:T987.A32.KQJ.A32 32.JT9.A987.JT98 AKQJ6.KQ4.T32.KQ 54.8765.654.7654',
  dealer: 'S',
  auction: ['6S', 'Pass', 'Pass', 'Pass'],
  play: ['H5', 'H2', 'H9', 'HK'],
};

async function sit(seat = 'S', board = SLAM) {
  const client = clientOf(server.url);
  return { client, state: await client.start({ seat, board }) };
}

test('a refused claim changes nothing, an accepted one ends the board at once, and undo takes it back', async () => {
  const { client, state } = await sit();
  const refused = await client.act('claim', state, { tricks: 12 });
  expect(refused).toMatchObject({ status: 400, body: { code: 'claim-refused', layouts: [{ S: state.hands.S }] } });
  expect(await client.state(state)).toEqual(state);

  const claimed = accepted(await client.act('claim', state, { tricks: 11 }));
  expect(claimed).toMatchObject({ phase: 'finished', ended_by_claim: true, result: { tricks: 12, score_ns: 980 } });
  expect((await client.act('claim', claimed, { tricks: 0 })).body.code).toBe('board-over');
  expect(accepted(await client.act('undo', claimed))).toMatchObject({ phase: 'play', ended_by_claim: false });
}, 30_000);

test('a defender claims and concedes', async () => {
  const { client, state } = await sit('E', { ...SLAM, auction: ['6D', 'Pass', 'Pass', 'Pass'] });
  const claimed = accepted(await client.act('claim', state, { tricks: 1 }));
  expect(claimed.result.tricks).toBe(12);
  const again = accepted(await client.act('undo', claimed));
  // Law 71: the ace of trumps cannot be conceded.
  const conceded = accepted(await client.act('claim', again, { tricks: 0 }));
  expect([claimed.tricks_restored, conceded.tricks_restored, conceded.result.tricks]).toEqual([0, 1, 12]);
}, 30_000);

test('refusals come in order', async () => {
  const { client, state } = await sit();
  const refusal = async (fields, who = client) => {
    const { status, body } = await who.act('claim', state, fields);
    return [status, body.code];
  };
  expect(await refusal({ tricks: -1, version: 9 })).toEqual([400, 'malformed']);
  expect((await refusal({ tricks: 13, version: 9 }, clientOf(server.url)))[0]).toBe(404);
  expect(await refusal({ tricks: 13, version: 9 })).toEqual([409, 'stale-version']);
  expect(await refusal({ tricks: 13 })).toEqual([400, 'too-many-tricks']);
});

test('nothing is claimed or handed over during the auction', async () => {
  const { client, state } = await sit('S', { ...SLAM, auction: [], play: [] });
  for (const route of ['claim', 'finish-board'])
    expect((await client.act(route, state, { tricks: 0 })).body.code).toBe('auction-not-over');
});

test('the robots finish the board when asked, and the score is assisted', async () => {
  const { client, state } = await sit();
  expect(accepted(await client.act('finish-board', state))).toMatchObject({ handed_over: true, is_user_turn: false });
  await vi.waitFor(async () => expect((await client.state(state)).played).toHaveLength(52), 20_000);
  expect(await client.state(state)).toMatchObject({ phase: 'finished', assisted: true, ended_by_claim: false });
}, 30_000);
