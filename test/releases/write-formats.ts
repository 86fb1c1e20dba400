// Keeps the first release's games as a saved file and as a browser's database, in each format that is not yet kept.
import 'fake-indexeddb/auto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Application, localClient } from '@tenace/app';
import { openBrowserStore } from '@tenace/store-idb';
import { openDatabase, PlayerStore, sqliteFileIn, sqlStore } from '@tenace/store-sql';
import { byWorkKind, threadedStrategies } from '@tenace/tasks';
import { openDB } from 'idb';
import { FIRST_RELEASE, formatFile } from './kept.ts';

function clientOn(store, options = {}) {
  const runners = byWorkKind(() => ({ run: () => new Promise(() => {}) }));
  const robots = { strategies: threadedStrategies(runners.table), fallback: null };
  return localClient(new Application({ store, runners, robots, log: console }), options);
}

function keep(kind, version, content) {
  if (!existsSync(formatFile(kind, version))) writeFileSync(formatFile(kind, version), gzipSync(content));
}

const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
writeFileSync(sqliteFileIn(dataFolder), FIRST_RELEASE.sqlite);
const db = await openDatabase({ dataFolder });
const player = await new PlayerStore(db).holderOf(FIRST_RELEASE.cookie.split('=')[1]);
const file = await clientOn(sqlStore(db), { player }).call('saveGames', {});
await db.destroy();
rmSync(dataFolder, { recursive: true });
keep('saved-games', JSON.parse(String(Buffer.from(file.bytes)).split('\n')[0]).version, file.bytes);

const store = openBrowserStore({ name: 'kept' });
await clientOn(store).call('openGames', file);
store.close();
const browser = await openDB('kept');
const rows = {};
for (const name of browser.objectStoreNames) rows[name] = await browser.getAll(name);
keep('browser', browser.version, JSON.stringify(rows));
