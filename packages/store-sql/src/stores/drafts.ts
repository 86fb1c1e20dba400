import { type DraftRecord, type Drafts, headOf } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import type { Database, Schema } from '../database/schema.ts';

const COMMON = ['id as draft_id', 'version', 'updated_at', 'revision'] as const;

function columnsOf(draft: DraftRecord): Omit<Schema['drafts'], 'id' | 'player_id'> {
  const { title, boards, version, updated_at, revision } = headOf(draft);
  return {
    title,
    boards,
    version,
    updated_at,
    revision: JSON.stringify(revision),
    lesson: JSON.stringify(draft.lesson),
  };
}

export const sqlDrafts = (db: Database): Drafts => ({
  async headsOf(player) {
    const rows = await db
      .selectFrom('drafts')
      .select([...COMMON, 'title', 'boards'])
      .where('player_id', '=', player)
      .orderBy('updated_at', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, revision: JSON.parse(row.revision) }));
  },

  async find(player, id) {
    const row = await db
      .selectFrom('drafts')
      .select([...COMMON, 'lesson'])
      .where('id', '=', id)
      .where('player_id', '=', player)
      .executeTakeFirst();
    return row ? { ...row, revision: JSON.parse(row.revision), lesson: JSON.parse(row.lesson) } : null;
  },

  ownerOf: async (id) =>
    (await db.selectFrom('drafts').select('player_id').where('id', '=', id).executeTakeFirst())?.player_id ?? null,

  create: async (player, draft) =>
    (await addNew(db, 'drafts', [{ id: draft.draft_id, player_id: player, ...columnsOf(draft) }])) === 1,

  async replace(draft) {
    const { numUpdatedRows } = await db
      .updateTable('drafts')
      .set(columnsOf(draft))
      .where('id', '=', draft.draft_id)
      .where('version', '=', draft.version - 1)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  },

  async delete(id) {
    await db.deleteFrom('drafts').where('id', '=', id).execute();
  },
});
