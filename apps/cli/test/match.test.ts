import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bySeat, byStrain } from '@tenace/domain';
import { expect, test } from 'vitest';
import { PROGRAM, runTenace, scratchFolder } from './processes.ts';

const DEAL = 'N:AK4.KQ8.A973.K62 QJT9.T97.K2.QJ93 762.AJ54.Q84.A75 853.632.JT65.T84';
const line = (id, tricks) =>
  JSON.stringify({ id, deal: DEAL, dealer: 'N', vul: 'None', tricks: bySeat(() => byStrain(() => tricks)) });
const always = (reply) =>
  `"${process.execPath}" -e 'readline.createInterface(process.stdin).on("line", () => console.log(\`${reply}\`))'`;

test('a system plays a command on the chosen deals, and the log keeps each swing', async () => {
  const folder = scratchFolder();
  const [system, log] = [join(folder, 'bold.yaml'), join(folder, 'log.jsonl')];
  writeFileSync(system, 'format: 1\nrules: [{ id: gamble, auction: start, call: 3NT, when: hcp 19+ }]');
  const deals = [line('skipped', 0), line('made', '9'), '', line('down', 0), 'never read'].join('\r\n');
  const args = ['match', '-', '--a', system, '--b', always('{"call": "Pass"}'), '--skip', '1', '--boards', '2'];
  const { status, stdout } = await runTenace([...args, '--log', log], deals);
  // 400 is 9 IMPs, and −450 is −10.
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'A against B: −0.500 ± 9.500 IMPs per board, over 2 boards']);
  expect(stdout).toMatch(/−1 +2 +gamble +down/);
  expect(JSON.parse(readFileSync(log, 'utf8').split('\n')[0])).toMatchObject({
    id: 'made',
    imps: 9,
    blame: { A: 'gamble', B: null },
    tables: [
      { ns: 'A', contract: '3NT', declarer: 'N', score_ns: 400 },
      { ns: 'B', contract: 'Pass', score_ns: 0 },
    ],
  });
});

test('without a file, the deals are seeded and solved', async () => {
  const { stdout } = await runTenace(['match', '--boards', '1', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ boards: 1, imps_per_board: 0, standard_error: null });
});

test.each([
  [line('x', 7), 'Board x, N as dealer: bidder A replied "hello", where a call is due'],
  [`\n${line('x', 14)}`, 'line 2: "tricks.N.C" must be a whole number from 0 to 13.'],
])('a bad bidder or deal gives one line: %#', async (deals, message) => {
  const { status, stderr } = await runTenace(['match', '-', '--a', always('hello'), '--b', always('hello')], deals);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});

test('the log never overwrites the deals', async () => {
  const file = join(scratchFolder(), 'deals.jsonl');
  writeFileSync(file, line('x', 7));
  const { status } = await runTenace(['match', file, '--a', always(''), '--b', always(''), '--log', file]);
  expect([status, readFileSync(file, 'utf8')]).toEqual([1, line('x', 7)]);
});

test('two strategies play the same contract at both tables, and the log keeps the cards in order', async () => {
  const log = join(scratchFolder(), 'log.jsonl');
  const args = ['match', '--a', 'mcts', '--b', 'baseline', '--boards', '2', '--samples', '2', '--threads', '2'];
  const { stdout } = await runTenace([...args, '--log', log]);
  expect(stdout).toMatch(/^A against B: .* IMPs per board, over 2 boards/);
  const boards = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  expect(boards.map(({ id }) => id)).toEqual(['1', '2']);
  for (const { tables } of boards) {
    expect(tables[0].auction).toEqual(tables[1].auction);
    expect(tables.map(({ play }) => play.length)).toEqual([52, 52]);
  }
});

test('two commands play the cards as the same strategies do', async () => {
  const robot = (strategy) => `'${process.execPath}' '${PROGRAM}' robot --threads 1 --strategy ${strategy}`;
  const logOf = async (...entrants) => {
    const log = join(scratchFolder(), 'log.jsonl');
    await runTenace(['match', ...entrants, '--boards', '1', '--samples', '2', '--log', log]);
    return JSON.parse(readFileSync(log, 'utf8'));
  };
  const byCommands = await logOf('--play', '--a', robot('mcts'), '--b', robot('baseline'));
  expect(byCommands.tables[0].play).toHaveLength(52);
  expect(byCommands).toEqual(await logOf('--a', 'mcts', '--b', 'baseline'));
});

test.each([
  ['{"card": "ZZ"}', /Player B replied .* where a card is due/],
  ['{"card": "SA"}', /Player B chose ♠A, which is illegal/],
])('a command that replies %s stops a match at card play', async (reply, message) => {
  const command = `'${process.execPath}' -e 'process.stdin.on("data", () => console.log(JSON.stringify(${reply})))'`;
  const { status, stderr } = await runTenace(['match', '--a', 'baseline', '--b', command, '--boards', '2']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test.each([
  [['--play'], 'can play the cards, but --a is "sayc".'],
  [['--a', 'expert'], 'Only a strategy (baseline, mcts, expert) or a command can play the cards, but --b is "sayc".'],
  [['--think', '5'], '--think is for card play'],
])('bidding and card play do not mix: %s', async (args, message) => {
  const { status, stderr } = await runTenace(['match', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
