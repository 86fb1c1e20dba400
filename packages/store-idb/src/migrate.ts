import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as start from './migrations/001-start.ts';
import * as drafts from './migrations/002-drafts.ts';
import * as attempts from './migrations/003-attempts.ts';

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

/** It may await only the transaction's own requests: the browser commits a transaction that has none left. */
export type Migration = (db: IDBPDatabase, transaction: Upgrade) => void | Promise<void>;

/** The database's version is how many of these it has had. A released migration is never edited. */
export const MIGRATIONS: readonly Migration[] = [start.up, drafts.up, attempts.up];

/** Runs them in one transaction, so a failure or a closed tab leaves the database as it was. */
export async function migrate(db: IDBPDatabase, transaction: Upgrade, due: readonly Migration[]): Promise<void> {
  // A failure is reported by the request to open the database.
  transaction.done.catch(() => {});
  try {
    for (const migration of due) await migration(db, transaction);
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
}
