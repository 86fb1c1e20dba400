import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '@tenace/domain';
import { fileError } from '@tenace/node';

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string> {
  try {
    return decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file)));
  } catch (error) {
    throw fileError('read', file, error);
  }
}
