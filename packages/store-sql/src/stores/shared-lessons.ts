import type { SharedLessons } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import type { Database } from '../database/schema.ts';

export const sqlSharedLessons = (db: Database): SharedLessons => ({
  async keep(id, player_id, lesson) {
    await addNew(db, 'shared_lessons', [{ id, player_id, lesson }]);
  },

  read: async (id) =>
    (await db.selectFrom('shared_lessons').select('lesson').where('id', '=', id).executeTakeFirst())?.lesson ?? null,

  countBy: async (player) =>
    (await db.selectFrom('shared_lessons').select('id').where('player_id', '=', player).execute()).length,
});
