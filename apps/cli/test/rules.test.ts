import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lineBatches } from '../src/input/read-lines.ts';
import { runTenace, scratchFolder } from './processes.ts';

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function packFile(text) {
  const file = join(scratchFolder(), 'mine.yaml');
  writeFileSync(file, `\uFEFFformat: 1\n${text}`.replaceAll('\n', '\r\n'));
  return file;
}

const STAYMAN = `rules:
  - { id: ask, description: Asks for a major., auction: 1n, call: 2♣, when: spades 4, alert: true }
  - { id: raise, auction: 1n, call: 3n, when: hcp 14+ }`;

test('check prints a fault as one line, with status 1', async () => {
  const file = packFile('rules:\n  - id: a\n    when: flsh');
  expect(await runTenace(['rules', 'check', file])).toEqual({
    status: 1,
    stdout: '',
    stderr: `tenace: ${file}:4:11: Unknown fact "flsh". Did you mean "flush"?\n`,
  });
});

test('check gives warnings their places, and they leave the pack valid', async () => {
  const file = packFile('rules:\n  - id: a\n    when: top 2');
  const { status, stdout } = await runTenace(['rules', 'check', file]);
  expect(stdout).toContain(`${file}:3:5: warning: "a" never applies`);
  expect([status, stdout.split('\n')[1]]).toEqual([0, `${file} is a valid poker pack: 1 rule, 1 warning.`]);
});

test('eval reports a bad line by number, and answers the others', async () => {
  const input = '\uFEFFS9 H9 D9 C3 S2\r\n\r\nSA SA\r\nsq hk da c2 s3';
  const { status, stdout, stderr } = await runTenace(['rules', 'eval', 'poker', '--json'], input);
  expect(jsonLines(stdout)).toEqual([
    { matched: ['three-of-a-kind', 'pair', 'high-card'], applied: ['three-of-a-kind'] },
    { error: 'A poker hand has 5 cards, not 2.', line: 3 },
    { matched: ['high-card'], applied: ['high-card'] },
  ]);
  expect([status, stderr]).toEqual([1, 'tenace: line 3: A poker hand has 5 cards, not 2.\n']);
});

test('eval traces a bidding pack at the given auction', async () => {
  const args = ['rules', 'eval', packFile(STAYMAN), '--auction', '1NT P', '--trace'];
  expect((await runTenace(args, 'KQ42.A8.K983.872')).stdout.split('\n')).toEqual([
    'KQ42.A8.K983.872: 2♣ (ask)',
    '  applied   ask (2♣)',
    '  failed    raise (3NT): needs at least 14 high-card points [hcp = 12]',
    '  dominated no-rule (Pass): by ask',
    '',
  ]);
});

test('bid gives the call, its meaning and why not the others', async () => {
  const args = ['bid', 'KQ42.A8.K983.872', '--auction', '1n p', '--dealer', 'e', '--system', packFile(STAYMAN)];
  const [text, json] = [await runTenace(args), await runTenace([...args, '--json'])];
  expect(text.stdout).toMatch(/^West holds .*\nCall: 2♣, alerted \(rule ask\)\nMeaning: Asks for a major./);
  expect(JSON.parse(json.stdout)).toMatchObject({
    call: '2C',
    rule: 'ask',
    meaning: { lengths: { S: [4, 4] }, alert: true },
    why_not: { '3NT': expect.stringMatching(/needs 14 .*you have 12/) },
  });
});

test('bid refuses an illegal auction', async () => {
  const { status, stderr } = await runTenace(['bid', 'KQ42.A8.K983.872', '--auction', '1S 1H']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^tenace: Call 2 \(1♥\) is illegal.*\n$/)]);
});

test.each(['utf8', 'utf16le'])('%s lines are whole, however the bytes arrive', async (encoding) => {
  const bytes = Buffer.from('\uFEFF♠A\r\n\r\n♥K\n♦Q', encoding);
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = [];
    for await (const batch of lineBatches([bytes.subarray(0, cut), bytes.subarray(cut)])) lines.push(...batch);
    expect(lines).toEqual(['♠A', '', '♥K', '♦Q']);
  }
});
