import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runTenace, scratchFolder } from './processes.ts';

const quirk = (name) =>
  readFileSync(join(import.meta.dirname, '../../../packages/formats/test/fixtures/quirks', name), 'utf8');
const linesOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

it('writes the good boards, reports the bad one, and ends with status 1', async () => {
  const file = ['grand-slam.pbn', 'revoke.pbn', 'voids.pbn'].map(quirk).join('\n');
  const result = await runTenace(['convert', '-', '--to', 'json'], file);
  expect(linesOf(result)).toMatchObject([{ board: 1, score_ns: 1520 }, { board: 7 }]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^tenace: Board 6, line \d+: East.*\n$/) });
});

it('refuses a file of over 20 MB, and a format that it does not know', async () => {
  const file = join(scratchFolder(), 'huge.pbn');
  writeFileSync(file, '');
  truncateSync(file, 21_000_000);
  expect(await runTenace(['convert', file, '--to', 'lin'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('20 MB'),
  });
  expect((await runTenace(['convert', file, '--to', 'doc'])).status).toBe(2);
});

it('solves the deals of a LIN file', async () => {
  const lin = 'md|3DAKQJT98765432,CAKQJT98765432,SAKQJT98765432|sv|n|\nah|Board 2|md|3SAKQ32H45|';
  const result = await runTenace(['solve', '-', '--json', '--threads', '1'], lin);
  expect(linesOf(result)).toMatchObject([{ par_ns: 2210 }]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('line 2') });
});

it.each([
  [['convert', '-', '--to', 'json'], '[Board "1"]\n[Deal ""]\n\n'],
  [['solve', '-'], 'no deal\n'],
])('%j lists a screenful of faults, and says why it stopped', async (args, filling) => {
  const { status, stderr } = await runTenace(args, filling.repeat(3000));
  expect(status).toBe(1);
  expect(stderr.trim().split('\n').slice(20)).toEqual([
    'tenace: 980 more faults are not listed.',
    expect.stringContaining('not read from here on'),
  ]);
});
