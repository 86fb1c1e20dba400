import { expect, it, vi } from 'vitest';
import { freshDatabase, noPostgres, query } from '../../../test/postgres/index.ts';
import { clientOf } from '../../server/test/client.ts';
import { MIXED_DEAL } from '../../server/test/test-server.ts';
import { startTenace, startWorker } from './processes.ts';

it.skipIf(noPostgres)('plays and reviews a board with workers that die, arrive and stop', async () => {
  const url = await freshDatabase();
  const hire = () => startWorker(url, '--threads', '1', '--samples', '4');
  const jobsDone = async (kind) =>
    (await query(url, `SELECT 1 FROM bullmq.event WHERE event = 'completed' AND queue LIKE '%-${kind}'`)).length;
  const first = await hire();
  const server = await startTenace(['serve', '--port', '0', '--database-url', url, '--robot-timeout', '60000']);
  const client = clientOf(server.url);
  let state = await client.start({ board: { deal: MIXED_DEAL, dealer: 'S', auction: ['1NT', 'Pass', 'Pass'] } });
  while (state.played.length < 4) state = await client.settle(await client.move(state));
  await vi.waitFor(async () => expect(await jobsDone('table')).toBeGreaterThan(0), 30_000);

  await first.stop('SIGKILL');
  while (state.played.length < 8) state = await client.settle(await client.move(state));
  expect((await client.act('claim', state, { tricks: 0 })).body.phase).toBe('finished');

  const second = await hire();
  await vi.waitFor(() => expect(server.output.stderr).toMatch(/"workers":0.*"workers":1/s), 30_000);
  expect((await client.get('review', { game_id: state.game_id })).body.decisions.length).toBeGreaterThan(0);
  expect(await jobsDone('review')).toBeGreaterThan(0);
  expect(server.output.stderr).not.toMatch(/fallback/);
  expect([await second.stop('SIGTERM'), await server.stop('SIGTERM')]).toEqual([0, 0]);
});
