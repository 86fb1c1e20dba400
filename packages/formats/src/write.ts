import type { Format } from '@tenace/domain';
import type { FileRecord } from './entry.ts';
import { writeLin } from './lin/write.ts';
import { writeLink } from './link.ts';
import { writePbn } from './pbn/write.ts';

export interface WrittenFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly charset: 'iso-8859-1' | 'utf-8';
}

const utf8 = (text: string): WrittenFile => ({ bytes: new TextEncoder().encode(text), charset: 'utf-8' });

/** A character that Latin-1 lacks, or a pair whose bytes could be taken for UTF-8. */
const BEYOND_LATIN_1 = /[\x80-\x9f\u0100-\uffff]|[\xc0-\xf7][\xa0-\xbf]/;

/** The standard asks for Latin-1. Where that would spoil a name or a suit symbol, the file is UTF-8 and says so. */
function encodePbn(text: string): WrittenFile {
  const lines = text.replaceAll('\n', '\r\n');
  const bytes = new Uint8Array(lines.length);
  for (let index = 0; index < lines.length; index++) bytes[index] = lines.charCodeAt(index);
  if (!BEYOND_LATIN_1.test(text)) return { bytes, charset: 'iso-8859-1' };
  return utf8(lines.replace('% EXPORT\r\n', '$&%Content-type: text/x-pbn; charset=UTF-8\r\n'));
}

const WRITERS: Readonly<Record<Format, (records: readonly FileRecord[]) => WrittenFile>> = {
  pbn: (records) => encodePbn(writePbn(records)),
  lin: (records) => utf8(writeLin(records)),
  link: (records) => utf8(records.map((record) => `${writeLink(record)}\n`).join('')),
  json: (records) => utf8(records.map((record) => `${JSON.stringify(record)}\n`).join('')),
};

/** Links and JSON records come one to a line. */
export const writeRecords = (records: readonly FileRecord[], format: Format): WrittenFile => WRITERS[format](records);
