import { InputError } from '@tenace/domain';
import type { Database } from '@tenace/store-sql';
import { appliedMigrations, type DatabaseOptions, databaseError, openAsItIs } from '@tenace/store-sql';
import { BackupWriter, FORMAT } from './format.ts';
import { layoutOf, withScratchDatabase } from './layout.ts';
import { pagesOf } from './rows.ts';

/** How many rows each table has. */
export type Counts = Readonly<Record<string, number>>;

type Write = (text: string) => Promise<void>;

async function writeTables(db: Database, write: Write): Promise<Counts> {
  const migration = (await appliedMigrations(db)).at(-1);
  if (migration === undefined)
    throw new InputError('That database holds nothing of Tenace, so there is nothing to back up.');
  const writer = new BackupWriter();
  const counts: Record<string, number> = {};
  await write(writer.line({ format: FORMAT, migration, made_at: new Date().toISOString() }));
  for (const table of await withScratchDatabase(':memory:', migration, layoutOf)) {
    await write(writer.line({ table: table.name, columns: [...table.columns] }));
    let count = 0;
    for await (const rows of pagesOf(db, table)) {
      await write(rows.map((row) => writer.line(row)).join(''));
      count += rows.length;
    }
    counts[table.name] = count;
  }
  await write(writer.end());
  return counts;
}

/** Writes the database as it was at one moment. Play goes on meanwhile. */
export async function backUp(options: DatabaseOptions, write: Write): Promise<Counts> {
  const db = await openAsItIs(options);
  try {
    const snapshot = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
    return await snapshot.execute((each) => writeTables(each, write));
  } catch (error) {
    throw databaseError(options, error);
  } finally {
    await db.destroy();
  }
}
