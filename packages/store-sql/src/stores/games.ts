import type { GameSummary } from '@tenace/api';
import type { GameRecords, Progress } from '@tenace/app/store';
import type { Action } from '@tenace/table';
import { batched } from '../database/batcher.ts';
import type { Database } from '../database/schema.ts';
import { actionRow, gameRow, progressColumns } from './rows.ts';

const IDS_IN_A_QUERY = 500;

const PARTS_OF_A_GAME = ['actions', 'other_tables', 'chores', 'pars', 'review_parts', 'mistakes'] as const;

interface Change {
  readonly id: string;
  readonly progress: Progress;
  readonly action: Action;
}

/** The one conditional write that decides who won a race. False unless the game was at the version `from`. */
export async function advance(db: Database, id: string, from: number, to: Progress, server: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set(progressColumns(to, server))
    .where('id', '=', id)
    .where('version', '=', from)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Saves each change whose game is still at the version before it, and says which those were. */
async function saveChanges(db: Database, server: string, changes: readonly Change[]): Promise<boolean[]> {
  const saved = new Set<Change>();
  // Servers that lock rows in one order cannot deadlock.
  for (const change of changes.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id))) {
    if (await advance(db, change.id, change.progress.version - 1, change.progress, server)) saved.add(change);
  }
  const rows = [...saved].map(({ id, progress, action }) => actionRow(id, progress.version, action));
  if (rows.length > 0) await db.insertInto('actions').values(rows).execute();
  return changes.map((change) => saved.has(change));
}

export function sqlGames(db: Database, server: string): GameRecords {
  const appendSoon = batched((changes: readonly Change[]) =>
    db.transaction().execute((each) => saveChanges(each, server, changes)),
  );
  const games = db.selectFrom('games');

  return {
    async create(game, progress) {
      await db
        .insertInto('games')
        .values(gameRow(game, progress, server))
        .execute();
    },

    async find(id) {
      const row = await games
        .select(['id', 'player_id as player', 'settings', 'created_at', 'updated_at'])
        .where('id', '=', id)
        .executeTakeFirst();
      return row ? { ...row, settings: JSON.parse(row.settings) } : null;
    },

    ownerOf: async (id) => (await games.select('player_id').where('id', '=', id).executeTakeFirst())?.player_id ?? null,

    async actionsSince(id, version) {
      const rows = await db
        .selectFrom('actions')
        .select('action')
        .where('game_id', '=', id)
        .where('version', '>', version)
        .orderBy('version')
        .execute();
      return rows.map((row): Action => JSON.parse(row.action));
    },

    append: (id, progress, action) => appendSoon({ id, progress, action }),

    async versionsOf(ids) {
      const versions = new Map<string, number>();
      for (let from = 0; from < ids.length; from += IDS_IN_A_QUERY) {
        const some = ids.slice(from, from + IDS_IN_A_QUERY);
        for (const { id, version } of await games.select(['id', 'version']).where('id', 'in', some).execute())
          versions.set(id, version);
      }
      return versions;
    },

    startedBy: (player) =>
      games.select(['id', 'created_at']).where('player_id', '=', player).orderBy('created_at', 'desc').execute(),

    delete: (id) =>
      db.transaction().execute(async (each) => {
        // Takes the row's lock first, so that no move is added meanwhile.
        await each.updateTable('games').set({ waiting: 0 }).where('id', '=', id).execute();
        for (const table of PARTS_OF_A_GAME) await each.deleteFrom(table).where('game_id', '=', id).execute();
        await each.deleteFrom('games').where('id', '=', id).execute();
      }),

    async summariesOf(player) {
      const rows = await games
        .select(['summary', 'updated_at'])
        .where('player_id', '=', player)
        .orderBy('updated_at', 'desc')
        .execute();
      return rows.map(
        ({ summary, updated_at }): GameSummary => ({ game_over: false, ...JSON.parse(summary), updated_at }),
      );
    },
  };
}
