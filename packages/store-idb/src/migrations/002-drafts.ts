import type { IDBPDatabase } from 'idb';

export function up(db: IDBPDatabase): void {
  db.createObjectStore('drafts', { keyPath: 'draft_id' }).createIndex('byPlayer', 'player');
  db.createObjectStore('draftLessons', { keyPath: 'draft_id' });
}
