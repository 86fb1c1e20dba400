import { allSteps, type Format, joinBytes, type Steps } from '@tenace/domain';
import type { FileRecord } from './entry.ts';
import { writeLin } from './lin/write.ts';
import { writeLink } from './link.ts';
import { writePbn } from './pbn/write.ts';

export interface WrittenFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly charset: 'iso-8859-1' | 'utf-8';
}

/** A character that Latin-1 lacks, or a pair whose bytes could be taken for UTF-8. */
const BEYOND_LATIN_1 = /[\x80-\x9f\u0100-\uffff]|[\xc0-\xf7][\xa0-\xbf]/;

function latin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function* encode(texts: Iterable<string>, charset: WrittenFile['charset'] = 'utf-8'): Steps<WrittenFile> {
  const [pieces, encoder] = [[] as Uint8Array[], new TextEncoder()];
  for (const text of texts) {
    pieces.push(charset === 'utf-8' ? encoder.encode(text) : latin1(text));
    yield;
  }
  return { bytes: yield* joinBytes(pieces), charset };
}

/** The standard asks for Latin-1. Where that would spoil a name or a suit symbol, the file is UTF-8 and says so. */
export function* encodePbn(pieces: Iterable<string>): Steps<WrittenFile> {
  const texts: string[] = [];
  let fits = true;
  for (const text of pieces) {
    texts.push(text.replaceAll('\n', '\r\n'));
    fits &&= !BEYOND_LATIN_1.test(text);
    yield;
  }
  if (fits) return yield* encode(texts, 'iso-8859-1');
  return yield* encode(texts.toSpliced(1, 0, '%Content-type: text/x-pbn; charset=UTF-8\r\n'));
}

function* onLines(records: readonly FileRecord[], write: (record: FileRecord) => string): Generator<string> {
  for (const record of records) yield `${write(record)}\n`;
}

const WRITERS: Readonly<Record<Format, (records: readonly FileRecord[]) => Steps<WrittenFile>>> = {
  pbn: (records) => encodePbn(writePbn(records)),
  lin: (records) => encode(writeLin(records)),
  link: (records) => encode(onLines(records, writeLink)),
  json: (records) => encode(onLines(records, JSON.stringify)),
};

/** A board to a step. Links and JSON records come one to a line. */
export const writingRecords = (records: readonly FileRecord[], format: Format): Steps<WrittenFile> =>
  WRITERS[format](records);

export const writeRecords = (records: readonly FileRecord[], format: Format): WrittenFile =>
  allSteps(writingRecords(records, format));
