// The file is JSON Lines in ASCII: a header, an entry on each line, and a checksum. docs/saved-games.md describes it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { jsonParts, OPERATIONS, parsingJson, Refused } from '@tenace/api';
import { allSteps, decodedSlices, encodingOf, type Steps } from '@tenace/domain';

const FORMAT = 'tenace-games';
/** Raise it whenever an earlier release would refuse or drop something that this one writes. */
export const FILE_VERSION = 2;

export const MOST_MEGABYTES: number = OPERATIONS.openGames.large.megabytes;
export const MOST_BYTES: number = MOST_MEGABYTES * 2 ** 20;

/** Enough to hold the header, in any encoding. */
const HEAD_BYTES = 512;
const STEP_LENGTH = 65_536;
/** More than the smallest games would fill a file with. */
const MOST_LINES = 200_000;

export const badFile = (problem: string): Refused => new Refused('bad-file', `${problem} Nothing has been changed.`);

export const damaged = (): Refused =>
  badFile('That file of games is damaged. Save your games again, and open the new file.');

/** ASCII survives whatever encoding an editor or a mail program saves it in. */
const inAscii = (json: string): string =>
  json.replace(/[\u007f-\uffff]+/g, (run) =>
    run
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );

export const lineOf = (entry: object): string => inAscii(JSON.stringify(entry));

/** An entry's line with its end, in parts, since one game may fill the file. */
export function* writingLine(entry: object): Steps<string[]> {
  const parts: string[] = [];
  for (const part of jsonParts(entry)) {
    for (let at = 0; at < part.length; at += STEP_LENGTH) {
      parts.push(inAscii(part.slice(at, at + STEP_LENGTH)));
      yield;
    }
  }
  return [...parts, '\n'];
}

/** Undefined unless it is JSON. */
export function* parsingLine(line: string): Steps<unknown> {
  try {
    return yield* parsingJson(line);
  } catch {
    return undefined;
  }
}

/** For the header and the checksum. */
const parsedShort = (line: string): { format?: unknown; version?: unknown; sha256?: unknown } =>
  Object(allSteps(parsingLine(line.slice(0, HEAD_BYTES))));

/** It is of the lines alone, so it survives a change of line ends. */
function* checksumLine(texts: Iterable<string>): Steps<string> {
  const hash = sha256.create();
  for (const text of texts) {
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += STEP_LENGTH) {
      hash.update(bytes.subarray(at, at + STEP_LENGTH));
      yield;
    }
  }
  return lineOf({ sha256: bytesToHex(hash.digest()) });
}

/** `parts` are what `writingLine` gave for each entry. */
export function* writingFile(parts: readonly string[], savedAt: string): Steps<Uint8Array<ArrayBuffer>> {
  const texts = [`${lineOf({ format: FORMAT, version: FILE_VERSION, saved_at: savedAt })}\n`, ...parts];
  texts.push(`${yield* checksumLine(texts)}\n`);
  const bytes = new Uint8Array(texts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const text of texts) {
    at += new TextEncoder().encodeInto(text, bytes.subarray(at)).written;
    yield;
  }
  return bytes;
}

function refuseOtherFiles(head: string): void {
  const [first = ''] = head.trim().split(/[\r\n]/);
  if (first === '') throw badFile('That file is empty.');
  const { format, version } = parsedShort(first);
  if (format === 'tenace-backup') throw badFile('That is a whole server\'s backup, which "tenace restore" opens.');
  if (format !== FORMAT) {
    if (first.includes(FORMAT)) throw damaged();
    throw badFile('That is not a file that "Save my games" wrote. If it is zipped, unzip it first.');
  }
  if (Number(version) > FILE_VERSION)
    throw badFile('That file was saved by a newer Tenace. Update this one to open it.');
  if (!Number.isInteger(version) || Number(version) < 1) throw damaged();
}

function* linesIn(slices: Iterable<string>): Steps<string[]> {
  const lines: string[] = [];
  let parts: string[] = [];
  function endLine(): void {
    const line = parts.join('').trim();
    if (line !== '' && lines.push(line) > MOST_LINES) throw damaged();
    parts = [];
  }
  for (const slice of slices) {
    for (const [index, part] of slice.split(/[\r\n]+/).entries()) {
      if (index > 0) endLine();
      parts.push(part);
    }
    yield;
  }
  endLine();
  return lines;
}

/** The lines between the header and the checksum. Refuses a file that is not ours, or not whole. */
export function* readingEntryLines(bytes: Uint8Array): Steps<string[]> {
  if (bytes.length > MOST_BYTES)
    throw new Refused('too-large', `That file is too large to be saved games: the most is ${MOST_MEGABYTES} MB.`);
  const head = bytes.subarray(0, HEAD_BYTES);
  const encoding = encodingOf(head);
  refuseOtherFiles(new TextDecoder(encoding).decode(head));
  // ASCII is also UTF-8, which is the quicker to decode.
  const lines = yield* linesIn(decodedSlices(bytes, encoding.startsWith('UTF') ? encoding : 'utf-8'));
  const last = lines.pop();
  if (last === (yield* checksumLine(lines.flatMap((line) => [line, '\n'])))) return lines.slice(1);
  if (lines.some((line) => line.startsWith('{"sha256"')))
    throw badFile('That file has more after the end of its games.');
  if (parsedShort(last ?? '').sha256) throw damaged();
  throw badFile('That file of games is cut short. Copy it again, or save your games again.');
}
