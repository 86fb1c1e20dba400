// The file is JSON Lines in ASCII: a header, an entry on each line, and a checksum. docs/saved-games.md describes it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { OPERATIONS, Refused } from '@tenace/api';
import { encodingOf } from '@tenace/domain';
import type { Pause } from '../shared/pauses.ts';

const FORMAT = 'tenace-games';
/** Raise it whenever an earlier release would refuse or drop something that this one writes. */
export const FILE_VERSION = 1;

export const MOST_MEGABYTES: number = OPERATIONS.openGames.large.megabytes;
export const MOST_BYTES: number = MOST_MEGABYTES * 2 ** 20;

/** Enough to hold the header, in any encoding. */
const HEAD_BYTES = 512;

export const badFile = (problem: string): Refused => new Refused('bad-file', `${problem} Nothing has been changed.`);

export const damaged = (): Refused =>
  badFile('That file of games is damaged. Save your games again, and open the new file.');

/** ASCII survives whatever encoding an editor or a mail program saves it in. */
export const lineOf = (entry: object): string =>
  JSON.stringify(entry).replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** It is of the lines alone, so it survives a change of line ends. */
async function checksumLine(lines: readonly string[], pause: Pause): Promise<string> {
  const hash = sha256.create();
  for (const line of lines) {
    hash.update(utf8ToBytes(`${line}\n`));
    await pause();
  }
  return lineOf({ sha256: bytesToHex(hash.digest()) });
}

export async function fileOf(
  entries: readonly string[],
  savedAt: string,
  pause: Pause,
): Promise<Uint8Array<ArrayBuffer>> {
  const lines = [lineOf({ format: FORMAT, version: FILE_VERSION, saved_at: savedAt }), ...entries];
  return new TextEncoder().encode([...lines, await checksumLine(lines, pause), ''].join('\n'));
}

function refuseOtherFiles(head: string): void {
  const [first = ''] = head.trim().split(/[\r\n]/);
  if (first === '') throw badFile('That file is empty.');
  const { format, version } = Object(parsed(first));
  if (format === 'tenace-backup') throw badFile('That is a whole server\'s backup, which "tenace restore" opens.');
  if (format !== FORMAT) {
    if (first.includes(FORMAT)) throw damaged();
    throw badFile('That is not a file that "Save my games" wrote. If it is zipped, unzip it first.');
  }
  if (version > FILE_VERSION) throw badFile('That file was saved by a newer Tenace. Update this one to open it.');
  if (version !== FILE_VERSION) throw damaged();
}

/** The lines between the header and the checksum. Refuses a file that is not ours, or not whole. */
export async function entryLinesOf(bytes: Uint8Array, pause: Pause): Promise<string[]> {
  if (bytes.length > MOST_BYTES)
    throw new Refused('too-large', `That file is too large to be saved games: the most is ${MOST_MEGABYTES} MB.`);
  const head = bytes.subarray(0, HEAD_BYTES);
  const decoder = new TextDecoder(encodingOf(head));
  refuseOtherFiles(decoder.decode(head));
  const lines: string[] = [];
  for (const [line] of decoder.decode(bytes).matchAll(/\S[^\r\n]*/g)) {
    lines.push(line.trimEnd());
    await pause();
  }
  const last = lines.pop();
  if (last === (await checksumLine(lines, pause))) return lines.slice(1);
  if (lines.some((line) => line.startsWith('{"sha256"')))
    throw badFile('That file has more after the end of its games.');
  if (Object(parsed(last ?? '')).sha256) throw damaged();
  throw badFile('That file of games is cut short. Copy it again, or save your games again.');
}
