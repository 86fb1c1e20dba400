import { CALL_MISTAKE, type Mistakes } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import { unlessGameIsGone } from '../database/foreign-keys.ts';
import type { Database } from '../database/schema.ts';
import { mistakeRow } from './rows.ts';

export const sqlMistakes = (db: Database): Mistakes => ({
  async add(found) {
    await unlessGameIsGone(addNew(db, 'mistakes', [mistakeRow(found)]));
  },

  async revise({ mistake, coach_version }) {
    const write = db
      .updateTable('mistakes')
      .set({ game_id: mistake.game_id, content: JSON.stringify(mistake), coach_version })
      .where('id', '=', mistake.mistake_id)
      .where('coach_version', '<', coach_version)
      .execute();
    await unlessGameIsGone(write);
  },

  async listOf(player, kind, limit) {
    const own = db
      .selectFrom('mistakes')
      .innerJoin('games', 'games.id', 'mistakes.game_id')
      .where('games.player_id', '=', player)
      .where('mistakes.id', kind === 'calls' ? 'like' : 'not like', `${CALL_MISTAKE}%`);
    // The index alone tells which are the newest.
    const newest = own.select('mistakes.id').orderBy('mistakes.created_at', 'desc').orderBy('mistakes.id').limit(limit);
    const rows = await db
      .selectFrom('mistakes')
      .select('content')
      .where('id', 'in', newest)
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute();
    const { total } = await own.select(({ fn }) => fn.countAll().as('total')).executeTakeFirstOrThrow();
    return { mistakes: rows.map(({ content }) => JSON.parse(content)), total: Number(total) };
  },

  async remove(player, id) {
    const { numDeletedRows } = await db
      .deleteFrom('mistakes')
      .where('id', '=', id)
      .where('game_id', 'in', db.selectFrom('games').select('id').where('player_id', '=', player))
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  },
});
