import { createHash, type Hash } from 'node:crypto';
import { InputError } from '@tenace/domain';
import { z } from 'zod';
import type { Row } from './rows.ts';

// A backup is JSON Lines: a header; for each table its name and columns, then an array for each row; and a checksum.

export const FORMAT = 'tenace-backup';

const headerSchema = z.object({ format: z.literal(FORMAT), migration: z.string() });
const tableSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
const endSchema = z.object({ sha256: z.string() });

export type Header = z.output<typeof headerSchema> & { readonly made_at?: string };
export type TableStart = z.output<typeof tableSchema>;

/** The checksum is of what the lines say, so it survives a change of line ends or of encoding. */
export class BackupWriter {
  readonly #hash: Hash = createHash('sha256');

  line(entry: Header | TableStart | Row): string {
    const text = `${JSON.stringify(entry)}\n`;
    this.#hash.update(text);
    return text;
  }

  get checksum(): string {
    return this.#hash.copy().digest('hex');
  }

  end(): string {
    return `${JSON.stringify({ sha256: this.checksum })}\n`;
  }
}

export const badBackup = (problem: string): InputError => new InputError(`${problem} Nothing was restored.`);

export const damagedAt = (line: number): InputError => badBackup(`The backup is damaged at line ${line}.`);

function foreignFile(firstLine: string): InputError {
  if (firstLine.startsWith('\x1f')) return badBackup('That file is compressed. Unpack it with gunzip first.');
  if (firstLine.startsWith('SQLite format'))
    return badBackup('That is a database, not a backup. Run "tenace backup --data FOLDER" on its folder first.');
  return badBackup('That is not a file that "tenace backup" wrote.');
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isRow = (entry: unknown): entry is Row =>
  Array.isArray(entry) && entry.every((value) => value === null || ['string', 'number'].includes(typeof value));

/** Lines, in batches of any size. */
export type Lines = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

export interface NumberedEntry {
  readonly line: number;
  readonly entry: Header | TableStart | Row;
}

/** The header, then the tables. Throws, at the very end if need be, unless the backup is whole. */
export async function* entriesOf(lines: Lines): AsyncGenerator<NumberedEntry> {
  const copy = new BackupWriter();
  let line = 0;
  let state: 'start' | 'tables' | 'end' = 'start';
  let unreadable: number | null = null;
  for await (const batch of lines) {
    for (const text of batch) {
      line++;
      if (text.trim() === '') continue;
      if (unreadable !== null) throw damagedAt(unreadable);
      if (state === 'end') throw badBackup(`There is more after the end of the backup, at line ${line}.`);
      const value = parsed(text);
      if (state === 'start' && !headerSchema.safeParse(value).success) throw foreignFile(text);
      if (state === 'start' || isRow(value) || tableSchema.safeParse(value).success) {
        const entry = value as NumberedEntry['entry'];
        state = 'tables';
        copy.line(entry);
        yield { line, entry };
      } else if (endSchema.safeParse(value).success) {
        if (endSchema.parse(value).sha256 !== copy.checksum)
          throw badBackup('The backup has been changed or damaged: it does not match its checksum.');
        state = 'end';
      } else {
        // If nothing follows, it is only where the file was cut.
        unreadable = line;
      }
    }
  }
  if (state === 'start') throw badBackup('The backup is empty.');
  if (unreadable !== null) throw badBackup(`The backup is cut short or damaged at line ${unreadable}, its last.`);
  if (state === 'tables') throw badBackup('The backup is cut short: its end is missing.');
}
