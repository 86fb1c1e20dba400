import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../apps/cli/test/processes.ts';
import { readPack } from '../src/packs.ts';

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('a built-in name stays a name', () => {
  expect(['sayc', 'poker'].map(readPack)).toEqual(['sayc', 'poker']);
});

test('a folder gives its YAML and JSON files, decoded, and a file gives itself', () => {
  const folder = folderOf({
    'a.yaml': Buffer.from('\uFEFFname: 2♣\r\n', 'utf16le'),
    'b.JSON': '{}',
    'notes.txt': '',
    '._a.yaml': '',
  });
  expect(readPack(folder)).toEqual({ [join(folder, 'a.yaml')]: 'name: 2♣\n', [join(folder, 'b.JSON')]: '{}' });
  expect(readPack(join(folder, 'b.JSON'))).toEqual({ [join(folder, 'b.JSON')]: '{}' });
});

test('what is no pack is refused with the cause', () => {
  expect(() => readPack('precision')).toThrow(
    'There is no file, folder or built-in pack (poker, sayc, two-over-one, acol) named "precision".',
  );
  const folder = folderOf({});
  expect(() => readPack(folder)).toThrow('holds no .yaml, .yml or .json file');
  mkdirSync(join(folder, 'inner.yaml'));
  expect(() => readPack(folder)).toThrow('not an ordinary file');
});

test('the size limit covers all the files together', () => {
  const folder = folderOf({ 'a.yaml': '', 'b.yaml': '' });
  for (const name of ['a.yaml', 'b.yaml']) truncateSync(join(folder, name), 3_000_000);
  expect(() => readPack(folder)).toThrow('over 5 MB');
});
