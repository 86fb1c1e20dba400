import { InputError } from '@tenace/domain';
import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from 'kysely';
import * as games from '../migrations/001-games.ts';
import * as findings from '../migrations/002-findings.ts';
import * as systems from '../migrations/003-systems.ts';
import * as reviews from '../migrations/004-reviews.ts';
import * as links from '../migrations/005-links.ts';
import * as keepers from '../migrations/006-keepers.ts';
import * as versions from '../migrations/007-versions.ts';
import * as pages from '../migrations/008-pages.ts';
import * as daily from '../migrations/009-daily.ts';
import * as lessons from '../migrations/010-lessons.ts';
import * as drafts from '../migrations/011-drafts.ts';
import * as classes from '../migrations/012-classes.ts';
import * as attempts from '../migrations/013-attempts.ts';
import type { Database } from './schema.ts';

/** Imported statically, so that the bundle holds them. A released migration is never edited. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
  '002-findings': findings,
  '003-systems': systems,
  '004-reviews': reviews,
  '005-links': links,
  '006-keepers': keepers,
  '007-versions': versions,
  '008-pages': pages,
  '009-daily': daily,
  '010-lessons': lessons,
  '011-drafts': drafts,
  '012-classes': classes,
  '013-attempts': attempts,
};

export const MIGRATION_NAMES: readonly string[] = Object.keys(MIGRATIONS).sort();

/** PostgreSQL's code and SQLite's words. */
const isMissingTable = ({ code, message }: NodeJS.ErrnoException): boolean =>
  code === '42P01' || message.includes('no such table');

/** Only reads. Throws if the database has had a migration that this release does not know. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`
    .execute(db)
    .catch((error: Error) => (isMissingTable(error) ? { rows: [] } : Promise.reject(error)));
  const names = rows.map((row) => row.name).sort();
  const unknown = names.find((name) => !MIGRATION_NAMES.includes(name));
  if (unknown === undefined) return names;
  throw new InputError(
    `The database was written by a newer release of Tenace (it has the migration ${JSON.stringify(unknown)}), and has been left as it is. Upgrade Tenace to use it.`,
  );
}

/** Up to the migration named, or else the latest. */
export async function migrate(db: Database, last?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (last === undefined ? migrator.migrateToLatest() : migrator.migrateTo(last));
  if (error) throw error;
}
