import type { Classes, Pupil } from '@tenace/app/store';
import type { Database } from '../database/schema.ts';

const pupilsOf = (db: Database, id: string): Promise<Pupil[]> =>
  db
    .selectFrom('class_pupils')
    .select(['place', 'player_id as player', 'name', 'game_id'])
    .where('class_id', '=', id)
    .orderBy('place')
    .execute();

/** As a write it locks the class, until the transaction ends. Undefined when there is none. */
async function lockedLastPlace(db: Database, id: string): Promise<number | undefined> {
  const row = await db
    .updateTable('classes')
    .set((each) => ({ last_place: each.ref('last_place') }))
    .where('id', '=', id)
    .returning('last_place')
    .executeTakeFirst();
  return row?.last_place;
}

export const sqlClasses = (db: Database): Classes => ({
  async create({ class_id, player, key, ...rest }) {
    const row = { id: class_id, player_id: player, teacher_key: key, last_place: 0, ...rest };
    await db.insertInto('classes').values(row).execute();
  },

  find: async (id) =>
    (await db
      .selectFrom('classes')
      .select(['id as class_id', 'player_id as player', 'teacher_key as key'])
      .select(['name', 'title', 'strategy', 'created_at', 'lesson'])
      .where('id', '=', id)
      .executeTakeFirst()) ?? null,

  async setBy(player) {
    const rows = await db
      .selectFrom('classes')
      .select(['id as class_id', 'name', 'title', 'created_at'])
      .select(({ selectFrom, fn }) =>
        selectFrom('class_pupils').whereRef('class_id', '=', 'classes.id').select(fn.countAll().as('all')).as('pupils'),
      )
      .where('player_id', '=', player)
      .orderBy('created_at', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, pupils: Number(row.pupils) }));
  },

  delete: (id) =>
    db.transaction().execute(async (each) => {
      await lockedLastPlace(each, id);
      await each.deleteFrom('class_pupils').where('class_id', '=', id).execute();
      await each.deleteFrom('classes').where('id', '=', id).execute();
    }),

  pupilsOf: (id) => pupilsOf(db, id),

  admit: (id, pupil, isWelcome) =>
    db.transaction().execute(async (each) => {
      const last = await lockedLastPlace(each, id);
      if (last === undefined) return null;
      const pupils = await pupilsOf(each, id);
      if (!isWelcome(pupils)) return pupils;
      const [place, { player, name, game_id }] = [last + 1, pupil];
      await each.insertInto('class_pupils').values({ class_id: id, place, player_id: player, name, game_id }).execute();
      await each.updateTable('classes').set({ last_place: place }).where('id', '=', id).execute();
      return [...pupils, { ...pupil, place }];
    }),

  async remove(id, place) {
    await db.deleteFrom('class_pupils').where('class_id', '=', id).where('place', '=', place).execute();
  },

  ofGame: async (gameId) =>
    (await db.selectFrom('class_pupils').select('class_id').where('game_id', '=', gameId).executeTakeFirst())
      ?.class_id ?? null,
});
