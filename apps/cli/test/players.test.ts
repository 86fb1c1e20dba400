import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { accepted, clientOf } from '../../server/test/client.ts';
import { runTenace, scratchFolder, startTenace } from './processes.ts';

it('lists players and reissues a link while the server runs, which then stops cleanly with no token in its log', async () => {
  const database = ['--data', scratchFolder()];
  const server = await startTenace(['serve', '--port', '0', '--log-level', 'debug', ...database]);
  const [mary, tablet] = [clientOf(server.url), clientOf(server.url)];
  const game = await mary.start({ strategy: 'baseline' });
  accepted(await mary.post('player', { name: 'Mary Smith' }));
  accepted(await clientOf(server.url).post('player', { name: 'Tom' }));

  const { stdout } = await runTenace(['players', 'SMITH', ...database]);
  expect(stdout).toMatch(/^Id +Games +Last played.*\n[\w-]{36} +1 +\d{4}-.* Mary Smith\n$/);
  const issued = await runTenace(['players', 'link', 'mary smith', '--public-url', server.url, ...database]);
  const [site, token] = issued.stdout.trim().split('#');
  expect(site).toBe(`${server.url}/player`);
  accepted(await tablet.post('open-link', { token }));
  expect(await tablet.state(game)).toEqual(game);

  await tablet.listen(game);
  expect(await server.stop('SIGTERM')).toBe(0);
  const log = server.output.stderr;
  const lines = log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'debug', route: '/api/open-link', status: 200 }));
  expect(lines.filter(({ level }) => level === 'error')).toEqual([]);
  for (const secret of [token, mary.cookie.split('=')[1]]) expect(log).not.toContain(secret);
});

it('makes no database in a mistyped folder', async () => {
  const folder = scratchFolder();
  const { status, stderr } = await runTenace(['players', '--data', folder]);
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(/^tenace: No games were found/), []]);
});
