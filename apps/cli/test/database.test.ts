import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { freshDatabase, noPostgres } from '../../../test/postgres/index.ts';
import { FIRST_RELEASE } from '../../../test/releases/kept.ts';
import { accepted, clientOf } from '../../server/test/client.ts';
import { runTenace, scratchFolder, startTenace } from './processes.ts';

it.skipIf(noPostgres)('moves a club to the PostgreSQL that the environment names, and replaces no file', async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const file = join(folder, 'club.jsonl');
  vi.stubEnv('TENACE_DATABASE_URL', await freshDatabase());
  onTestFinished(() => vi.unstubAllEnvs());
  const said = (words) => ({ status: 0, stdout: '', stderr: expect.stringMatching(words) });

  const missing = await runTenace(['backup', file, '--data', data]);
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining('No games were found') });
  expect([readdirSync(data), readdirSync(folder)]).toEqual([[], []]);

  const windows = `\uFEFF${FIRST_RELEASE.backup.replaceAll('\n', '\r\n')}`;
  expect(await runTenace(['restore', '-', '--data', data], windows)).toEqual(said(`2 players.* to ${data}`));
  expect(await runTenace(['backup', file, '--data', data])).toEqual(said('^Backed up 2 players'));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await runTenace(['restore', file])).toEqual(said('2 players.* to PostgreSQL'));

  const before = readFileSync(file, 'utf8');
  expect(await runTenace(['backup', file])).toMatchObject({ status: 1, stderr: expect.stringContaining('exists') });
  expect([readFileSync(file, 'utf8') === before, readdirSync(folder)]).toEqual([true, ['club.jsonl']]);
});

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

it.skipIf(!hasPrlimit)('refuses a move while SQLite cannot write, and goes on once it can', async () => {
  const serve = ['serve', '--port', '0', '--data', scratchFolder()];
  // Both make the tables at once.
  const [server, other] = await Promise.all([startTenace(serve), startTenace(serve)]);
  await other.stop();
  const limitFiles = (size) => spawnSync('prlimit', ['--pid', String(server.pid), `--fsize=${size}:`]);
  const client = clientOf(server.url);
  const state = await client.start({ seat: 'N', strategy: 'baseline' });
  limitFiles(0);
  expect((await client.act('make-call', state, { call: '1C' })).status).toBe(503);
  expect(await client.state(state)).toEqual(state);
  limitFiles('unlimited');
  const later = await client.settle(accepted(await client.act('make-call', state, { call: '1D' })));
  expect(later.auction[0]).toBe('1D');
  expect(server.output.stderr).toContain('The database is failing');
});
