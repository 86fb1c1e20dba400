import type { ReviewParts } from '@tenace/app/store';
import { unlessGameIsGone } from '../database/foreign-keys.ts';
import type { Database } from '../database/schema.ts';
import { partIn, partRow } from './rows.ts';

export const sqlReviews = (db: Database): ReviewParts => ({
  async save(gameId, part) {
    const row = partRow(gameId, part);
    const { content, coach_version } = row;
    const write = db
      .insertInto('review_parts')
      .values(row)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ content, coach_version })
          .where('review_parts.coach_version', '<', coach_version),
      )
      .execute();
    await unlessGameIsGone(write);
  },

  async find(ids) {
    const rows = await db.selectFrom('review_parts').selectAll().where('id', 'in', ids).execute();
    return new Map(rows.map((row) => [row.id, partIn(row)]));
  },
});
