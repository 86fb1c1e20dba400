import type { Database } from '@tenace/store-sql';
import { sql } from 'kysely';
import type { TableLayout } from './layout.ts';

export type Value = string | number | null;

/** In the order of the table's columns. */
export type Row = readonly Value[];

export const ROWS_AT_ONCE = 250;

/** The whole table, a page at a time. */
export async function* pagesOf(db: Database, { name, columns, key }: TableLayout): AsyncGenerator<Row[]> {
  const keyColumns = sql.join(key.map(sql.ref));
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Record<string, Value>>`
      select ${sql.join(columns.map(sql.ref))} from ${sql.table(name)} ${after}
      order by ${keyColumns} limit ${sql.lit(ROWS_AT_ONCE)}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map((row) => columns.map((column) => row[column] ?? null));
    after = sql`where (${keyColumns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

/** Adds the rows whose keys are new, and says how many those were. */
export async function addRows(db: Database, { name, columns }: TableLayout, rows: readonly Row[]): Promise<number> {
  if (rows.length === 0) return 0;
  const { numAffectedRows } = await sql`
    insert into ${sql.table(name)} (${sql.join(columns.map(sql.ref))})
    values ${sql.join(rows.map((row) => sql`(${sql.join(row)})`))} on conflict do nothing`.execute(db);
  return Number(numAffectedRows);
}
