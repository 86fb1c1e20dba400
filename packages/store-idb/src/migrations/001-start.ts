import type { IDBPDatabase } from 'idb';

export function up(db: IDBPDatabase): void {
  db.createObjectStore('games', { keyPath: 'id' }).createIndex('byStart', ['player', 'created_at']);
  db.createObjectStore('settings', { keyPath: 'id' });
  db.createObjectStore('log', { keyPath: ['game', 'version'] });
  db.createObjectStore('tables', { keyPath: ['game', 'board', 'table'] });
  db.createObjectStore('pars', { keyPath: ['game', 'board'] });
  db.createObjectStore('reviews', { keyPath: 'id' }).createIndex('byGame', 'game');
  const mistakes = db.createObjectStore('mistakes', { keyPath: 'mistake.mistake_id' });
  mistakes.createIndex('byGame', 'mistake.game_id');
  mistakes.createIndex('byTime', ['player', 'created_at']);
  db.createObjectStore('systems', { keyPath: 'system_id' }).createIndex('byPlayer', 'player');
  db.createObjectStore('packs', { keyPath: 'hash' });
}
