import type { GameAddition, Transfers } from '@tenace/app/store';
import { sql } from 'kysely';
import { addNew } from '../database/add-new.ts';
import { unlessGameIsGone } from '../database/foreign-keys.ts';
import { gather, inPages, PAGE_ROWS } from '../database/pages.ts';
import type { Database, Schema } from '../database/schema.ts';
import { addGame, advancing } from './games.ts';
import { actionRow, mistakeRow, partIn, partRow, tableRow } from './rows.ts';

async function addLog(db: Database, server: string, { game, log }: GameAddition): Promise<boolean> {
  if (!log) return true;
  const { since, actions, progress } = log;
  const won =
    since === null
      ? await addGame(db, game, progress, server)
      : await advancing(db, server)(db, game.id, since, progress);
  const rows = actions.map((action, index) => actionRow(game.id, (since ?? 0) + index + 1, action));
  if (won) await addNew(db, 'actions', rows);
  return won;
}

async function add(db: Database, server: string, addition: GameAddition): Promise<boolean> {
  if (!(await addLog(db, server, addition))) return false;
  const { game, tables, pars, reviews, mistakes } = addition;
  await addNew(
    db,
    'other_tables',
    tables.map((table) => tableRow(game.id, table)),
  );
  await addNew(
    db,
    'pars',
    pars.map(({ board, par }) => ({ game_id: game.id, board, par_ns: par })),
  );
  await addNew(
    db,
    'review_parts',
    reviews.map((part) => partRow(game.id, part)),
  );
  await addNew(db, 'mistakes', mistakes.map(mistakeRow));
  return true;
}

function rowsOf<Table extends 'mistakes' | 'review_parts'>(
  db: Database,
  table: Table,
  gameId: string,
): AsyncIterable<Schema[Table]> {
  return inPages(async (last: Schema[Table] | undefined) => {
    const page = sql<Schema[Table]>`
      select * from ${sql.table(table)} where game_id = ${gameId} and id > ${last?.id ?? ''}
      order by id limit ${PAGE_ROWS}`;
    return (await page.execute(db)).rows;
  });
}

export const sqlTransfers = (db: Database, server: string): Transfers => ({
  async extrasOf(gameId) {
    const tables = await db
      .selectFrom('other_tables')
      .select(['board', 'place as table', 'record'])
      .where('game_id', '=', gameId)
      .orderBy('board')
      .orderBy('place')
      .execute();
    const pars = inPages((last: { board: number; par: number | null } | undefined) =>
      db
        .selectFrom('pars')
        .select(['board', 'par_ns as par'])
        .where('game_id', '=', gameId)
        .where('board', '>', last?.board ?? -1)
        .orderBy('board')
        .limit(PAGE_ROWS)
        .execute(),
    );
    return {
      tables: tables.map((row) => ({ ...row, record: JSON.parse(row.record) })),
      pars: await gather(pars, (row) => row),
      mistakes: await gather(rowsOf(db, 'mistakes', gameId), ({ content, coach_version, created_at }) => ({
        mistake: JSON.parse(content),
        coach_version,
        created_at,
      })),
    };
  },

  reviewsOf: (gameId) => gather(rowsOf(db, 'review_parts', gameId), partIn),

  add: async (addition) =>
    (await unlessGameIsGone(db.transaction().execute((each) => add(each, server, addition)))) ?? false,
});
