import type { IDBPDatabase } from 'idb';

export function up(db: IDBPDatabase): void {
  db.createObjectStore('attempts', { keyPath: ['player', 'day', 'item'] });
}
