import type { GameRecords } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { type Schema, startingWith } from '../schema.ts';
import { extendLog, LOG_STORES, startLog } from './writes.ts';

type Row = Schema['games']['value'];

export function idbGames(db: Connection, announce: (gameId: string) => void): GameRecords {
  const rowOf = (id: string): Promise<Row | undefined> =>
    db.read(['games'], (each) => each.objectStore('games').get(id));

  const oldestFirst = (player: string): Promise<Row[]> =>
    db.read(['games'], (each) => each.objectStore('games').index('byStart').getAll(startingWith(player)));

  return {
    async create(game, progress) {
      if (!(await db.write(LOG_STORES, (each) => startLog(each, game, { since: null, actions: [], progress }))))
        throw new Error(`There is already a game ${game.id}.`);
    },

    find: (id) =>
      db.read(['games', 'settings'], async (each) => {
        const [row, fixed] = await Promise.all([
          each.objectStore('games').get(id),
          each.objectStore('settings').get(id),
        ]);
        return row && fixed
          ? { ...fixed, player: row.player, created_at: row.created_at, updated_at: row.updated_at }
          : null;
      }),

    ownerOf: async (id) => (await rowOf(id))?.player ?? null,

    async actionsSince(id, version, most = Infinity) {
      const runs = await db.read(['log'], async (each) => {
        const [log, end] = [each.objectStore('log'), [id, version + most]];
        // A run is kept under its last version, so the first one past the end may begin before it.
        const [within, last] = await Promise.all([
          log.getAll(IDBKeyRange.bound([id, version], end, true)),
          log.get(IDBKeyRange.bound(end, [id, []], true)),
        ]);
        return last ? [...within, last] : within;
      });
      return runs.flatMap((run) => run.actions.slice(version - run.version)).slice(0, most);
    },

    async append(id, progress, action) {
      const log = { since: progress.version - 1, actions: [action], progress };
      const saved = await db.write(['games', 'log', 'attempts'], (each) => extendLog(each, id, log));
      if (saved) announce(id);
      return saved;
    },

    async versionsOf(ids) {
      const rows = await db.read(['games'], (each) => Promise.all(ids.map((id) => each.objectStore('games').get(id))));
      return new Map(rows.flatMap((row) => (row ? [[row.id, row.version]] : [])));
    },

    async *startedBy(player) {
      for (const { id, created_at, summary } of (await oldestFirst(player)).reverse())
        yield { id, created_at, summary };
    },

    delete: (id) =>
      db.write([...LOG_STORES, 'tables', 'pars', 'reviews', 'mistakes'], async (each) => {
        for (const name of ['games', 'settings'] as const) await each.objectStore(name).delete(id);
        for (const name of ['log', 'tables', 'pars'] as const) await each.objectStore(name).delete(startingWith(id));
        for (const name of ['reviews', 'mistakes'] as const) {
          const store = each.objectStore(name);
          for (const key of await store.index('byGame').getAllKeys(id)) await store.delete(key);
        }
      }),

    async *summariesOf(player) {
      yield* (await oldestFirst(player))
        .map(({ summary, updated_at }) => ({ ...summary, updated_at }))
        .sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
    },
  };
}
