import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '@tenace/domain';

/** Ends a script that cannot run, with a sentence on what it lacks. */
export function lacking(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}

export const readData = (path: string): string =>
  existsSync(path) ? decodeText(readFileSync(path)) : lacking(`There is no file ${path}.`);
