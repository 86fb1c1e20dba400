import { expect, it } from 'vitest';
import { clientOf } from '../../server/test/client.ts';
import { MIXED_DEAL } from '../../server/test/test-server.ts';
import { scratchFolder, startTenace } from './processes.ts';

it('plays a board through a robot service in another process, which dies in mid-board', async () => {
  const service = await startTenace(['robot-service', '--port', '0', '--threads', '1']);
  const server = await startTenace([
    'serve',
    '--port',
    '0',
    '--data',
    scratchFolder(),
    '--robot-url',
    service.url,
    '--robot-timeout',
    '60000',
    '--log-level',
    'warn',
  ]);
  const client = clientOf(server.url);
  let state = await client.start({ board: { deal: MIXED_DEAL, dealer: 'S', auction: ['1NT', 'Pass', 'Pass'] } });
  while (state.played.length < 4) state = await client.settle(await client.move(state));
  expect([state.strategy, server.output.stderr]).toEqual(['expert', '']);

  await service.stop('SIGKILL');
  expect((await client.playOut(state)).played).toHaveLength(52);
  expect(server.output.stderr).toMatch(/fallback moves/);
});
