import type { SystemRecord, Systems } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import type { Database, Schema } from '../database/schema.ts';

const SUMMARY = ['id as system_id', 'name', 'version', 'updated_at'] as const;

const columnsOf = (system: SystemRecord): Omit<Schema['systems'], 'id' | 'player_id'> => ({
  name: system.name,
  version: system.version,
  updated_at: system.updated_at,
  files: JSON.stringify(system.files),
  earlier: JSON.stringify(system.earlier),
});

export const sqlSystems = (db: Database): Systems => ({
  summariesOf: (player) =>
    db.selectFrom('systems').select(SUMMARY).where('player_id', '=', player).orderBy('updated_at', 'desc').execute(),

  async find(player, id) {
    const row = await db
      .selectFrom('systems')
      .select([...SUMMARY, 'files', 'earlier'])
      .where('id', '=', id)
      .where('player_id', '=', player)
      .executeTakeFirst();
    return row ? { ...row, files: JSON.parse(row.files), earlier: JSON.parse(row.earlier) } : null;
  },

  ownerOf: async (id) =>
    (await db.selectFrom('systems').select('player_id').where('id', '=', id).executeTakeFirst())?.player_id ?? null,

  create: async (player, system) =>
    (await addNew(db, 'systems', [{ id: system.system_id, player_id: player, ...columnsOf(system) }])) === 1,

  async replace(system) {
    const { numUpdatedRows } = await db
      .updateTable('systems')
      .set(columnsOf(system))
      .where('id', '=', system.system_id)
      .where('version', '=', system.version - 1)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  },

  async delete(id) {
    await db.deleteFrom('systems').where('id', '=', id).execute();
  },
});
