import { decodeText, FORMATS } from '@tenace/domain';
import { afterAll, expect, it } from 'vitest';
import { quirk, recordsOf } from '../../../packages/formats/test/helpers.ts';
import { clientOf } from './client.ts';
import { MIXED_DEAL, testServer } from './test-server.ts';

const server = await testServer();
afterAll(() => server.close());

async function tableAt(board) {
  const client = clientOf(server.url);
  const state = await client.start({ board });
  async function exported(query = {}) {
    const url = `${server.url}/api/export?${new URLSearchParams({ game_id: state.game_id, ...query })}`;
    const response = await fetch(url, { headers: { cookie: client.cookie } });
    return response.ok ? recordsOf(decodeText(new Uint8Array(await response.arrayBuffer()))) : response.status;
  }
  return { client, state, exported };
}

it('gives back an imported record, with its claim, names and comments, in every format', async () => {
  const [record] = recordsOf(quirk('two-rooms.lin'));
  const { state, exported } = await tableAt(record);
  expect(state.result).toEqual({ tricks: 11, score_ns: 450 });
  for (const format of FORMATS) expect(await exported({ format })).toEqual([record]);
});

it('exports only finished boards, with the meanings of the calls made at the table', async () => {
  const alerts = [0, 9].map((index) => ({ index, alert: true, text: 'weak' }));
  const { client, state, exported } = await tableAt({ deal: MIXED_DEAL, dealer: 'N', auction: ['1NT', 'P'], alerts });
  expect([await exported(), await exported({ board: 1 })]).toEqual([403, 403]);
  const done = await client.playOut((await client.act('make-call', state, { call: '2H' })).body);
  await client.act('next-board', done);
  expect([await exported({ board: 2 }), await exported({ board: 3 })]).toEqual([403, 404]);
  expect(await exported({ format: 'doc' })).toBe(400);
  expect(await exported()).toMatchObject([
    {
      play: done.played,
      names: { N: 'Robot' },
      alerts: [alerts[0], { index: 2, text: expect.stringMatching(/\dS|spades/) }],
    },
  ]);
});

it('refuses a claim that the play does not allow', async () => {
  const [record] = recordsOf(quirk('two-rooms.lin'));
  const { status, body } = await clientOf(server.url).post('games', { board: { ...record, tricks: 13 } });
  expect([status, body.error]).toEqual([400, expect.stringContaining('the play allows 1 to 12')]);
});
