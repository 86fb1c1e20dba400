import type { GameRecord, GameRecords, Progress } from '@tenace/app/store';
import type { Action } from '@tenace/table';
import { sql } from 'kysely';
import { addNew } from '../database/add-new.ts';
import { batched } from '../database/batcher.ts';
import { inPages, PAGE_ROWS } from '../database/pages.ts';
import { precompiled } from '../database/precompiled.ts';
import { type Database, DELETED, type Schema } from '../database/schema.ts';
import { addAttemptIn } from './attempts.ts';
import { addPlayersResult, enter } from './daily.ts';
import { deleteGame } from './delete-game.ts';
import { actionRow, gameRow, type ProgressColumns, progressColumns } from './rows.ts';

const IDS_IN_A_QUERY = 500;
/** The most that the column holds. */
const LAST_VERSION = 2 ** 31 - 1;

const LISTED = ['id', 'summary', 'created_at', 'updated_at'] as const;
type Listed = Pick<Schema['games'], (typeof LISTED)[number]>;

const summaryIn = ({ summary }: Listed): Progress['summary'] => ({ game_over: false, ...JSON.parse(summary) });

interface Change {
  readonly id: string;
  readonly progress: Progress;
  readonly action: Action;
}

/** False unless the game was at the version `from`. */
export type Advance = (db: Database, id: string, from: number, to: Progress) => Promise<boolean>;

/** The one conditional write that decides who won a race. */
export function advancing(db: Database, server: string): Advance {
  const update = precompiled((row: ProgressColumns & { id: string; from: number }) => {
    const { id, from, version, waiting, summary, updated_at, keeper } = row;
    return db
      .updateTable('games')
      .set({ version, waiting, summary, updated_at, keeper } satisfies ProgressColumns)
      .where('id', '=', id)
      .where('version', '=', from);
  });
  return async (each, id, from, to) =>
    (await update(each, { id, from, ...progressColumns(to, server) })).numAffectedRows === 1n;
}

/** False when the id is taken. */
export async function addGame(db: Database, game: GameRecord, progress: Progress, server: string): Promise<boolean> {
  if ((await addNew(db, 'games', [gameRow(game, progress, server)])) === 0) return false;
  await addNew(db, 'game_settings', [{ game_id: game.id, settings: JSON.stringify(game.settings) }]);
  if (game.settings.daily) await enter(db, game.settings.daily.set, game);
  return true;
}

/** Saves each change whose game is still at the version before it, and says which those were. */
async function saveChanges(db: Database, advance: Advance, changes: readonly Change[]): Promise<boolean[]> {
  const saved = new Set<Change>();
  // Servers that lock rows in one order cannot deadlock.
  for (const change of changes.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id))) {
    if (await advance(db, change.id, change.progress.version - 1, change.progress)) saved.add(change);
  }
  const rows = [...saved].map(({ id, progress, action }) => actionRow(id, progress.version, action));
  if (rows.length > 0) await db.insertInto('actions').values(rows).execute();
  for (const { id, progress } of saved) {
    if (progress.dailyResult) await addPlayersResult(db, id, progress.dailyResult, progress.updated_at);
    if (progress.attempt) await addAttemptIn(db, id, progress.attempt);
  }
  return changes.map((change) => saved.has(change));
}

export function sqlGames(db: Database, server: string): GameRecords {
  const advance = advancing(db, server);
  const actionsBetween = precompiled(({ id, since, until }: { id: string; since: number; until: number }) =>
    db
      .selectFrom('actions')
      .select('action')
      .where('game_id', '=', id)
      .where('version', '>', since)
      .where('version', '<=', until)
      .orderBy('version'),
  );
  const appendSoon = batched((changes: readonly Change[]) =>
    db.transaction().execute((each) => saveChanges(each, advance, changes)),
  );
  const games = db.selectFrom('games').where('version', '!=', sql.lit(DELETED));

  const latestFirst = (player: string, column: 'created_at' | 'updated_at'): AsyncIterable<Listed> =>
    inPages((last: Listed | undefined) =>
      games
        .select(LISTED)
        .where('player_id', '=', player)
        .$if(last !== undefined, (query) =>
          query.where(sql<boolean>`(${sql.ref(column)}, id) < (${last?.[column]}, ${last?.id})`),
        )
        .orderBy(column, 'desc')
        .orderBy('id', 'desc')
        .limit(PAGE_ROWS)
        .execute(),
    );

  return {
    async create(game, progress) {
      if (!(await db.transaction().execute((each) => addGame(each, game, progress, server))))
        throw new Error(`There is already a game ${game.id}.`);
    },

    async find(id) {
      const row = await games
        .innerJoin('game_settings', 'game_id', 'id')
        .select(['id', 'player_id as player', 'settings', 'created_at', 'updated_at'])
        .where('id', '=', id)
        .executeTakeFirst();
      return row ? { ...row, settings: JSON.parse(row.settings) } : null;
    },

    ownerOf: async (id) => (await games.select('player_id').where('id', '=', id).executeTakeFirst())?.player_id ?? null,

    async actionsSince(id, since, most = LAST_VERSION) {
      const { rows } = await actionsBetween(db, { id, since, until: Math.min(since + most, LAST_VERSION) });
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

    async *startedBy(player) {
      for await (const row of latestFirst(player, 'created_at'))
        yield { id: row.id, created_at: row.created_at, summary: summaryIn(row) };
    },

    async *summariesOf(player) {
      for await (const row of latestFirst(player, 'updated_at'))
        yield { ...summaryIn(row), updated_at: row.updated_at };
    },

    delete: (id) => deleteGame(db, id),
  };
}
