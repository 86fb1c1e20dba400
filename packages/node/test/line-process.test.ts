import { expect, onTestFinished, test } from 'vitest';
import { LineProcess, wordsOf } from '../src/line-process.ts';

function start(command) {
  const program = new LineProcess(command);
  onTestFinished(() => program.close());
  return program;
}
const node = (script) => `"${process.execPath}" -e '${script}'`;

test('each line gets its reply', async () => {
  const program = start(node('process.stdin.pipe(process.stdout)'));
  expect([await program.ask('one', 60_000), await program.ask('two', 60_000)]).toEqual(['one', 'two']);
});

test('a command is split like a shell line, but no shell runs it', async () => {
  const program = start(`${node('console.log(process.argv.slice(1).join("|"))')} "a b" $HOME ; *`);
  expect(await program.ask('', 60_000)).toBe('a b|$HOME|;|*');
});

test.each([
  ['tenace-no-such-program', 'could not start: there is no program or pack "tenace-no-such-program".'],
  [node('console.error("a\\nb"); process.exit(3)'), 'ended without a reply (status 3). Its last message was "b".'],
  [node('process.stdout.write("x".repeat(2e6))'), 'wrote a megabyte without ending the line.'],
])('a broken program gives one line: %#', async (command, message) => {
  await expect(start(command).ask('one', 60_000)).rejects.toThrow(message);
});

test('a silent program is given up', async () => {
  await expect(start(node('setInterval(() => {}, 1000)')).ask('one', 50)).rejects.toThrow('gave no reply in 50 ms');
});

test('a command that cannot be split is refused', () => {
  expect(() => start('bidder "open')).toThrow('left open');
  expect(() => start(' ')).toThrow('The command is empty.');
});

test('a Windows path keeps its backslashes', () => {
  const command = String.raw`"C:\Program Files\bot.exe" --card D:\cards\new.txt`;
  expect(wordsOf(command, 'win32')).toEqual([
    String.raw`C:\Program Files\bot.exe`,
    '--card',
    String.raw`D:\cards\new.txt`,
  ]);
});
