import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { writeSite } from '../src/site/write-site.ts';
import { runTenace, scratchFolder } from './processes.ts';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name !== 'tenace-site.json' && statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

const release = (number) => folderWith({ 'index.html': `page ${number}`, [`assets/code-${number}.js`]: 'code' });

it('writes a site that names its files by relative paths, into a folder that it makes', async () => {
  const folder = join(scratchFolder(), 'club', 'our bridge');
  expect(await runTenace(['site', folder])).toMatchObject({ status: 0, stdout: '' });
  const site = contentsOf(folder);
  const named = [...site['index.html'].matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  const { icons, start_url } = JSON.parse(site['manifest.webmanifest']);
  expect(named).toContain('./manifest.webmanifest');
  expect(start_url).toBe('./');
  for (const path of [...named, ...icons.map(({ src }) => src), 'sw.js']) expect(site).toHaveProperty([join(path)]);
});

it("updates a site, keeps the release before for pages still open, and leaves the owner's files", () => {
  const own = { CNAME: 'club.example', 'assets/logo.png': 'logo' };
  const folder = folderWith(own);
  for (const number of [1, 2, 3, 3]) writeSite(release(number), folder);
  expect(contentsOf(folder)).toEqual({
    ...own,
    'index.html': 'page 3',
    'assets/code-2.js': 'code',
    'assets/code-3.js': 'code',
  });
});

it.each([
  ['a page of the same name', { 'index.html': 'Our club' }, /index\.html" is in the way/],
  ['a folder of the same name', { 'index.html/notes': 'notes' }, /index\.html" is in the way/],
  ['a file where a folder must go', { assets: 'list' }, /part of the path is a file/],
  ['a list that is not ours', { 'tenace-site.json': '[]' }, /tenace-site\.json" is in the way/],
  ['a list that leads outside', { 'tenace-site.json': '{"files":{},"earlier":{"../a":""}}' }, /is in the way/],
])('changes nothing where there is %s', (_, own, message) => {
  const folder = folderWith(own);
  const before = contentsOf(folder);
  expect(() => writeSite(release(1), folder)).toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
});

it('neither replaces nor removes a file of its own that was edited, and writes through no link', () => {
  const folder = scratchFolder();
  writeSite(release(1), folder);
  writeFileSync(join(folder, 'assets/code-1.js'), 'edited');
  for (const number of [2, 3]) writeSite(release(number), folder);
  writeFileSync(join(folder, 'index.html'), 'edited');
  expect(() => writeSite(release(4), folder)).toThrow(/index\.html" is in the way/);
  expect(contentsOf(folder)).toMatchObject({ 'index.html': 'edited', 'assets/code-1.js': 'edited' });

  const linked = scratchFolder();
  symlinkSync(join(folder, 'index.html'), join(linked, 'index.html'));
  expect(() => writeSite(release(4), linked)).toThrow(/is in the way/);
});

it('says what is wrong with the folder', async () => {
  const file = join(folderWith({ notes: 'notes' }), 'notes');
  for (const [folder, cause] of [
    [file, 'it is a file, not a folder'],
    [join(file, 'site'), 'part of the path is a file'],
    ['', 'Name a folder'],
  ]) {
    expect(await runTenace(['site', folder])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
});
