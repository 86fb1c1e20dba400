import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished, vi } from 'vitest';
import { freshDatabase, noPostgres } from '../../../test/postgres/index.ts';
import { backUp, openDatabase } from '../src/index.ts';
import { clientOf } from './client.ts';
import { testServer } from './test-server.ts';

// A place is the options that name a database. Everything here ends with the test.

export function newSqlite() {
  const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
  onTestFinished(() => rmSync(dataFolder, { recursive: true }));
  return { dataFolder };
}

export const newPostgres = async () => ({ databaseUrl: await freshDatabase() });

/** Declares the same tests for both databases. `newPlace` gives an empty one. */
export function onEachDatabase(declare) {
  describe('on SQLite', () => declare(newSqlite));
  describe.skipIf(noPostgres)('on PostgreSQL', () => declare(newPostgres));
}

export async function opened(place, open = openDatabase) {
  const db = await open(place);
  onTestFinished(() => db.destroy());
  return db;
}

/** A server whose failover makes quick rounds, and a client of it. */
export async function serverAt(place, strategy = undefined, options = {}) {
  const server = await testServer(strategy, { roundMs: 25, ...place, ...options });
  let closing = null;
  function close() {
    closing ??= server.close();
    return closing;
  }
  onTestFinished(close);
  return { url: server.url, close, client: clientOf(server.url) };
}

/** The same player, at another server. */
export const alsoAt = ({ url }, client) => Object.assign(clientOf(url), { cookie: client.cookie });

/** The limit only guards against a hang. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

export async function backupOf(place) {
  let text = '';
  await backUp(place, async (more) => {
    text += more;
  });
  return text;
}

/** A backup's rows by table, in an order that no collation decides. */
export function tablesIn(backup) {
  const tables = {};
  let rows = [];
  for (const line of backup.trim().split('\n').slice(1, -1)) {
    if (line.startsWith('[')) rows.push(line);
    else rows = tables[JSON.parse(line).table] = [];
  }
  for (const each of Object.values(tables)) each.sort();
  return tables;
}
