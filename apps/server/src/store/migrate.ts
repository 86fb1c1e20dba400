import { type Migration, Migrator } from 'kysely';
import * as games from './migrations/001-games.ts';
import * as findings from './migrations/002-findings.ts';
import * as systems from './migrations/003-systems.ts';
import * as reviews from './migrations/004-reviews.ts';
import * as links from './migrations/005-links.ts';
import type { Database } from './schema.ts';

/** Imported statically, so that the bundle holds them. A released migration is never edited. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
  '002-findings': findings,
  '003-systems': systems,
  '004-reviews': reviews,
  '005-links': links,
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
