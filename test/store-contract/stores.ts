import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { openBrowserStore } from '@tenace/store-idb';
import { PlayerStore, sqlStore } from '@tenace/store-sql';
import { describe, onTestFinished } from 'vitest';
import { newPostgres, newSqlite, opened } from '../../apps/server/test/databases.ts';
import { noPostgres } from '../postgres/index.ts';

// A place is an empty database with two players. `connect` gives a store on it, as another server or tab would have.

export async function sqlPlace(options) {
  const db = await opened(options);
  const players = new PlayerStore(db);
  return { connect: () => sqlStore(db), player: await players.enrol('one'), other: await players.enrol('two') };
}

export async function browserPlace() {
  const name = randomUUID();
  function connect(options = {}) {
    const store = openBrowserStore({ name, ...options });
    onTestFinished(() => store.close());
    return store;
  }
  return { name, connect, player: 'local', other: 'other' };
}

/** Declares the same tests for each store. */
export function onEachStore(declare) {
  describe('on SQLite', () => declare(() => sqlPlace(newSqlite())));
  describe.skipIf(noPostgres)('on PostgreSQL', () => declare(async () => sqlPlace(await newPostgres())));
  describe('on IndexedDB', () => declare(browserPlace));
}
