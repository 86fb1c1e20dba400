import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Unavailable } from '@tenace/app/store';
import { InputError } from '@tenace/domain';
import { onFile } from '@tenace/node';
import type { Database, Schema } from '@tenace/store-sql';
import { type DatabaseOptions, databaseError, MIGRATION_NAMES, migrate, openPatiently } from '@tenace/store-sql';
import type { Counts } from './back-up.ts';
import { badBackup, damagedAt, entriesOf, type Header, type Lines, type NumberedEntry } from './format.ts';
import { layoutOf, type TableLayout, withScratchDatabase } from './layout.ts';
import { addRows, pagesOf, ROWS_AT_ONCE, type Row } from './rows.ts';

/**
 * A row that is there already stands. A pack's or a lesson's key is a hash of the rest, so it is the same row. A day that both have
 * dealt goes on with the boards that are here, and the backup's players keep theirs.
 */
const SHARED_TABLES: readonly string[] = ['packs', 'shared_lessons', 'daily_calendar'] satisfies (keyof Schema)[];

const sameColumns = (table: TableLayout, columns: readonly string[]): boolean =>
  columns.toSorted().join() === table.columns.toSorted().join();

async function load(db: Database, entries: AsyncIterable<NumberedEntry>): Promise<void> {
  const toCome = await layoutOf(db);
  let table: TableLayout | undefined;
  let rows: Row[] = [];
  let fits = true;
  async function flush(): Promise<void> {
    // The checksum will say more about a row that does not fit than the database can.
    const added = table && (await addRows(db, table, rows).catch(noneUnlessUnavailable));
    fits &&= (added ?? 0) === rows.length;
    rows = [];
  }

  for await (const { line, entry } of entries) {
    if ('table' in entry) {
      await flush();
      const index = toCome.findIndex((each) => each.name === entry.table && sameColumns(each, entry.columns));
      const [known] = index < 0 ? [] : toCome.splice(index, 1);
      if (!known) throw damagedAt(line);
      table = { ...known, columns: entry.columns };
    } else {
      if (!('length' in entry) || entry.length !== table?.columns.length) throw damagedAt(line);
      if (rows.push(entry) === ROWS_AT_ONCE) await flush();
    }
  }
  await flush();
  if (!fits || toCome.length > 0) throw badBackup('The backup is damaged: its tables do not fit together.');
}

function noneUnlessUnavailable(error: unknown): number {
  if (error instanceof Unavailable) throw error;
  return 0;
}

async function copy(from: Database, to: Database): Promise<Counts> {
  const counts: Record<string, number> = {};
  for (const table of await layoutOf(from)) {
    let count = 0;
    for await (const rows of pagesOf(from, table)) {
      if ((await addRows(to, table, rows)) < rows.length && !SHARED_TABLES.includes(table.name))
        throw badBackup(
          "The database already has some of the backup's players or games, and nothing is ever overwritten. Restore into a new folder or database.",
        );
      count += rows.length;
    }
    counts[table.name] = count;
  }
  return counts;
}

async function addTo(options: DatabaseOptions, scratch: Database): Promise<Counts> {
  const db = await openPatiently(options);
  try {
    return await db.transaction().execute((each) => copy(scratch, each));
  } catch (error) {
    throw databaseError(options, error);
  } finally {
    await db.destroy();
  }
}

/**
 * Adds all of a backup to the database, or none of it. The backup is first checked and brought up to date in a scratch
 * database, so a bad one never touches the real one.
 */
export async function restore(options: DatabaseOptions, lines: Lines): Promise<Counts> {
  const entries = entriesOf(lines);
  const { migration }: Header = (await entries.next()).value.entry;
  if (!MIGRATION_NAMES.includes(migration))
    throw badBackup('The backup was made by a newer release of Tenace. Upgrade Tenace to use it.');
  const folder = onFile('unpack the backup in', tmpdir(), () => mkdtempSync(join(tmpdir(), 'tenace-')));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true }).catch(() => {});
  try {
    return await withScratchDatabase(join(folder, 'scratch.sqlite'), migration, async (scratch) => {
      // Where an open file can be removed, not even a kill leaves a copy of the games behind.
      await remove();
      await scratch.transaction().execute((each) => load(each, entries));
      await migrate(scratch);
      return addTo(options, scratch);
    });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new InputError(`Cannot unpack the backup in ${tmpdir()}: ${error.reason}. Name another folder with TMPDIR.`);
  } finally {
    await remove();
  }
}
