import type { Database } from '@tenace/store-sql';
import { connectSqlite, migrate } from '@tenace/store-sql';
import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from 'kysely';

export interface TableLayout {
  readonly name: string;
  readonly columns: readonly string[];
  readonly key: readonly string[];
}

const BOOKKEEPING: readonly string[] = [DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE];

/** What JSON and both databases hold alike. */
const PORTABLE_TYPES: readonly string[] = ['text', 'integer', 'double precision'];

async function tableLayout(db: Database, name: string): Promise<TableLayout> {
  const { rows } = await sql<{ name: string; type: string; pk: number }>`
    select name, lower(type) as type, pk from pragma_table_info(${name}) order by cid`.execute(db);
  const odd = rows.find(({ type }) => !PORTABLE_TYPES.includes(type));
  if (odd) throw new Error(`${name}.${odd.name} has a type that cannot be backed up: ${odd.type}`);
  const key = rows.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  if (key.length === 0) throw new Error(`${name} needs a primary key, to be backed up`);
  return { name, columns: rows.map((column) => column.name), key: key.map((column) => column.name) };
}

/** The tables of an SQLite database, each after those that it refers to. */
export async function layoutOf(db: Database): Promise<TableLayout[]> {
  const { rows } = await sql<{ name: string; parent: string | null }>`
    select own.name, reference."table" as parent
    from sqlite_master as own left join pragma_foreign_key_list(own.name) as reference
    where own.type = 'table' order by own.name, parent`.execute(db);
  const [seen, layouts]: [Set<string>, TableLayout[]] = [new Set(BOOKKEEPING), []];
  async function visit(table: string): Promise<void> {
    if (seen.has(table)) return;
    seen.add(table);
    for (const { name, parent } of rows) if (name === table && parent !== null) await visit(parent);
    layouts.push(await tableLayout(db, table));
  }
  for (const { name } of rows) await visit(name);
  return layouts;
}

/**
 * An empty database, migrated as far as `last`. Tables are listed by looking at one, so none can be forgotten, and no
 * other program's is taken for ours.
 */
export async function withScratchDatabase<Result>(
  file: string,
  last: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connectSqlite(file);
  try {
    await sql`PRAGMA journal_mode = MEMORY`.execute(db);
    await sql`PRAGMA synchronous = OFF`.execute(db);
    await migrate(db, last);
    return await work(db);
  } finally {
    await db.destroy();
  }
}
