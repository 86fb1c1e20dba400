import { expect, it } from 'vitest';
import { runTenace } from './processes.ts';

const deal = 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';
const NS = { C: 0, D: 13, H: 0, S: 13, NT: 0 };
const EW = { C: 13, D: 0, H: 13, S: 0, NT: 0 };
const tricks = { N: NS, E: EW, S: NS, W: EW };
const ending = { deal, strain: 'n', declarer: 'north', played: ['h10'] };

const linesOf = (...rows) => rows.map((row) => (typeof row === 'string' ? row : JSON.stringify(row))).join('\r\n');
const answersOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

it('solves the sound lines in order, and refuses each of the others with its number and cause', async () => {
  const result = await runTenace(
    ['solve', '-', '--json', '--threads', '2'],
    linesOf(
      { deal, vul: 'NS' },
      '',
      { deal: deal.replace('2...', '..A.') },
      { deal: deal.replace('2...', '...') },
      { ...ending, played: ['HT', 'SA'] },
      '{"deal":',
      { deal, played: ['HA'] },
      { deal: 7 },
      ending,
      { deal, board: 3 },
    ),
  );
  expect(result.status).toBe(1);
  expect(answersOf(result)).toEqual([
    { tricks, par_ns: 2210 },
    { tricks: Object.fromEntries([...'AKQJT98765432'].map((rank) => [`D${rank}`, 0])) },
    { tricks, par_ns: 1510 },
  ]);
  expect(result.stderr.trim().split('\n')).toEqual(
    [
      /line 3: ♦A is dealt twice/,
      /line 4: North has 12 cards/,
      /line 5: .*South does not hold ♠A/,
      /line 6: .* is not JSON/,
      /line 7: A position needs/,
      /line 8: "deal" must be text/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

it('shows people the diagram, the table and par, from a file saved as UTF-16', async () => {
  const input = Buffer.from(`\uFEFF${linesOf({ deal }, ending)}`, 'utf16le');
  const { status, stdout } = await runTenace(['solve', '-', '--threads', '1'], input);
  expect(status).toBe(0);
  expect(stdout).toContain('♠ A K Q J 10 9 8 7 6 5 4 3 2');
  expect(stdout).toMatch(/North +0 +13 +0 +13 +0/);
  expect(stdout).toContain('Par for North-South: +1510 (7♠ N =, 7♠ S =)');
  expect(stdout).toMatch(/South's cards:\n +0 {2}♦A ♦K/);
});

it.each([
  ['no-such-file.jsonl', 'there is no such file'],
  ['-', 'There are no deals'],
])('says why it cannot solve %s', async (file, cause) => {
  expect(await runTenace(['solve', file])).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
