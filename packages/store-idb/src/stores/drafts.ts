import { type DraftRecord, type Drafts, headOf } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import type { Name, Transaction } from '../schema.ts';

const STORES: Name[] = ['drafts', 'draftLessons'];

async function put(each: Transaction<'readwrite'>, player: string, draft: DraftRecord): Promise<true> {
  await each.objectStore('drafts').put({ ...headOf(draft), player });
  await each.objectStore('draftLessons').put({ draft_id: draft.draft_id, lesson: draft.lesson });
  return true;
}

export const idbDrafts = (db: Connection): Drafts => ({
  async headsOf(player) {
    const rows = await db.read(['drafts'], (each) => each.objectStore('drafts').index('byPlayer').getAll(player));
    return rows
      .map(({ player: _player, ...head }) => head)
      .sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
  },

  find: (player, id) =>
    db.read(STORES, async (each) => {
      const head = await each.objectStore('drafts').get(id);
      const row = head?.player === player && (await each.objectStore('draftLessons').get(id));
      return row ? { ...row, version: head.version, revision: head.revision, updated_at: head.updated_at } : null;
    }),

  ownerOf: async (id) => (await db.read(['drafts'], (each) => each.objectStore('drafts').get(id)))?.player ?? null,

  create: (player, draft) =>
    db.write(
      STORES,
      async (each) => !(await each.objectStore('drafts').getKey(draft.draft_id)) && put(each, player, draft),
    ),

  replace: (draft) =>
    db.write(STORES, async (each) => {
      const before = await each.objectStore('drafts').get(draft.draft_id);
      return before?.version === draft.version - 1 && put(each, before.player, draft);
    }),

  delete: (id) =>
    db.write(STORES, async (each) => {
      for (const name of STORES) await each.objectStore(name).delete(id);
    }),
});
