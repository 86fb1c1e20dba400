import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { clientOf } from '../../server/test/client.ts';
import { MIXED_DEAL } from '../../server/test/test-server.ts';
import { runTenace, scratchFolder, startTenace } from './processes.ts';

const serve = (folder) => startTenace(['serve', '--port', '0', '--data', folder]);

it('keeps every acknowledged move through kill -9, and play goes on', async () => {
  const folder = scratchFolder();
  let server = await serve(folder);
  const client = clientOf(server.url);
  const board = { deal: MIXED_DEAL, dealer: 'E', auction: ['1NT', 'Pass', 'Pass', 'Pass'] };
  let state = await client.start({ board, strategy: 'baseline' });
  for (let kills = 0; kills < 3; kills++) {
    const acknowledged = await client.move(state);
    await server.stop('SIGKILL');
    server = await serve(folder);
    client.url = server.url;
    // Only reading: the robots must go on by themselves.
    await vi.waitFor(async () => expect((await client.state(state)).is_user_turn).toBe(true), { timeout: 30_000 });
    state = await client.state(state);
    expect(state.played.slice(0, acknowledged.played.length)).toEqual(acknowledged.played);
    expect(state.version).toBe(state.played.length);
  }
  expect((await client.playOut(state)).played).toHaveLength(52);
  expect(await server.stop('SIGTERM')).toBe(0);
});

it('names a busy port in one line', async () => {
  const { port } = new URL((await serve(scratchFolder())).url);
  const { status, stderr } = await runTenace(['serve', '--port', port, '--data', scratchFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^tenace: .*port is in use.*--port\.\n$/)]);
});

it.each([
  [
    'cannot be made',
    (folder) => join(folder, 'tenace.sqlite', 'inside'),
    /Cannot keep games in .*is a file, not a folder.*--data/,
  ],
  ['holds something else', (folder) => folder, /is damaged: .*not an SQLite database.*tenace restore/],
])('names a data folder that %s in one line', async (_, pathIn, cause) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'tenace.sqlite'), 'not a database '.repeat(100));
  const { status, stderr } = await runTenace(['serve', '--port', '0', '--data', pathIn(folder)]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^tenace: .*\.\n$/)]);
  expect(stderr).toMatch(cause);
});

it.each([[['serve', '--port', 'eighty']], [['serve', '--robot-fallback', 'wild']], [['shuffle']]])(
  'exits with 2 for %j',
  async (args) => {
    expect(await runTenace(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('error:') });
  },
);

it('gives an example in the help of every command', async () => {
  const { stdout } = await runTenace(['--help']);
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|tenace)([a-z-]+)/gm)].map(
    ([, name]) => name,
  );
  expect(commands).toContain('serve');
  for (const name of commands) expect((await runTenace([name, '--help'])).stdout).toMatch(/Examples?:\n.*tenace /);
});
