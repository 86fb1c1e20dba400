import { decodeText } from '@tenace/domain';
import { expect, test } from 'vitest';
import { readEntries } from '../src/index.ts';

const DEAL = 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765';
const PBN = `[Board "1"]\n[Deal "${DEAL}"]\n`;
const LIN = 'md|3SAKQJT98765432,HAKQJT98765432,DAKQJT98765432|\n';
const JSON_LINE = `{"deal":"${DEAL}"}\n`;
const causesIn = (text) => [...readEntries(text)].map(({ fault }) => fault?.cause);
const overTwoMegabytes = (filling) => filling.repeat(2_100_000 / filling.length);

test.each([
  ['passes in PBN', `${PBN}\n${PBN}[Auction "N"]\n`, `${'Pass '.repeat(20)}\n`],
  ['an unclosed comment', `${PBN}${PBN}{`, `${'word '.repeat(20)}\n`],
  ['notes', `${PBN}\n${PBN}`, `[Note "${'word '.repeat(20)}"]\n\n`],
  ['passes in LIN', LIN + LIN, `mb|${'p'.repeat(100)}|`],
  ['a link', `?lin=${LIN}?lin=${LIN}`, `${'mb|p|'.repeat(20)}\n`],
  ['a line of JSON', `${JSON_LINE}{"auction":[`, '"Pass",'],
])('reading stops at a board that runs on with %s, and keeps the one before', (_, start, filling) => {
  expect(causesIn(start + overTwoMegabytes(filling))).toEqual([undefined, expect.stringContaining('over 2 MB')]);
});

test('a long file with no blank lines is not taken for one board', () => {
  const board = `${PBN}{${'word '.repeat(20_000)}}\n`;
  expect(causesIn(board.repeat(45))).toEqual(Array(45).fill(undefined));
});

test.each([
  [PBN, '\n[Board "2"]\n[Deal ""]\n'],
  [LIN, 'md||'],
  [JSON_LINE, '{}\n'],
])('reading stops once boards with no deal outnumber the others by a thousand: %j', (sound, empty) => {
  const causes = causesIn(sound + empty.repeat(5000));
  expect(causes).toHaveLength(1003);
  expect(causes.at(-1)).toContain('not read from here on');
});

test.each(['utf8', 'latin1'])('%s is recognised by a name far into a file, and no line is gained', (encoding) => {
  // The odd start puts a line's end across two slices.
  const text = ` ${'\r\n'.repeat(100_000)}Zoë`;
  expect(decodeText(Buffer.from(text, encoding))).toBe(text.replaceAll('\r', ''));
});
