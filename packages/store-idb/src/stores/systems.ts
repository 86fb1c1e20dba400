import type { Systems } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import type { Schema } from '../schema.ts';
import { addNew } from './writes.ts';

export function idbSystems(db: Connection): Systems {
  const rowOf = (id: string): Promise<Schema['systems']['value'] | undefined> =>
    db.read(['systems'], (each) => each.objectStore('systems').get(id));

  return {
    async summariesOf(player) {
      const rows = await db.read(['systems'], (each) => each.objectStore('systems').index('byPlayer').getAll(player));
      return rows
        .map(({ system_id, name, version, updated_at }) => ({ system_id, name, version, updated_at }))
        .sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
    },

    async find(player, id) {
      const row = await rowOf(id);
      if (row?.player !== player) return null;
      const { player: _player, ...system } = row;
      return system;
    },

    ownerOf: async (id) => (await rowOf(id))?.player ?? null,

    create: (player, system) =>
      db.write(['systems'], (each) => addNew(each, 'systems', system.system_id, { ...system, player })),

    replace: (system) =>
      db.write(['systems'], async (each) => {
        const systems = each.objectStore('systems');
        const before = await systems.get(system.system_id);
        if (before?.version !== system.version - 1) return false;
        await systems.put({ ...system, player: before.player });
        return true;
      }),

    delete: (id) => db.write(['systems'], (each) => each.objectStore('systems').delete(id)),
  };
}
