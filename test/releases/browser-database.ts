import 'fake-indexeddb/auto';
import { Application, localClient } from '@tenace/app';
import { openBrowserStore } from '@tenace/store-idb';
import { byWorkKind, threadedStrategies } from '@tenace/tasks';
import { openDB } from 'idb';

/** No robot moves and no work ends, so the store stays as it is. */
export function clientOn(store, options = {}) {
  const runners = byWorkKind(() => ({ run: () => new Promise(() => {}) }));
  const robots = { strategies: threadedStrategies(runners.table), fallback: null };
  return localClient(new Application({ store, runners, robots, log: console }), options);
}

/** What a new browser stores once it has opened a file of saved games. */
export async function browserDatabaseOf(file) {
  const store = openBrowserStore({ name: 'kept' });
  await clientOn(store).call('openGames', file);
  store.close();
  const browser = await openDB('kept');
  const rows = {};
  for (const name of browser.objectStoreNames) rows[name] = await browser.getAll(name);
  return { version: browser.version, rows };
}
