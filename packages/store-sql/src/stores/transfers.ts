import type { GameAddition, Transfers } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import type { Database } from '../database/schema.ts';
import { advance } from './games.ts';
import { actionRow, gameRow, mistakeRow, partIn, partRow, tableRow } from './rows.ts';

async function addLog(db: Database, server: string, { game, log }: GameAddition): Promise<boolean> {
  if (!log) return true;
  const { since, actions, progress } = log;
  const won =
    since === null
      ? (await addNew(db, 'games', [gameRow(game, progress, server)])) === 1
      : await advance(db, game.id, since, progress, server);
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

export const sqlTransfers = (db: Database, server: string): Transfers => ({
  async extrasOf(gameId) {
    const tables = await db
      .selectFrom('other_tables')
      .select(['board', 'place as table', 'record'])
      .where('game_id', '=', gameId)
      .orderBy('board')
      .orderBy('place')
      .execute();
    const mistakes = await db
      .selectFrom('mistakes')
      .select(['content', 'coach_version', 'created_at'])
      .where('game_id', '=', gameId)
      .execute();
    return {
      tables: tables.map((row) => ({ ...row, record: JSON.parse(row.record) })),
      pars: await db
        .selectFrom('pars')
        .select(['board', 'par_ns as par'])
        .where('game_id', '=', gameId)
        .orderBy('board')
        .execute(),
      mistakes: mistakes.map(({ content, ...rest }) => ({ mistake: JSON.parse(content), ...rest })),
    };
  },

  reviewsOf: async (gameId) =>
    (await db.selectFrom('review_parts').selectAll().where('game_id', '=', gameId).execute()).map(partIn),

  add: (addition) => db.transaction().execute((each) => add(each, server, addition)),
});
