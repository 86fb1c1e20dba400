import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { InputError } from '@tenace/domain';
import { onFile } from '@tenace/node';
import { z } from 'zod';

/** Lists the files that `tenace site` wrote. No other file is ever replaced or removed. */
const LIST = 'tenace-site.json';

/** Each file's path within the site, to its SHA-256. */
const Digests = z.record(z.string().regex(/^(assets\/)?[\w-][\w.-]*$/), z.string());
type Digests = z.infer<typeof Digests>;

/** `earlier` are the release before's files, which a page that is still open may ask for. */
const List = z.object({ files: Digests, earlier: Digests });
type List = z.infer<typeof List>;

/** These name the other files, so they come last: a visitor never meets half a release. */
const ENTRY_FILES: readonly string[] = ['index.html', 'sw.js'];

const digestOf = (content: Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** Undefined where nothing is, and empty for a link or a folder, which is never ours. */
const digestAt = (path: string): string | undefined =>
  onFile('read', path, () => {
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found && (found.isFile() ? digestOf(readFileSync(path)) : '');
  });

const inTheWay = (path: string): InputError =>
  new InputError(
    `${JSON.stringify(path)} is in the way: it is not as "tenace site" wrote it. Nothing was changed. ` +
      'Move it, or choose another folder.',
  );

function readList(path: string): List {
  if (digestAt(path) === undefined) return { files: {}, earlier: {} };
  try {
    return List.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    throw inTheWay(path);
  }
}

function replaceFile(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  onFile('write', path, () => {
    try {
      writeFileSync(partial, content);
      renameSync(partial, path);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

function readBuilt(built: string): [name: string, content: Uint8Array][] {
  return onFile('read', built, () => readdirSync(built, { recursive: true, encoding: 'utf8' }))
    .filter((name) => name !== LIST && statSync(join(built, name)).isFile())
    .sort((a, b) => ENTRY_FILES.indexOf(a) - ENTRY_FILES.indexOf(b))
    .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(built, name))]);
}

const makeFolder = (path: string): unknown => onFile('write to', path, () => mkdirSync(path, { recursive: true }));

/** Copies the built site into `folder`, and gives the number of its files. */
export function writeSite(built: string, folder: string): number {
  if (folder.trim() === '') throw new InputError('Name a folder for the site, as in "tenace site public".');
  const contents = readBuilt(built);
  const files: Digests = Object.fromEntries(contents.map(([name, content]) => [name, digestOf(content)]));
  makeFolder(folder);
  const before = readList(join(folder, LIST));
  const written = { ...before.earlier, ...before.files };
  for (const [name, digest] of Object.entries(files)) {
    if (![undefined, digest, written[name]].includes(digestAt(join(folder, name)))) throw inTheWay(join(folder, name));
  }

  for (const [name, content] of contents) {
    makeFolder(dirname(join(folder, name)));
    replaceFile(join(folder, name), content);
  }
  const isSameRelease = Object.entries(files).every(([name, digest]) => before.files[name] === digest);
  const kept = Object.entries(isSameRelease ? before.earlier : before.files).filter(([name]) => !(name in files));
  const earlier = Object.fromEntries(kept);
  for (const [name, digest] of Object.entries(written)) {
    const path = join(folder, name);
    if (!(name in files || name in earlier) && digestAt(path) === digest) onFile('remove', path, () => rmSync(path));
  }
  replaceFile(join(folder, LIST), `${JSON.stringify({ files, earlier } satisfies List, null, 2)}\n`);
  return contents.length;
}
