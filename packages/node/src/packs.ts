import { existsSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_SYSTEMS, builtInSystem, decodeText, InputError, quoted } from '@tenace/domain';
import { POKER } from '@tenace/poker';
import { LIMITS, type PackFiles } from '@tenace/rules';
import { onFile } from './file-errors.ts';

const BUILT_IN_PACKS: readonly string[] = [POKER.name, ...BUILT_IN_SYSTEMS];

/** A system's name may be in any letter case, unless a file is called just that. */
const builtInPack = (word: string): string | undefined =>
  BUILT_IN_PACKS.includes(word) ? word : existsSync(word) ? undefined : builtInSystem(word);

/** Names that start with a dot belong to editors and to macOS. */
const PACK_FILE = /^[^.].*\.(ya?ml|json)$/i;

const statOf = (path: string): Stats => onFile('read', path, () => statSync(path));

function filesAt(path: string): string[] {
  if (!statOf(path).isDirectory()) return [path];
  const names = onFile('read', path, () => readdirSync(path)).filter((name) => PACK_FILE.test(name));
  if (names.length === 0) throw new InputError(`The folder ${quoted(path)} holds no .yaml, .yml or .json file.`);
  return names.sort().map((name) => join(path, name));
}

function sizeOf(file: string): number {
  const stats = statOf(file);
  // A device or a pipe has no size to check.
  if (!stats.isFile()) throw new InputError(`Cannot read ${quoted(file)}: it is not an ordinary file.`);
  return stats.size;
}

/** Whether a word names a pack, and so no program. */
export const namesPack = (word: string): boolean =>
  builtInPack(word) !== undefined ||
  (existsSync(word) && (/\.(ya?ml|json)$/i.test(word) || statOf(word).isDirectory()));

/** A built-in name stays a name. A file or a folder becomes file name to text; a name is the path that errors show. */
export function readPack(nameOrPath: string): string | PackFiles {
  const builtIn = builtInPack(nameOrPath);
  if (builtIn) return builtIn;
  if (!existsSync(nameOrPath)) {
    const names = BUILT_IN_PACKS.join(', ');
    throw new InputError(`There is no file, folder or built-in pack (${names}) named ${JSON.stringify(nameOrPath)}.`);
  }
  const files = filesAt(nameOrPath);
  if (files.reduce((bytes, file) => bytes + sizeOf(file), 0) > LIMITS.bytes) {
    throw new InputError(`${nameOrPath}: The pack is over ${LIMITS.bytes / 1e6} MB.`);
  }
  return Object.fromEntries(files.map((file) => [file, decodeText(onFile('read', file, () => readFileSync(file)))]));
}
