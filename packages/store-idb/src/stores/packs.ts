import type { Packs } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { addNew } from './writes.ts';

export const idbPacks = (db: Connection): Packs => ({
  async keep(hash, text) {
    await db.write(['packs'], (each) => addNew(each, 'packs', hash, { hash, text }));
  },

  read: async (hash) => (await db.read(['packs'], (each) => each.objectStore('packs').get(hash)))?.text ?? null,
});
