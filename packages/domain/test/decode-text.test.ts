import { expect, test } from 'vitest';
import { decodeText } from '../src/index.ts';

const TEXT = '# Café 2♣\nnext';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['CRLF', Buffer.from(TEXT.replace('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replace('\n', '\r'))],
])('%s reads as the clean file does', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('what is not UTF-8 is Latin-1, with the dash that Windows adds', () => {
  expect(decodeText(Buffer.from('Caf\xe9 15\x9617', 'latin1'))).toBe('Café 15–17');
});

test.each(['Søren', 'Muñoz', 'é'])('%s is not taken for another code page', (name) => {
  expect(decodeText(Buffer.from(`[West "${name}"]`, 'latin1'))).toBe(`[West "${name}"]`);
});

test('one suit symbol in a page of English is enough to show UTF-8', () => {
  const text = `${'the hand that is on the left of the dealer and '.repeat(40)}2♣`;
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test('Latin letters in UTF-16 need no mark', () => {
  const bytes = Buffer.from('[West "José"]\r\n', 'utf16le');
  for (const each of [bytes, Buffer.from(bytes).swap16()]) expect(decodeText(each)).toBe('[West "José"]\n');
});
