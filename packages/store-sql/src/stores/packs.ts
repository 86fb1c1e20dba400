import type { Packs } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import type { Database } from '../database/schema.ts';

export const sqlPacks = (db: Database): Packs => ({
  async keep(hash, files) {
    // It is nearly always there, and asking costs less than sending it.
    const known = await db.selectFrom('packs').select('hash').where('hash', '=', hash).executeTakeFirst();
    if (!known) await addNew(db, 'packs', [{ hash, files }]);
  },

  read: async (hash) =>
    (await db.selectFrom('packs').select('files').where('hash', '=', hash).executeTakeFirst())?.files ?? null,
});
